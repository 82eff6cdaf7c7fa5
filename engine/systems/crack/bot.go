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
	h := g.Hacker(m.Seat)
	wants := func(objective string) bool {
		return slices.Contains(m.Goal.Objectives, objective) && g.Progress(objective) != rule.Met
	}
	switch {
	case g.Physical && g.Rootkit == NoRootkit:
		return rule.Command{Action: plant}
	case !g.In() && g.Rootkit != NoRootkit:
		return rule.Command{Action: enter}
	case !g.In() || wants(objectiveRootkit):
		way := g.bestWay(h, m)
		if g.leavesItToOthers(h, way, m) {
			return rule.Command{Action: pass}
		}
		return rule.Command{Action: string(way)}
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

// expected is ahead for the total that the goal needs, with a guess where the numbers are secret.
func (g *Game) expected() (guard, needed int) {
	goal := g.Security.Goal()
	if g.AfterRootkit {
		goal = g.RootkitMark()
	}
	if g.Blind {
		return likelyFirewall, likelyNeeded + goal - g.Security.Goal()
	}
	return g.ahead(Exploit, goal)
}

func (g *Game) fearsTrace(m rule.BotView) bool { return m.Goal.Untraced && (g.Blind || g.Trace) }

// inTime reports whether so many successes a round should be enough before the limit.
func inTime(m rule.BotView, pace float64, needed int) bool {
	return m.Goal.Limit == 0 || pace*float64(m.Goal.Limit-m.Rounds) >= float64(needed)
}

// bestWay is Exploit only where it risks less for each success gained, and the crew should finish in time that way.
func (g *Game) bestWay(h *Cracker, m rule.BotView) Way {
	if !g.fearsTrace(m) || g.Blind && h.Stalled >= patience {
		return Crack
	}
	guard, needed := g.expected()
	slow, fast := g.meanGain(h, Exploit, guard), g.meanGain(h, Crack, guard)
	if g.TraceOnce && slow > 0 {
		fast = slow // more rolls bring no more Traces
	}
	pace := slow
	for i := range g.Crew {
		if other := &g.Crew[i]; other != h && !other.Gone {
			pace += g.meanGain(other, Exploit, guard)
		}
	}
	const negligible = 1e-9
	if !inTime(m, pace, needed) || (1-g.evades(h, Exploit))*fast+negligible >= (1-g.evades(h, Crack))*slow {
		return Crack
	}
	return Exploit
}

// leavesItToOthers reports whether a hacker risks a Trace for nothing, since better crewmates have time to spare.
func (g *Game) leavesItToOthers(h *Cracker, way Way, m rule.BotView) bool {
	if g.alone() || !g.fearsTrace(m) || g.evades(h, way) > 0.999 {
		return false
	}
	guard, needed := g.expected()
	pace := 0.0
	for i := range g.Crew {
		if other := &g.Crew[i]; !other.Gone && other.sum().Total() > h.sum().Total() {
			pace += g.meanGain(other, Crack, guard)
		}
	}
	return pace > 0 && inTime(m, pace, 2*needed)
}

func (g *Game) meanGain(h *Cracker, way Way, guard int) float64 {
	const plenty = 8
	mean := 0.0
	for gained, chance := range g.chances(g.sumFor(h, way).Total(), guard+plenty)[guard:] {
		mean += float64(gained) * chance
	}
	return mean
}
