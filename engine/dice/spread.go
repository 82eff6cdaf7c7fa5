package dice

import (
	"math"
	"sync"
)

// maxRerolls cuts off a die that keeps rolling again. For a d10, what is cut off is below a float64's precision.
const maxRerolls = 18

// Spread is a distribution over the integers from Low upwards. Its weights need not add up to 1.
// Spreads are shared, and never changed once made.
type Spread struct {
	Low     int
	Weights []float64
}

var spreads sync.Map // of Dice to Spread

// Spread gives the chance of each result. The first call for given dice costs Count² × Sides², and later ones nothing.
func (d Dice) Spread() Spread {
	if known, ok := spreads.Load(d); ok {
		return known.(Spread)
	}
	all, one := Spread{Weights: []float64{1}}, d.one()
	for range d.Count {
		all = Combine(all, one, func(a, b int) int { return a + b })
	}
	spreads.Store(d, all)
	return all
}

// one is the spread of a single die.
func (d Dice) one() Spread {
	face := 1 / float64(d.Sides)
	if !d.Pool() {
		weights := make([]float64, d.Sides)
		for i := range weights {
			weights[i] = face
		}
		return Spread{Low: 1, Weights: weights}
	}
	miss, hit := float64(d.Hit-1)*face, float64(d.Sides-d.Hit+1)*face
	if !d.Again {
		return Spread{Weights: []float64{miss, hit}}
	}
	// n hits are n-1 top faces, then either a lower hit, or one more top face and a miss.
	weights := []float64{miss, hit - face + face*miss}
	for range maxRerolls {
		weights = append(weights, weights[len(weights)-1]*face)
	}
	return Spread{Weights: weights}
}

// Chance is the share of the spread for which holds is true.
func (s Spread) Chance(holds func(result int) bool) float64 {
	var some, all float64
	for i, w := range s.Weights {
		all += w
		if w > 0 && holds(s.Low+i) {
			some += w
		}
	}
	return some / all
}

// Combine is the spread of f over two independent spreads. It calls f once for each pair of results, and takes
// room for every integer between f's lowest and highest value, so keep those close.
func Combine(a, b Spread, f func(a, b int) int) Spread {
	type pair struct {
		result int
		weight float64
	}
	// Finding the range first lets the weights be allocated once. Two rolls of 3d6 fit on the stack.
	pairs, low, high := make([]pair, 0, 16*16), math.MaxInt, math.MinInt
	for i, wa := range a.Weights {
		for j, wb := range b.Weights {
			if w := wa * wb; w > 0 {
				result := f(a.Low+i, b.Low+j)
				pairs, low, high = append(pairs, pair{result, w}), min(low, result), max(high, result)
			}
		}
	}
	if len(pairs) == 0 {
		return Spread{}
	}
	out := Spread{Low: low, Weights: make([]float64, high-low+1)}
	for _, p := range pairs {
		out.Weights[p.result-low] += p.weight
	}
	return out
}

func (s *Spread) add(result int, weight float64) {
	switch {
	case s.Weights == nil:
		s.Low = result
	case result < s.Low:
		s.Weights = append(make([]float64, s.Low-result, 2*(s.Low-result+len(s.Weights))), s.Weights...)
		s.Low = result
	}
	for result-s.Low >= len(s.Weights) {
		s.Weights = append(s.Weights, 0)
	}
	s.Weights[result-s.Low] += weight
}

// Part is the results of a spread that a rule reads alike.
type Part struct {
	Reading int
	Chance  float64
	Spread  Spread
}

// Split groups a spread's results by what read makes of them, in order of their lowest result.
func (s Spread) Split(read func(result int) int) []Part {
	var parts []Part
	var all float64
	for i, w := range s.Weights {
		if w == 0 {
			continue
		}
		reading, at := read(s.Low+i), len(parts)-1
		for at >= 0 && parts[at].Reading != reading {
			at--
		}
		if at < 0 {
			at, parts = len(parts), append(parts, Part{Reading: reading})
		}
		parts[at].Spread.add(s.Low+i, w)
		parts[at].Chance += w
		all += w
	}
	for i := range parts {
		parts[i].Chance /= all
	}
	return parts
}
