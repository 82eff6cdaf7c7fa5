package turbo

import (
	"slices"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

var (
	loaded   = rule.Outcome{Label: "Loads it"}
	arranged = rule.Outcome{Label: "Takes no time", Free: true}
	passed   = rule.Outcome{Label: "A round passes"}
	exposed  = rule.Outcome{Label: "Would find any tampering", Success: true}
	unsure   = rule.Outcome{Label: "Would miss any tampering", Feigned: true}
)

// coverBonus is what the GM's hidden die is added to when a hacker checks for tampering.
const coverBonus = 11

func (h *Hacker) custom(id string) *rule.Custom {
	return &h.Customs[slices.IndexFunc(h.Customs, func(c rule.Custom) bool { return c.ID == id })]
}

func (h *Hacker) load(p *rule.Play, id string) {
	k := kindOf(id)
	if k == noSuite {
		h.Stowed = slices.DeleteFunc(h.Stowed, func(other string) bool { return other == id })
		p.Say(rule.Everyone, "%s loads %s.", h.Name, h.custom(id).Name).See("rig")
		return
	}
	s, sentence := &h.Suites[k], "%s loads %s."
	switch {
	case s.Crashed > 0:
		s.Crashed--
		sentence = "%s reloads %s."
	case s.Running > 0:
		sentence = "%s loads a backup of %s."
	}
	s.Running++
	p.Say(rule.Everyone, sentence, h.Name, k).See("rig")
}

// unload frees one Memory, and returns the name of what held it.
func (h *Hacker) unload(id string) string {
	k := kindOf(id)
	switch {
	case k == noSuite:
		h.Stowed = append(h.Stowed, id)
		return h.custom(id).Name
	case h.Suites[k].Crashed > 0:
		h.Suites[k].Crashed--
	default:
		h.Suites[k].Running--
	}
	h.tidy()
	return k.String()
}

// spare picks what to unload first: a crashed copy, then a backup, a custom program, and the weakest suite. The suite
// passed as keep goes only when nothing else is left.
func (h *Hacker) spare(keep Kind) string {
	id, least := "", 0
	consider := func(candidate string, worth int) {
		if id == "" || worth < least {
			id, least = candidate, worth
		}
	}
	for k, s := range h.Suites {
		switch {
		case s.Crashed > 0:
			consider(Suites[k].ID, -2)
		case s.Running > 1:
			consider(Suites[k].ID, -1)
		case s.Running > 0 && Kind(k) == keep:
			consider(Suites[k].ID, maxNumber+1)
		case s.Running > 0:
			consider(Suites[k].ID, s.Rating)
		}
	}
	for i := range h.Customs {
		if h.Loaded(&h.Customs[i]) {
			consider(h.Customs[i].ID, 0)
		}
	}
	return id
}

// squeeze unloads whatever no longer fits in Memory.
func (h *Hacker) squeeze(p *rule.Play, keep Kind) {
	for h.Used() > h.Slots() {
		p.Say(rule.Everyone, "A copy of %s is squeezed out of Memory.", h.unload(h.spare(keep))).See("rig")
	}
}

// tidy clears ruined suites out of Memory, and ends the operations of suites that have stopped.
func (h *Hacker) tidy() {
	for k := range h.Suites {
		if s := &h.Suites[k]; s.Rating == 0 {
			s.Running, s.Crashed, s.Safe, s.Trojan = 0, 0, 0, 0
		}
	}
	h.endOperations()
}

// endOperations ends those whose suite has stopped, and the oldest that Memory has no room for.
func (h *Hacker) endOperations() {
	h.Operations = slices.DeleteFunc(h.Operations, func(o Operation) bool { return !h.Suites[kindOf(o.Suite)].Usable() })
	h.Operations = h.Operations[max(len(h.Operations)-h.Slots(), 0):]
}

// crash stops one running copy of a suite.
func (h *Hacker) crash(p *rule.Play, k Kind) {
	s := &h.Suites[k]
	s.Running--
	s.Crashed++
	if s.Running > 0 {
		p.Say(rule.Everyone, "The %s suite crashes, and its backup takes over.", k).As(rule.Bad).See("rig")
		return
	}
	p.Say(rule.Everyone, "The %s suite crashes.", k).As(rule.Bad).See("rig")
	h.tidy()
	if h.Online && h.running() == 0 {
		h.drop()
		p.Say(rule.Everyone, "With every suite down, %s is thrown offline.", h.Name).As(rule.Loud).See("connecting")
	}
}

// wear takes points from a suite for good, and returns what is left.
func (h *Hacker) wear(k Kind, points int) int {
	h.Suites[k].Rating = max(h.Suites[k].Rating-points, 0)
	h.tidy()
	return h.Suites[k].Rating
}

// feedSpawn lets each Spawn in the rig eat a point of a random suite.
func (g *Game) feedSpawn(p *rule.Play, h *Hacker) {
	for range h.Spawn {
		prey, _ := h.suiteOptions(noSuite, Suite.owned)
		if len(prey) == 0 {
			return
		}
		at, throws := 0, []rule.Throw(nil)
		if len(prey) > 1 {
			die := p.Roll(rule.Roll{
				ID: "spawn", Name: "Which suite the Spawn eats", By: rule.Defender, For: rule.Everyone, Minor: true,
				Dice: dice.Dice{Count: 1, Sides: len(prey)},
			})
			at, throws = die.Value()-1, append(throws, die)
		}
		k := kindOf(prey[at].ID)
		g.Hurt = true
		p.Say(rule.Everyone, "The Spawn eats %s down to %d.", k, h.wear(k, 1)).With(throws...).As(rule.Bad).See("purging")
	}
}

func (h *Hacker) infected() bool { return h.Worms > 0 || h.Spawn > 0 || h.Derezzed }

func (h *Hacker) purge(p *rule.Play) {
	h.Worms, h.Spawn, h.Derezzed = 0, 0, false
	p.Say(rule.Everyone, "%s purges the rig. Any Worms, Spawn or Derezz are gone.", h.Name).As(rule.Good).See("purging")
}

// audit looks for Trojans and Decoys. A failed check reads the same as a clean rig.
func (g *Game) audit(p *rule.Play, h *Hacker) rule.Outcome {
	search := g.roll(p, "audit", "Check for tampering", h.programming("deception"))
	cover := g.oppose(p, "cover", "Cover", rule.Sum{rule.Known(coverBonus, "Well hidden", "deception")}, search)
	thorough := search.Minus(cover).Is(func(lead int) bool { return g.successes(lead) > 0 })
	p.Settled()
	g.Host(h.At).Doubtful = false
	p.Say(rule.Everyone, "%s combs the rig and its links for tampering.", h.Name).With(search, cover).See("deception")
	if !thorough || !g.expose(p, h) {
		p.Say(rule.Everyone, "Nothing turns up.")
	}
	if thorough {
		return exposed
	}
	return unsure
}

// expose undoes every deception, and reports whether there was any.
func (g *Game) expose(p *rule.Play, h *Hacker) (found bool) {
	for k := range h.Suites {
		if s := &h.Suites[k]; s.Trojan > 0 {
			s.Trojan, found = 0, true
			p.Say(rule.Everyone, "A Trojan was sapping %s. It is rooted out.", Kind(k)).As(rule.Good)
		}
	}
	for i := range g.Hosts {
		if host := &g.Hosts[i]; host.Decoy && g.Found(host) {
			host.Decoy, host.Bogus, found = false, Progress{}, true
			g.evict(host)
			p.Say(rule.Everyone, "%s was a Decoy, and what it gave up is worthless. The real host is in reach again.", host.Name).As(rule.Loud)
		}
	}
	return found
}
