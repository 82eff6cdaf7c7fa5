package crack_test

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

func TestTheFirstActionLeadsToTheGoal(t *testing.T) {
	lucky := func(ask rule.Ask) int {
		_, best := ask.Range()
		return best
	}
	for _, seat := range []rule.Seat{rule.GM, rule.Hacker} {
		scenarios := append(content.Scenarios(crack.System), content.Campaign(crack.System)...)
		for _, device := range content.Devices() {
			for _, grade := range content.Grades {
				sc, err := content.DeviceHack{Device: device.ID, Grade: grade.ID}.Scenario(crack.System)
				if err != nil {
					t.Fatal(err)
				}
				scenarios = append(scenarios, sc)
			}
		}
		for _, sc := range scenarios {
			ruletest.FirstMovesWin(t, crack.System, sc, seat, lucky)
		}
	}
}
