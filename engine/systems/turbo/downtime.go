package turbo

import (
	"cmp"
	"strings"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// topRank is the best suite that can be bought, coded or improved to.
const topRank = 10

var (
	programmed  = rule.Outcome{Label: "The suite works", Success: true}
	monthPassed = rule.Outcome{Label: "Time passes"}
)

// Price is what a suite of a rank from 1 to 10 costs on the street, in dollars.
func Price(rank int) int { return 500 << (rank - 1) }

// Dollars writes a price: "$256,000".
func Dollars(n int) string { return "$" + rule.Thousands(n) }

func (h *Hacker) programming(heading string) rule.Sum {
	return rule.Sum{rule.Known(h.Computers, "Computers", heading), rule.Known(h.Intellect, "Intellect", heading)}
}

// program is the downtime roll, against twice a rating.
func (g *Game) program(p *rule.Play, h *Hacker, heading string, rating int) (roll rule.Throw, successes int) {
	roll = g.roll(p, "program", "Programming, to beat "+rule.Numeral(2*rating), h.programming(heading))
	successes = roll.Read(func(total int) int { return g.successes(total - 2*rating) })
	p.Settled()
	return roll, successes
}

// acquire buys a suite, or codes it alone for half the price in twice the time. The money goes either way.
func (g *Game) acquire(p *rule.Play, h *Hacker, k Kind, rank int, alone bool) rule.Outcome {
	s, price, months, verb := &h.Suites[k], Price(rank), 1, "buys"
	if rank <= s.Rating {
		p.Refuse(k.String() + " is already at " + rule.Numeral(s.Rating) + ". Pick a higher rank.")
	}
	if alone {
		price, months, verb = price/2, 2, "codes"
	}
	roll, successes := g.program(p, h, "acquiring", rank)
	h.Spent = min(h.Spent+price, maxDollars)
	spared := noSuite
	if successes > 0 {
		s.Rating, s.Trojan, s.Safe, spared = rank, 0, 0, k
	}
	for range months {
		g.passMonth(p, h, spared)
	}
	if successes == 0 {
		p.Say(rule.Everyone, "%s spends %s on %s %d, and it never works. The roll was %d, and had to beat %d.", h.Name, Dollars(price), k, rank, roll.Peek(), 2*rank).
			With(roll).As(rule.Bad).See("acquiring")
		return missed
	}
	p.Say(rule.Everyone, "%s %s %s %d for %s. The roll was %d, and had to beat %d.", h.Name, verb, k, rank, Dollars(price), roll.Peek(), 2*rank).
		With(roll).As(rule.Good).See("acquiring")
	return programmed
}

func (g *Game) improve(p *rule.Play, h *Hacker, k Kind) rule.Outcome {
	s := &h.Suites[k]
	roll, successes := g.program(p, h, "improving", s.Rating)
	against := 2 * s.Rating
	g.passMonth(p, h, k)
	if successes == 0 {
		p.Say(rule.Everyone, "%s’s work on %s comes to nothing. The roll was %d, and had to beat %d.", h.Name, k, roll.Peek(), against).
			With(roll).As(rule.Bad).See("improving")
		return missed
	}
	s.Rating, s.Safe = s.Rating+1, max(s.Safe, min(successes, maxTime))
	p.Say(rule.Everyone, "%s raises %s to %d, safe from decay for %s. The roll was %d, and had to beat %d.",
		h.Name, k, s.Rating, rule.Count(s.Safe, "month", "months"), roll.Peek(), against).With(roll).As(rule.Good).See("improving")
	return programmed
}

// passMonth rolls for the decay of every suite but the one worked on. It goes by the ratings that the hacker
// believes, since they see these dice.
func (g *Game) passMonth(p *rule.Play, h *Hacker, spared Kind) {
	p.Settled()
	var throws []rule.Throw
	var news []string
	for i := range h.Suites {
		k, s := Kind(i), &h.Suites[i]
		switch {
		case k == spared || s.Rating == 0:
		case s.Safe > 0:
			s.Safe--
		case !g.NoDecay:
			die := p.Roll(rule.Roll{
				ID: "decay", Name: "Decay of " + k.String() + " " + rule.Numeral(s.Rating),
				By: g.seat(), Dice: dice.D10, For: rule.Everyone, Minor: true,
			})
			if throws = append(throws, die); die.AtLeast(s.Rating + 1) {
				news = append(news, k.String()+" decays to "+rule.Numeral(h.wear(k, 1))+".")
			}
		}
	}
	h.Months, h.Brainwashed = min(h.Months+1, maxTime), false
	p.Say(rule.Everyone, "Month %d passes.", h.Months).With(throws...).See("decay")
	p.Say(rule.Everyone, "%s", cmp.Or(strings.Join(news, " "), "No suite decays."))
	g.ageFailures(p, monthHours)
}

// spendDowntime carries out a command in downtime.
func (g *Game) spendDowntime(p *rule.Play, h *Hacker, c rule.Command) rule.Outcome {
	outcome := monthPassed
	switch c.Action {
	case "resume":
		h.Downtime = false
		p.Say(rule.Everyone, "%s is back at the rig, ready to connect.", h.Name).See("connecting")
		return arranged
	case "month":
		g.passMonth(p, h, noSuite)
	case "improve":
		outcome = g.improve(p, h, kindOf(c.On))
	case "buy", "code":
		outcome = g.acquire(p, h, kindOf(c.Args["suite"]), c.Int("rank"), c.Action == "code")
	case "purge":
		h.purge(p)
	case "repair":
		h.BurntProcessor, h.BurntMemory = 0, 0
		p.Say(rule.Everyone, "%s spends a day repairing the rig.", h.Name).As(rule.Good).See("purging")
		g.spendHours(p, dayHours)
	}
	g.nextTurn()
	return outcome
}
