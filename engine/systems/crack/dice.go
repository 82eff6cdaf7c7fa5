package crack

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// largestPool keeps a runaway modifier from asking for more dice than can be weighed or drawn.
const largestPool = 100

var poolDie = dice.Dice{Count: 1, Sides: 10, Hit: 8, Again: true}

// successesOf reads a total of d10, traits and modifiers.
func successesOf(total int) int {
	switch {
	case total < 9:
		return 0
	case total < 17:
		return (total - 7) / 2
	case total < 21:
		return 5
	}
	return total/3 - 1
}

// dice is what is thrown for traits and modifiers that add up to sum.
func (g *Game) dice(sum int) dice.Dice {
	switch {
	case !g.Pool:
		return dice.D10
	case sum < 1:
		return dice.Dice{Count: 1, Sides: 10, Hit: 10} // the chance die
	}
	pool := poolDie
	pool.Count = min(sum, largestPool)
	return pool
}

// successes reads what the dice showed.
func (g *Game) successes(result, sum int) int {
	if g.Pool {
		return result
	}
	return successesOf(result + sum)
}

// chances is the chance of each number of successes at a sum, from 0. The last is of that many or more.
func (g *Game) chances(sum, most int) []float64 {
	spread, chances := g.dice(sum).Spread(), make([]float64, most+1)
	for i, weight := range spread.Weights {
		chances[min(g.successes(spread.Low+i, sum), most)] += weight
	}
	return chances
}

// sum is Intelligence and Computers, with modifiers.
func (h *Cracker) sum(modifiers ...rule.Term) rule.Sum {
	return append(append(make(rule.Sum, 0, 2+len(modifiers)),
		rule.Known(h.Traits.Intelligence, "Intelligence", "rolling"),
		rule.Known(h.Traits.Computers, "Computers", "rolling"),
	), modifiers...)
}

// roll throws for successes, by whichever dice the table uses. More than beat is good for the hacker. seemed is the
// same dice, read by a hacker who leaves out the terms that are secret from them.
func (g *Game) roll(p *rule.Play, r rule.Roll, beat int) (successes, seemed rule.Throw) {
	r.Countable = true
	r = p.Prepare(r)
	r.Dice = g.dice(r.Sum.Total())
	if !p.Quiet {
		r.Verdict = func(result, sum int) (string, bool) {
			n := g.successes(result, sum)
			return successCount(n), n > beat
		}
	}
	throw := p.Roll(r)
	if g.Pool || throw.Counted() {
		return throw, throw
	}
	secret := 0
	for _, term := range r.Sum {
		if !term.For.Has(rule.Hacker) {
			secret += term.Value
		}
	}
	return throw.Map(successesOf), throw.Map(func(total int) int { return successesOf(total - secret) })
}

func successCount(n int) string { return rule.Count(n, "success", "successes") }

// skillDice rolls an attribute and a skill together, and needs one success.
func skillDice(sc *rule.Scenario) rule.SkillDice {
	if sc.Has(switchPool) {
		return rule.SkillDice{Dice: poolDie, Needs: 1, Typical: 5}
	}
	return rule.SkillDice{Dice: dice.D10, Needs: 9, Typical: 5}
}
