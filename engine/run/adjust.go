package run

import (
	"encoding/json"
	"fmt"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// adjust replaces the game with a copy that the GM has edited, and notes each change in the journal.
func (r *Run) adjust(seat rule.Seat, text []byte) error {
	switch {
	case seat != rule.GM:
		return onlyTheGM("adjust a run")
	case r.state.InHand != nil:
		return errInHand
	}
	edited := r.Referee.System.NewGame()
	if err := json.Unmarshal(text, edited); err != nil {
		return err
	}
	if err := rule.CheckWhole(edited); err != nil {
		return err
	}
	before, after := sheet.Of(r.state.Game), sheet.Of(edited)
	changes := Changes(before, after)
	if len(changes) == 0 {
		return nil
	}
	r.remember()
	r.note(func(s *State, p *rule.Play) {
		s.Game, s.Adjusted = edited, rule.Then(s.Adjusted, rule.Edits(before, after))
		for _, change := range changes {
			p.Say(rule.GMOnly, "The GM adjusts %s.", change).See("table/adjust")
		}
	})
	return r.advance(seat)
}

// Changes words the differences between two sheets of the same data.
func Changes(before, after *sheet.Sheet) []string {
	var changes []string
	old := before.ByAddress()
	for trail := range after.All() {
		was, now := old[trail.Address()], trail.Field()
		switch {
		case was == nil:
		case now.Kind == sheet.List && len(now.Fields) != len(was.Fields):
			changes = append(changes, fmt.Sprintf("%s from %d to %d in number", trail, len(was.Fields), len(now.Fields)))
		case now.Value() != was.Value():
			changes = append(changes, fmt.Sprintf("%s from %s to %s", trail, shown(was), shown(now)))
		}
	}
	return changes
}

func shown(f *sheet.Field) string {
	if f.Kind == sheet.Text {
		return "“" + f.Shown() + "”"
	}
	return f.Shown()
}
