// Package run plays a scenario at a table. It has two calls: View shows a seat what it may know, and Apply carries out
// a seat's input. Behind them it keeps the journal and the undo history. It knows no rule system.
package run

import (
	"encoding/json"
	"errors"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Snapshot is a State as JSON. It never changes, so a pointer to it tells whether it has been stored.
type Snapshot struct{ JSON []byte }

// Record is all that is kept of a run.
type Record struct {
	ID       string
	Scenario *rule.Scenario
	Seed     uint64
	Settings view.Settings
	Seating  Seating
	Carried  []FiledMark // the marks that it began with, to tell what it has changed

	Past    []*Snapshot // oldest first
	Now     *Snapshot
	Future  []*Snapshot   // furthest first
	Journal []*rule.Entry // with the entries that Redo would bring back
}

// Run is a scenario in play. A method that fails leaves it as it was.
type Run struct {
	Record
	Referee *Referee
	// Live says that the players are on devices of their own. Undo and ending the run are then the GM's alone.
	Live bool
	// Overtaken, if set, reports whether what the run did to a mark has been undone since. Its summary leaves that out.
	Overtaken func(FiledMark) bool

	state    State
	waiting  *waiting // set whenever state.InHand is
	foreseen [sides]*foreseen
}

// Start is what a run begins with.
type Start struct {
	ID       string
	System   *rule.System
	Scenario *rule.Scenario // the run keeps it, and it must not change
	Seed     uint64
	Settings view.Settings
	Marks    []FiledMark // from any earlier runs; those between other parties are ignored
	Evaluate rule.Evaluator

	Modifiers []view.Modifier
	Allies    []view.Ally
}

// New starts a run.
func New(start Start) (*Run, error) {
	sc := start.Scenario
	if err := start.System.Sheet(sc).Err(); err != nil {
		return nil, err
	}
	r := &Run{
		Record:  Record{ID: start.ID, Scenario: sc, Seed: start.Seed},
		Referee: NewReferee(start.System, sc, start.Evaluate),
	}
	r.Settings = r.allowed(start.Settings)
	state, err := r.Referee.Start(MarksFor(sc, start.Marks))
	if err != nil {
		return nil, err
	}
	for _, m := range start.Modifiers[:min(len(start.Modifiers), view.MaxModifiers)] {
		if m, err = r.vetted(m); err != nil {
			return nil, err
		}
		state.Modifiers = append(state.Modifiers, m)
	}
	r.state = state
	if err := r.setAllies(rule.GM, start.Allies); err != nil {
		return nil, err
	}
	r.Carried = r.Marks()
	return r, r.change(func() error {
		r.note(func(s *State, p *rule.Play) {
			p.Say(rule.Hackers, "The run begins. The goal: %s.", start.System.GoalOf(sc))
			r.Referee.warnIfUnwinnable(p)
			for _, m := range takenUp(start.Marks, r.Carried) {
				p.Say(m.For, "From an earlier run: %s", m.Text)
			}
			for _, m := range s.General {
				r.Referee.warnIfNoRoom(s, p, m)
			}
		})
		return r.advance(r.viewer(rule.GM))
	})
}

// Restore picks a run up from its record.
func Restore(sys *rule.System, record Record, evaluate rule.Evaluator) (*Run, error) {
	r := &Run{Record: record, Referee: NewReferee(sys, record.Scenario, evaluate)}
	r.Settings = r.allowed(r.Settings)
	r.Seating.Typed = r.Seating.Typed && len(r.Past) > 0
	return r, r.load(record.Now)
}

// State is the run as it stands. It must not be changed.
func (r *Run) State() *State { return &r.state }

// load makes a snapshot the present, and finds where its action in hand had got to.
func (r *Run) load(snapshot *Snapshot) error {
	state, err := r.Referee.Resume(snapshot.JSON)
	if err != nil {
		return err
	}
	if state.Entries < 0 || state.Entries > len(r.Journal) {
		return errors.New("its state does not match its journal")
	}
	if state.InHand != nil && r.rollerHasLeft(state.InHand.Command) {
		state.InHand = nil
	}
	r.state, r.Now, r.waiting = state, snapshot, nil
	r.Seating.Continued = min(r.Seating.Continued, len(state.Reveals))
	if state.InHand != nil && !r.findAsk() {
		// A rule has been corrected since the save, and its answers no longer lead to a question. Dice that were rolled
		// still count, if the action can be finished with them.
		if r.state.InHand = nil; len(state.InHand.Answers) > 0 {
			_ = r.change(func() error {
				r.state.InHand = state.InHand
				return r.advance(r.viewer(rule.GM))
			})
		}
	}
	return nil
}

// change applies an edit whole or not at all. Edits replace the run's slices and states, and never write into them.
func (r *Run) change(edit func() error) error {
	before := *r
	err := edit()
	if err == nil && r.Now == before.Now { // undo and its like have set Now to a snapshot that they loaded
		r.Now = new(Snapshot)
		r.Now.JSON, err = json.Marshal(r.state)
	}
	if err != nil {
		*r = before
		return err
	}
	r.foreseen = [sides]*foreseen{}
	return nil
}
