// Package gurps has the 3d6 rolls and contests that more than one system is built on.
package gurps

import (
	"strconv"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// LeastSkill is the lowest effective skill at which an action can be tried.
const LeastSkill = 3

// Margin is how well a roll went: 0 or more succeeds. A 3 or 4 always does, and a 17 or 18 never.
func Margin(skill, roll int) int {
	switch {
	case roll <= 4:
		return max(skill-roll, 0)
	case roll >= 17:
		return min(skill-roll, -1)
	}
	return skill - roll
}

// Critical reports a critical success.
func Critical(skill, roll int) bool {
	return roll <= 4 || roll == 5 && skill >= 15 || roll == 6 && skill >= 16
}

// Fumble reports a critical failure.
func Fumble(skill, roll int) bool {
	return roll == 18 || roll == 17 && skill <= 15 || Margin(skill, roll) <= -10
}

func verdict(roll, skill int) (string, bool) {
	margin := Margin(skill, roll)
	switch {
	case Critical(skill, roll):
		return "a critical success, by " + strconv.Itoa(margin), true
	case Fumble(skill, roll):
		return "a critical failure, by " + strconv.Itoa(-margin), false
	case margin == 0:
		return "made it exactly", true
	case margin > 0:
		return "made it by " + strconv.Itoa(margin), true
	}
	return "missed by " + strconv.Itoa(-margin), false
}

// Prepare makes r a 3d6 roll under its Sum, with every modifier added, for a rule that must know the effective
// skill before rolling.
func Prepare(p *rule.Play, r rule.Roll) rule.Roll {
	r.Dice, r.Under, r.Verdict = dice.ThreeD6, true, verdict
	return p.Prepare(r)
}

// Check is a success roll. As a Throw it is the margin.
type Check struct {
	rule.Throw
	dice  rule.Throw
	skill int
}

// Roll makes a success roll against r's Sum.
func Roll(p *rule.Play, r rule.Roll) Check {
	r = Prepare(p, r)
	skill, thrown := r.Sum.Total(), p.Roll(r)
	return Check{thrown.Map(func(roll int) int { return Margin(skill, roll) }), thrown, skill}
}

// Made reports a success.
func (c Check) Made() bool { return c.AtLeast(0) }

// Critical reports a critical success.
func (c Check) Critical() bool {
	return c.dice.Is(func(roll int) bool { return Critical(c.skill, roll) })
}

// Fumble reports a critical failure.
func (c Check) Fumble() bool {
	return c.dice.Is(func(roll int) bool { return Fumble(c.skill, roll) })
}

// QuickContest rolls for both sides and returns the first's lead: above 0 it wins, below 0 it loses.
func QuickContest(p *rule.Play, first, second rule.Roll) rule.Throw {
	a := Roll(p, first)
	return a.Minus(Roll(p, second).Throw)
}

// RegularContest rolls one exchange. As a Throw it is 1 if the first side wins, -1 if the second does, and 0 if
// the contest goes on.
func RegularContest(p *rule.Play, first, second rule.Roll) rule.Throw {
	first, second = Prepare(p, first), Prepare(p, second)
	low, high := min(first.Sum.Total(), second.Sum.Total()), max(first.Sum.Total(), second.Sum.Total())
	shift := 0
	if low >= 14 || high <= 6 {
		shift = 10 - low
	}
	// The shift would give away the other side's skill, so it is as secret as the most secret term.
	known := rule.Everyone
	for _, t := range first.Sum.With(second.Sum...) {
		known &= t.For
	}
	term := rule.Secret(known, shift, "Both shifted, the lower to 10", "3d6/contests")
	first.Sum, second.Sum = first.Sum.With(term), second.Sum.With(term)
	made := func(margin int) int { return min(max(margin+1, 0), 1) }
	a := Roll(p, first).Map(made)
	return a.Minus(Roll(p, second).Map(made))
}

// Range is the penalty for a distance in yards, from the next step up on the range table.
func Range(yards int) int {
	penalty := 0
	for scale := 1; ; scale *= 10 {
		for _, step := range [...]int{2, 3, 5, 7, 10, 15} {
			if yards <= step*scale {
				return penalty
			}
			penalty--
		}
	}
}
