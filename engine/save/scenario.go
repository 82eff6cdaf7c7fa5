package save

import (
	"cmp"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// ScenarioFile is a scenario and its place in the store. Its target and hackers are the library's: see cast.go.
type ScenarioFile struct {
	*rule.Scenario
	Slot

	created  int64
	standIns []*rule.Character
	seen     map[string]string // each member's JSON as last read from or written to the library, by its key there
}

// NewScenario makes a file of a scenario, which is stored at its first Save.
func (s *Store) NewScenario(sc *rule.Scenario) *ScenarioFile {
	sc.Identify(format.NewID)
	return &ScenarioFile{Scenario: sc, Slot: Slot{store: s, key: itemKey(format.KindScenario, sc.ID)}}
}

// StandIns keeps some of a new scenario's cast out of the library's lists until they are edited, since they are there
// only to be replaced. It has to come before the first Save.
func (f *ScenarioFile) StandIns(characters ...*rule.Character) { f.standIns = characters }

// OpenScenario reads a stored scenario, with the library's target and hackers.
func (s *Store) OpenScenario(id string) (*ScenarioFile, error) {
	f, _, err := s.readScenario(id)
	if err == nil && f.ownsCast() && s.migrate() {
		f, _, err = s.readScenario(id)
	}
	if err == nil && !f.ownsCast() {
		f.link()
	}
	return f, err
}

// readScenario reads a scenario with the copies of its target and hackers that were stored in it.
func (s *Store) readScenario(id string) (f *ScenarioFile, touched int64, err error) {
	slot, err := s.place(format.KindScenario, id)
	if err != nil {
		return nil, 0, err
	}
	sc, dates, err := format.ReadDatedScenario(s.Systems, []byte(slot.text), format.Stored)
	if err != nil {
		return nil, 0, unreadable(err)
	}
	sc.ID = id
	return &ScenarioFile{Scenario: sc, Slot: slot, created: cmp.Or(dates.Created, dates.Touched)}, dates.Touched, nil
}

// Stale reports whether the scenario, its target or a hacker has been saved elsewhere since this file read it.
func (f *ScenarioFile) Stale() bool { return f.Slot.Stale() || f.castChanged() }

// Save stores the scenario as it stands, playable or not, and what was changed in its target and hackers. If that
// fails the store is as it was. If another tab has saved it since it was read, this one goes on under a new ID.
func (f *ScenarioFile) Save() error {
	f.Identify(format.NewID)
	if f.Forked = f.Slot.Stale(); f.Forked {
		f.ID, f.Name = format.NewID(), suffixed(f.Name, " (this tab)")
		f.key = itemKey(format.KindScenario, f.ID)
	}
	return f.save(func() error { return f.put(f.store, f.store.now().UnixMilli()) })
}

func (f *ScenarioFile) label() (id, name *string) { return &f.ID, &f.Name }
func (f *ScenarioFile) essence() ([]byte, error)  { return format.Encode(f.Scenario) }

func (f *ScenarioFile) document(touched int64) ([]byte, error) {
	dates := format.Dates{Touched: touched}
	if touched != 0 {
		dates.Created = f.created
	}
	return format.EncodeScenario(f.store.Systems, f.Scenario, dates)
}

// put writes the scenario last, so that wherever it is cut off, no stored scenario names what the library lacks.
func (f *ScenarioFile) put(_ *Store, touched int64) error {
	if err := f.fileCast(touched); err != nil {
		return err
	}
	if err := f.store.shelve(f.Prizes(), f.System, true, touched); err != nil {
		return err
	}
	f.created = cmp.Or(f.created, touched)
	text, err := f.document(touched)
	if err == nil {
		err = f.write(itemKey(format.KindScenario, f.ID), text)
	}
	if err == nil {
		f.standIns = nil
		f.noteCast()
	}
	return err
}

func (f *ScenarioFile) twin() (item, error) {
	sc := *f.Scenario
	sc.ID = ""
	twin := f.store.NewScenario(&sc)
	twin.seen = f.seen
	return twin, nil
}
