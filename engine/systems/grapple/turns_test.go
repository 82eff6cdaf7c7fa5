package grapple

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

// copying has a subtle hold on the memory, and a goal of copying the Logs, which take 5 seconds.
func copying(t *testing.T, limit int) *ruletest.Transcript {
	tb := sitWith(t, func(sc *rule.Scenario) { sc.Goal.Objectives, sc.Goal.Limit = []string{"1:copy:1"}, limit })
	return tb.Adjust("targets.0.grip.memory=on", "targets.0.grip.subtle=on")
}

func TestWaitedAndSkippedTurnsCountAgainstTheLimit(t *testing.T) {
	for _, c := range []struct {
		limit  int
		action string
		want   rule.Ending
	}{{5, "await", rule.Reached}, {4, "await", rule.Late}, {5, "skip", rule.Reached}, {4, "skip", rule.Late}} {
		tb := copying(t, c.limit).Do("copy@1").Do(c.action)
		if ended, rounds := tb.State().Ended, game(tb).Rounds(); ended != c.want || rounds != c.limit {
			t.Errorf("%s with a limit of %d: %q after %d rounds, want %q", c.action, c.limit, ended, rounds, c.want)
		}
	}
}

func TestTheLastRoundIncludesTheTargetsTurn(t *testing.T) {
	tb := holding(sitWith(t, func(sc *rule.Scenario) { sc.Goal.Limit = 1 }))
	tb.Do("wait").Hides(rule.Hacker, "Out of time").Do("pass").Tells(rule.Hacker, "Out of time")
}

func TestADisabledMachineMakesNoRolls(t *testing.T) {
	for _, disabled := range []string{"targets.0.broken=on", "targets.0.down=60"} {
		tb := sit(t, "defense=99").Adjust(disabled, "targets.0.stunned=on").Refuses("disabled", "feint")
		// Hacking 15 is made by 206 rolls in 216, and 10 by half of them.
		tb.Odds(206.0/216, "access").Do("access").Roll("access", 15).Done()
		tb.Odds(0.5, "seize@core").Do("seize@core").Roll("seize", 11).Done().Tells(rule.Hacker, "fails to seize")
		tb.Do("seize@core").Roll("seize", 10).Done().Do("skip").Done()
		tb.Do("override").Against("override", 15).Roll("override", 15).Pick("fate", "control").Done()
	}
}

func TestAStunWaitsUntilTheMachineWorksAgain(t *testing.T) {
	tb := sit(t).Adjust("targets.0.down=30", "targets.0.stunned=on")
	wantTurn(t, tb.Do("await").Done(), 31, rule.Hacker)
	tb.Do("wait").Asked("recover")
}
