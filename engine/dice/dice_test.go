package dice_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"hackdeck/engine/dice"
)

func TestChances(t *testing.T) {
	pool := func(n int) dice.Dice { return dice.Dice{Count: n, Sides: 10, Hit: 8, Again: true} }
	for _, c := range []struct {
		name  string
		dice  dice.Dice
		holds func(int) bool
		want  float64
	}{
		{"3d6 shows at most 9", dice.ThreeD6, func(n int) bool { return n <= 9 }, 81.0 / 216},
		{"2d6 shows 7", dice.TwoD6, func(n int) bool { return n == 7 }, 6.0 / 36},
		{"a pool of three misses", pool(3), func(n int) bool { return n == 0 }, 0.7 * 0.7 * 0.7},
		{"one die hits twice, by a ten and a hit", pool(1), func(n int) bool { return n >= 2 }, 0.1 * 0.3},
		{"a chance die hits", dice.Dice{Count: 1, Sides: 10, Hit: 10}, func(n int) bool { return n > 0 }, 0.1},
	} {
		if got := c.dice.Spread().Chance(c.holds); math.Abs(got-c.want) > 1e-14 {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestRollsFollowTheSpread(t *testing.T) {
	const rolls = 40_000
	rng := rand.New(rand.NewPCG(1, 2))
	for _, d := range []dice.Dice{dice.ThreeD6, dice.D10, {Count: 4, Sides: 10, Hit: 8, Again: true}} {
		counts := map[int]float64{}
		for range rolls {
			_, result := d.Roll(rng)
			counts[result]++
		}
		spread := d.Spread()
		for i, want := range spread.Weights {
			// Four standard deviations of a count at even odds.
			if got := counts[spread.Low+i] / rolls; math.Abs(got-want) > 4*math.Sqrt(0.25/rolls) {
				t.Errorf("%v shows %d with chance %v, want %v", d, spread.Low+i, got, want)
			}
		}
	}
}

func TestSplitGroupsResultsThatReadAlike(t *testing.T) {
	parts := dice.D6.Spread().Split(func(n int) int { return n / 5 })
	if len(parts) != 2 || math.Abs(parts[0].Chance-4.0/6) > 1e-14 || parts[1].Spread.Low != 5 || len(parts[1].Spread.Weights) != 2 {
		t.Errorf("1–4 and 5–6 were split as %+v", parts)
	}
}
