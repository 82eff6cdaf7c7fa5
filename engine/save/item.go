package save

import (
	"cmp"
	"fmt"

	"hackdeck/engine/format"
)

// item is what scenarios, hackers, targets, programs and runs have in common, so that the library treats them alike.
type item interface {
	Save() error
	label() (id, name *string)
	// document is the item as a file holds it.
	document(touched int64) ([]byte, error)
	// essence is equal for two items that a user would call the same.
	essence() ([]byte, error)
	// twin is a copy with a new ID, not yet stored.
	twin() (item, error)
	// put stores an item under an ID that is free.
	put(s *Store, touched int64) error
}

// open reads a stored or bundled item.
func (s *Store) open(kind, id string) (item, error) {
	switch kind {
	case format.KindHacker, format.KindTarget:
		return s.OpenProfile(kind, id)
	case format.KindProgram:
		return s.OpenProgram(id)
	case format.KindRun:
		return s.OpenRun(id)
	}
	return s.storedOrBundled(id)
}

// read reads an item's document from outside the store.
func (s *Store) read(kind string, text []byte, from format.Origin) (it item, touched int64, err error) {
	switch kind {
	case format.KindScenario:
		sc, dates, err := format.ReadDatedScenario(s.Systems, text, from)
		return &ScenarioFile{Scenario: sc, Slot: Slot{store: s}, created: cmp.Or(dates.Created, dates.Touched)}, dates.Touched, err
	case format.KindHacker, format.KindTarget:
		p, touched, err := format.ReadProfile(s.Systems, kind, text, from)
		return &ProfileFile{p, Slot{store: s}, kind}, touched, err
	case format.KindProgram:
		p, touched, err := format.ReadProgram(text, from)
		return &ProgramFile{Program: p, Slot: Slot{store: s}}, touched, err
	case format.KindRun:
		f, err := s.readRun(text, from)
		if err != nil {
			return nil, 0, err
		}
		return f, f.touched, nil
	}
	return nil, 0, fmt.Errorf("its “kind” is “%.40s”, which is not a scenario, hacker, target, program, run or backup", kind)
}

func (f *RunFile) label() (id, name *string)      { return &f.ID, &f.Name }
func (f *RunFile) document(int64) ([]byte, error) { return f.Document() }

// essence leaves out the settings and the undo history, which change when a run is only looked at or tidied.
func (f *RunFile) essence() ([]byte, error) {
	return format.Encode([]any{f.ID, f.Name, f.Seed, f.Settings.Solo, f.Scenario, f.State(), f.Journal[:f.State().Entries]})
}

func (f *RunFile) put(s *Store, touched int64) error {
	f.store, f.touched, f.head, f.parts, f.saves = s, touched, "", nil, nil
	return f.arrive()
}

func (f *RunFile) twin() (item, error) {
	r := *f.Run
	var err error
	r.ID = format.NewID()
	r.Scenario, err = Fresh(f.store.Systems, f.Scenario)
	return &RunFile{Run: &r, Name: f.Name, store: f.store}, err
}
