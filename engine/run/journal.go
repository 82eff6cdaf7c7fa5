package run

import (
	"iter"
	"slices"

	"hackdeck/engine/rule"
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
		entries, step = append(entries, r.entryFor(side, e)), e.Step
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

// entryFor is an entry without the rolls and terms that are secret from a side.
func (r *Run) entryFor(side rule.Seat, e *rule.Entry) rule.Entry {
	seen := rule.Entry{Text: e.Text, For: told(side, e.For), Tone: e.Tone, Rule: e.Rule, Figure: e.Figure, Ruling: e.Ruling, Opens: true}
	for _, roll := range e.Rolls {
		if !roll.For.Has(side) {
			continue
		}
		roll.For = told(side, roll.For)
		if roll.Sum, roll.Partial = r.known(side, roll.Sum); roll.Partial {
			roll.Verdict = ""
		}
		seen.Rolls = append(seen.Rolls, roll)
	}
	return seen
}

// known is the part of a sum that a side may see. Unless the target's stats are open, a player is never told that a
// sum is whole: being told only sometimes would itself give a secret away.
func (r *Run) known(side rule.Seat, sum rule.Sum) (seen rule.Sum, partial bool) {
	seen, whole := sum.SeenBy(side)
	for i := range seen {
		seen[i].For = told(side, seen[i].For)
	}
	return seen, side != rule.GM && !(whole && r.Scenario.OpenStats)
}

// told is an audience as a side is shown it. A player is not told who else knows a thing: security would learn from
// that where the hackers are.
func told(side rule.Seat, a rule.Audience) rule.Audience {
	if side == rule.GM {
		return a
	}
	return side.Side()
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
