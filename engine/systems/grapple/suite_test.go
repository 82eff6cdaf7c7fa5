package grapple_test

import (
	"math"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/grapple"
)

// scenarios is the bundled ones without their custom programs, which need a script host.
func scenarios() []*rule.Scenario {
	all := content.Scenarios(grapple.System)
	for _, sc := range all {
		sc.Hackers[0].Stats.(*grapple.Hacker).Programs = nil
		for i, machines := 0, sc.Target.Stats.(*grapple.Opposition).Machines; i < len(machines); i++ {
			machines[i].Programs = nil
		}
	}
	return all
}

func TestConformance(t *testing.T) {
	// A master with a long list of goals reaches the late game, under both house rules.
	rout := ruletest.Quick(t, grapple.System, "skill=30", "defense=9")
	rout.Name, rout.OpenStats, rout.Switches = "Rout", true, []string{"penalty", "shield"}
	rout.Goal.Objectives = []string{"1:move", "1:fire:1", "1:blind:2", "1:copy:1", "1:afflict", "1:control", "1:disable"}
	gang := grapple.WithCrew(ruletest.Quick(t, grapple.System, "skill=20", "defense=10"), 18, 16)
	gang.Name, gang.Goal.Objectives = "A crew of three", []string{"1:move", "1:fire:1", "1:copy:1", "1:control"}
	ruletest.Suite{
		System: grapple.System, Scenarios: append(scenarios(), rout, gang), Outcomes: grapple.Outcomes, Steps: 200,
		Reference: "../../../content/grapple/rules.md",
		Actions: []string{
			grapple.Access, grapple.Evaluate, grapple.Feint, grapple.Plug, grapple.Unplug, grapple.Face, grapple.Seize,
			grapple.Release, grapple.Steer, grapple.Fire, grapple.Blind, grapple.Copy, grapple.Afflict, grapple.Override,
			grapple.GoLoud, grapple.LetGo, grapple.Wait, grapple.Await, grapple.BreakFree, grapple.Notice, grapple.Pass,
			grapple.Alert, grapple.Lend, grapple.Repair, grapple.SetRange, grapple.Skip,
		},
	}.Run(t)
}

func TestBundledScenariosRiseInDifficulty(t *testing.T) {
	for i, sc := range scenarios()[:3] {
		want := []float64{0.85, 0.55, 0.25}[i]
		if got := ruletest.Chance(t, grapple.System, sc, grapple.System.Bot, 2000); math.Abs(got-want) > 0.08 {
			t.Errorf("%s: the bot wins %.2f, want about %.2f", sc.Name, got, want)
		}
	}
}

func TestTheCrewScenarioNeedsBoth(t *testing.T) {
	sc := scenarios()[3]
	both := ruletest.Chance(t, grapple.System, sc, grapple.System.Bot, 2000)
	for i, hacker := range sc.Hackers {
		solo := *sc
		solo.Hackers = sc.Hackers[i : i+1]
		alone := ruletest.Chance(t, grapple.System, &solo, grapple.System.Bot, 2000)
		if t.Logf("both %.2f, %s alone %.2f", both, hacker.Name, alone); both < 0.55 || alone > 0.2 {
			t.Error("want most runs won together, and few alone")
		}
	}
}

func BenchmarkAccessOdds(b *testing.B) {
	game := ruletest.Sit(b, grapple.System, ruletest.Quick(b, grapple.System)).Game()
	for b.Loop() {
		if _, err := odds.Of(game, rule.Command{Seat: rule.Hacker, Action: grapple.Access}, nil); err != nil {
			b.Fatal(err)
		}
	}
}
