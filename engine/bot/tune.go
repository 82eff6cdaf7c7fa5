package bot

import (
	"maps"
	"math"
	"math/rand/v2"

	"hackdeck/engine/rule"
)

// Tolerance is how far a generated scenario's chance may be from the one asked for.
const Tolerance = 0.10

// The search aims well inside the tolerance, since its own trials are estimates too.
const (
	closeEnough = 0.04
	trialRuns   = 400
	proofRuns   = 1200 // for a trial that looks close, since one of many may be so by luck
	attempts    = 6    // with different targets, when no level of the first is close
)

// Order is a scenario to be generated.
type Order struct {
	Kind   string  `json:"kind"`
	Chance float64 `json:"chance"`
	Seed   uint64  `json:"seed,string"`
}

// tuner searches a system's levels for a chance.
type tuner struct {
	*worker
	order  Order
	crew   []rule.Character
	habits habits // those of the best scenario so far, since practice at every trial would take too long
	best   trial
	trials uint64
}

type trial struct {
	scenario *rule.Scenario
	*Estimate
}

// generate returns the scenario nearest to the order that it can find.
func (w *worker) generate(order Order, crew []rule.Character) *rule.Scenario {
	t := &tuner{worker: w, order: order, crew: crew}
	var practised *rule.Scenario
	for attempt := uint64(0); attempt < attempts && !t.done(); attempt++ {
		if t.search(order.Seed + attempt); t.best.scenario == practised {
			continue
		}
		practised = t.best.scenario
		if habits, _ := w.practise(practised); !maps.Equal(habits, t.habits) {
			t.habits, t.best = habits, trial{}
			t.try(practised)
		}
	}
	return t.best.scenario
}

func (t *tuner) done() bool {
	return t.best.Estimate != nil && t.best.off(t.order.Chance) <= closeEnough
}

// search halves the range of levels. Where one level is too easy and the next too hard, a limit of actions on the
// easier fills the gap.
func (t *tuner) search(seed uint64) {
	at := func(level int) *rule.Scenario {
		sc := t.system.Generate(t.order.Kind, t.crew[0], level, rand.New(rand.NewPCG(seed, seed)))
		sc.System, sc.Hackers = t.system.ID, t.crew
		return sc
	}
	tooEasy, tooHard := -1, rule.MaxLevel+1
	var easier trial
	for tooHard-tooEasy > 1 && !t.done() {
		level := (tooEasy + tooHard) / 2
		if tried := t.try(at(level)); tried.Chance() > t.order.Chance {
			tooEasy, easier = level, tried
		} else {
			tooHard = level
		}
	}
	if t.done() || tooEasy < 0 {
		return
	}
	sample := t.sample(easier.scenario, func(e *Estimate) bool { return e.Runs >= trialRuns })
	limited := at(tooEasy)
	limited.Goal.Limit = (sample.limitFor(t.order.Chance) + len(t.crew) - 1) / len(t.crew) // a round is an action each
	t.try(limited)
}

// try estimates a candidate, stopping early once it is plainly too easy or too hard.
func (t *tuner) try(sc *rule.Scenario) trial {
	tried := trial{sc, t.sample(sc, func(e *Estimate) bool {
		off := e.off(t.order.Chance)
		return e.Runs >= proofRuns || e.Runs >= trialRuns && off > closeEnough || off > closeEnough+1.5*e.Margin()
	})}
	if t.best.Estimate == nil || tried.off(t.order.Chance) <= t.best.off(t.order.Chance) {
		t.best = tried
	}
	return tried
}

func (t *tuner) sample(sc *rule.Scenario, enough func(*Estimate) bool) *Estimate {
	t.trials++ // fresh dice each time, so that a lucky trial is not confirmed by the same luck
	return t.worker.sample(t.player(sc, t.habits, t.order.Seed+estimateSeed+t.trials), enough)
}

// limitFor is the limit of actions within which the share of runs won is nearest to a chance.
func (e *Estimate) limitFor(chance float64) int {
	limit, nearest, won := 1, math.Inf(1), 0
	for moves, length := range e.Lengths {
		won += length.Won
		if off := math.Abs(e.Share(won) - chance); moves > 0 && off < nearest {
			limit, nearest = moves, off
		}
	}
	return limit
}
