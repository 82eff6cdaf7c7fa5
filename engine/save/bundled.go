package save

import (
	"errors"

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
	if own, err = format.CopyScenario(s.Systems, own); err != nil {
		return nil, err
	}
	return s.NewScenario(own), nil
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
	own.ID, own.Name = format.DerivedID("copy of "+bundled.ID), suffixed(bundled.Name, " (copy)")
	return &own
}
