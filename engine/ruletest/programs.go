package ruletest

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/script"
)

// Sandbox runs scripts in the test's own process, with no watchdog.
func Sandbox() rule.Evaluator { return new(script.Sandbox).Evaluate }

func dropPrograms(sys *rule.System, sc *rule.Scenario) {
	for trail := range sys.Sheet(sc).All() {
		if list := trail.Field(); list.Noun == rule.ProgramNoun {
			for range list.Fields {
				list.Remove(0)
			}
		}
	}
}
