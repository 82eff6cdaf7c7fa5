package run

import (
	"errors"
	"fmt"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// addModifier puts one of the GM's modifiers in force, from the next roll on. It is open unless it is for the GM only.
func (r *Run) addModifier(seat rule.Seat, m view.Modifier) error {
	if seat != rule.GM {
		return onlyTheGM("give a modifier")
	}
	m, err := r.vetted(m)
	if err != nil {
		return err
	}
	if len(r.state.Modifiers) >= view.MaxModifiers {
		return fmt.Errorf("a run holds at most %d modifiers, so remove one first", view.MaxModifiers)
	}
	if m.Roll == "" {
		m.After = r.rollsMade()
	} else if r.waiting != nil && m.Roll != r.waiting.ask.Roll.Key {
		return errors.New("that roll is not the one being asked for")
	}
	line := rule.Entry{Text: m.Label + ": " + rule.Signed(m.Value) + " to " + r.whoseRolls(m) + ".", For: m.For, Rule: "table/modifier"}
	return r.interject(seat, line, func(s *State) { s.Modifiers = append(slices.Clip(s.Modifiers), m) })
}

// vetted is a modifier from outside as the run keeps it, or why it cannot be one.
func (r *Run) vetted(m view.Modifier) (view.Modifier, error) {
	if err := sheet.Of(&m).Err(); err != nil {
		return m, err
	}
	switch {
	case m.Value == 0:
		return m, errors.New("a modifier of 0 changes nothing")
	case !slices.Contains(r.seats(), m.On):
		return m, errors.New("this run has no such seat")
	case m.Lasts != view.Standing && m.Lasts != view.OneRoll && m.Lasts != view.OneAction:
		return m, errors.New("a modifier stands, or lasts one roll or one action")
	}
	switch {
	case m.For == rule.GMOnly:
	case m.On == rule.Defender:
		m.For = rule.Everyone
	default:
		m.For = rule.Hackers // the defence is not told who the hackers are
	}
	if m.From, m.After = "", 0; m.Roll != "" {
		m.Lasts = view.OneRoll
	}
	return m, nil
}

// whoseRolls words what a modifier is on.
func (r *Run) whoseRolls(m view.Modifier) string {
	whose := "the hackers’"
	switch {
	case m.Roll != "":
		return "one roll"
	case m.On == rule.Defender:
		whose = "the defence’s"
	case m.On != view.Crew || len(r.Scenario.Hackers) == 1:
		whose = r.name(max(m.On, rule.Hacker)) + "’s"
	}
	if m.Lasts == view.Standing {
		return whose + " rolls"
	}
	return whose + " next " + string(m.Lasts)
}

// removeModifier lifts the modifier at a place in the GM's view.
func (r *Run) removeModifier(seat rule.Seat, place int) error {
	switch {
	case seat != rule.GM:
		return onlyTheGM("remove a modifier")
	case place < 0 || place >= len(r.state.Modifiers):
		return errors.New("that modifier is no longer in force")
	}
	m := r.state.Modifiers[place]
	if w := r.waiting; w != nil && m.Touched(r.state.InHand.Command.Seat, w.rolls[:r.rollsMade()]) > 0 {
		return errors.New("dice have been rolled with it, so finish this action first")
	}
	line := rule.Entry{Text: "No longer in force: " + m.String() + ".", For: m.For, Rule: "table/modifier"}
	return r.interject(seat, line, func(s *State) { s.Modifiers = slices.Delete(slices.Clone(s.Modifiers), place, place+1) })
}

// rollsMade is how many rolls of the action in hand came before the open ask.
func (r *Run) rollsMade() int {
	if r.waiting == nil {
		return 0
	}
	if i := slices.IndexFunc(r.waiting.rolls, func(p rule.Prepared) bool { return p.Key == r.waiting.ask.Roll.Key }); i >= 0 {
		return i
	}
	return len(r.waiting.rolls)
}

// spendModifiers drops those that an action has used up.
func (s *State) spendModifiers(p *rule.Play, outcome rule.Outcome) {
	if !slices.ContainsFunc(s.Modifiers, func(m view.Modifier) bool { return m.Lasts != view.Standing || m.After > 0 }) {
		return
	}
	var kept []view.Modifier
	for _, m := range s.Modifiers {
		used, lapsed := m.Touched(p.Acting(), p.Prepared()) > 0, false
		switch {
		case m.Lasts == view.Standing:
			used = false
		case m.Lasts == view.OneAction:
			lapsed = m.Covers(p.Acting())
		case m.Roll != "" && m.On.IsHacker() && p.Acting().IsHacker():
			lapsed = m.On == p.Acting() // it waits while the rest of the crew act
		case m.Roll != "" || m.On == rule.Defender && m.For.Has(rule.Hacker):
			lapsed = true // if it went only when used, its going would tell the players of a secret roll
		}
		if m.After = 0; !used && (!lapsed || outcome.Free) {
			kept = append(kept, m)
		}
	}
	s.Modifiers = kept
}

// aided reports whether a modifier favours the hackers. No game's Progress reckons with that.
func (s *State) aided() bool {
	return slices.ContainsFunc(s.Modifiers, view.Modifier.Helps)
}

// modifiers is the named modifiers that a side knows of.
func (r *Run) modifiers(side rule.Seat) (known []view.Modifier) {
	for _, m := range r.state.Modifiers {
		if !m.For.Has(side) {
			continue
		}
		if side != rule.GM {
			m.For, m.After = side.Side(), 0 // a player is not told who else knows, or how many rolls were made
		}
		known = append(known, m)
	}
	return known
}

// StandingModifiers is the GM's modifiers that stand until they are removed.
func (r *Run) StandingModifiers() []view.Modifier {
	return slices.DeleteFunc(slices.Clone(r.state.Modifiers), func(m view.Modifier) bool { return m.Lasts != view.Standing || m.From != "" })
}
