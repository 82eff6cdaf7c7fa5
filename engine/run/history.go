package run

import (
	"errors"
	"slices"
)

// UndoDepth is how many actions can be taken back.
const UndoDepth = 60

// remember makes the present a step that Undo returns to.
func (r *Run) remember() {
	r.Past = append(slices.Clip(r.Past[max(len(r.Past)+1-UndoDepth, 0):]), r.Now)
	r.dropFuture()
}

func (r *Run) dropFuture() {
	r.Future = nil
	if len(r.Journal) > r.state.Entries {
		r.Journal = slices.Clip(r.Journal[:r.state.Entries])
	}
}

// CanUndo reports whether there is a step to take back.
func (r *Run) CanUndo() bool { return len(r.Past) > 0 }

// CanRedo reports whether there is an undone step to bring back.
func (r *Run) CanRedo() bool { return len(r.Future) > 0 }

// Undo takes back the last action, finished or not, with whatever the app did in reply.
func (r *Run) Undo() error { return r.travel(&r.Past, &r.Future) }

// Redo brings back what Undo took.
func (r *Run) Redo() error { return r.travel(&r.Future, &r.Past) }

func (r *Run) travel(from, to *[]*Snapshot) error {
	if len(*from) == 0 {
		return errors.New("there is no step to go to")
	}
	before, last := *r, len(*from)-1
	next := (*from)[last]
	*from, *to = (*from)[:last], append(slices.Clip(*to), r.Now)
	err := r.load(next)
	if err != nil {
		*r = before
	}
	return err
}

// Forget drops the undo history, which is most of a run's size.
func (r *Run) Forget() {
	r.Past = nil
	r.dropFuture()
}
