package crack

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Rootkit is how things stand with the crew's way back in.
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
	answers   = rule.Outcome{Label: "The rootkit still works", Success: true}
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

func (g *Game) enter(p *rule.Play, h *Cracker) rule.Outcome {
	if g.Rootkit == Removed {
		g.Rootkit = NoRootkit
		p.Say(rule.Everyone, "%s tries the rootkit, but nothing answers. Somebody has removed it.", h.Name).As(rule.Bad).See("rootkit")
		return findsGone
	}
	if g.In() {
		p.Say(rule.Everyone, "%s tries the rootkit. It still works.", h.Name).See("rootkit")
		return answers
	}
	g.Backdoor = true
	p.Say(rule.Everyone, "%s walks straight in through the rootkit.", h.Name).As(rule.Good).See("rootkit")
	g.findData(p)
	return walksIn
}

func (g *Game) plantByHand(p *rule.Play, by rule.Seat) rule.Outcome {
	g.Rootkit = Planted
	who := "The crew"
	if by.IsHacker() || g.alone() {
		who = g.Crew[g.Latest].Name
	}
	p.Say(rule.Everyone, "%s plants a rootkit by hand.", who).As(rule.Good).See("rootkit")
	return plants
}

func (g *Game) removeRootkit(p *rule.Play) rule.Outcome {
	g.Rootkit = Removed
	p.Say(rule.GMOnly, "Security finds the rootkit and removes it. The players won’t know until they try it.").As(rule.Bad).See("rootkit")
	return removes
}
