package run_test

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

// heist is a Crack at d10 + 7, for 5 successes at best, against Security Level 5. Its goal is a rootkit.
func heist(t *testing.T, firewall string, edits ...func(*rule.Scenario)) *ruletest.Transcript {
	t.Helper()
	sc := ruletest.Quick(t, crack.System, "firewall="+firewall)
	sc.Target.Stats.(*crack.Target).Trace = false
	sc.Goal = rule.Goal{Text: "stay for good", Objectives: []string{"access", "rootkit"}}
	sc.Loot = []rule.Loot{{Name: "The lobby", Objective: "access"}, {Name: "The keys"}}
	for _, edit := range edits {
		edit(sc)
	}
	return ruletest.Sit(t, crack.System, sc)
}

func openStats(sc *rule.Scenario) { sc.OpenStats = true }

func wantClosed(t *testing.T, tb *ruletest.Transcript, closed bool) {
	t.Helper()
	if tb.State().Closed() != closed {
		t.Fatalf("the run is closed: %t, want %t\n%s", !closed, closed, tb.Text(rule.GM))
	}
}

func wantSaid(t *testing.T, tb *ruletest.Transcript, words string, times int) {
	t.Helper()
	if text := tb.Text(rule.GM); strings.Count(text, words) != times {
		t.Fatalf("want %q said %d times:\n%s", words, times, text)
	}
}

func TestAGoalNeedsAllItsObjectivesAtOnce(t *testing.T) {
	tb := heist(t, "0").Do("plant").Do("remove").Do("crack").Type("crack", 5).Hides(rule.GM, "Goal reached").Hides(rule.GM, "The keys")
	wantClosed(t, tb.Do("plant").Tells(rule.Hacker, "Goal reached").Tells(rule.Hacker, "Loot won: The keys"), true)
}

func TestLootIsWonOnce(t *testing.T) {
	tb := heist(t, "0").Do("crack").Type("crack", 5).Adjust("hacker.successes=0").Do("crack").Type("crack", 5)
	wantSaid(t, tb, "Loot won: The lobby", 1)
}

func TestOnlyTheGMIsToldOfAGoalSecretlyOutOfReach(t *testing.T) {
	tb := heist(t, "5").Do("crack").Roll("crack", 10).Do("crack").Roll("crack", 10).Hides(rule.Hacker, "out of reach")
	wantSaid(t, tb, "out of reach", 1)
	wantClosed(t, tb, false)
	wantSaid(t, tb.Adjust("target.firewall=4").Adjust("target.firewall=5"), "out of reach", 2)
}

func TestARunEndsWhenTheHackersSeeThatTheGoalIsOutOfReach(t *testing.T) {
	tb := heist(t, "4", openStats).Adjust("target.firewall=5").Tells(rule.Hacker, "The goal is out of reach: stay for good.")
	wantClosed(t, tb, true)
	wantClosed(t, tb.Adjust("target.firewall=6"), true)
	wantClosed(t, tb.Adjust("target.firewall=4"), false)
	tb.Do("crack").Type("crack", 13).Tells(rule.Hacker, "Goal reached")
}

func TestTheLastRoundOfALimitStillCounts(t *testing.T) {
	twoRounds := func(sc *rule.Scenario) { sc.Goal.Limit = 2 }
	heist(t, "0", twoRounds).Do("crack").Type("crack", 5).Do("crack").Type("crack", 4).Tells(rule.Hacker, "Goal reached").Hides(rule.GM, "Out of time")

	tb := heist(t, "0", twoRounds).Do("crack").Type("crack", 0).Do("plant").Do("remove") // the GM's actions take no time
	wantClosed(t, tb, false)
	wantClosed(t, tb.Do("crack").Type("crack", 0).Tells(rule.Hacker, "Out of time: the job had to be done in 2 rounds."), true)
}

func TestAGoalToStayUntracedIsWonOnlyIfThatHeld(t *testing.T) {
	for trace, won := range map[int]bool{0: false, 1: true} {
		tb := ruletest.Sit(t, crack.System, ruletest.Quick(t, crack.System)).Do("crack").Type("crack", 6).Type("trace", trace)
		if tb.Tells(rule.Hacker, "Goal reached, unless security traced it"); tb.Referee.Won(tb.State()) != won {
			t.Errorf("with %d successes against the Trace, won: %t", trace, !won)
		}
	}
}

func TestAGoalThatWasOutOfReachCanBeReachedByPlayingOn(t *testing.T) {
	heist(t, "5", openStats).Tells(rule.Hacker, "out of reach").Do("plant").Do("enter").Tells(rule.Hacker, "Goal reached")
}
