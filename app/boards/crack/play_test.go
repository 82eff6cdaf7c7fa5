package crack_test

import (
	"slices"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

var realDice = view.Settings{HackerDice: true, GMDice: true}

// against is a hacker at d10 + 7, who is after the data.
func against(t *testing.T, target crack.Target, switches ...string) *rule.Scenario {
	sc := ruletest.Quick(t, crack.System, "intelligence=4", "computers=3")
	sc.Target.Stats, sc.Switches, sc.Goal.Objectives = &target, switches, []string{"data"}
	return sc
}

func endTheRun(p *apptest.Phone) *apptest.Phone {
	return p.Tap("Quick Crack").Tap("End the run").Tap("End the run")
}

func TestARootkitIsPlantedByHandAndLeavesTheEncryption(t *testing.T) {
	p := apptest.Play(t, against(t, crack.Target{Security: 7, Trace: true, Physical: true, Encryption: 2}), realDice)
	p.Act("plant").Act("enter").Sees("In by the rootkit").Act("decrypt").Answer(10).Sees("Encryption 2 3 of 6")
	p.Act("decrypt").Answer(10).Sees("Goal reached")
	apptest.Play(t, against(t, crack.Target{Security: 7}), realDice).Tap("More").Tap("Grant a rootkit").Act("enter").Sees("Goal reached")
}

func TestTheHighestOfSeveralFirewallsCounts(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Tap("Target")
	p.Fill("Rating", "3").Tap("Add firewall").Sees("Large router").Sees("Software firewall")
	p.Tap("Done").Tap("Play here").Sees("Firewall 3")
	if odds, _ := apptest.Attr(p.Find("data-action=crack"), "data-odds"); odds != "0.300000000" {
		t.Errorf("the odds are %s, but only 8 to 10 give a fourth success", odds)
	}
}

func TestEndingTheRunRollsTheOneTrace(t *testing.T) {
	sc := against(t, crack.Target{Security: 9, Trace: true}, "trace-once")
	p := endTheRun(apptest.Play(t, sc, realDice).Act("crack").Answer(5)).Reload()
	p.Answer(1).Sees("Run ended").Sees("address is in the logs").Tap("Undo").Lacks("Logged").Act("crack")
}

func TestEndingTheRunTellsThePlayerNothingOfATrace(t *testing.T) {
	page := func(traces bool) string {
		sc := against(t, crack.Target{Security: 9, Trace: traces}, "trace-once")
		return endTheRun(apptest.Play(t, sc, view.Settings{Solo: true, HackerDice: true}).Act("crack").Answer(5)).Sees("Run ended").HTML()
	}
	if a, b := page(true), page(false); a != b {
		t.Errorf("the pages differ:\n%s\n%s", a, b)
	}
}

func TestProgramsRunOnBothSides(t *testing.T) {
	sample := func(name string) []rule.Program {
		all := content.Samples(crack.System)
		return []rule.Program{all[slices.IndexFunc(all, func(s content.Sample) bool { return s.Name == name })].Program}
	}
	sc := against(t, crack.Target{Security: 9, Firewalls: []int{3}, Trace: true, Programs: sample("Black ICE")})
	sc.Hackers[0].Stats.(*crack.Hacker).Programs = sample("Leaked key")
	p := apptest.Play(t, sc, realDice).Tap("More").Act(rule.Use).Sees("Firewall 1")
	p.Act("crack").Answer(5, 1, 4).Sees("6 damage")
}
