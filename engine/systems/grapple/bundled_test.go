package grapple_test

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/grapple"
)

func TestTheFirstActionWinsEveryScenarioAndDevice(t *testing.T) {
	all := content.Scenarios(grapple.System)
	for _, device := range content.Devices() {
		for _, grade := range content.Grades {
			sc, err := content.DeviceHack{Device: device.ID, Grade: grade.ID}.Scenario(grapple.System)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, sc)
		}
	}
	for _, sc := range all {
		ruletest.FirstMovesWin(t, grapple.System, sc, rule.GM, ruletest.Kindest)
	}
}
