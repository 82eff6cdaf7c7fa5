package crack_test

import (
	"slices"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

func TestARemovedRootkitMeetsNoGoal(t *testing.T) {
	window := content.Scenarios(crack.System)[2]
	first := ruletest.Sit(t, crack.System, window).Do("plant")
	tb := ruletest.Sit(t, crack.System, window, first.Marks()...).Do("remove")
	tb.Do("crack").Type("crack", 9).Type("trace", 1).Do("decrypt").Type("decrypt", 8).Tells(rule.Hacker, "and breaks it")
	tb.Hides(rule.GM, "Goal reached").Stands("data", rule.Met).Stands("rootkit", rule.Pending)

	view := tb.Referee.BotView(tb.State(), rule.Hacker)
	if move := crack.System.Bot.Move(view); move.Action != "enter" {
		t.Errorf("the bot's move is %q, and not to try the rootkit", move.Action)
	}
	tb.Do("enter").Tells(rule.Hacker, "nothing answers").Do("crack").Type("crack", 6).Type("trace", 1).Tells(rule.Hacker, "Goal reached")
}

func TestDataStaysReadWhenAccessIsLost(t *testing.T) {
	sit(t, crack.Target{Security: 2}).Do("crack").Type("crack", 2).Adjust("hacker.successes=0").
		Stands("access", rule.Pending).Stands("data", rule.Met)
}

func TestWhatPutsAnObjectiveOutOfReach(t *testing.T) {
	// The best that d10 + 7 gives is 5 successes.
	for name, c := range map[string]struct {
		target   crack.Target
		switches []string
		out      []string
	}{
		"a firewall of 4":        {target: crack.Target{Firewalls: []int{4}}},
		"a firewall of 5":        {target: crack.Target{Firewalls: []int{5}}, out: []string{"access", "data", "rootkit"}},
		"one that counts once":   {target: crack.Target{Firewalls: []int{5}}, switches: []string{"firewall-once"}},
		"tens that roll again":   {target: crack.Target{Firewalls: []int{50}}, switches: []string{"pool"}},
		"a way in by hand":       {target: crack.Target{Firewalls: []int{5}, Physical: true}},
		"encryption of 5":        {target: crack.Target{Encryption: 5}, out: []string{"data"}},
		"an Exploit that cannot": {target: crack.Target{Firewalls: []int{4}, Updated: true}},
	} {
		tb := sit(t, c.target, c.switches...)
		for _, objective := range []string{"access", "data", "rootkit"} {
			if out := tb.Game().Progress(objective) == rule.OutOfReach; out != slices.Contains(c.out, objective) {
				t.Errorf("with %s, %s is out of reach: %t", name, objective, out)
			}
		}
	}
	sit(t, crack.Target{}).Do("disconnect").Stands("access", rule.OutOfReach)
}

func TestACustomProgramKeepsHopeAlive(t *testing.T) {
	sc := scenario(t, crack.Target{Firewalls: []int{5}})
	sc.Hackers[0].Stats.(*crack.Hacker).Programs = []rule.Program{{Name: "Dud", Script: "function onUse(ctx) { ctx.stop() }"}}
	ruletest.Sit(t, crack.System, sc).Stands("access", rule.Pending).Do("use@hacker-0").Stands("access", rule.OutOfReach)
}
