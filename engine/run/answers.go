package run

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"hackdeck/engine/rule"
)

// ownAsk is the open ask that a seat may answer.
func (r *Run) ownAsk(seat rule.Seat) (*rule.Ask, error) {
	ask := r.askFor(seat.Team())
	if ask == nil || seat != rule.GM && ask.By != seat {
		return nil, errors.New("you are not being asked anything")
	}
	return ask, nil
}

// answer takes a person's reply to the open ask.
func (r *Run) answer(seat rule.Seat, answer rule.Answer) error {
	ask, err := r.ownAsk(seat)
	if err != nil {
		return err
	}
	answer.ID = ask.ID
	low, high := ask.Range()
	switch {
	case ask.Takes(answer):
	case answer.Counted && !ask.Roll.Countable:
		return errors.New("no count of successes is being asked for")
	case answer.Counted:
		return fmt.Errorf("that needs a number from 0 to %d", rule.MaxCount)
	default:
		return fmt.Errorf("that needs a number from %d to %d", low, high)
	}
	if ask == r.waiting.alongside {
		return r.resume(seat, func(action *InHand) { action.Early = &answer })
	}
	before, entries := r.Now, r.count(seat.Team())
	if err := r.reply(seat, answer); err != nil || ask.Kind != rule.AskDice {
		return err
	}
	r.Past = append(slices.Clip(r.Past), before)
	r.Seating.Typed, r.Seating.Typist, r.Seating.Revealed = true, seat, r.count(seat.Team()) > entries
	return nil
}

// leaveToApp has the app roll the dice that are asked for, or choose for the defence.
func (r *Run) leaveToApp(seat rule.Seat) error {
	ask, err := r.ownAsk(seat)
	if err != nil {
		return err
	}
	if ask.Kind != rule.AskDice && ask.By != rule.Defender {
		return errors.New("the app cannot make that choice for you")
	}
	var answer rule.Answer
	if bug := rule.Try(func() { answer, err = r.decide(r.waiting.state, ask, len(r.state.InHand.Answers)) }); bug != nil || err != nil {
		return errors.Join(bug, err)
	}
	return r.reply(seat, answer)
}

func (r *Run) reply(by rule.Seat, answer rule.Answer) error {
	return r.resume(by, func(action *InHand) { action.Answers = append(slices.Clip(action.Answers), answer) })
}

// An answerer gives the app's answer to an action's nth ask, or rule.ErrWaiting if a person must give it.
type answerer func(s *State, ask *rule.Ask, n int) (rule.Answer, error)

// answerer answers what falls to the app after an input by a seat.
func (r *Run) answerer(by rule.Seat) answerer {
	if by == rule.GM && r.Live {
		by = r.state.InHand.Command.Seat // whose player is watching, and would notice a wait
	}
	return func(s *State, ask *rule.Ask, n int) (rule.Answer, error) {
		if r.fallsToApp(ask, by) {
			return r.decide(s, ask, n)
		}
		return rule.Answer{}, rule.ErrWaiting
	}
}

// fallsToApp reports whether the app answers an ask while a seat is waiting for the result. Waiting is information,
// so a player is kept waiting only for what they learn of anyway, or where the GM has asked to decide.
func (r *Run) fallsToApp(ask *rule.Ask, waiter rule.Seat) bool {
	s, roll := r.Settings, &ask.Roll
	switch {
	case ask.Kind == rule.AskScript:
		return true
	case ask.Kind == rule.AskFailure:
		return false
	case ask.Kind == rule.AskDice && (roll.Minor && !s.EveryDie || !roll.For.Has(waiter)):
		return true
	case ask.Kind == rule.AskDice && roll.By.IsHacker():
		return !s.HackerDice
	case ask.Kind == rule.AskDice:
		return !s.GMDice || s.AppDefends
	case ask.By == rule.Defender:
		// The hacker is always told of a choice that is made Secret against their own.
		return s.AppDefends || waiter.IsHacker() && !ask.Secret && !s.GMDecides && !s.SecurityPlayer
	}
	return ask.Ruling() && s.Solo
}

// decide is the app's answer to any ask: its dice, the bot's choice for the defence, or else the default.
func (r *Run) decide(s *State, ask *rule.Ask, n int) (answer rule.Answer, err error) {
	answer = rule.Answer{ID: ask.ID, Value: ask.Default}
	switch {
	case ask.Kind == rule.AskScript:
		answer.Script, err = ask.Run()
	case ask.Kind == rule.AskDice:
		answer = RollDice(ask, r.random(n))
	case ask.By == rule.Defender:
		known := r.Referee.BotView(s, rule.Defender)
		known.Rand = r.random(n)
		answer.Value = r.Referee.System.Bot.Choose(known, ask)
	}
	return answer, err
}

func (r *Run) appHasMove() bool {
	return r.Settings.AppDefends && r.ready() == nil && r.state.Game.Status().Turn == rule.Defender
}

func (r *Run) appMove() (c rule.Command, err error) {
	err = rule.Try(func() {
		known := r.Referee.BotView(&r.state, rule.Defender)
		known.Rand = r.random(-1)
		c = r.Referee.System.Bot.Move(known)
		c.Seat = rule.Defender
	})
	if err != nil {
		return c, err
	}
	return legal(r.offered(rule.Defender), c)
}

// random is the app's luck for the nth ask of the action in hand. It depends on nothing else, so that to undo and
// try again is to roll the same.
func (r *Run) random(n int) *rand.Rand {
	const spread = 0x9e3779b97f4a7c15 // keeps neighbouring asks' streams far apart
	return rand.New(rand.NewPCG(r.Seed+uint64(r.state.Step)*spread, r.Seed^uint64(n+2)*spread))
}

// RollDice answers an ask for dice by rolling them.
func RollDice(ask *rule.Ask, rng *rand.Rand) rule.Answer {
	faces, result := ask.Roll.Dice.Roll(rng)
	return rule.Answer{ID: ask.ID, Value: result, Faces: faces}
}
