package bot

import (
	"cmp"
	"math"
	"slices"

	"hackdeck/engine/rule"
)

// Estimate is a tally of simulated runs.
type Estimate struct {
	Runs    int `json:"runs"`
	Won     int `json:"won"`
	Noticed int `json:"noticed,omitzero"`
	Traced  int `json:"traced,omitzero"`
	Hurt    int `json:"hurt,omitzero"`

	Lengths  []Length  `json:"lengths,omitzero"`  // by the number of actions that a run took
	Failures []Failure `json:"failures,omitzero"` // commonest first

	Unused []string `json:"unused,omitzero"` // the hackers' programs that the bot does no better with
}

// Length counts the runs of one length.
type Length struct {
	Won  int `json:"won,omitzero"`
	Lost int `json:"lost,omitzero"`
}

// Failure counts the runs that failed in one way at one place. One that Reached its goal was traced.
type Failure struct {
	Ended rule.Ending `json:"ended"`
	Stage string      `json:"place"`
	Runs  int         `json:"runs"`
}

// add counts a run.
func (e *Estimate) add(r Result) {
	count := func(tally *int, happened bool) {
		if happened {
			*tally++
		}
	}
	e.Runs++
	count(&e.Won, r.Won)
	count(&e.length(r.Moves).Won, r.Won)
	count(&e.length(r.Moves).Lost, !r.Won)
	count(&e.Noticed, r.Status.Noticed)
	count(&e.Traced, r.Status.Traced)
	count(&e.Hurt, r.Status.Hurt)
	if !r.Won {
		e.addFailure(Failure{Ended: r.Ended, Stage: r.Status.Stage, Runs: 1})
	}
}

// merge counts another tally's runs. The order in which tallies are merged makes no difference.
func (e *Estimate) merge(other *Estimate) {
	e.Runs += other.Runs
	e.Won += other.Won
	e.Noticed += other.Noticed
	e.Traced += other.Traced
	e.Hurt += other.Hurt
	for moves, length := range other.Lengths {
		e.length(moves).Won += length.Won
		e.length(moves).Lost += length.Lost
	}
	for _, f := range other.Failures {
		e.addFailure(f)
	}
}

func (e *Estimate) length(moves int) *Length {
	for len(e.Lengths) <= moves {
		e.Lengths = append(e.Lengths, Length{})
	}
	return &e.Lengths[moves]
}

func (e *Estimate) addFailure(f Failure) {
	if i := slices.IndexFunc(e.Failures, func(old Failure) bool { return old.Ended == f.Ended && old.Stage == f.Stage }); i >= 0 {
		e.Failures[i].Runs += f.Runs
	} else {
		e.Failures = append(e.Failures, f)
	}
	slices.SortFunc(e.Failures, func(a, b Failure) int {
		return cmp.Or(cmp.Compare(b.Runs, a.Runs), cmp.Compare(a.Ended, b.Ended), cmp.Compare(a.Stage, b.Stage))
	})
}

// Share is a count as a share of the runs.
func (e *Estimate) Share(count int) float64 { return float64(count) / float64(max(e.Runs, 1)) }

// Chance is the share of runs that met the goal.
func (e *Estimate) Chance() float64 { return e.Share(e.Won) }

// Margin is how far the true chance may be from Chance, 19 times in 20. It is Agresti and Coull's, which unlike the
// plain formula does not claim certainty when every run went the same way.
func (e *Estimate) Margin() float64 {
	runs := float64(e.Runs + 4)
	p := float64(e.Won+2) / runs
	return 1.96 * math.Sqrt(p*(1-p)/runs)
}

// Difficulty is a name for a chance of reaching the goal.
type Difficulty struct {
	Name   string
	Chance float64
}

// Difficulties run from easiest to hardest.
var Difficulties = []Difficulty{{"easy", 0.9}, {"fair", 0.65}, {"hard", 0.35}, {"deadly", 0.1}}

// Difficulty is the one nearest to the estimate.
func (e *Estimate) Difficulty() Difficulty {
	return slices.MinFunc(Difficulties, func(a, b Difficulty) int { return cmp.Compare(e.off(a.Chance), e.off(b.Chance)) })
}

func (e *Estimate) off(chance float64) float64 { return math.Abs(e.Chance() - chance) }
