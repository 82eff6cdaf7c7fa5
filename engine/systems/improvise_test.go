package systems_test

import (
	"math"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/skill"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func send(t *testing.T, tb *ruletest.Transcript, in view.Input) {
	t.Helper()
	if err := tb.Send(in); err != nil {
		t.Fatal(err)
	}
}

func quick(t *testing.T, system string, values ...string) *ruletest.Transcript {
	sys := systems.All.Find(system)
	return ruletest.Sit(t, sys, ruletest.Quick(t, sys, values...))
}

func TestARollThatTheGMAsksForIsOnTheSystemsOwnDice(t *testing.T) {
	for _, c := range []struct {
		system, switches, level string
		chance                  float64
	}{
		{"intrusion", "", "12", 160.0 / 216},
		{"grapple", "", "20", 212.0 / 216}, // 17 and 18 always fail
		{"crack", "", "5", 0.7},            // 4 or more on a d10
		{"crack", "pool", "2", 1 - 0.7*0.7},
		{"turbo", "", "3", 21.0 / 36}, // one ahead of the difficulty of 2, and a tie fails
		{"datanet", "", "2", 15.0 / 36},
	} {
		sys := systems.All.Find(c.system)
		sc := ruletest.Quick(t, sys)
		if c.switches != "" {
			sc.Switches = []string{c.switches}
		}
		tb := ruletest.Sit(t, sys, sc).Odds(c.chance, skill.Ask, "level="+c.level).Do(skill.Ask, "what=Fast-Talk", "level="+c.level)
		if ask := tb.Asked(skill.RollID); ask.By != rule.Hacker || ask.Roll.Name != "Fast-Talk" {
			t.Errorf("%s asks seat %d for %q", c.system, ask.By, ask.Roll.Name)
		}
		for tb.State().InHand != nil {
			send(t, tb, view.Input{Kind: view.LeaveToApp})
		}
		if tb.Tells(rule.Hacker, ": Fast-Talk.").State().Moves != 0 {
			t.Errorf("%s: the roll took one of the hacker's actions", c.system)
		}
	}
}

func TestAnAllysRollModifiesOneAction(t *testing.T) {
	for roll, modifier := range map[int]int{4: 2, 12: 1, 13: -1, 18: -2} {
		tb := quick(t, "intrusion")
		plain := tb.Forecast("scan").Rolls[0].Sum.Total()
		send(t, tb, view.Input{Kind: view.SetAllies, Allies: []view.Ally{{ID: "b", Name: "Bram", Skill: "Electronics", Level: 12}}})
		tb.Do(skill.Help+"@100").Against(skill.RollID, 12).Roll(skill.RollID, roll).Tells(rule.Hacker, rule.Signed(modifier)+" for")
		tb.Refuses("One ally helps", skill.Help+"@100")
		tb.Do(skill.Ask, "level=10").Against(skill.RollID, 10).Roll(skill.RollID, 10)
		tb.Do("scan").Against("scan", plain+modifier)
		for tb.State().InHand != nil {
			send(t, tb, view.Input{Kind: view.LeaveToApp})
		}
		if left := tb.State().Modifiers; len(left) > 0 {
			t.Errorf("after the action there is still %v", left)
		}
	}
}

func TestAModifierOnOneHackerLeavesTheOthers(t *testing.T) {
	for _, sys := range systems.All {
		sc := ruletest.Quick(t, sys)
		sc.Hackers = append(sc.Hackers, rule.Character{Name: "Second", Stats: sys.NewHacker()})
		tb := ruletest.Sit(t, sys, sc)
		send(t, tb, view.Input{Kind: view.AddModifier, Modifier: view.Modifier{Label: "Hurt hand", Value: -1, On: rule.Hacker + 1}})
		send(t, tb, view.Input{Kind: view.AddModifier, Modifier: view.Modifier{Label: "Under fire", Value: -2}})
		for who, want := range map[string]int{"who=2": 8, "who=3": 7, "who=1": 10} {
			if got := tb.Forecast(skill.Ask, "level=10", who).Rolls[0].Sum.Total(); got != want {
				t.Errorf("%s: %s rolls at %d, want %d", sys.Name, who, got, want)
			}
		}
	}
}

func TestActionsTakeTheTimeThatAScenarioGivesThem(t *testing.T) {
	for system, action := range map[string]string{"intrusion": "scan", "crack": "crack"} {
		sys := systems.All.Find(system)
		sc := content.Scenarios(sys)[1]
		sc.RoundSeconds = 45
		tb := ruletest.Sit(t, sys, sc)
		for range 2 {
			for tb.Do(action); tb.State().InHand != nil; {
				low, high := tb.View(rule.GM).Prompt.Range()
				send(t, tb, view.Input{Kind: view.Answer, Number: (low + high) / 2})
			}
		}
		if got := tb.View(rule.Hacker).Clock(); got != "Round 3, 1 minute 30 seconds in" {
			t.Errorf("%s: after two actions the clock says %q", system, got)
		}
	}
}

func TestOneRollNeedsTheNumberWithTheNearestChance(t *testing.T) {
	// 3d6 shows at most 3, 9, 10, 12 and 17 in 1, 81, 108, 160 and 215 throws of 216.
	for chance, needs := range map[float64]int{0.001: 3, 0.43: 9, 0.44: 10, 0.74: 12, 0.9999: 17} {
		if got := (&view.Settlement{Chance: chance}).Needs(); got != needs {
			t.Errorf("%v needs %d, want %d", chance, got, needs)
		}
	}
}

func TestOneRollSucceedsAsOftenAsTheSimulation(t *testing.T) {
	const halfTheWidestStep = 27.0 / 216 / 2
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys)[:2] {
			tb := ruletest.SitWith(t, ruletest.Sandbox(), sys, sc)
			estimate, err := bot.Simulate(sys, sc, nil, ruletest.Sandbox())
			if err != nil {
				t.Fatal(err)
			}
			settlement, spread, rate := ruletest.Settlement(t, tb.Run), dice.ThreeD6.Spread(), 0.0
			for i, weight := range spread.Weights {
				send(t, tb, view.Input{Kind: view.Settle, Settlement: settlement, Number: spread.Low + i})
				if tb.Referee.Won(tb.State()) {
					rate += weight
				}
				inSight := tb.View(rule.Hacker).LastStep()[0].Rolls
				if len(inSight) != 1 || inSight[0].Result != spread.Low+i || (len(inSight[0].Sum) > 0) != sc.OpenStats {
					t.Errorf("%s: after a %d, with open numbers %t, the hacker sees %v", sc.Name, spread.Low+i, sc.OpenStats, inSight)
				}
				send(t, tb, view.Input{Kind: view.Undo})
			}
			if math.Abs(rate-estimate.Chance()) > halfTheWidestStep {
				t.Errorf("%s: one roll wins %.3f, and the simulation %.3f", sc.Name, rate, estimate.Chance())
			}
		}
	}
}

func TestAModifierThatDoesAwayWithARollIsStillInTheJournal(t *testing.T) {
	tb := quick(t, "intrusion", "guardian=4").Do("scan").Roll("scan", 3).Against("detect", 10)
	send(t, tb, view.Input{Kind: view.AddModifier, Modifier: view.Modifier{Label: "Power cut", Value: -8, On: rule.Defender}})
	tb.Done().Tells(rule.GM, "Power cut: −8 to the defence’s rolls.") // no roll is made at a skill under 3
}

func TestOneRollWaitsOutAPenaltyThatForbidsTheNextMove(t *testing.T) {
	for lasts, possible := range map[view.Span]bool{view.OneAction: true, view.Standing: false} {
		tb := quick(t, "grapple")
		send(t, tb, view.Input{Kind: view.AddModifier, Modifier: view.Modifier{Label: "Blinded", Value: -30, Lasts: lasts, For: rule.Everyone}})
		settlement := ruletest.Settlement(t, tb.Run)
		send(t, tb, view.Input{Kind: view.Settle, Settlement: settlement, Number: 3})
		if won := tb.Referee.Won(tb.State()); won != possible {
			t.Errorf("with a penalty that lasts %q, a 3 wins: %t", lasts, won)
		}
	}
}
