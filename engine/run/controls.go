package run

import (
	"errors"

	"hackdeck/engine/rule"
)

// controls is what a side can make the target do: the scenario's controls, for as long as the goal holds.
func (r *Run) controls(side rule.Seat) []string {
	if !rule.Hackers.Has(side) || r.state.Ended != rule.Reached || !r.state.Closed() || r.Referee.goalProgress(r.gameFor(side)) != rule.Met {
		return nil
	}
	return r.Scenario.Controls
}

// useControl puts the use of a control in the journal. What follows from it is for the GM to tell.
func (r *Run) useControl(side rule.Seat, place int) error {
	controls := r.controls(side)
	if place < 0 || place >= len(controls) {
		return errors.New("that cannot be done now")
	}
	r.remember()
	r.note(func(_ *State, p *rule.Play) { p.Say(rule.Hackers, "%s: done.", controls[place]).As(rule.Good) })
	return nil
}
