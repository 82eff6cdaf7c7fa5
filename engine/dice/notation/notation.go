// Package notation reads dice as people write them. It is apart from package dice so that the page does not carry it.
package notation

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"hackdeck/engine/dice"
)

// Formula is a roll as people write it: handfuls of dice, and a number added to them.
type Formula struct {
	Handfuls []Handful
	Bonus    int
}

// Handful is dice in a Formula, whose sum counts so many Times: −1 for dice that are taken away.
type Handful struct {
	dice.Dice
	Times int
}

var (
	spellings = strings.NewReplacer("−", "-", "–", "-", "—", "-", "×", "*", "x", "*", "d%", "d100")
	// One term: its sign, a count and sides or a plain number, and a multiplier.
	term = regexp.MustCompile(`^([+-]) ?(?:(\d{0,4}) ?(d)(\d{0,4})|(\d{1,4}))(?: ?\* ?(\d{1,4}))? ?`)
)

// Parse reads ordinary dice notation, in either case: "d6", "2d6+1", "2D6 − 1", "d%", "d8+d4", "3d6×10", and "2d" for
// two six-sided dice. It reports false for anything else, and for a formula without dice.
func Parse(notation string) (f Formula, ok bool) {
	rest := spellings.Replace(strings.ToLower(strings.Join(strings.Fields(notation), " ")))
	if !strings.HasPrefix(rest, "-") && !strings.HasPrefix(rest, "+") {
		rest = "+" + rest
	}
	for rest != "" {
		m := term.FindStringSubmatch(rest)
		if m == nil {
			return Formula{}, false
		}
		sign, count, d, sides, plain, multiplier := m[1], m[2], m[3], m[4], m[5], m[6]
		times := number(sign + cmp.Or(multiplier, "1"))
		switch {
		case d == "":
			f.Bonus += times * number(plain)
		case count == "" && sides == "":
			return Formula{}, false
		default:
			f.Handfuls = append(f.Handfuls, Handful{dice.Dice{Count: number(cmp.Or(count, "1")), Sides: number(cmp.Or(sides, "6"))}, times})
		}
		rest = rest[len(m[0]):]
	}
	return f, len(f.Handfuls) > 0
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // the pattern has let nothing else through
	return n
}
