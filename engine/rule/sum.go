package rule

import (
	"slices"
	"strconv"
)

// Term is one named part of a number: a skill, a bonus, a penalty.
type Term struct {
	Label string   `json:"label"`
	Value int      `json:"value,omitzero"`
	For   Audience `json:"for,omitzero"`
	// Rule is the heading in the rule reference that explains the term: "scan" in the system's own page,
	// or "3d6/contests" in another.
	Rule string `json:"rule,omitzero"`
}

// Known is a term that everyone may see.
func Known(value int, label, rule string) Term { return Term{label, value, Everyone, rule} }

// Secret is a term for one audience.
func Secret(a Audience, value int, label, rule string) Term { return Term{label, value, a, rule} }

// Sum is a number that explains itself. Terms of 0 after the first are not shown, so a rule can list every term
// that may apply. It must list a secret one even at 0, or its absence would tell.
type Sum []Term

// With is the sum with more terms. It leaves s as it was.
func (s Sum) With(terms ...Term) Sum { return append(slices.Clip(s), terms...) }

// Total adds the terms up.
func (s Sum) Total() int {
	total := 0
	for i := range s {
		total += s[i].Value
	}
	return total
}

// SeenBy is the terms that the seat may know, and whether those are all of them.
func (s Sum) SeenBy(seat Seat) (seen Sum, whole bool) {
	whole = true
	for i, t := range s {
		switch {
		case !t.For.Has(seat):
			whole = false
		case t.Value != 0 || i == 0:
			seen = append(seen, t)
		}
	}
	return seen, whole
}

// Signed writes a modifier as players do: "+2", "−3", "+0".
func Signed(n int) string {
	if n < 0 {
		return Numeral(n)
	}
	return "+" + strconv.Itoa(n)
}

// Added writes what is added to dice: " + 3", " − 1", or nothing.
func Added(n int) string {
	switch {
	case n > 0:
		return " + " + strconv.Itoa(n)
	case n < 0:
		return " − " + strconv.Itoa(-n)
	}
	return ""
}

// Numeral writes a number, with a true minus sign if it needs one.
func Numeral(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

// Thousands writes a count with commas: "256,000".
func Thousands(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes "1 turn" or "3 turns".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
