package aftermath

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// rehearsal tries edits on a game that has just started, and collects the changes of marks that would make them last.
type rehearsal struct {
	crew    []rule.Character
	game    rule.Game
	carried []rule.Mark
	changes []rule.Mark
}

// rehearse starts the run's scenario again, with some marks.
func rehearse(r *run.Run, marks []run.FiledMark) (*rehearsal, error) {
	carried := run.MarksFor(r.Scenario, marks)
	state, err := r.Referee.Start(carried)
	return &rehearsal{crew: r.Scenario.Hackers, game: state.Game, carried: carried}, err
}

// edit tries one edit, and skips it if it does not fit or changes nothing. Where the game keeps a mark of its own for
// the field, that mark is what changes: a mark on a rootkit's field would remove every later rootkit too.
func (r *rehearsal) edit(edit rule.Edit) {
	trail := sheet.Of(r.game).At(edit.Address())
	if trail == nil {
		return
	}
	mark, edited := fieldMark(trail, edit, r.nameOf(edit.Holder)), r.game.Clone()
	if !run.SetField(edited, mark) || rule.Check(edited) != nil {
		return
	}
	if was, now := trail.Field(), sheet.Of(edited).At(edit.Address()).Field(); was.Value() == now.Value() && len(was.Fields) == len(now.Fields) {
		return
	}
	own := difference(r.game.Marks(), edited.Marks())
	if r.game = edited; len(own) > 0 {
		r.changes = append(r.changes, own...)
		return
	}
	r.changes = append(r.changes, mark)
	if i := index(r.carried, rule.Mark{Holder: edit.Holder, Key: raiseKey(edit.Path)}); i >= 0 && mark.Kind != rule.Amount {
		r.changes = append(r.changes, cancel(r.carried[i])) // or the old rise would add to the new value
	}
}

// nameOf is the name of the hacker in a seat, or "".
func (r *rehearsal) nameOf(seat rule.Seat) string {
	if i := int(seat - rule.Hacker); i >= 0 && i < len(r.crew) {
		return r.crew[i].Name
	}
	return ""
}

// difference is the changes that turn one set of marks into another.
func difference(before, after []rule.Mark) []rule.Mark {
	var changes []rule.Mark
	for _, m := range after {
		i := index(before, m)
		if i >= 0 && before[i].Value == m.Value {
			continue
		}
		if i >= 0 && m.Kind == rule.Amount {
			m.Value -= before[i].Value
		}
		changes = append(changes, m)
	}
	for _, m := range before {
		if index(after, m) < 0 {
			changes = append(changes, cancel(m))
		}
	}
	return changes
}

func index(marks []rule.Mark, m rule.Mark) int {
	return slices.IndexFunc(marks, func(other rule.Mark) bool { return other.Holder == m.Holder && other.Key == m.Key })
}
