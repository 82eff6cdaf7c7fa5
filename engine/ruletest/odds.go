package ruletest

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// How much brute force an action gets.
const (
	casesPerScenario = 8
	fewSequences     = 600
	manySequences    = 80_000 // four rolls of 3d6, spent only on an action that has no smaller case
)

// oddsCase is a command, and the game in which it is weighed.
type oddsCase struct {
	game    rule.Game
	command rule.Command
}

// checkOdds compares each action's odds with a count of every sequence of whole answers.
func (s Suite) checkOdds(t *testing.T) {
	cases := s.oddsCases(t)
	for _, action := range s.Actions {
		compared := 0
		for _, c := range cases[action] {
			// Playing out the aftermath also tests the rule's claim that it is Settled.
			if c.compare(t, fewSequences, true) || c.compare(t, fewSequences, false) {
				compared++
			}
		}
		if compared == 0 && slices.ContainsFunc(cases[action], func(c oddsCase) bool { return c.compare(t, manySequences, false) }) {
			compared++
		}
		t.Logf("%s: compared %d of %d cases", action, compared, len(cases[action]))
		if compared == 0 {
			t.Errorf("the odds of %s were never compared with brute force", action)
		}
	}
}

// oddsCases draws cases evenly from all that random play offers, by action.
func (s Suite) oddsCases(t *testing.T) map[string][]oddsCase {
	all := map[string][]oddsCase{}
	for i, sc := range s.Scenarios {
		w, drawn, offers := s.wanderer(t, sc, i), map[string][]oddsCase{}, map[string]int{}
		for state := range w.states(4 * s.Steps) {
			for _, a := range w.offered(state.Game) {
				offers[a.ID]++
				if place := w.rng.IntN(offers[a.ID]); offers[a.ID] <= casesPerScenario {
					drawn[a.ID] = append(drawn[a.ID], oddsCase{state.Game, w.command(a)})
				} else if place < casesPerScenario {
					drawn[a.ID][place] = oddsCase{state.Game, w.command(a)}
				}
			}
		}
		for action, cases := range drawn {
			all[action] = append(all[action], cases...)
		}
	}
	return all
}

// compare reports false if the command is illegal, or has more sequences than the limit.
func (c oddsCase) compare(t *testing.T, limit int, aftermath bool) bool {
	counted, ok := c.count(t, limit, aftermath)
	if !ok {
		return false
	}
	weighed, err := odds.Of(c.game, c.command, nil)
	if err != nil {
		t.Fatalf("weighing %+v: %v", c.command, err)
	}
	for _, share := range weighed.Outcomes {
		if math.Abs(counted[share.Outcome]-share.Chance) > tolerance {
			t.Errorf("%+v: “%s” is weighed at %v, but counted at %v", c.command, share.Outcome, share.Chance, counted[share.Outcome])
		}
	}
	return true
}

// fork is an ask in a sequence: its answers, their chances, and which is being tried.
type fork struct {
	values  []int
	chances []float64
	taken   int
}

var errTooMany = errors.New("too many sequences")

// count adds up each outcome's chance. Without the aftermath, what is asked after Settled gets one random answer.
func (c oddsCase) count(t *testing.T, limit int, aftermath bool) (map[rule.Outcome]float64, bool) {
	var trail []fork
	counted, rng := map[rule.Outcome]float64{}, rand.New(rand.NewPCG(1, 3))
	for range limit {
		at, chance, breadth := 0, 1.0, 1
		play := rule.NewPlay(func(p *rule.Play, ask *rule.Ask) (rule.Answer, error) {
			if p.IsSettled() && !aftermath {
				if ask.Kind == rule.AskDice {
					return run.RollDice(ask, rng), nil
				}
				return rule.Answer{Value: ask.Default}, nil
			}
			if at == len(trail) {
				trail = append(trail, everyAnswer(ask))
			}
			f := trail[at]
			at, chance, breadth = at+1, chance*f.chances[f.taken], breadth*len(f.values)
			if breadth > limit {
				return rule.Answer{}, errTooMany
			}
			return rule.Answer{Value: f.values[f.taken]}, nil
		})
		play.Quiet = true
		play.Begin(c.command)
		var outcome rule.Outcome
		switch err := rule.Try(func() { outcome = c.game.Clone().Do(play, c.command) }); {
		case errors.Is(err, errTooMany), errors.As(err, new(rule.Refusal)):
			return nil, false
		case err != nil:
			t.Fatalf("%+v: %v", c.command, err)
		}
		counted[outcome] += chance
		for len(trail) > 0 && trail[len(trail)-1].taken == len(trail[len(trail)-1].values)-1 {
			trail = trail[:len(trail)-1]
		}
		if len(trail) == 0 {
			return counted, true
		}
		trail[len(trail)-1].taken++
	}
	return nil, false
}

// everyAnswer lists the answers that the odds reckon with.
func everyAnswer(ask *rule.Ask) fork {
	var f fork
	switch {
	case ask.Kind == rule.AskDice:
		spread := ask.Roll.Dice.Spread()
		for i, weight := range spread.Weights {
			f.values, f.chances = append(f.values, spread.Low+i), append(f.chances, weight)
		}
	case ask.Even > 0:
		for i := range ask.Even {
			f.values, f.chances = append(f.values, i), append(f.chances, 1/float64(ask.Even))
		}
	default:
		f.values, f.chances = []int{ask.Default}, []float64{1}
	}
	return f
}
