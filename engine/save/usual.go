package save

import (
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

const systemKey = "system"

// PreferredSystem is the rule system that the user has said they play, or nil. It is in no backup.
func (s *Store) PreferredSystem() *rule.System {
	id, _ := s.storage.Get(systemKey)
	return s.Systems.Find(id)
}

// PreferSystem notes the rule system that the user plays.
func (s *Store) PreferSystem(sys *rule.System) error { return s.storage.Set(systemKey, sys.ID) }

// LastHacker is the first hacker of a system's latest run, as they began it, or nil.
// It reads only the run's scenario, so it costs the same however long the run was, and starts no script.
func (s *Store) LastHacker(sys *rule.System) *rule.Character {
	for _, info := range s.Runs() {
		if info.System != sys.ID || info.Err != nil {
			continue
		}
		if sc := s.scenarioOfRun(info.ID); sc != nil && len(sc.Hackers) > 0 {
			return &sc.Hackers[0]
		}
	}
	return nil
}

// scenarioOfRun is a copy of the scenario that a run plays, or nil if it cannot be read as it is stored.
func (s *Store) scenarioOfRun(id string) *rule.Scenario {
	if f := s.unsaved[id]; f != nil {
		sc, _ := format.CopyScenario(s.Systems, f.Scenario)
		return sc
	}
	head, _, err := s.readHead(id)
	if err != nil || head.Version < format.Version {
		return nil
	}
	text, _ := s.storage.Get(partKey(id, head.Parts.Scenario))
	sc, _ := format.DecodeScenario(s.Systems, []byte(text))
	return sc
}

// LastSettings is how the latest run that passes a test was played, or the zero value. Solo runs do not count.
func (s *Store) LastSettings(test func(RunInfo) bool) view.Settings {
	for _, info := range s.Runs() {
		if !test(info) {
			continue
		}
		if head, _, err := s.readHead(info.ID); err == nil && !head.Settings.Solo {
			return head.Settings
		}
	}
	return view.Settings{}
}
