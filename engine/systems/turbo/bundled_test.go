package turbo

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

func TestTheFirstActionWinsEveryScenarioAndDevice(t *testing.T) {
	all := content.Scenarios(System)
	for _, device := range content.Devices() {
		for _, grade := range content.Grades {
			sc, err := content.DeviceHack{Device: device.ID, Grade: grade.ID}.Scenario(System)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, sc)
		}
	}
	for _, sc := range all {
		ruletest.FirstMovesWin(t, System, sc, rule.GM, ruletest.Kindest)
	}
}
