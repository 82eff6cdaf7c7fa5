package ruletest

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// Send gives a run an input from a seat, in answer to that seat's current view.
func Send(r *run.Run, seat rule.Seat, in view.Input) error {
	return r.Apply(seat, r.Seating.Revisions[max(seat.Team(), rule.GM)], in)
}

// Send gives an input from the transcript's seat. If only the GM is being asked, it is the GM who answers.
func (tb *Transcript) Send(in view.Input) error {
	v := tb.View(tb.seat)
	if v.Prompt == nil && tb.State().InHand != nil && v.Programs.Failure == "" && (in.Kind == view.Answer || in.Kind == view.Count || in.Kind == view.LeaveToApp) {
		v = tb.View(rule.GM)
	}
	return tb.Apply(v.Sender(in), v.Revision, in)
}

// Answer replies to the open ask.
func (tb *Transcript) Answer(n int) error { return tb.Send(view.Input{Kind: view.Answer, Number: n}) }

// Count answers a roll with a count of successes.
func (tb *Transcript) Count(n int) error { return tb.Send(view.Input{Kind: view.Count, Number: n}) }

// Modify puts the GM's modifier on the roll that is asked for, or else on the next action's first.
func (tb *Transcript) Modify(n int) error {
	m := OnFirstRoll(n)
	if p := tb.View(rule.GM).Prompt; p != nil {
		m.Roll = p.Roll.Key
	}
	return tb.AddModifier(m)
}

// OnFirstRoll is an open modifier on an action's first roll.
func OnFirstRoll(n int) view.Modifier {
	return view.Modifier{Label: "Luck", Value: n, Lasts: view.OneRoll, Roll: rule.FirstRoll, For: rule.Hackers}
}

// AddModifier puts a modifier in force.
func (tb *Transcript) AddModifier(m view.Modifier) error {
	return tb.Send(view.Input{Kind: view.AddModifier, Modifier: m})
}

// Set changes how the table plays.
func (tb *Transcript) Set(s view.Settings) error {
	return tb.Send(view.Input{Kind: view.Set, Settings: s})
}

// Press sends an input that has nothing but its kind, such as view.Undo.
func (tb *Transcript) Press(kind view.Kind) error { return tb.Send(view.Input{Kind: kind}) }
