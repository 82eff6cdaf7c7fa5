package crack

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Rootkit is how things stand with the hacker's way back in.
type Rootkit string

// The states of a rootkit.
const (
	NoRootkit Rootkit = ""
	Planted   Rootkit = "planted"
	Removed   Rootkit = "removed" // and the hacker has yet to find out
)

var rootkitOptions = []sheet.Option{
	{ID: string(NoRootkit), Label: "None"},
	{ID: string(Planted), Label: "Planted"},
	{ID: string(Removed), Label: "Removed in secret"},
}

// RootkitMargin is how many successes past the Security Level plant a rootkit from afar.
const RootkitMargin = 4

var (
	walksIn   = rule.Outcome{Label: "Walks in", Success: true}
	answers   = rule.Outcome{Label: "The rootkit answers", Success: true}
	findsGone = rule.Outcome{Label: "Finds the rootkit gone"}
	plants    = rule.Outcome{Label: "A rootkit is planted", Success: true}
	removes   = rule.Outcome{Label: "The rootkit is removed"}
)

// RootkitMark is the running total that plants a rootkit.
func (g *Game) RootkitMark() int { return g.Security.Level + RootkitMargin }

// plantIfDeep keeps the rule of the running total when the numbers are changed by something other than a roll.
func (g *Game) plantIfDeep() {
	if g.Rootkit == NoRootkit && g.Security.Total >= g.RootkitMark() {
		g.Rootkit = Planted
	}
}

func (g *Game) enter(p *rule.Play) rule.Outcome {
	if g.Rootkit == Removed {
		g.Rootkit = NoRootkit
		p.Say(rule.Everyone, "%s calls the rootkit, and nothing answers. Somebody has removed it.", g.Name).As(rule.Bad).See("rootkit")
		return findsGone
	}
	if g.In() {
		p.Say(rule.Everyone, "%s calls the rootkit, and it answers.", g.Name).See("rootkit")
		return answers
	}
	g.Backdoor = true
	p.Say(rule.Everyone, "%s calls the rootkit, and walks straight in.", g.Name).As(rule.Good).See("rootkit")
	g.findData(p)
	return walksIn
}

func (g *Game) plantByHand(p *rule.Play) rule.Outcome {
	g.Rootkit = Planted
	p.Say(rule.Everyone, "%s gets at the machine itself, and plants a rootkit.", g.Name).As(rule.Good).See("rootkit")
	return plants
}

func (g *Game) removeRootkit(p *rule.Play) rule.Outcome {
	g.Rootkit = Removed
	p.Say(rule.GMOnly, "The rootkit is noticed and removed. %s will find out on trying it.", g.Name).As(rule.Bad).See("rootkit")
	return removes
}
