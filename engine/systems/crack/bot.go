package crack

import (
	"slices"

	"hackdeck/engine/rule"
)

// What the bot expects of a target whose numbers are secret, and how many fruitless Exploits it will put up with.
const (
	likelyFirewall = 1
	likelyNeeded   = 5
	patience       = 4
)

type bot struct{}

// Move implements rule.Bot. The defence never has a turn: all that it does follows from the hacker's rolls.
func (bot) Move(m rule.BotView) rule.Command {
	g := m.Game.(*Game)
	wants := func(objective string) bool {
		return slices.Contains(m.Goal.Objectives, objective) && g.Progress(objective) != rule.Met
	}
	switch {
	case g.Physical && g.Rootkit == NoRootkit:
		return rule.Command{Action: plant}
	case !g.In() && g.Rootkit != NoRootkit:
		return rule.Command{Action: enter}
	case !g.In() || wants(objectiveRootkit):
		return rule.Command{Action: string(g.bestWay(m))}
	case wants(objectiveData):
		return rule.Command{Action: string(Decrypt)}
	case g.Rootkit != NoRootkit && len(m.Met) < len(m.Goal.Objectives):
		// All seems done and the goal is not reached, so the rootkit must be gone.
		return rule.Command{Action: enter}
	}
	return rule.Command{}
}

// Choose implements rule.Bot. These rules ask for nothing but dice.
func (bot) Choose(_ rule.BotView, ask *rule.Ask) int { return ask.Default }

// bestWay is Exploit only where it risks less for each success gained, and should finish in time.
func (g *Game) bestWay(m rule.BotView) Way {
	if !m.Goal.Untraced || !g.Blind && !g.Trace || g.Blind && g.Stalled >= patience {
		return Crack
	}
	goal := g.Security.Goal()
	if g.AfterRootkit {
		goal = g.RootkitMark()
	}
	guard, needed := g.ahead(Exploit, goal)
	if g.Blind {
		guard, needed = likelyFirewall, likelyNeeded+goal-g.Security.Goal()
	}
	slow, fast := g.meanGain(Exploit, guard), g.meanGain(Crack, guard)
	if g.TraceOnce && slow > 0 {
		fast = slow // more rolls bring no more Traces
	}
	late := m.Goal.Limit > 0 && slow*float64(m.Goal.Limit-m.Rounds) < float64(needed)
	const negligible = 1e-9
	if late || (1-g.evades(Exploit))*fast+negligible >= (1-g.evades(Crack))*slow {
		return Crack
	}
	return Exploit
}

func (g *Game) meanGain(way Way, guard int) float64 {
	const plenty = 8
	mean := 0.0
	for gained, chance := range g.chances(g.sumFor(way).Total(), guard+plenty)[guard:] {
		mean += float64(gained) * chance
	}
	return mean
}
