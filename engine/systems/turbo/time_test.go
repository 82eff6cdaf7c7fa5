package turbo

import (
	"testing"

	"hackdeck/engine/rule"
)

func limit(rounds int) func(*rule.Scenario) {
	return func(sc *rule.Scenario) { sc.Goal.Limit = rounds }
}

func withBo(sc *rule.Scenario) {
	sc.Hackers = append(sc.Hackers, rule.Character{Name: "Bo", Stats: newHacker()})
}

func TestDowntimeNeverCountsAgainstTheLimit(t *testing.T) {
	tb := sit(t, limit(2), with(noDecay))
	tb.Do("wait").Do("downtime").Do("month").Do("month").Do("month").Do("resume")
	want(t, "the ending after three months", tb.State().Ended, "")
	tb.Do("wait")
	want(t, "the ending after the second round", tb.State().Ended, rule.Late)
}

func TestATeamGetsEveryRound(t *testing.T) {
	tb := sit(t, limit(2), withBo)
	tb.Do("wait").Do("wait").Do("wait").Hides(rule.Hacker, "Out of time").Do("wait").Tells(rule.Hacker, "Out of time")
}

func TestATeammatesDowntimeDoesNotStopTheScene(t *testing.T) {
	tb := sit(t, withBo, with(noDecay))
	tb.Do("wait").Do("downtime").Do("month").Do("wait").Do("month")
	want(t, "Ada’s rounds", tb.game().Rounds(), 2)
	tb.Do("downtime").Do("month").Do("month")
	want(t, "the rounds once both have left", tb.game().Rounds(), 2)
}

func TestRepeatedFailuresLapseAfter24Hours(t *testing.T) {
	failTwice := func() table {
		tb := sit(t, with(noDecay))
		tb.suffer("warning")
		tb.suffer("warning")
		return tb
	}
	for name, c := range map[string]struct {
		wait       func(table)
		difficulty int
	}{
		"23 hours of research": {func(tb table) { tb.Do("sneak", "hours=23") }, 13},
		"24 hours of research": {func(tb table) { tb.Do("sneak", "hours=24").Tells(rule.Hacker, "Vault is off its guard") }, 12},
		"a day of repairs":     {func(tb table) { tb.Adjust("hackers.0.burntMemory=1").Do("downtime").Do("repair") }, 12},
		"a month":              {func(tb table) { tb.Do("downtime").Do("month") }, 12},
		"two half days":        {func(tb table) { tb.Adjust("hours=12").Adjust("hours=24") }, 12},
	} {
		tb := failTwice()
		c.wait(tb)
		want(t, "the difficulty after "+name, tb.vault().Difficulty().Total(), c.difficulty)
	}

	tb := sit(t)
	tb.suffer("warning").Adjust("hours=24")
	tb.suffer("warning")
	want(t, "the difficulty after failures a day apart", tb.vault().Difficulty().Total(), 12)
}
