package run_test

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/datanet"
	"hackdeck/engine/view"
)

func TestControlsAreTheHackersOnceTheGoalIsReached(t *testing.T) {
	sc := ruletest.Quick(t, datanet.System, "stealth=20")
	sc.Controls = []string{"Open the door", "Lock the door"}
	tb := ruletest.Sit(t, datanet.System, sc)
	use := func(seat rule.Seat, place int) error {
		return ruletest.Send(tb.Run, seat, view.Input{Kind: view.UseControl, Number: place})
	}
	if use(rule.GM, 0) == nil || len(tb.View(rule.Hacker).Story.Controls) > 0 {
		t.Error("a control is on offer before the goal")
	}
	if err := tb.Send(view.Input{Kind: view.Set}); err != nil { // the app rolls
		t.Fatal(err)
	}
	tb.Do("sneak@gate").Do("move@files").Tells(rule.Hacker, "Goal reached")
	if use(rule.Defender, 0) == nil || use(rule.Hacker, -1) == nil || use(rule.Hacker, 2) == nil {
		t.Error("the defence used a control, or the hacker one that is not there")
	}
	if err := use(rule.Hacker, 1); err != nil {
		t.Fatal(err)
	}
	tb.Tells(rule.Hacker, "Lock the door: done.").Hides(rule.Hacker, "Open the door").Hides(rule.Defender, "door")
}
