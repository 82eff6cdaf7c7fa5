package ruletest

import (
	"slices"
	"testing"

	"hackdeck/engine/rule"
)

// FirstMovesWin checks that a player who always takes the first action under the thumb reaches the goal, and is never
// led to one that asks first. lucky answers each ask with the result that suits the hackers.
func FirstMovesWin(t *testing.T, sys *rule.System, sc *rule.Scenario, seat rule.Seat, lucky func(rule.Ask) int) {
	t.Helper()
	const maxMoves = 60
	tb := Sit(t, sys, sc)
	for range maxMoves {
		v := tb.View(seat)
		if v.Tally.Closed {
			break
		}
		i := slices.IndexFunc(v.Actions, func(a rule.Action) bool { return a.Placement == rule.Main && a.Seat == v.Wanted })
		if i < 0 || v.Actions[i].Warning != "" {
			t.Fatalf("%s: there is no safe first move\n%s", sc.Name, tb.Text(rule.GM))
		}
		tb.DoAs(v.Wanted, v.Actions[i].ID+"@"+v.Actions[i].On)
		for p := tb.View(rule.GM).Prompt; p != nil; p = tb.View(rule.GM).Prompt {
			tb.must(p.ID, tb.Answer(lucky(p.Ask)))
		}
	}
	if tb.State().Ended != rule.Reached {
		t.Errorf("%s: the first moves of seat %d do not reach the goal\n%s", sc.Name, seat, tb.Text(rule.GM))
	}
}

// Kindest is luck for dice that are added up: the best roll for a hacker, and the worst for anyone else. It takes the
// first option of a choice.
func Kindest(ask rule.Ask) int {
	dice := ask.Roll.Dice
	switch {
	case len(ask.Options) > 0:
		return 0
	case ask.Kind != rule.AskDice:
		return ask.Default
	case ask.Roll.By.IsHacker() == ask.Roll.Under:
		return dice.Count
	}
	return dice.Count * dice.Sides
}
