// Package dice rolls dice and knows their exact odds.
package dice

import (
	"math/rand/v2"
	"strconv"
)

// Dice is a handful of like dice, read as their sum or, in a pool, as a count of hits.
type Dice struct {
	Count int  `json:"count"`
	Sides int  `json:"sides"`
	Hit   int  `json:"hit,omitzero"`   // above 0, this is a pool, and a die showing at least Hit counts one
	Again bool `json:"again,omitzero"` // in a pool, a die showing its top face is also rolled again
}

// The dice that most rolls use.
var (
	D6      = Dice{Count: 1, Sides: 6}
	D10     = Dice{Count: 1, Sides: 10}
	TwoD6   = Dice{Count: 2, Sides: 6}
	ThreeD6 = Dice{Count: 3, Sides: 6}
)

// Pool reports whether the dice count hits instead of adding up.
func (d Dice) Pool() bool { return d.Hit > 0 }

// String names the dice as players do: "d6", "3d6".
func (d Dice) String() string {
	name := "d" + strconv.Itoa(d.Sides)
	if d.Count == 1 {
		return name
	}
	return strconv.Itoa(d.Count) + name
}

// Range is the lowest and highest result. Dice that roll again have no highest, so it is one that no table will see.
func (d Dice) Range() (low, high int) {
	switch {
	case !d.Pool():
		return d.Count, d.Count * d.Sides
	case d.Again:
		return 0, d.Count + maxRerolls
	default:
		return 0, d.Count
	}
}

// Roll throws the dice.
func (d Dice) Roll(rng *rand.Rand) (faces []int, result int) {
	faces = make([]int, 0, d.Count)
	for left := d.Count; left > 0; left-- {
		face := 1 + rng.IntN(d.Sides)
		faces = append(faces, face)
		switch {
		case !d.Pool():
			result += face
		case face >= d.Hit:
			result++
			if d.Again && face == d.Sides {
				left++
			}
		}
	}
	return faces, result
}
