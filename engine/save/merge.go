package save

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/storage"
)

// Fate is what became of an imported item.
type Fate int

// The fates.
const (
	Added   Fate = iota
	Present      // the same item was here already
	Beside       // another with its ID was here, and both are kept
)

// Arrival is one item of an import.
type Arrival struct {
	Kind, ID, Name string // as it is stored here
	Variant        int    // a hacker's or target's
	Fate           Fate
}

// Import merges a file's text into the store: an item, or a backup of many. Nothing that was here is
// lost, importing the same text again adds nothing, and if it fails the store is as it was. A backup that does not
// fit fails with a *TooLargeError.
func (s *Store) Import(text []byte) ([]Arrival, error) {
	s.migrate()
	kind, err := format.KindOf(text)
	if err != nil {
		return nil, err
	}
	if kind == format.KindBackup {
		r, err := s.readBackup(text)
		if err != nil {
			return nil, err
		}
		return r.Apply()
	}
	var a Arrival
	err = s.atomically(func() error {
		a, err = s.mergeDocument(kind, text, format.Outside)
		return err
	})
	switch {
	case errors.Is(err, storage.ErrFull):
		return nil, format.ErrNoRoom
	case err != nil:
		return nil, err
	}
	return []Arrival{a}, nil
}

func (s *Store) mergeDocument(kind string, text []byte, from format.Origin) (Arrival, error) {
	switch kind {
	case KindRecord, format.KindMark:
		return s.mergeRecord(kind, text)
	}
	it, touched, err := s.read(kind, text, from)
	if err != nil {
		return Arrival{}, err
	}
	return s.merge(kind, it, cmp.Or(touched, s.now().UnixMilli()))
}

// Adopt merges a copy of a scenario into the store, with its target and hackers, as Import would.
func (s *Store) Adopt(sc *rule.Scenario) (a Arrival, err error) {
	if sc, err = format.CopyScenario(s.Systems, sc); err != nil {
		return a, err
	}
	s.migrate()
	err = s.atomically(func() error {
		a, err = s.merge(format.KindScenario, s.NewScenario(sc), s.now().UnixMilli())
		return err
	})
	return a, err
}

// Whereabouts says what Adopt would do with a scenario, and changes nothing.
func (s *Store) Whereabouts(sc *rule.Scenario) (Arrival, error) {
	sc, err := format.CopyScenario(s.Systems, sc)
	if err != nil {
		return Arrival{}, err
	}
	return s.settle(format.KindScenario, s.NewScenario(sc))
}

func (s *Store) merge(kind string, it item, touched int64) (Arrival, error) {
	a, err := s.settle(kind, it)
	if err != nil || a.Fate == Present {
		return a, err
	}
	return a, it.put(s, touched)
}

// settle finds an incoming item an ID that is free or already holds it, and relabels it to suit. The IDs that it tries
// follow from the item's content, so a second import finds what the first one stored.
func (s *Store) settle(kind string, it item) (Arrival, error) {
	switch f := it.(type) {
	case *ProfileFile:
		s.settlePrograms(carried(f.Profile))
		return f.settle(), nil
	case *ScenarioFile:
		s.settlePrograms(append(f.Programs(), f.Prizes()...))
		f.settleCast()
	}
	id, name := it.label()
	fate, apart := Added, suffixed(*name, " (imported)")
	for {
		theirs, err := it.essence()
		if err != nil {
			return Arrival{}, err
		}
		here, err := s.open(kind, *id)
		if errors.Is(err, ErrMissing) {
			return Arrival{Kind: kind, ID: *id, Name: *name, Fate: fate}, nil
		}
		if err == nil {
			if ours, _ := here.essence(); bytes.Equal(ours, theirs) {
				if _, retired := s.storage.Get(retiredKey(kind, *id)); !retired {
					fate = Present
				}
				return Arrival{Kind: kind, ID: *id, Name: *name, Fate: fate}, nil
			}
		}
		*id, *name, fate = format.DerivedID(string(theirs)), apart, Beside
	}
}

// mergeRaw stores an item without reading it.
func (s *Store) mergeRaw(raw rawItem) (Arrival, error) {
	switch {
	case (raw.Kind == KindRecord || raw.Kind == format.KindMark) && raw.Parts == nil:
	case !slices.Contains(libraryKinds, raw.Kind) || raw.Kind != format.KindRun && raw.Parts != nil:
		return Arrival{}, fmt.Errorf("its “kind” cannot be “%.40s”", raw.Kind)
	case format.CheckID(raw.ID) != nil:
		return Arrival{}, format.CheckID(raw.ID)
	}
	a := Arrival{Kind: raw.Kind, ID: raw.ID, Name: cmp.Or(salvageName([]byte(raw.Text)), raw.ID)}
	for {
		here, taken := s.raw(a.Kind, a.ID)
		if !taken {
			break
		}
		if here.Text == raw.Text && maps.Equal(here.Parts, raw.Parts) {
			a.Fate = Present
			return a, nil
		}
		a.ID, a.Fate = format.DerivedID(a.ID+raw.Text), Beside
	}
	for name, text := range raw.Parts {
		if err := s.storage.Set(partKey(a.ID, name), text); err != nil {
			return a, err
		}
	}
	return a, s.storage.Set(itemKey(a.Kind, a.ID), raw.Text)
}
