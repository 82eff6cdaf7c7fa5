package ruletest

import (
	"testing"

	"hackdeck/engine/rule"
)

// checkGoals holds Progress to what play can really bring about.
func (s Suite) checkGoals(t *testing.T) {
	for i, sc := range s.Scenarios {
		for state := range s.wanderer(t, sc, i).states(s.Steps) {
			believed := state.Game.SeenBy(rule.Hacker)
			for _, objective := range sc.Goal.Objectives {
				if believed.Progress(objective) == rule.OutOfReach && state.Game.Progress(objective) == rule.Met {
					t.Fatalf("%s: the hacker takes %s for out of reach, and it is met", sc.Name, objective)
				}
			}
		}
	}
}
