package run

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// UndoDepth is how many actions can be taken back.
const UndoDepth = 60

// remember makes the present a step that Undo returns to.
func (r *Run) remember() {
	r.Past = append(slices.Clip(r.Past[max(len(r.Past)+1-UndoDepth, 0):]), r.Now)
	r.Seating.Undos++
	r.dropFuture()
}

func (r *Run) dropFuture() {
	r.Future, r.Seating.Redos = nil, 0
	if len(r.Journal) > r.state.Entries {
		r.Journal = slices.Clip(r.Journal[:r.state.Entries])
	}
}

func (r *Run) undo(side rule.Seat) error {
	if !r.can(side).Undo {
		return r.noStep(side, "take back")
	}
	r.settleDice()
	r.takeTurn(side)
	r.Seating.Undos, r.Seating.Redos = max(r.Seating.Undos-1, 0), r.Seating.Redos+1
	return r.travel(&r.Past, &r.Future)
}

func (r *Run) redo(side rule.Seat) error {
	if !r.can(side).Redo {
		return r.noStep(side, "bring back")
	}
	r.takeTurn(side)
	r.Seating.Undos, r.Seating.Redos = r.Seating.Undos+1, max(r.Seating.Redos-1, 0)
	return r.travel(&r.Future, &r.Past)
}

func (r *Run) noStep(side rule.Seat, to string) error {
	switch {
	case side == rule.GM:
		return errors.New("there is no step to " + to)
	case r.Live:
		return onlyTheGM(to + " a step at a live table")
	}
	return errors.New("you have no step of your own to " + to)
}

func (r *Run) travel(from, to *[]*Snapshot) error {
	*to = append(slices.Clip(*to), r.Now)
	return r.load(pop(from))
}

func pop(steps *[]*Snapshot) *Snapshot {
	last := (*steps)[len(*steps)-1]
	*steps = (*steps)[:len(*steps)-1]
	return last
}

// correct returns to the moment before the last real dice were entered. The action's other dice stay.
func (r *Run) correct(seat rule.Seat) error {
	side := seat.Team()
	if !r.can(side).Correct || r.Live && seat != rule.GM && seat != r.Seating.Typist {
		return errors.New("there are no dice of yours to correct")
	}
	r.takeTurn(side)
	r.Seating.Typed = false
	err := r.load(pop(&r.Past))
	r.dropFuture()
	return err
}

// settleDice gives up the chance to correct the last real dice.
func (r *Run) settleDice() {
	if r.Seating.Typed {
		pop(&r.Past)
	}
	r.Seating.Typed = false
}

// Untouched reports whether nobody has played the run, or changed how it is played.
func (r *Run) Untouched() bool {
	return len(r.Past)+len(r.Future) == 0 && r.Settings == view.Settings{}
}

// Forget drops the undo history, which is most of a run's size.
func (r *Run) Forget() {
	r.settleDice()
	r.Past = nil
	r.dropFuture()
}
