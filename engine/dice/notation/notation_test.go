package notation_test

import (
	"reflect"
	"testing"

	"hackdeck/engine/dice"
	"hackdeck/engine/dice/notation"
)

func TestOrdinaryNotationIsRead(t *testing.T) {
	// Each handful is a count, sides and a multiplier.
	formula := func(bonus int, handfuls ...[3]int) notation.Formula {
		f := notation.Formula{Bonus: bonus}
		for _, h := range handfuls {
			f.Handfuls = append(f.Handfuls, notation.Handful{Dice: dice.Dice{Count: h[0], Sides: h[1]}, Times: h[2]})
		}
		return f
	}
	for text, want := range map[string]notation.Formula{
		"D6":            formula(0, [3]int{1, 6, 1}),
		"2d6+1":         formula(1, [3]int{2, 6, 1}),
		"2d":            formula(0, [3]int{2, 6, 1}),
		"1d-3":          formula(-3, [3]int{1, 6, 1}),
		"d%":            formula(0, [3]int{1, 100, 1}),
		" 2D6\u00a0− 1": formula(-1, [3]int{2, 6, 1}),
		"3 + d8 - d4":   formula(3, [3]int{1, 8, 1}, [3]int{1, 4, -1}),
		"6dx2":          formula(0, [3]int{6, 6, 2}),
		"3d6 × 10 + 5":  formula(5, [3]int{3, 6, 10}),
	} {
		if got, ok := notation.Parse(text); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
	for _, text := range []string{"", "6", "d", "2d6+", "2d6 1", "4d6kh3", "1.5d6", "d6d6", "99999999999999999999d6"} {
		if got, ok := notation.Parse(text); ok {
			t.Errorf("%q was read as %+v", text, got)
		}
	}
}
