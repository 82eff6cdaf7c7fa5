package save

import (
	"errors"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// Rename changes an item's name.
func (s *Store) Rename(kind, id, name string) error {
	if name = suffixed(strings.TrimSpace(name), ""); name == "" {
		return errors.New("it needs a name")
	}
	it, err := s.open(kind, id)
	if err != nil {
		return err
	}
	_, to := it.label()
	*to = name
	return it.Save()
}

// Duplicate stores a copy of an item and returns its ID. A scenario's copy has the same target and hackers. Any
// other copy starts with no history.
func (s *Store) Duplicate(kind, id string) (string, error) {
	original, err := s.open(kind, id)
	if err != nil {
		return "", err
	}
	if f, ok := original.(*RunFile); ok && f.Settings.Solo {
		return "", errSoloCopy
	}
	twin, err := original.twin()
	if err != nil {
		return "", err
	}
	newID, name := twin.label()
	*name = suffixed(*name, " (copy)")
	return *newID, s.atomically(func() error { return twin.put(s, s.now().UnixMilli()) })
}

// Fresh is a copy of a scenario with new IDs for itself, its target and its hackers.
func Fresh(systems rule.Systems, sc *rule.Scenario) (*rule.Scenario, error) {
	sc, err := format.CopyScenario(systems, sc)
	if err != nil {
		return nil, err
	}
	sc.ID = ""
	for _, m := range cast(sc) {
		m.ID, m.Variant = "", 0
	}
	sc.Identify(format.NewID)
	return sc, nil
}
