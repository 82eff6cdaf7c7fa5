package run

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Entries is the last n journal entries that a seat may read, oldest first. A View holds only the latest few.
func (r *Run) Entries(seat rule.Seat, n int) []rule.Entry {
	side, step := r.viewer(seat), 0
	var entries []rule.Entry
	for e := range r.readable(side) {
		if len(entries) > 0 {
			entries[len(entries)-1].Opens = e.Step != step
		}
		if len(entries) == n {
			break
		}
		entries, step = append(entries, view.EntryFor(side, e, r.Scenario.OpenStats)), e.Step
	}
	slices.Reverse(entries)
	return entries
}

// count is how many entries a side may read.
func (r *Run) count(side rule.Seat) (n int) {
	for range r.readable(side) {
		n++
	}
	return n
}

// readable yields the entries that a side may read, newest first, with those of the action in hand.
func (r *Run) readable(side rule.Seat) iter.Seq[*rule.Entry] {
	var inHand []*rule.Entry
	if r.waiting != nil {
		inHand = r.waiting.entries
	}
	return func(yield func(*rule.Entry) bool) {
		for _, part := range [...][]*rule.Entry{inHand, r.Journal[:r.state.Entries]} {
			for _, e := range slices.Backward(part) {
				if e.For.Has(side) && !yield(e) {
					return
				}
			}
		}
	}
}

// commit makes next the present, with the entries that led to it.
func (r *Run) commit(next State, entries []*rule.Entry) {
	r.group(entries)
	r.Journal = append(r.Journal, entries...)
	next.Entries = len(r.Journal)
	r.state, r.waiting = next, nil
}

// group marks entries as one step of the journal. What the app does for the defence belongs to the step that it
// answers, so that the table shows the two together.
func (r *Run) group(entries []*rule.Entry) {
	step := r.state.Entries
	if action := r.state.InHand; step > 0 && action != nil && action.Command.Seat == rule.Defender && r.Settings.AppDefends {
		step = r.Journal[step-1].Step
	}
	for _, e := range entries {
		e.Step = step
	}
}

// note changes the state outside any action.
func (r *Run) note(edit func(*State, *rule.Play)) {
	next, p := r.state.Clone(), rule.NewPlay(nil)
	edit(&next, p)
	r.Referee.judge(&next, p)
	r.commit(next, p.Entries())
}

// write puts a line of the GM's in the journal.
func (r *Run) write(seat rule.Seat, text string, to rule.Audience) error {
	switch text = strings.TrimSpace(text); {
	case seat != rule.GM:
		return onlyTheGM("write in the journal")
	case text == "":
		return errors.New("there is nothing to write")
	}
	if err := view.LineSheet(&text).Err(); err != nil {
		return err
	}
	return r.interject(seat, rule.Entry{Text: text, For: to}, func(*State) {})
}

// interject makes a change of the GM's, with its line in the journal. Between actions that is a step of its own. In the
// middle of one it is part of that action, which is played again around it.
func (r *Run) interject(seat rule.Seat, line rule.Entry, edit func(*State)) error {
	if r.state.InHand != nil {
		edit(&r.state)
		return r.resume(seat, func(action *InHand) {
			action.Asides = append(slices.Clip(action.Asides), Aside{line, len(action.Answers)})
		})
	}
	r.remember()
	r.note(func(s *State, p *rule.Play) {
		edit(s)
		p.Say(line.For, "%s", line.Text).See(line.Rule)
	})
	return r.advance(seat)
}
