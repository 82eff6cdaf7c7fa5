package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

type bot struct{}

func do(action, on string) rule.Command { return rule.Command{Action: action, On: on} }

// Move implements rule.Bot.
func (bot) Move(m rule.BotView) rule.Command {
	g := m.Game.(*Game)
	h := g.Mover()
	if m.Seat == rule.Defender {
		// One suite from going offline, a defender sometimes buys time.
		if foe := g.Foe(h); foe.RivalDown > 0 && foe.RivalDown == foe.Rival.Suites-1 && m.Rand.IntN(3) == 0 {
			return do("reload", "")
		}
		return do("strike", "")
	}
	if h.Downtime {
		return do("resume", "")
	}
	if c := g.emergency(h); c.Action != "" {
		return c
	}
	host, deed := g.objective(m)
	if host == nil || host.Doubtful && host.ID == h.At {
		// All seems done and the goal is not reached, or a warning has been followed by a scrap.
		return do("audit", "")
	}
	c := g.pursue(h, host, deed)
	if c.Action == "" && g.Turn > 0 {
		return do("wait", "") // the first hacker decides when the team gives up
	}
	return c
}

// emergency is what must be dealt with before the goal, or no command.
func (g *Game) emergency(h *Hacker) rule.Command {
	switch {
	case h.Spawn > 0 || h.Worms > 0 && h.Slots() == 0:
		return do("purge", "")
	case g.Foe(h) != nil && h.Suites[Cracking].Usable():
		return do("strike", "")
	}
	return rule.Command{}
}

// mayHideTrail reports whether a full answer from the host could still lead to another. No trail starts at a host that
// the GM improvised, and a ruined one has only a scrap left.
func (h *Host) mayHideTrail() bool { return h.Real.Won < Full && !h.Improvised && !h.Real.Ruined }

// objective is the next deed of the goal that can be tried, or else a full answer that may lead to it.
func (g *Game) objective(m rule.BotView) (*Host, string) {
	unfound := false
	for _, objective := range m.Goal.Objectives {
		if slices.Contains(m.Met, objective) {
			continue
		}
		id, deed, _ := strings.Cut(objective, "/")
		host := g.Host(id)
		if objective == anyFull {
			host, deed = g.Host(g.Mover().At), "full"
		}
		switch {
		case host == nil:
			unfound = true
		case !host.yielded(deed):
			return host, deed
		}
	}
	for i := len(g.Hosts) - 1; i >= 0 && unfound; i-- {
		if host := &g.Hosts[i]; host.mayHideTrail() {
			return host, "full"
		}
	}
	return nil, ""
}

// pursue is the next step towards a deed, or no command if there is no way left.
func (g *Game) pursue(h *Hacker, host *Host, deed string) rule.Command {
	k, action := h.SuiteFor(host), "run"
	switch {
	case h.At != host.ID:
		return do("face", host.ID)
	case host.Real.Crashed && (h.Free(host) <= host.Real.Won || deed == "operator" || deed == "superuser" || deed == "duel"):
		return rule.Command{}
	case host.Real.Crashed && h.Online:
		return do("take", "")
	case host.Real.Crashed:
		return do("connect", "")
	case deed == "operator" || deed == "superuser":
		action = "infiltrate"
	case deed == "crash" || deed == "duel" || ratherCrack(h.Suites[k].Rating, h.Suites[Cracking].Rating) || !h.Suites[k].owned():
		k, action = Cracking, "crack"
	}
	switch s := h.Suites[k]; {
	case !s.owned() || h.Slots() == 0 || action == "infiltrate" && h.Identity == Everything:
		return rule.Command{}
	case s.Running == 0 && s.Crashed == 0 && h.Used() >= h.Slots():
		return do("unload", h.spare(k))
	case s.Running == 0:
		return do("load", k.ID())
	case !h.Online:
		return do("connect", "")
	case action == "run" && g.StealthAdds && !h.Sneaking && g.Foe(h) == nil && h.Identity == Nothing:
		return rule.Command{Action: "sneak", Args: rule.Args{"hours": "6"}}
	}
	return do(action, "")
}

// ratherCrack reports whether the suite for a job is so much weaker than Cracking that the bot risks ruining the data.
func ratherCrack(suite, cracking int) bool { return suite+3 <= cracking }

// Choose implements rule.Bot.
func (bot) Choose(m rule.BotView, ask *rule.Ask) int {
	g := m.Game.(*Game)
	switch ask.ID {
	case "countermeasure":
		return g.weighCountermeasures(m, ask)
	case "fall":
		return g.leastMissed(&g.Hackers[m.Seat-rule.Hacker], ask)
	}
	return ask.Default
}

// weighCountermeasures picks among those that the host has to hand, Crash most often, and none that has nothing left
// to do.
func (g *Game) weighCountermeasures(m rule.BotView, ask *rule.Ask) int {
	h, pick, total := g.Mover(), 0, 0
	for i, o := range ask.Options {
		weight := 2
		switch {
		case o.ID == somethingElse.ID,
			o.ID == "tracer" && h.Traced, o.ID == "decoy" && g.Host(h.At).Decoy,
			o.ID == "derezz" && h.Derezzed, o.ID == "psycho" && h.Brainwashed:
			continue
		case o.ID == "crash":
			weight = 4
		case o.ID == "warning" || o.ID == "derezz":
			weight = 1
		}
		if total += weight; m.Rand.IntN(total) < weight {
			pick = i
		}
	}
	return pick
}

// leastMissed gives up a backup first, and Cracking and the suite for the job last.
func (g *Game) leastMissed(h *Hacker, ask *rule.Ask) int {
	pick, least, needed := 0, maxTime, h.SuiteFor(g.Host(h.At))
	for i, o := range ask.Options {
		k := kindOf(o.ID)
		worth := h.Suites[k].Rating
		switch {
		case h.Suites[k].Running > 1:
			worth = 0
		case k == Cracking || k == needed:
			worth += maxNumber
		}
		if worth < least {
			pick, least = i, worth
		}
	}
	return pick
}
