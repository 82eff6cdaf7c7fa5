package ruletest

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// wanderer plays a scenario at random with no table around it. That is cheap enough to come to rare states.
type wanderer struct {
	t     *testing.T
	ref   *run.Referee
	rng   *rand.Rand
	taken map[string]bool // by action ID
	alone bool            // the GM takes no actions, and a hacker only those that they can see
}

func (s Suite) wanderer(t *testing.T, sc *rule.Scenario, seed int) *wanderer {
	return &wanderer{t: t, ref: run.NewReferee(s.System, sc, nil), rng: rand.New(rand.NewPCG(uint64(seed), 2)), taken: map[string]bool{}}
}

// states yields the state before each of n actions, over as many runs as that takes. Play goes on after the goal is
// won or lost, and every other run starts with what the one before left.
func (w *wanderer) states(n int) iter.Seq[*run.State] {
	const longestRun = 60
	return func(yield func(*run.State) bool) {
		var marks []rule.Mark
		for n > 0 {
			state, err := w.ref.Start(marks)
			if err != nil {
				w.t.Fatalf("starting %s: %v", w.ref.Scenario.Name, err)
			}
			for playing := true; playing; n-- {
				if !yield(&state) {
					return
				}
				playing = n > 1 && state.Step < longestRun && w.move(&state, 0.5, w.anyAnswer)
			}
			if marks = nil; w.rng.IntN(2) == 0 {
				marks = state.Game.Marks()
			}
		}
	}
}

// move plays the bot's move with the given chance, and otherwise any. It reports false if nothing can be done.
func (w *wanderer) move(state *run.State, botChance float64, source rule.Source) bool {
	status := state.Game.Status()
	if status.Over != "" {
		return false
	}
	if w.rng.Float64() < botChance {
		view := w.ref.BotView(state, status.Turn)
		view.Rand = w.rng
		c := w.ref.System.Bot.Move(view)
		if c.Seat = status.Turn; c.Action != "" && w.try(state, c, source) {
			return true
		}
	}
	actions := w.offered(state.Game)
	w.rng.Shuffle(len(actions), func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
	if i := slices.IndexFunc(actions, func(a rule.Action) bool { return !w.taken[a.ID] }); i > 0 {
		actions[0], actions[i] = actions[i], actions[0]
	}
	return slices.ContainsFunc(actions, func(a rule.Action) bool { return w.try(state, w.command(a), source) })
}

// try plays a command, and reports false if the rules refuse it.
func (w *wanderer) try(state *run.State, c rule.Command, source rule.Source) bool {
	next, play := state.Clone(), rule.NewPlay(source)
	play.Quiet = true
	err := rule.Try(func() { w.ref.Play(&next, play, c) })
	if errors.As(err, new(rule.Refusal)) {
		return false
	}
	if err != nil {
		w.t.Fatalf("%s: %s on %q: %v", w.ref.Scenario.Name, c.Action, c.On, err)
	}
	*state, w.taken[c.Action] = next, true
	return true
}

// offered lists what can be done by the seat whose turn it is, by the other side out of turn, and by the GM.
func (w *wanderer) offered(game rule.Game) []rule.Action {
	turn, other := game.Status().Turn, rule.Defender
	if turn == rule.Defender {
		other = rule.Hacker
	}
	var all []rule.Action
	for _, seat := range []rule.Seat{turn, other, rule.GM} {
		seen := game
		switch {
		case w.alone && seat == rule.GM:
			continue
		case w.alone && seat.IsHacker():
			seen = game.SeenBy(seat)
		}
		for _, a := range seen.Actions(seat) {
			if a.Seat = seat; a.Why == "" {
				all = append(all, a)
			}
		}
	}
	return all
}

// command takes an action with arguments that are mostly its defaults.
func (w *wanderer) command(a rule.Action) rule.Command {
	values := rule.Args{}
	for _, param := range a.Params {
		if w.rng.IntN(3) == 0 {
			values[param.ID] = anyValue(param, w.rng)
		}
	}
	c, err := a.Command(values)
	if err != nil {
		w.t.Fatalf("%s: %v", a.ID, err)
	}
	return c
}

// anyAnswer often makes every result as likely as any other, so that criticals come up.
func (w *wanderer) anyAnswer(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) {
	switch {
	case ask.Kind == rule.AskDice && (ask.Roll.Dice.Pool() || w.rng.IntN(2) == 0):
		return run.RollDice(ask, w.rng), nil
	case ask.Kind == rule.AskNumber && w.rng.IntN(2) == 0:
		return rule.Answer{Value: ask.Default}, nil
	}
	low, high := ask.Range()
	return rule.Answer{Value: low + w.rng.IntN(high-low+1)}, nil
}
