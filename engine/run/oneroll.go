package run

import (
	"errors"
	"fmt"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

const oneRollRule = "table/one-roll"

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
	roll, won := r.oneRoll(s, rolled)
	opening, playout := "One roll settles the rest.", s.Lost
	if roll == nil {
		opening = "The rest can only go one way, so there is no roll."
	}
	if won {
		playout = s.Won
	}
	r.commit(r.state, []*rule.Entry{{Text: opening, For: rule.Hackers, Rule: oneRollRule}})
	if err := r.adopt(playout); err != nil {
		return err
	}
	if r.Referee.Won(&r.state) != won {
		return errPlayout
	}
	if !r.state.Closed() && r.beginEnding() { // the bots gave up
		if err := r.play(r.decide); err != nil {
			return err
		}
	}
	if roll != nil {
		r.showOneRoll(*roll)
	}
	return nil
}

// oneRoll makes the roll, if there is one to make.
func (r *Run) oneRoll(s *view.Settlement, rolled int) (roll *rule.Rolled, won bool) {
	if s.Certain() {
		return nil, s.Won != nil
	}
	needs := rule.Secret(rule.GMOnly.OpenIf(r.Scenario.OpenStats), s.Needs(), "Nearest to the simulated chance", oneRollRule)
	roll = &rule.Rolled{Name: "One roll", For: rule.Hackers, Dice: dice.ThreeD6, Result: rolled, Sum: rule.Sum{needs}, Under: true, Verdict: "a failure"}
	if rolled == 0 {
		roll.Faces, roll.Result = roll.Dice.Roll(r.random(-2))
	}
	if won = roll.Result <= needs.Value; won {
		roll.Verdict = "a success"
	}
	return roll, won
}

// showOneRoll ends the journal with the table's own roll, so that the dice in sight are not the simulated run's. It goes
// by the goal and not by the roll, since the players may not know that they were traced.
func (r *Run) showOneRoll(roll rule.Rolled) {
	entry := &rule.Entry{Text: "On one roll, the hack fails.", Tone: rule.Bad, For: rule.Hackers, Rule: oneRollRule, Rolls: []rule.Rolled{roll}}
	if r.state.Ended == rule.Reached {
		entry.Text, entry.Tone = "On one roll, the goal is reached.", rule.Good
	}
	r.commit(r.state, []*rule.Entry{entry})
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
