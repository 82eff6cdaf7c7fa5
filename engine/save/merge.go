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
	Fate           Fate
	Unread         bool // it came as it was stored, because the device it came from could not read it
}

// Import merges a file's text into the store: a scenario, a hacker, a run or a backup. Nothing that was here is
// lost, importing the same text again adds nothing, and if it fails the store is as it was.
func (s *Store) Import(text []byte) (arrivals []Arrival, err error) {
	kind, err := format.KindOf(text)
	if err != nil {
		return nil, err
	}
	err = s.atomically(func() error {
		if kind == format.KindBackup {
			arrivals, err = s.restore(text)
			return err
		}
		arrivals = make([]Arrival, 1)
		arrivals[0], err = s.mergeDocument(kind, text)
		return err
	})
	switch {
	case errors.Is(err, storage.ErrFull):
		return nil, format.ErrNoRoom
	case err != nil:
		return nil, err
	}
	return arrivals, nil
}

func (s *Store) restore(text []byte) ([]Arrival, error) {
	var b backup
	if err := format.Decode(text, format.KindBackup, &b); err != nil {
		return nil, err
	}
	wasEmpty := !slices.ContainsFunc(libraryKinds, func(kind string) bool { return len(s.ids(kind)) > 0 })
	arrivals := make([]Arrival, len(b.Items)+len(b.Unread))
	for i, doc := range b.Items {
		kind, err := format.KindOf(doc)
		if err == nil {
			arrivals[i], err = s.mergeDocument(kind, doc)
		}
		if err != nil {
			return nil, fmt.Errorf("item %d, “%.60s”: %w", i+1, cmp.Or(salvageName(doc), kind), err)
		}
	}
	for i, raw := range b.Unread {
		var err error
		if arrivals[len(b.Items)+i], err = s.mergeRaw(raw); err != nil {
			return nil, fmt.Errorf("unread item %d: %w", i+1, err)
		}
	}
	if wasEmpty && b.Made > 0 {
		s.noteBackup(min(b.Made, s.now().UnixMilli())) // the file holds all that is here now
	}
	return arrivals, nil
}

func (s *Store) mergeDocument(kind string, text []byte) (Arrival, error) {
	switch kind {
	case format.KindMark:
		return s.mergeMark(text)
	case KindProgram:
		return s.mergeDraft(text)
	}
	it, touched, err := s.read(kind, text)
	if err != nil {
		return Arrival{}, err
	}
	return s.merge(kind, it, cmp.Or(touched, s.now().UnixMilli()))
}

// Adopt merges a copy of a scenario into the store, as Import would.
func (s *Store) Adopt(sc *rule.Scenario) (Arrival, error) {
	sc, err := format.CopyScenario(s.Systems, sc)
	if err != nil {
		return Arrival{}, err
	}
	return s.merge(format.KindScenario, s.NewScenario(sc), s.now().UnixMilli())
}

// Whereabouts says what Adopt would do with a scenario, and changes nothing.
func (s *Store) Whereabouts(sc *rule.Scenario) (Arrival, error) {
	relabelled := *sc
	return s.settle(format.KindScenario, &ScenarioFile{&relabelled, Slot{store: s}})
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
				return Arrival{Kind: kind, ID: *id, Name: *name, Fate: Present}, nil
			}
		}
		*id, *name, fate = format.DerivedID(string(theirs)), apart, Beside
	}
}

// mergeRaw stores an item without reading it.
func (s *Store) mergeRaw(raw rawItem) (Arrival, error) {
	switch {
	case (raw.Kind == format.KindMark || raw.Kind == KindProgram) && raw.Parts == nil:
	case !slices.Contains(libraryKinds, raw.Kind) || raw.Kind != format.KindRun && raw.Parts != nil:
		return Arrival{}, fmt.Errorf("its “kind” cannot be “%.40s”", raw.Kind)
	case format.CheckID(raw.ID) != nil:
		return Arrival{}, format.CheckID(raw.ID)
	}
	a := Arrival{Kind: raw.Kind, ID: raw.ID, Name: cmp.Or(salvageName([]byte(raw.Text)), raw.ID), Unread: true}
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

// atomically takes back every write that change made, if it fails.
func (s *Store) atomically(change func() error) error {
	log := &undoLog{Storage: s.storage}
	s.storage = log
	defer func() { s.storage = log.Storage }()
	err := change()
	if err != nil {
		for _, undo := range slices.Backward(log.undo) {
			undo()
		}
	}
	return err
}

// undoLog is a Storage that remembers how to reverse each Set.
type undoLog struct {
	storage.Storage
	undo []func()
}

func (l *undoLog) Set(key, value string) error {
	old, existed := l.Get(key)
	l.undo = append(l.undo, func() {
		if existed {
			_ = l.Storage.Set(key, old) // it fitted before, and all that was written since is gone
		} else {
			l.Remove(key)
		}
	})
	return l.Storage.Set(key, value)
}
