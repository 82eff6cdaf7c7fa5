package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// countermeasures are in order of the Force that suggests them: four from 1, four more from 4, and the rest from 7.
var countermeasures = []sheet.Option{
	{ID: "crash", Label: "Crash", Detail: "Stops one suite"},
	{ID: "warning", Label: "Warning", Detail: "Does no harm"},
	{ID: "erase", Label: "Erase", Detail: "Lowers a suite, for good"},
	{ID: "derezz", Label: "Derezz", Detail: "Scrambles symbols and images"},
	{ID: "trojan", Label: "Trojan", Detail: "A suite secretly loses 1"},
	{ID: "tracer", Label: "Tracer", Detail: "Secretly finds where the hacker is"},
	{ID: "decoy", Label: "Decoy", Detail: "Secretly swaps in a false host"},
	{ID: "worms", Label: "Worms", Detail: "Hog 1 Memory until purged"},
	{ID: "overload", Label: "Overload", Detail: "Burns 1 Processor or Memory"},
	{ID: "spawn", Label: "Spawn", Detail: "Eats a suite point each round"},
	{ID: "psycho", Label: "Psycho", Detail: "Brainwashes the hacker"},
}

// Prefixes for the IDs of the GM's own countermeasures and of custom programs, among the standard ones.
const (
	ownPrefix     = "own:"
	programPrefix = "program:"
)

var (
	somethingElse = sheet.Option{ID: "other", Label: "Something else", Detail: "Any other countermeasure"}
	components    = []sheet.Option{{ID: "processor", Label: "Processor"}, {ID: "memory", Label: "Memory"}}
)

// arsenal is what the host has to hand, and the standard countermeasures that it lacks.
func (h *Host) arsenal() (ready, rest []sheet.Option) {
	suggested := len(countermeasures)
	switch {
	case h.Force < 4:
		suggested = 4
	case h.Force < 7:
		suggested = 8
	}
	ready = make([]sheet.Option, 0, len(countermeasures)+1)
	for i, c := range countermeasures {
		if slices.Contains(h.Arsenal, c.ID) || len(h.Arsenal) == 0 && i < suggested {
			ready = append(ready, c)
		} else {
			rest = append(rest, c)
		}
	}
	for _, name := range h.Own {
		ready = append(ready, sheet.Option{ID: ownPrefix + name, Label: name, Detail: "Leaves a condition with this name"})
	}
	for _, c := range h.Customs {
		if c.Usable && !c.Off {
			ready = append(ready, sheet.Option{ID: programPrefix + c.ID, Label: c.Name, Detail: "Custom program"})
		}
	}
	return ready, rest
}

func (h *Host) pickCountermeasure(p *rule.Play) string {
	ready, rest := h.arsenal()
	if len(rest) > 0 {
		ready = append(ready, somethingElse)
	}
	ask := rule.Ask{ID: "countermeasure", By: rule.Defender, Question: "How does " + h.Name + " strike back?", Rule: "countermeasures", Options: ready}
	if id := p.Choose(ask); id != somethingElse.ID {
		return id
	}
	ask.Options = rest
	return p.Choose(ask)
}

// counter hits a hacker with one of the host's countermeasures. They were using the suite used, and lost by margin.
func (g *Game) counter(p *rule.Play, h *Hacker, host *Host, used Kind, margin int) {
	g.Noticed, host.Alerted = true, true
	h.leave()
	id := host.pickCountermeasure(p)
	if name, own := strings.CutPrefix(id, ownPrefix); own {
		if !slices.Contains(h.Conditions, name) && len(h.Conditions) < maxNumber {
			h.Conditions = append(h.Conditions, name)
		}
		sayHit(p, "%s hits %s with a countermeasure: %s.", host.Name, h.Name, name)
		return
	}
	if program, custom := strings.CutPrefix(id, programPrefix); custom {
		p.Say(rule.Everyone, "%s strikes back with a program of its own.", host.Name).As(rule.Bad).See("countermeasures")
		p.Use(program)
		return
	}
	switch id {
	case "warning", "trojan", "tracer", "decoy":
		h.warn(p, id, host, used)
	default:
		g.assault(p, id, h, used, margin)
	}
}

func sayHit(p *rule.Play, format string, args ...any) {
	p.Say(rule.Everyone, format, args...).As(rule.Loud).See("countermeasures")
}

// victim asks the defence which suite suffers, and returns noSuite if none can.
func (h *Hacker) victim(p *rule.Play, question string, used Kind, fits func(Suite) bool) Kind {
	options, at := h.suiteOptions(used, fits)
	if len(options) == 0 {
		return noSuite
	}
	return kindOf(p.Choose(rule.Ask{ID: "victim", By: rule.Defender, Question: question, Rule: "countermeasures", Options: options, Default: at}))
}

// warn carries out a Warning, or one of the three countermeasures that must look exactly like it.
func (h *Hacker) warn(p *rule.Play, id string, host *Host, used Kind) {
	// The suite is picked first: a hacker who read the warning and was still kept waiting would know of the Trojan.
	infected := noSuite
	if id == "trojan" {
		infected = h.victim(p, "Which suite does the Trojan infect?", used, Suite.owned)
	}
	p.Say(rule.Everyone, "%s spots %s, and sends a warning.", host.Name, h.Name).See("countermeasures")
	host.Warned = true
	switch {
	case infected != noSuite:
		s := &h.Suites[infected]
		s.Trojan = min(s.Trojan+1, s.Rating)
		p.Say(rule.Defence, "A Trojan secretly infects %s. It is really %d, but still shows %d.", infected, s.True(), s.Rating).As(rule.Loud).See("deception")
	case id == "tracer":
		h.Traced = true
		p.Say(rule.Defence, "A Tracer secretly finds out where %s is.", h.Name).As(rule.Loud).See("countermeasures")
	case id == "decoy":
		host.Bogus, host.Decoy = *host.Apparent(), true
		p.Say(rule.Defence, "A Decoy secretly takes the place of %s.", host.Name).As(rule.Loud).See("deception")
	}
}

// assault carries out a countermeasure that the hacker sees.
func (g *Game) assault(p *rule.Play, id string, h *Hacker, used Kind, margin int) {
	g.Hurt = g.Hurt || id != "crash" && id != "derezz" // neither harms the suites, the rig or the mind
	switch id {
	case "crash":
		if k := h.victim(p, "Which suite crashes?", used, Suite.Usable); k != noSuite {
			h.crash(p, k)
		}
	case "erase":
		if k := h.victim(p, "Which suite loses "+rule.Numeral(margin)+"?", used, Suite.owned); k != noSuite {
			sayHit(p, "Erase burns %s down to %d, for good.", k, h.wear(k, margin))
		}
	case "derezz":
		h.Derezzed = true
		sayHit(p, "Derezz: every symbol and image that %s sees is scrambled.", h.Name)
	case "worms":
		h.Worms = min(h.Worms+1, maxNumber)
		sayHit(p, "Worms crawl into the rig. Memory is down to %d.", h.Slots())
	case "overload":
		h.overload(p)
	case "spawn":
		h.Spawn = min(h.Spawn+1, maxNumber)
		sayHit(p, "A Spawn gets into the rig. It eats a point from a suite every round, until it is purged.")
	case "psycho":
		h.Brainwashed = true
		sayHit(p, "Psycho: pulsing light floods the link, and %s is brainwashed.", h.Name)
	}
	h.squeeze(p, used)
	h.tidy()
}

func (h *Hacker) overload(p *rule.Play) {
	ask := rule.Ask{ID: "component", By: rule.Defender, Question: "What does the Overload burn?", Rule: "countermeasures", Options: components}
	if p.Choose(ask) == "processor" {
		h.BurntProcessor = min(h.BurntProcessor+1, h.Processor)
		sayHit(p, "An Overload burns the Processor down to %d.", h.Ceiling())
		return
	}
	h.BurntMemory = min(h.BurntMemory+1, h.Memory)
	sayHit(p, "An Overload burns Memory down to %d.", h.Slots())
}
