package save

import (
	"encoding/json"
	"fmt"
	"slices"

	"hackdeck/engine/view"
)

// alliesPrefix starts the key of the allies in a system, whose dice their skills are for.
const alliesPrefix = "allies/"

// KeepAllies has later runs in a system start with these allies.
func (s *Store) KeepAllies(system string, allies []view.Ally) error {
	allies = slices.Clone(allies)
	for i := range allies {
		allies[i].Offer = view.Offer{}
	}
	text, _ := json.Marshal(allies) // plain data
	return s.storage.Set(alliesPrefix+system, string(text))
}

// allies is those of a system. A damaged list counts as none, so that runs can still start.
func (s *Store) allies(system string) (allies []view.Ally) {
	text, _ := s.storage.Get(alliesPrefix + system)
	if json.Unmarshal([]byte(text), &allies) != nil || view.CheckAllies(allies) != nil {
		return nil
	}
	return allies
}

// allAllies is every system's allies, by its ID.
func (s *Store) allAllies() map[string][]view.Ally {
	all := map[string][]view.Ally{}
	for _, sys := range s.Systems {
		if allies := s.allies(sys.ID); len(allies) > 0 {
			all[sys.ID] = allies
		}
	}
	return all
}

// mergeAllies takes a backup's allies in each system in which this device has none.
func (s *Store) mergeAllies(all map[string][]view.Ally) error {
	for _, sys := range s.Systems {
		allies := all[sys.ID]
		if err := view.CheckAllies(allies); err != nil {
			return fmt.Errorf("“allies”: %w", err)
		}
		if len(allies) == 0 || len(s.allies(sys.ID)) > 0 {
			continue
		}
		if err := s.KeepAllies(sys.ID, allies); err != nil {
			return err
		}
	}
	return nil
}
