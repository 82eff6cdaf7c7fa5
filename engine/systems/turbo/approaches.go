package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

var (
	got = [...]rule.Outcome{
		Scrap:      {Label: "1–2 successes: a scrap", Success: true},
		Full:       {Label: "3–4 successes: a full answer", Success: true},
		Everything: {Label: "5 or more: everything", Success: true},
	}
	forged = [...]rule.Outcome{
		Scrap:      {Label: "1–2 successes: a basic user", Success: true},
		Full:       {Label: "3–4 successes: an operator", Success: true},
		Everything: {Label: "5 or more: a superuser", Success: true},
	}
	damaged = rule.Outcome{Label: "Deals {n} damage", Success: true}
)

// SuiteFor is the suite that a hacker brings to a host unless they pick another: the one that it calls for, or else
// the last one run, or else their best, running if possible.
func (h *Hacker) SuiteFor(host *Host) Kind {
	if host.Suite != "" {
		return kindOf(host.Suite)
	}
	best, highest := Cracking, 0
	for k := range h.Suites {
		s := &h.Suites[k]
		worth := 2 * s.Rating
		switch {
		case s.Rating == 0:
			continue
		case s.Running > 0 && Suites[k].ID == h.Last:
			return Kind(k)
		case s.Running > 0:
			worth += 4 * maxNumber
		case s.Crashed > 0:
			worth += 2 * maxNumber
		}
		if worth >= highest {
			best, highest = Kind(k), worth
		}
	}
	return best
}

// run sets a suite to work on the host faced.
func (g *Game) run(p *rule.Play, h *Hacker, k Kind) rule.Outcome {
	host, a := g.Host(h.At), g.attempt(p, "run", k.String(), h, k)
	level := levelOf(a.successes)
	h.Last = k.ID()
	if level == Nothing {
		g.tellFailure(p, &a, h, "roll")
		return g.conclude(p, h, &a, missed)
	}
	g.tell(p, &a, "successes", "%s gets %s from %s, using %s.", h.Name, level, host.Name, k)
	h.operate(p, Operation{k.ID(), host.ID})
	if host.Suite == "" || host.Suite == k.ID() {
		g.win(p, host, level)
	}
	return g.conclude(p, h, &a, got[level])
}

func (g *Game) tellFailure(p *rule.Play, a *attempt, h *Hacker, heading string) {
	sentence := "%s blocks %s’s %s suite."
	if a.lead == 0 {
		sentence = "%s ties with %s’s %s suite, so nothing happens."
	}
	g.tell(p, a, heading, sentence, g.Host(h.At).Name, h.Name, a.suite)
}

// operate keeps an operation going. When Memory can hold no more of them, the oldest gives way.
func (h *Hacker) operate(p *rule.Play, o Operation) {
	if slices.Contains(h.Operations, o) {
		return
	}
	if h.Operations = append(h.Operations, o); len(h.Operations) > h.Slots() {
		p.Say(rule.Everyone, "Memory is full, so the oldest operation ends.").See("operations")
		h.tidy()
	}
}

// win records what a host has given up.
func (g *Game) win(p *rule.Play, host *Host, level Level) {
	apparent := host.Apparent()
	apparent.Won = max(apparent.Won, level)
	if found := g.reveal(host); len(found) > 0 {
		p.Say(rule.Everyone, "The trail leads on to %s.", strings.Join(found, " and ")).As(rule.Good).See("hosts")
	}
}

// reveal finds the hosts behind one that has really given a full answer, and returns their names.
func (g *Game) reveal(host *Host) (found []string) {
	for i := range g.Hosts {
		if next := &g.Hosts[i]; next.Hidden && next.After == host.ID && host.Real.Won >= Full {
			next.Hidden, found = false, append(found, next.Name)
		}
	}
	return found
}

func (g *Game) infiltrate(p *rule.Play, h *Hacker) rule.Outcome {
	host := g.Host(h.At)
	a := g.attempt(p, "infiltrate", "Infiltrate", h, h.SuiteFor(host))
	level := levelOf(a.successes)
	switch {
	case level == Nothing:
		g.tellFailure(p, &a, h, "infiltration")
		return g.conclude(p, h, &a, missed)
	case level <= h.Identity:
		g.tell(p, &a, "infiltration", "%s gets no higher on %s, and is still %s.", h.Name, host.Name, h.Identity.Identity())
	default:
		h.Identity, host.Apparent().Forged = level, max(host.Apparent().Forged, level)
		g.tell(p, &a, "infiltration", "%s is logged in to %s as %s.", h.Name, host.Name, level.Identity())
	}
	outcome := g.conclude(p, h, &a, forged[level])
	h.Sneaking = false // a user has no need to hide
	g.challenge(p, h, host)
	return outcome
}

// Free is what a hacker can take from a host without a roll: what their identity allows, or what a crash has left.
func (h *Hacker) Free(host *Host) Level {
	switch apparent := host.Apparent(); {
	case apparent.Crashed && apparent.Ruined:
		return Scrap
	case apparent.Crashed:
		return Everything
	}
	return h.Identity
}

func (g *Game) take(p *rule.Play, h *Hacker) {
	host := g.Host(h.At)
	level := h.Free(host)
	if host.Apparent().Crashed {
		p.Say(rule.Everyone, "%s picks %s out of the wreck of %s.", h.Name, level, host.Name).As(rule.Good).See("cracking")
	} else {
		p.Say(rule.Everyone, "%s takes %s from %s, no questions asked.", h.Name, level, host.Name).As(rule.Good).See("infiltration")
	}
	switch {
	case host.Decoy && level >= Full:
		// A Decoy never grants so much. This identity or crash came before it, and belongs to the real host.
		host.Real.Won = max(host.Real.Won, level)
	case host.Decoy:
		p.Say(rule.Defence, "That came from the Decoy, so it is worthless.").See("deception")
	}
	g.win(p, host, level)
	if !host.Apparent().Crashed {
		g.challenge(p, h, host)
	}
}

func (g *Game) crack(p *rule.Play, h *Hacker) rule.Outcome {
	host := g.Host(h.At)
	h.Sneaking = false
	a := g.attempt(p, "crack", "Crack", h, Cracking)
	if a.successes == 0 {
		g.tellFailure(p, &a, h, "cracking")
	} else {
		g.tell(p, &a, "cracking", "%s tears a hole in %s.", h.Name, host.Name)
		g.harm(p, host, a.successes)
	}
	if !host.Evidence {
		p.Say(rule.Everyone, "Alarms go off, and the attack leaves evidence.").See("cracking")
	}
	host.Evidence, host.Alerted, g.Noticed = true, true, true
	return g.conclude(p, h, &a, damaged.Of(a.successes))
}

// overkill is how far damage can pass a host's Integrity before it ruins the data, unless the GM rules otherwise.
const overkill = 2

var salvage = []sheet.Option{
	{ID: "whole", Label: "The data survives", Detail: "Everything is there for the taking"},
	{ID: "ruined", Label: "The data is ruined", Detail: "Only a scrap is left"},
}

// harm adds damage to a host, which crashes at its Integrity. A Decoy never does.
func (g *Game) harm(p *rule.Play, host *Host, points int) {
	apparent := host.Apparent()
	if apparent.Damage = min(apparent.Damage+points, maxTime); apparent.Crashed || host.Decoy || apparent.Damage < host.Integrity {
		return
	}
	apparent.Crashed, host.Doubtful = true, false
	g.evict(host)
	p.Say(rule.Everyone, "%s crashes.", host.Name).As(rule.Good).See("cracking")
	ask := rule.Ask{ID: "salvage", By: rule.GM, Question: "Does the data survive the crash?", Rule: "cracking", Options: salvage}
	if apparent.Damage > host.Integrity+overkill {
		ask.Default = 1
	}
	if apparent.Ruined = p.Choose(ask) == "ruined"; apparent.Ruined {
		p.Say(rule.Everyone, "The data is ruined. Only a scrap is left.").As(rule.Bad)
	}
}

// evict ends every identity, Stealth Mode and operation in a host that has crashed, or turned out to be a Decoy.
func (g *Game) evict(host *Host) {
	for i := range g.Hackers {
		h := &g.Hackers[i]
		if h.At == host.ID {
			h.leave()
		}
		h.Operations = slices.DeleteFunc(h.Operations, func(o Operation) bool { return o.Host == host.ID })
	}
}

// leave gives up what holds only inside the host faced.
func (h *Hacker) leave() { h.Identity, h.Sneaking = Nothing, false }

func (g *Game) face(p *rule.Play, h *Hacker, host *Host) {
	h.leave()
	h.At, host.Hidden = host.ID, false
	if host.Scenery == "" {
		p.Say(rule.Everyone, "%s switches to %s.", h.Name, host.Name).See("hosts")
		return
	}
	p.Say(rule.Everyone, "%s switches to %s. %s", h.Name, host.Name, host.Scenery).See("hosts")
}

func (g *Game) sneak(p *rule.Play, h *Hacker, hours int) {
	host := g.Host(h.At)
	if hours > 0 {
		p.Say(rule.Everyone, "%s finds a back door after %s of research.", h.Name, rule.Count(hours, "hour", "hours")).See("sneaking")
		g.spendHours(p, hours)
	}
	h.Sneaking, host.Researched = true, true
	p.Say(rule.Everyone, "%s slips into %s in Stealth Mode.", h.Name, host.Name).See("sneaking")
}

// stayHidden is the roll to hide in a round with no other roll against the host.
func (g *Game) stayHidden(p *rule.Play, h *Hacker) {
	if !h.Sneaking || g.StealthAdds {
		return
	}
	host := g.Host(h.At)
	k := h.SuiteFor(host)
	hide := g.roll(p, "hide", "Hide", h.sum(k))
	search := g.oppose(p, "host", "Host", host.Difficulty(), hide)
	caughtBy := max(search.Minus(hide).Value(), 0)
	if h.tellHiding(p, caughtBy == 0, hide, search); caughtBy > 0 {
		g.counter(p, h, host, k, caughtBy)
		g.challenge(p, h, host)
	}
}

func (h *Hacker) tellHiding(p *rule.Play, hidden bool, throws ...rule.Throw) {
	if hidden {
		p.Say(rule.Everyone, "%s stays hidden.", h.Name).With(throws...).See("sneaking")
		return
	}
	p.Say(rule.Everyone, "The host’s sweep finds %s.", h.Name).With(throws...).As(rule.Bad).See("sneaking")
}
