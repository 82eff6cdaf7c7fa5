package intrusion

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Order is what the defence does on noticing an intruder. Only AskTheGM stops play for the defence, and the
// hacker is told of being noticed before it does, so the wait gives nothing away.
type Order string

// The orders.
const (
	AtRandom  Order = ""
	AskTheGM  Order = "ask"
	OnlyWatch Order = "watch"
)

var orders = []sheet.Option{
	{ID: string(AtRandom), Label: "Counter at random", Detail: "The app picks a countermeasure."},
	{ID: string(AskTheGM), Label: "Ask the GM", Detail: "You pick the countermeasure, and the hacker knows that they were noticed."},
	{ID: string(OnlyWatch), Label: "Only watch", Detail: "The hacker never learns that they were noticed."},
}

// String words the order.
func (o Order) String() string { return sheet.Label(orders, string(o)) }

// Counters is the contested countermeasures that a system can use.
func (d *Host) Counters() []sheet.Option {
	if d.Contact == Keyboard {
		return Contested[:2]
	}
	return Contested
}

// result is what being noticed, or not, has done to an action.
type result int

const (
	unopposed result = iota // it goes ahead
	won                     // the hacker won the contest
	tied                    // nobody did
	dropped                 // the hacker gave it up, to fend off a counter-scan
	thrownOut               // the hacker is to be expelled
)

type encounter struct {
	result result
	lead   rule.Throw // in the contest, if there was one
}

// confront plays out the defence's response to a hacker that it has noticed. If the result is thrownOut, the caller
// reports the action's own roll and then expels the hacker.
//
// The two sides choose unseen, perhaps at the same moment, so what the hacker is asked never depends on the defence's pick.
func (g *Game) confront(p *rule.Play, d Session, scanning bool) encounter {
	g.Noticed = true
	if g.Order == OnlyWatch {
		p.Say(rule.Defence, "Security only watches.").See("orders")
		return encounter{}
	}
	g.KnowsNoticed, d.Fought = true, true
	p.Say(rule.Hackers, "Security strikes back at %s.", d.Hacker.Name).As(rule.Bad).See("countermeasures")
	counter := g.pickCountermeasure(p, d, scanning)
	defence := p.Choose(rule.Ask{
		ID: "defence", By: d.Seat, Question: "Pick a defence.", Rule: "countermeasures",
		Options: g.defenceCards(p, d.Counters(), d.Hacker), Secret: true, Even: len(Defences),
	})
	switch counter {
	case holdBack:
		p.Say(rule.Everyone, "Security holds back, and lets %s carry on.", d.Hacker.Name).
			Draw(g.reveal(counter, defence, "").figure()...).See("countermeasures")
		return encounter{}
	case shutDown:
		d.Down = d.Complexity * rule.Minute
		p.Say(rule.Everyone, "Security switches %s off. No defence can stop that.", d.Called()).
			Draw(g.reveal(counter, defence, "").figure()...).As(rule.Bad).See("shutdown")
		g.ejectOthers(p, d)
		return encounter{result: thrownOut}
	case counterScan:
		return g.faceCounterScan(p, d, defence)
	}
	return g.contest(p, d, counter, defence)
}

func (g *Game) pickCountermeasure(p *rule.Play, d Session, scanning bool) string {
	ask := rule.Ask{
		ID: "countermeasure", By: rule.Defender, Question: "How does security strike?", Rule: "countermeasures",
		Options: d.Counters(), Secret: true, Even: len(d.Counters()),
	}
	if g.Order == AtRandom {
		ask.Options = g.counterCards(p, ask.Options, ask.Even)
		return p.AtRandom(ask)
	}
	ask.Options = allCountermeasures
	if d.Contact == Keyboard {
		ask.Options = keyboardCountermeasures
	}
	if !scanning || len(d.Guardians) < 3 {
		ask.Options = ask.Options[:len(ask.Options)-1]
	}
	ask.Options = g.counterCards(p, ask.Options, ask.Even)
	return p.Choose(ask)
}

// contest is the Quick Contest of Hacking against Programming.
func (g *Game) contest(p *rule.Play, d Session, counter, defence string) encounter {
	row, column := sheet.Index(Contested, counter), sheet.Index(Defences, defence)
	if counter == allAtOnce {
		// One roll must beat them all, so the smallest lead is the one at the worst matchup.
		row = 0
		for i := range d.Counters() {
			if g.matchup(i, column) < g.matchup(row, column) {
				row = i
			}
		}
	}
	matchup := g.matchup(row, column)
	if !p.Quiet {
		deed := tactics[row].deed
		if counter == allAtOnce {
			deed = "tries everything at once"
		}
		p.Say(rule.Everyone, "%s", clash("Security", deed, d.Hacker.Name, defence, matchup)).
			Draw(g.reveal(counter, defence, Contested[row].ID).figure()...).See("countermeasures")
	}

	skill := g.hacking(d, rule.Known(matchup, "Matchup", "countermeasures"), d.Hacker.drill(Kind(defence)))
	if g.has(complexContests) {
		skill = append(skill, g.secret(-d.Complexity, "Complexity", "switches"))
	}
	hack := gurps.Roll(p, rule.Roll{ID: "contest", Name: "Contest", By: d.Seat, Place: d.Place(), For: rule.Everyone, Sum: skill})
	lead := hack.Minus(bestOf(p, d, rule.Roll{ID: "counter", Name: "Countermeasure", By: rule.Defender, For: g.statsAudience()}, g.defenders(d.Host)))

	met, words, tone := encounter{won, lead}, " fights it off.", rule.Good
	switch lead.Read(func(n int) int { return min(max(n, -1), 1) }) {
	case 0:
		met.result, words, tone = tied, " only just holds on.", ""
	case -1:
		met.result, words, tone = thrownOut, " loses the fight.", rule.Bad
	}
	if !p.Quiet {
		p.Say(rule.Everyone, "%s%s", d.Hacker.Name, words).With(lead).As(tone).See("contest")
	}
	return met
}
