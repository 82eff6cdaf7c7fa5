package save

import (
	"errors"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// Editable is the file that takes the changes to a scenario. A bundled one cannot change, so that is the user's one
// copy of it. If there is none yet, it is stored at its first Save.
func (s *Store) Editable(id string) (*ScenarioFile, error) {
	file, err := s.OpenScenario(id)
	bundled := s.Bundled(id)
	if bundled == nil || !errors.Is(err, ErrMissing) {
		return file, err
	}
	own := ownCopy(bundled)
	if file, err = s.OpenScenario(own.ID); !errors.Is(err, ErrMissing) {
		return file, err
	}
	return s.linkedCopy(own)
}

// Scenario is a stored or bundled scenario, with the library's target and hackers.
func (s *Store) Scenario(id string) (*rule.Scenario, error) {
	f, err := s.storedOrBundled(id)
	if err != nil {
		return nil, err
	}
	return f.Scenario, nil
}

func (s *Store) storedOrBundled(id string) (*ScenarioFile, error) {
	f, err := s.OpenScenario(id)
	if errors.Is(err, ErrMissing) {
		if sc := s.Bundled(id); sc != nil {
			return s.linkedCopy(sc)
		}
	}
	return f, err
}

// linkedCopy is a file, not yet stored, of a scenario with the library's target and hackers.
func (s *Store) linkedCopy(sc *rule.Scenario) (*ScenarioFile, error) {
	sc, err := format.CopyScenario(s.Systems, sc)
	if err != nil {
		return nil, err
	}
	f := s.NewScenario(sc)
	f.link()
	return f, nil
}

// allBundled is the bundled scenarios as they ship. They must not be changed.
func (s *Store) allBundled() []*rule.Scenario {
	if s.shipped == nil {
		s.shipped = s.AllBundled()
	}
	return s.shipped
}

// bundledProfile is a copy of a hacker or target as it ships, or nil.
func (s *Store) bundledProfile(kind, id string) *format.Profile {
	for _, sc := range s.allBundled() {
		for i, m := range cast(sc) {
			if m.kind == kind && m.ID == id {
				return &format.Profile{System: sc.System, Character: *cast(s.Bundled(sc.ID))[i].Character}
			}
		}
	}
	return nil
}

// copiesBundled reports whether the file is the user's copy of a bundled scenario that has this member too.
func (f *ScenarioFile) copiesBundled(m member) bool {
	return slices.ContainsFunc(f.store.allBundled(), func(sc *rule.Scenario) bool {
		return ownCopy(sc).ID == f.ID && slices.ContainsFunc(cast(sc), func(other member) bool { return other.key() == m.key() })
	})
}

// KeepScenario puts a scenario in the library. It differs from Adopt in that a bundled one, which Adopt finds to be
// here already, is stored as the user's copy.
func (s *Store) KeepScenario(sc *rule.Scenario) (Arrival, error) {
	if s.Bundled(sc.ID) != nil {
		sc = ownCopy(sc)
	}
	return s.Adopt(sc)
}

// ownCopy is a bundled scenario under the ID and name of the user's copy. Its target and hackers keep their IDs, and
// so their marks. It shares memory with the original.
func ownCopy(bundled *rule.Scenario) *rule.Scenario {
	own := *bundled
	own.ID, own.Name = CopyID(bundled.ID), suffixed(bundled.Name, " (copy)")
	return &own
}

// CopyID is the ID that the user's copy of a bundled scenario has.
func CopyID(bundled string) string { return format.DerivedID("copy of " + bundled) }
