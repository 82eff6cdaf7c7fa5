package run

import (
	"errors"
	"fmt"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

var errPlayout = errors.New("the simulated run does not fit this one, so try One roll again")

// settle ends the run on one roll of 3d6, or on the app's dice if rolled is 0. It then plays the simulated run that
// ends the same way, so that the journal, the loot and the marks all come from the full rules.
func (r *Run) settle(seat rule.Seat, s *view.Settlement, rolled int) error {
	switch low, high := dice.ThreeD6.Range(); {
	case seat != rule.GM:
		return onlyTheGM("settle a run with one roll")
	case !r.can(seat).Settle:
		return errors.New("one roll settles a run that is under way, between actions")
	case s == nil || s.Won == nil && s.Lost == nil:
		return errPlayout
	case rolled != 0 && (rolled < low || rolled > high):
		return fmt.Errorf("that needs a number from %d to %d", low, high)
	}
	r.remember()
	entry, won := r.oneRoll(s, rolled)
	r.commit(r.state, []*rule.Entry{entry})
	playout := s.Lost
	if won {
		playout = s.Won
	}
	if err := r.adopt(playout); err != nil {
		return err
	}
	if r.Referee.Won(&r.state) != won {
		return errPlayout
	}
	if r.state.Closed() {
		return nil
	}
	if r.beginEnding() { // the bots gave up
		return r.play(r.decide)
	}
	return nil
}

// oneRoll makes the roll, if there is one to make. The players hear only that there was one, since a run that reaches
// its goal may still have been traced.
func (r *Run) oneRoll(s *view.Settlement, rolled int) (entry *rule.Entry, won bool) {
	entry = &rule.Entry{Text: "The rest can only go one way, so there is no roll.", For: rule.Hackers, Rule: "table/one-roll"}
	if s.Certain() {
		return entry, s.Won != nil
	}
	needs := rule.Secret(rule.GMOnly.OpenIf(r.Scenario.OpenStats), s.Needs(), "Nearest to the simulated chance", entry.Rule)
	roll := rule.Rolled{Name: "One roll", For: rule.Hackers, Dice: dice.ThreeD6, Result: rolled, Sum: rule.Sum{needs}, Under: true, Verdict: "a failure"}
	if rolled == 0 {
		roll.Faces, roll.Result = roll.Dice.Roll(r.random(-2))
	}
	if won = roll.Result <= needs.Value; won {
		roll.Verdict = "a success"
	}
	entry.Text, entry.Rolls = "One roll settles the rest.", []rule.Rolled{roll}
	return entry, won
}

// adopt plays a simulated run's moves on their own answers.
func (r *Run) adopt(playout *view.Playout) error {
	for _, move := range playout.Moves {
		if _, err := legal(r.offered(move.Command.Seat), move.Command); err != nil {
			return errPlayout
		}
		r.state.InHand = &InHand{Command: move.Command, Answers: move.Answers}
		if err := r.play(nil); err != nil {
			return err
		}
		if r.waiting != nil {
			return errPlayout
		}
	}
	return nil
}
