package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// anyFull is the one objective that names no host. The rest are a host's ID, a slash and a deed.
const anyFull = "full"

var deeds = []sheet.Option{
	{ID: "full", Label: "A full answer from "},
	{ID: "all", Label: "Everything from "},
	{ID: "scrap", Label: "A scrap from "},
	{ID: "operator", Label: "An operator’s identity on "},
	{ID: "superuser", Label: "A superuser’s identity on "},
	{ID: "crash", Label: "Crashing "},
	{ID: "duel", Label: "Beating the hacker who defends "},
}

func objectives(sc *rule.Scenario) []sheet.Option {
	all := []sheet.Option{{ID: anyFull, Label: "3 successes on a roll against any host"}}
	for _, host := range sc.Target.Stats.(*Target).Hosts {
		for _, deed := range deeds {
			if deed.ID != "duel" || host.Rival.Exists() {
				all = append(all, sheet.Option{ID: host.ID + "/" + deed.ID, Label: deed.Label + host.Name})
			}
		}
	}
	return all
}

// Progress implements rule.Game. Every objective is a deed.
func (g *Game) Progress(objective string) rule.Progress {
	if objective == anyFull {
		if levelOf(g.Best) >= Full {
			return rule.Met
		}
		return rule.PendingIf(slices.ContainsFunc(g.Hosts, func(host Host) bool { return g.canRoll(&host, Full) && g.canFind(&host) }) || g.mayFindMore())
	}
	id, deed, _ := strings.Cut(objective, "/")
	host := g.Host(id)
	switch {
	case host == nil:
		return rule.PendingIf(g.mayFindMore())
	case host.yielded(deed):
		return rule.Met
	}
	return rule.PendingIf(g.canWin(host, deed) && g.canFind(host))
}

func (h *Host) yielded(deed string) bool {
	switch deed {
	case "scrap":
		return h.Real.Won >= Scrap
	case "full":
		return h.Real.Won >= Full
	case "all":
		return h.Real.Won >= Everything
	case "operator":
		return h.Real.Forged >= Full
	case "superuser":
		return h.Real.Forged >= Everything
	case "crash":
		return h.Real.Crashed
	}
	return deed == "duel" && (h.Beaten || h.Rival.Exists() && !h.Defended())
}

func (g *Game) canWin(host *Host, deed string) bool {
	switch crashed := host.Real.Crashed; {
	case deed == "operator":
		return g.canRoll(host, Full)
	case deed == "superuser":
		return g.canRoll(host, Everything)
	case deed == "duel":
		return g.canBeatRival(host)
	case crashed:
		return (deed == "scrap" || !host.Real.Ruined) && g.anyHacker(g.canConnect)
	}
	return g.canRoll(host, Scrap) // enough such cracks crash it, and leave everything there for the taking
}

// widestLead is the most by which one d6 can beat another.
const widestLead = 5

// canRoll reports whether some hacker's best roll against a standing host would reach a level.
func (g *Game) canRoll(host *Host, level Level) bool {
	_, obstacle := host.Obstacle(host.Against)
	lead := widestLead - host.Security - obstacle - host.Circumstances().Total()
	if slices.Contains(host.Modifiers, repeated) {
		lead++ // it wears off
	}
	if g.StealthAdds {
		lead += dice.D6.Sides
	}
	return !host.Real.Crashed && g.anyHacker(func(h *Hacker) bool {
		return g.canConnect(h) && levelOf(g.successes(h.bestSum()+lead)) >= level
	})
}

func (g *Game) canBeatRival(host *Host) bool {
	// A defender comes out only for a roll against the host, which a wreck does not allow.
	return g.anyHacker(func(h *Hacker) bool {
		return g.canConnect(h) && (h.Duel == host.ID || !host.Real.Crashed) &&
			g.successes(h.bestSum()+widestLead-host.rivalSum().Total()) > 0
	})
}

// anyHacker reports whether a hacker passes a test, or has a custom program, which could change any number.
func (g *Game) anyHacker(test func(*Hacker) bool) bool {
	for i := range g.Hackers {
		if h := &g.Hackers[i]; slices.ContainsFunc(h.Customs, rule.Custom.On) || test(h) {
			return true
		}
	}
	return false
}

func (g *Game) canConnect(h *Hacker) bool {
	return h.Online || g.successes(h.Communications+h.Intellect+widestLead-g.Domain.Security-g.Domain.Static) > 0
}

// bestSum is the most that the hacker could add to a die, after a downtime that mends the rig and replaces any suite.
func (h *Hacker) bestSum() int {
	best := topRank
	for k := range h.Suites {
		best = max(best, h.Suites[k].Rating)
	}
	return h.Skill + min(best, h.Processor)
}

// canFind reports whether the host is found, or each one on the trail to it can still give a full answer.
func (g *Game) canFind(host *Host) bool {
	for range g.Hosts {
		if g.Found(host) {
			return true
		}
		if host = g.Host(host.After); host == nil || !g.canWin(host, "full") {
			return false
		}
	}
	return false
}

// mayFindMore reports whether, for all that the hackers know, some host has a trail still to give up.
func (g *Game) mayFindMore() bool {
	return g.Partial && slices.ContainsFunc(g.Hosts, func(host Host) bool {
		return !host.Improvised && host.Real.Won < Full && g.canWin(&host, "full")
	})
}
