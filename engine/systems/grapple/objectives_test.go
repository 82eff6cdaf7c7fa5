package grapple

import (
	"math/rand/v2"
	"testing"

	"hackdeck/engine/rule"
)

func TestWhatEndsWithTheHoldIsAState(t *testing.T) {
	tb := overrides(holding(sit(t), "core"), "control").Do("blind@1").Stands("1:control", rule.Met).Stands("1:blind:1", rule.Met)
	tb.Do("leave").Stands("1:control", rule.Pending).Stands("1:blind:1", rule.Pending).Stands("1:override", rule.Met)
}

func TestAMachineIsDisabledOnlyWhileItIsDown(t *testing.T) {
	tb := sit(t).Adjust("targets.0.down=5").Stands("1:disable", rule.Met).Stands("1:move", rule.Pending)
	tb.Do("skip").Stands("1:disable", rule.Pending)
	tb.Adjust("targets.0.broken=on").Stands("1:move", rule.OutOfReach).Stands("1:fire:1", rule.OutOfReach).Stands("1:copy:1", rule.Pending)
}

func TestASystemThatNoRollCanSeizeIsOutOfReach(t *testing.T) {
	// All-Out, the core is at skill − 1 and the motive system at skill + 3.
	sit(t, "skill=4").Stands("1:override", rule.Pending)
	sit(t, "skill=3").Stands("1:override", rule.OutOfReach).Stands("1:move", rule.Pending).Stands("1:access", rule.Pending)
	// An 18 always fails, however good the defence.
	sit(t, "skill=15", "defense=99").Stands("1:override", rule.Pending)
}

func TestTheBotKeepsAHoldThatTheGoalNeeds(t *testing.T) {
	tb := holding(sitWith(t, func(sc *rule.Scenario) { sc.Goal.Objectives = []string{"1:senses", "2:access"} }), "senses")
	view := tb.Referee.BotView(tb.State(), rule.Hacker)
	view.Rand = rand.New(rand.NewPCG(1, 1))
	if move := System.Bot.Move(view); move.Action != Face {
		t.Errorf("the bot's move is %q, and not to turn to the second machine", move.Action)
	}
}
