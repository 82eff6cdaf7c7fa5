package run

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"hackdeck/engine/rule"
)

// maxAppMoves stops a defence that never yields the turn from hanging the page.
const maxAppMoves = 200

// waiting is where an open action has stopped.
type waiting struct {
	ask     rule.Ask
	entries []*rule.Entry
}

// Answer replies to the open ask: with what real dice showed, an option's place, or a number.
func (r *Run) Answer(value int) error {
	if r.waiting == nil {
		return errors.New("nothing is being asked")
	}
	answer := rule.Answer{ID: r.waiting.ask.ID, Value: value}
	if !r.waiting.ask.Takes(answer) {
		low, high := r.waiting.ask.Range()
		return fmt.Errorf("that needs a number from %d to %d", low, high)
	}
	return r.resume(func(open *InHand) { open.Answers = append(open.Answers, answer) })
}

// Count answers the open ask for Countable dice with a count of successes.
func (r *Run) Count(successes int) error {
	if r.waiting == nil || !r.waiting.ask.Roll.Countable {
		return errors.New("no count of successes is being asked for")
	}
	answer := rule.Answer{ID: r.waiting.ask.ID, Value: successes, Counted: true}
	if !r.waiting.ask.Takes(answer) {
		return fmt.Errorf("that needs a number from 0 to %d", rule.MaxCount)
	}
	return r.resume(func(open *InHand) { open.Answers = append(open.Answers, answer) })
}

// RollForMe answers the open ask with the app's dice.
func (r *Run) RollForMe() error {
	if r.waiting == nil || r.waiting.ask.Kind != rule.AskDice {
		return errors.New("no dice are being asked for")
	}
	return r.resume(func(open *InHand) {
		open.Answers = append(open.Answers, RollDice(&r.waiting.ask, r.random(len(open.Answers))))
	})
}

// Modifier is the free modifier on the roll that is being asked for.
func (r *Run) Modifier() int { return r.state.InHand.Command.Modifiers[r.waiting.ask.Roll.Key] }

// Modify sets the free modifier on the roll that is being asked for.
func (r *Run) Modify(n int) error {
	if r.waiting == nil || r.waiting.ask.Roll.Key == "" {
		return errors.New("no roll is waiting for a modifier")
	}
	return r.resume(func(open *InHand) {
		modifiers := map[string]int{}
		maps.Copy(modifiers, open.Command.Modifiers)
		modifiers[r.waiting.ask.Roll.Key] = n
		open.Command.Modifiers = modifiers
	})
}

func (r *Run) resume(edit func(*InHand)) error {
	return r.change(func() error {
		r.state.InHand = &InHand{r.state.InHand.Command, slices.Clip(r.state.InHand.Answers), r.state.InHand.Last}
		edit(r.state.InHand)
		r.dropFuture()
		return r.advance()
	})
}

// advance plays the open action, and then the app's own moves, until a person is needed.
func (r *Run) advance() error {
	for range maxAppMoves {
		if r.state.InHand == nil {
			if !r.appHasMove() {
				return nil
			}
			c, err := r.appMove()
			if err != nil {
				return fmt.Errorf("the app could not move for the defence: %w", err)
			}
			r.state.InHand = &InHand{Command: c}
		}
		if err := r.replay(true); err != nil || r.waiting != nil {
			return err
		}
	}
	return errors.New("the defence never ends its turn")
}

// findAsk replays the open action from its recorded answers alone, and reports whether that ends at an ask.
func (r *Run) findAsk() bool { return r.replay(false) == nil && r.waiting != nil }

// replay plays the open action from its start, on a clone. Recorded answers come first, and then, if live, the app's.
// It either stops at an ask or, if live, commits the action.
func (r *Run) replay(live bool) error {
	next, open := r.state.Clone(), r.state.InHand
	recorded, answers := open.Answers, []rule.Answer(nil)
	p := rule.NewPlay(func(p *rule.Play, ask *rule.Ask) (answer rule.Answer, err error) {
		switch {
		case len(recorded) > 0 && ask.Takes(recorded[0]):
			answer, recorded = recorded[0], recorded[1:]
		case live:
			recorded = nil
			answer, err = r.appAnswer(&next, ask, len(answers))
		default:
			err = rule.ErrWaiting
		}
		if err == nil {
			answers = append(answers, answer)
			r.flagRuling(p, ask)
		}
		return answer, err
	})
	var outcome rule.Outcome
	err := rule.Try(func() { outcome = r.Referee.Play(&next, p, open.Command) })
	r.waiting = nil
	if r.Settings.Solo && live && (err != nil || !outcome.Free || len(answers) > 0) {
		r.Past = nil
	}
	switch {
	case errors.Is(err, rule.ErrWaiting):
		r.state.InHand, r.waiting = &InHand{open.Command, answers, open.Last}, &waiting{p.Asked(), p.Entries()}
		r.group(r.waiting.entries)
		return nil
	case err != nil || !live:
		return err
	}
	if err := rule.Check(next.Game); err != nil {
		return fmt.Errorf("the rules hit a bug: %w", err)
	}
	if open.Last {
		quit(&next, p)
	}
	r.dropFuture()
	r.commit(next, p.Entries())
	return nil
}

// flagRuling notes, for the GM's report, a default that stood in for their judgement.
func (r *Run) flagRuling(p *rule.Play, ask *rule.Ask) {
	if !r.Settings.Solo || !ask.Ruling() {
		return
	}
	taken := rule.Numeral(ask.Default)
	if ask.Kind == rule.AskChoice {
		taken = ask.Options[ask.Default].Label
	}
	p.Say(rule.GMOnly, "Ruled by default. %s Taken as: %s.", ask.Question, taken).Ruling = true
}

// appAnswer answers the action's nth ask, unless that falls to a person.
func (r *Run) appAnswer(s *State, ask *rule.Ask, n int) (answer rule.Answer, err error) {
	answer.ID = ask.ID
	switch {
	case ask.Kind == rule.AskScript:
		answer.Script, err = ask.Run()
	case ask.Kind == rule.AskDice && r.appRolls(&ask.Roll):
		answer = RollDice(ask, r.random(n))
	case ask.Ruling() && r.Settings.Solo:
		answer.Value = ask.Default
	case ask.Kind != rule.AskDice && ask.By == rule.Defender && r.Settings.AppDefends:
		mind := r.Referee.BotView(s, rule.Defender)
		mind.Rand = r.random(n)
		answer.Value = r.Referee.System.Bot.Choose(mind, ask)
	default:
		err = rule.ErrWaiting
	}
	return answer, err
}

func (r *Run) appRolls(roll *rule.Roll) bool {
	s := r.Settings
	switch {
	case roll.Minor && !s.EveryDie:
		return true
	case !roll.For.Has(s.View):
		return true // to stop for a secret roll would tell the viewer of it
	case roll.By.IsHacker():
		return !s.HackerDice
	}
	return !s.GMDice || s.AppDefends
}

func (r *Run) appHasMove() bool {
	return r.Settings.AppDefends && r.Ready() == nil && r.state.Game.Status().Turn == rule.Defender
}

func (r *Run) appMove() (c rule.Command, err error) {
	err = rule.Try(func() {
		mind := r.Referee.BotView(&r.state, rule.Defender)
		mind.Rand = r.random(-1)
		c = r.Referee.System.Bot.Move(mind)
		c.Seat = rule.Defender
	})
	if err != nil {
		return c, err
	}
	return legal(r.Sight(rule.Defender).Actions(), c)
}

// random is the app's luck for the open action's nth ask. It depends on nothing else, so that to undo and try again
// is to roll the same.
func (r *Run) random(n int) *rand.Rand {
	const spread = 0x9e3779b97f4a7c15 // keeps neighbouring asks' streams far apart
	return rand.New(rand.NewPCG(r.Seed+uint64(r.state.Step)*spread, r.Seed^uint64(n+2)*spread))
}

// RollDice answers an ask for dice by rolling them.
func RollDice(ask *rule.Ask, rng *rand.Rand) rule.Answer {
	faces, result := ask.Roll.Dice.Roll(rng)
	return rule.Answer{ID: ask.ID, Value: result, Faces: faces}
}
