package view

import (
	"math"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// Settlement is what One roll goes by: the simulated chance of winning from here, and a simulated run that ends each
// way. One of the two is nil if every run ended alike.
type Settlement struct {
	Chance float64  `json:"chance"`
	Won    *Playout `json:"won,omitzero"`
	Lost   *Playout `json:"lost,omitzero"`
}

// Playout is the rest of a run as the bots played it.
type Playout struct {
	Moves []Move `json:"moves"`
}

// Move is an action with every answer that it asked for.
type Move struct {
	Command rule.Command  `json:"command"`
	Answers []rule.Answer `json:"answers,omitempty"`
}

// Certain reports whether there is nothing to roll for.
func (s *Settlement) Certain() bool { return s.Won == nil || s.Lost == nil }

// Needs is the number that 3d6 must not exceed: the one whose chance is nearest to the simulated one. Either result
// stays possible.
func (s *Settlement) Needs() int {
	spread, needs, atMost, nearest := dice.ThreeD6.Spread(), 0, 0.0, math.Inf(1)
	for i, weight := range spread.Weights[:len(spread.Weights)-1] {
		if atMost += weight; math.Abs(atMost-s.Chance) < nearest {
			needs, nearest = spread.Low+i, math.Abs(atMost-s.Chance)
		}
	}
	return needs
}
