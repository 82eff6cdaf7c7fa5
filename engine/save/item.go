package save

import (
	"errors"
	"fmt"

	"hackdeck/engine/format"
)

// item is what scenarios, hackers and runs have in common, so that the library treats them alike.
type item interface {
	Save() error
	label() (id, name *string)
	// document is the item as a file holds it.
	document(touched int64) ([]byte, error)
	// essence is equal for two items that a user would call the same.
	essence() ([]byte, error)
	// twin is a copy with new IDs throughout, not yet stored.
	twin() (item, error)
	// put stores an item under an ID that is free.
	put(s *Store, touched int64) error
}

// open reads a stored item, or a bundled scenario.
func (s *Store) open(kind, id string) (item, error) {
	switch kind {
	case format.KindHacker:
		return s.OpenHacker(id)
	case format.KindRun:
		return s.OpenRun(id)
	}
	f, err := s.OpenScenario(id)
	if errors.Is(err, ErrMissing) {
		if sc := s.Bundled(id); sc != nil {
			return s.NewScenario(sc), nil
		}
	}
	return f, err
}

// read reads an item's document from outside the store.
func (s *Store) read(kind string, text []byte, from format.Origin) (it item, touched int64, err error) {
	switch kind {
	case format.KindScenario:
		sc, touched, err := format.ReadDatedScenario(s.Systems, text, from)
		return &ScenarioFile{sc, Slot{store: s}}, touched, err
	case format.KindHacker:
		h, touched, err := format.ReadHacker(s.Systems, text, from)
		return &HackerFile{h, Slot{store: s}}, touched, err
	case format.KindRun:
		f, err := s.readRun(text, from)
		if err != nil {
			return nil, 0, err
		}
		return f, f.touched, nil
	}
	return nil, 0, fmt.Errorf("its “kind” is “%.40s”, which is not a scenario, hacker, run or backup", kind)
}

func (s *Store) putDocument(kind string, it item, touched int64) error {
	text, err := it.document(touched)
	if err != nil {
		return err
	}
	id, _ := it.label()
	return s.storage.Set(itemKey(kind, *id), string(text))
}

func (f *ScenarioFile) label() (id, name *string) { return &f.ID, &f.Name }
func (f *ScenarioFile) essence() ([]byte, error)  { return format.Encode(f.Scenario) }

func (f *ScenarioFile) document(touched int64) ([]byte, error) {
	return format.EncodeScenario(f.store.Systems, f.Scenario, touched)
}

func (f *ScenarioFile) put(s *Store, touched int64) error {
	return s.putDocument(format.KindScenario, f, touched)
}

func (f *ScenarioFile) twin() (item, error) {
	sc, err := Fresh(f.store.Systems, f.Scenario)
	return &ScenarioFile{sc, Slot{store: f.store}}, err
}

func (f *HackerFile) label() (id, name *string) { return &f.ID, &f.Name }
func (f *HackerFile) essence() ([]byte, error)  { return format.Encode(f.Hacker) }
func (f *HackerFile) document(touched int64) ([]byte, error) {
	return format.EncodeHacker(f.Hacker, touched)
}
func (f *HackerFile) put(s *Store, touched int64) error {
	return s.putDocument(format.KindHacker, f, touched)
}

func (f *HackerFile) twin() (item, error) {
	h := *f.Hacker
	h.ID = format.NewID()
	return f.store.NewHacker(&h), nil
}

func (f *RunFile) label() (id, name *string)      { return &f.ID, &f.Name }
func (f *RunFile) document(int64) ([]byte, error) { return f.Document() }

// essence leaves out the settings and the undo history, which change when a run is only looked at or tidied.
func (f *RunFile) essence() ([]byte, error) {
	return format.Encode([]any{f.ID, f.Name, f.Seed, f.Settings.Solo, f.Scenario, f.State(), f.Journal[:f.State().Entries]})
}

func (f *RunFile) put(s *Store, touched int64) error {
	f.store, f.touched, f.head, f.parts, f.saves = s, touched, "", nil, nil
	return f.write()
}

func (f *RunFile) twin() (item, error) {
	r := *f.Run
	var err error
	r.ID = format.NewID()
	r.Scenario, err = Fresh(f.store.Systems, f.Scenario)
	return &RunFile{Run: &r, Name: f.Name, store: f.store}, err
}
