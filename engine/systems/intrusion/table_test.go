package intrusion

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

// scenario is a hacker of skill 16 against a server of Complexity 4, undefended unless the values say otherwise. Its
// goal is out of the way of the tests.
func scenario(t testing.TB, values ...string) *rule.Scenario {
	sc := ruletest.Quick(t, System, append([]string{"skill=16", "complexity=4", "guardian=0"}, values...)...)
	sc.Goal.Objectives = []string{"server:corrupt", "server:overheat"}
	target(sc).Order = AskTheGM
	return sc
}

func target(sc *rule.Scenario) *Target { return sc.Target.Stats.(*Target) }
func hacker(sc *rule.Scenario) *Hacker { return sc.Hackers[0].Stats.(*Hacker) }
func server(sc *rule.Scenario) *Node   { return target(sc).node("server") }

func sit(t testing.TB, values ...string) *ruletest.Transcript {
	return ruletest.Sit(t, System, scenario(t, values...))
}

func switched(t testing.TB, houseRule string, values ...string) *ruletest.Transcript {
	sc := scenario(t, values...)
	sc.Switches = []string{houseRule}
	return ruletest.Sit(t, System, sc)
}

// inside starts with some access to the server.
func inside(t testing.TB, access string, values ...string) *ruletest.Transcript {
	return sit(t, values...).Adjust("systems.server.access=" + access)
}

func game(tb *ruletest.Transcript) *Game   { return tb.Game().(*Game) }
func here(tb *ruletest.Transcript) Session { return game(tb).Here(rule.Hacker) }

func believed(tb *ruletest.Transcript) *Game { return tb.View(rule.Hacker).Game.(*Game) }

// meet has the system notice, and turns two cards over.
func meet(tb *ruletest.Transcript, countermeasure, defence string) *ruletest.Transcript {
	return tb.Roll("detect", 3).Pick("countermeasure", countermeasure).Pick("defence", defence)
}

// lose has the system notice and win the contest.
func lose(tb *ruletest.Transcript) *ruletest.Transcript {
	return meet(tb, "port", "worm").Roll("contest", 18).Roll("counter", 3)
}

// win has the system notice and lose the contest.
func win(tb *ruletest.Transcript) *ruletest.Transcript {
	return meet(tb, "port", "worm").Roll("contest", 3).Roll("counter", 18)
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %v, want %v", what, got, expected)
	}
}
