package run

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"hackdeck/engine/rule"
)

// maxAppMoves stops a defence that never yields the turn from hanging the page.
const maxAppMoves = 200

// waiting is where the action in hand has stopped.
type waiting struct {
	ask rule.Ask
	// alongside is the other side's half of a pair of secret choices, which they may make at the same time.
	alongside *rule.Ask
	state     *State // in mid-action
	entries   []*rule.Entry
	rolls     []rule.Prepared
	answered  [sides]int // how many of the asks so far each side could see
}

// resume goes on with an edited copy of the action in hand.
func (r *Run) resume(by rule.Seat, edit func(*InHand)) error {
	action := *r.state.InHand
	edit(&action)
	r.state.InHand = &action
	r.dropFuture()
	return r.advance(by)
}

// advance plays the action in hand, and then the app's own moves, until a person is needed. by gave the last input.
func (r *Run) advance(by rule.Seat) error {
	for range maxAppMoves {
		if r.state.InHand == nil {
			if !r.appHasMove() {
				return nil
			}
			c, err := r.appMove()
			if err != nil {
				return fmt.Errorf("the app could not move for the defence: %w", err)
			}
			r.begin(c)
		}
		if err := r.play(r.answerer(by)); err != nil || r.waiting != nil {
			return err
		}
	}
	return errors.New("the defence never ends its turn")
}

// play replays the action in hand with the app's answers after its own. It stops at an ask, or commits the action.
func (r *Run) play(app answerer) error {
	got, err := r.replay(*r.state.InHand, app)
	if r.Settings.Solo && (err != nil || !got.outcome.Free || len(got.action.Answers) > 0) {
		r.Past = nil
	}
	if errors.Is(err, rule.ErrWaiting) {
		r.wait(got)
		return nil
	}
	if err != nil {
		return err
	}
	if err := rule.Check(got.state.Game); err != nil {
		return fmt.Errorf("the rules hit a bug: %w", err)
	}
	if got.action.Last {
		quit(&got.state, got.play)
	}
	r.dropFuture()
	r.commit(got.state, got.play.Entries())
	return nil
}

// findAsk replays the action in hand from its own answers alone, and reports whether that ends at an ask.
func (r *Run) findAsk() bool {
	got, err := r.replay(*r.state.InHand, nil)
	if errors.Is(err, rule.ErrWaiting) {
		r.wait(got)
	}
	return r.waiting != nil
}

func (r *Run) wait(got *replayed) {
	r.state.InHand = &got.action
	r.waiting = &waiting{ask: got.play.Asked(), state: &got.state, entries: got.play.Entries(), rolls: got.play.Prepared(), answered: got.answered}
	r.group(r.waiting.entries)
	if ask := &r.waiting.ask; ask.Secret && ask.By == rule.Defender && got.action.Early == nil {
		// Neither of two secret choices depends on the other, so any answer to the first leads to the second.
		ahead := got.action
		ahead.Answers = append(slices.Clip(ahead.Answers), rule.Answer{ID: ask.ID, Value: ask.Default})
		if next, err := r.replay(ahead, nil); errors.Is(err, rule.ErrWaiting) {
			if second := next.play.Asked(); second.Secret && second.By.IsHacker() {
				r.waiting.alongside = &second
			}
		}
	}
}

// replayed is an action played from its start, as far as its answers went.
type replayed struct {
	action   InHand // with the answers that were used
	state    State
	play     *rule.Play
	outcome  rule.Outcome
	answered [sides]int
}

// replay plays an action on a clone of the present. Its own answers come first, and then those of app, if there is one.
func (r *Run) replay(action InHand, app answerer) (*replayed, error) {
	got, recorded := &replayed{action: action, state: r.state.Clone()}, action.Answers
	got.action.Answers = nil
	asides := action.Asides
	sayAsides := func(answered int) {
		for ; len(asides) > 0 && asides[0].After <= answered; asides = asides[1:] {
			got.play.Say(asides[0].For, "%s", asides[0].Text).See(asides[0].Rule)
		}
	}
	got.play = rule.NewPlay(func(p *rule.Play, ask *rule.Ask) (answer rule.Answer, err error) {
		sayAsides(len(got.action.Answers))
		switch early := got.action.Early; {
		case len(recorded) > 0 && ask.Takes(recorded[0]):
			answer, recorded = recorded[0], recorded[1:]
		case early != nil && ask.Takes(*early):
			answer, got.action.Early = *early, nil
		case app == nil:
			return answer, rule.ErrWaiting
		default:
			recorded = nil
			if answer, err = app(&got.state, ask, len(got.action.Answers)); err != nil {
				return answer, err
			}
		}
		got.action.Answers = append(got.action.Answers, answer)
		if got.answered[rule.GM]++; ask.By != rule.GM {
			got.answered[ask.By.Team()]++
		}
		r.flagRuling(p, ask)
		return answer, nil
	})
	err := rule.Try(func() { got.outcome = r.Referee.Play(&got.state, got.play, action.Command) })
	sayAsides(math.MaxInt) // a modifier may have done away with the roll that it came before
	return got, err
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
	p.Say(rule.GMOnly, "No GM was there to ask. %s The app’s answer: %s.", ask.Question, taken).Ruling = true
}
