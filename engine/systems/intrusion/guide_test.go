package intrusion

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

func TestTheFirstActionLeadsToTheGoal(t *testing.T) {
	lucky := func(ask rule.Ask) int {
		if ask.By.IsHacker() {
			return 5
		}
		return 18
	}
	for _, seat := range []rule.Seat{rule.GM, rule.Hacker} {
		scenarios := append(content.Scenarios(System), content.Campaign(System)...)
		for _, device := range content.Devices() {
			for _, grade := range content.Grades {
				sc, err := content.DeviceHack{Device: device.ID, Grade: grade.ID}.Scenario(System)
				if err != nil {
					t.Fatal(err)
				}
				scenarios = append(scenarios, sc)
			}
		}
		for _, sc := range scenarios {
			ruletest.FirstMovesWin(t, System, sc, seat, lucky)
		}
	}
}

func TestAHackerIsNotSentFromOneLineToAnother(t *testing.T) {
	tb := ruletest.Sit(t, System, behind(t, []string{"a", "b"}, firewall("a"), firewall("b")))
	want(t, "on the first line", tb.View(rule.Hacker).Actions[0].ID, "scan")
	want(t, "on the second", tb.Do("connect@2").View(rule.Hacker).Actions[0].ID, "scan")
}

func TestWhatCostsTheHackerTheSystemAsksFirst(t *testing.T) {
	tb := inside(t, "admin")
	for _, a := range Attacks {
		action, _ := tb.Action(a.ID)
		want(t, a.Name, action.Warning != "", a.ID == "restart" || a.ID == "corrupt" || a.ID == "overheat")
	}
}
