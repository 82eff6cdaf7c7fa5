// Package odds works out exactly how an action can turn out, by playing the rules themselves down every branch.
package odds

import (
	"cmp"
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// maxBranches is far more than any action needs, and few enough that a rule's bug cannot hang the page.
const maxBranches = 20_000

// Spread is everything that an action can lead to.
type Spread struct {
	Chance   float64 // of a success: the headline
	Outcomes []Share // successes first
	Rolls    []Roll  // each roll that may be made, in order
	Matrix   *Matrix // if the action may come to two secret choices
	Scripts  bool    // custom programs may have effects that are not counted
}

// Share is one outcome's chance.
type Share struct {
	Outcome rule.Outcome
	Chance  float64
}

// Roll is a roll that the action may come to.
type Roll struct {
	rule.Roll
	Varies bool // some terms depend on what happens first, and are left out
}

// Matrix is the chance of success once two secret choices are made, for each pair of options.
type Matrix struct {
	Rows, Columns []sheet.Option
	Success       [][]float64
	reached       [][]float64
}

// Of weighs a command. It plays the action once for each way in which the rules can read the dice, on clones.
// The error is a rule.Refusal if the command is illegal.
func Of(game rule.Game, c rule.Command, scripts rule.Scripts) (Spread, error) {
	return weigh(game, c, scripts, true)
}

// Preview is Of without the chances, at the cost of one branch: the first roll and any refusal.
func Preview(game rule.Game, c rule.Command, scripts rule.Scripts) (Spread, error) {
	s, err := weigh(game, c, scripts, false)
	return Spread{Rolls: s.Rolls[:min(len(s.Rolls), 1)]}, err
}

func weigh(game rule.Game, c rule.Command, scripts rule.Scripts, whole bool) (Spread, error) {
	var s Spread
	var tree rule.Tree
	p := tree.Play()
	p.Scripts = scripts
	err := rule.Try(func() {
		for branches := 1; ; branches++ {
			p.Begin(c)
			s.add(game.Clone().Do(p, c), &tree)
			if !whole || !tree.Next() {
				return
			}
			if branches == maxBranches {
				p.Fail(errors.New("the action has too many branches to weigh"))
			}
		}
	})
	s.Scripts = tree.Scripts
	s.Chance = min(s.Chance, 1) // rounding can carry a certainty just past it
	s.Matrix.finish()
	slices.SortStableFunc(s.Outcomes, func(a, b Share) int {
		return cmp.Or(rank(b.Outcome)-rank(a.Outcome), cmp.Compare(a.Outcome.Label, b.Outcome.Label), a.Outcome.N-b.Outcome.N)
	})
	return s, err
}

func rank(o rule.Outcome) int {
	switch {
	case o.Success:
		return 2
	case o.Risk == "":
		return 1
	}
	return 0
}

func (s *Spread) add(outcome rule.Outcome, leaf *rule.Tree) {
	success := 0.0
	if outcome.Success {
		success = leaf.Chance
	}
	s.Chance += success
	if i := slices.IndexFunc(s.Outcomes, func(o Share) bool { return o.Outcome == outcome }); i >= 0 {
		s.Outcomes[i].Chance += leaf.Chance
	} else {
		s.Outcomes = append(s.Outcomes, Share{outcome, leaf.Chance})
	}
	for i := range leaf.Rolls {
		s.addRoll(&leaf.Rolls[i])
	}
	if len(leaf.Secrets) >= 2 {
		row, column := &leaf.Secrets[0], &leaf.Secrets[1]
		if s.Matrix == nil {
			s.Matrix = newMatrix(&row.Ask, &column.Ask)
		}
		s.Matrix.Success[row.Taken][column.Taken] += success
		s.Matrix.reached[row.Taken][column.Taken] += leaf.Chance
	}
}

func (s *Spread) addRoll(r *rule.Roll) {
	for i := range s.Rolls {
		known := &s.Rolls[i]
		if known.Key != r.Key || known.ID != r.ID {
			continue
		}
		differs := func(t rule.Term) bool { return !slices.Contains(r.Sum, t) }
		if slices.ContainsFunc(known.Sum, differs) {
			known.Sum = slices.DeleteFunc(slices.Clone(known.Sum), differs)
		}
		known.Varies = known.Varies || len(known.Sum) != len(r.Sum)
		return
	}
	s.Rolls = append(s.Rolls, Roll{Roll: *r})
}

// Risk is the likeliest of the mishaps that the outcomes name, and its chance.
func (s Spread) Risk() (name string, chance float64) {
	for _, candidate := range s.Outcomes {
		total := 0.0
		for _, o := range s.Outcomes {
			if o.Outcome.Risk != "" && o.Outcome.Risk == candidate.Outcome.Risk {
				total += o.Chance
			}
		}
		if total > chance {
			name, chance = candidate.Outcome.Risk, total
		}
	}
	return name, chance
}

func newMatrix(rows, columns *rule.Ask) *Matrix {
	m := &Matrix{Rows: rows.Options[:rows.Even], Columns: columns.Options[:columns.Even]}
	for range m.Rows {
		m.Success = append(m.Success, make([]float64, columns.Even))
		m.reached = append(m.reached, make([]float64, columns.Even))
	}
	return m
}

// finish turns the weight of success in each cell into its chance, given that cell.
func (m *Matrix) finish() {
	if m == nil {
		return
	}
	for i, row := range m.reached {
		for j, reached := range row {
			if reached > 0 {
				m.Success[i][j] /= reached
			}
		}
	}
}
