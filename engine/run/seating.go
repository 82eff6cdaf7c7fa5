package run

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// sides is how many sides can send inputs: the GM, the defence and the hackers. A side is named by its first seat.
const sides = rule.Hacker + 1

// Seating is what the run keeps about its seats. Undo leaves it alone.
type Seating struct {
	Revisions [sides]int `json:"revisions,omitzero"`

	// Last is the side that gave the last input. Undos and Redos count the steps that it made, and then took back,
	// since anybody else gave one.
	Last  rule.Seat `json:"last,omitzero"`
	Undos int       `json:"undos,omitzero"`
	Redos int       `json:"redos,omitzero"`

	// Typed says that the last input was real dice, and that the last of Record.Past is the state before them.
	// Typist entered them, and Revealed says that they told that side something.
	Typed    bool      `json:"typed,omitzero"`
	Typist   rule.Seat `json:"typist,omitzero"`
	Revealed bool      `json:"revealed,omitzero"`

	// Continued is how many of the reveals of loot the table has gone on from.
	Continued int `json:"continued,omitzero"`

	// Allies is replaced, and never written into.
	Allies []view.Ally `json:"allies,omitzero"`
}

func (r *Run) takeTurn(side rule.Seat) {
	if s := &r.Seating; s.Last != side {
		s.Last, s.Undos, s.Redos = side, 0, 0
	}
}

// question tells apart the things that a side can be asked. It holds nothing that is secret from that side.
type question struct {
	entries int
	wanted  rule.Seat
	closed  bool
	ask     string
	nth     int // of the action's asks to this side
}

func (r *Run) asked() (all [sides]question) {
	for side := range sides {
		all[side] = question{entries: r.count(side), wanted: r.wanted(side), closed: r.state.Closed()}
		if ask := r.askFor(side); ask != nil {
			all[side].ask, all[side].nth = ask.ID, r.waiting.answered[side]
		}
	}
	return all
}

// revise raises the revision of each side that is now asked something else, and of the side whose input must not be
// taken twice. So a secret step, or the other side's choice at the same moment, neither shows nor spoils a tap.
func (r *Run) revise(before [sides]question, by rule.Seat, kind view.Kind) {
	repeatable := slices.Contains([]view.Kind{view.SetDials, view.Set, view.HandOver, view.Continue, view.SetAllies, view.OfferHelp}, kind)
	for side, now := range r.asked() {
		if now != before[side] || rule.Seat(side) == by && !repeatable {
			r.Seating.Revisions[side]++
		}
	}
}

// inCharge reports whether a side decides for the whole table: the GM, or the hackers with a passed phone.
func (r *Run) inCharge(side rule.Seat) bool { return side == rule.GM || side == rule.Hacker && !r.Live }

// can is what a side may do besides acting and answering.
func (r *Run) can(side rule.Seat) view.Can {
	s, steps := r.Seating, len(r.Past)
	if s.Typed {
		steps--
	}
	gm, own := side == rule.GM, s.Last == side
	inCharge := r.inCharge(side)
	can := view.Can{
		Undo:    steps > 0 && (gm || own && s.Undos > 0 && !r.Live),
		Redo:    len(r.Future) > 0 && (gm || own && s.Redos > 0 && !r.Live),
		Correct: s.Typed && (gm || own && !(s.Revealed && (r.Live || r.Settings.Solo))),
		End:     inCharge && !r.state.Closed(),
		PlayOn:  inCharge && r.canPlayOn(),
		Mend:    gm || !r.Live,
		Settle:  gm && r.ready() == nil && r.state.Ended == "" && r.Scenario.Goal.Text != rule.DowntimeGoal,

		Continue: inCharge && s.Continued < len(r.state.Reveals),
	}
	if can.Correct {
		can.Typist = s.Typist
	}
	return can
}
