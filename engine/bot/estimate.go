package bot

import (
	"cmp"
	"math"
	"slices"

	"hackdeck/engine/run"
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
}

// Length counts the runs of one length.
type Length struct {
	Won  int `json:"won,omitzero"`
	Lost int `json:"lost,omitzero"`
}

// Failure counts the runs that failed in one way at one place. One that Reached its goal was traced.
type Failure struct {
	Ended run.Ending `json:"ended"`
	Place string     `json:"place"`
	Runs  int        `json:"runs"`
}

// Add counts a run.
func (e *Estimate) Add(r Result) {
	count := func(tally *int, happened bool) {
		if happened {
			*tally++
		}
	}
	for len(e.Lengths) <= r.Moves {
		e.Lengths = append(e.Lengths, Length{})
	}
	e.Runs++
	count(&e.Won, r.Won)
	count(&e.Lengths[r.Moves].Won, r.Won)
	count(&e.Lengths[r.Moves].Lost, !r.Won)
	count(&e.Noticed, r.Status.Noticed)
	count(&e.Traced, r.Status.Traced)
	count(&e.Hurt, r.Status.Hurt)
	if r.Won {
		return
	}
	i := slices.IndexFunc(e.Failures, func(f Failure) bool { return f.Ended == r.Ended && f.Place == r.Status.Stage })
	if i < 0 {
		i, e.Failures = len(e.Failures), append(e.Failures, Failure{Ended: r.Ended, Place: r.Status.Stage})
	}
	for e.Failures[i].Runs++; i > 0 && e.Failures[i].Runs > e.Failures[i-1].Runs; i-- {
		e.Failures[i], e.Failures[i-1] = e.Failures[i-1], e.Failures[i]
	}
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

// Estimate plays runs until enough says so.
func (b *Player) Estimate(enough func(*Estimate) bool) (*Estimate, error) {
	e := new(Estimate)
	for !enough(e) {
		result, err := b.Run()
		if err != nil {
			return nil, err
		}
		e.Add(result)
	}
	return e, nil
}
