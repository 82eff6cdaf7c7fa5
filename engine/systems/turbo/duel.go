package turbo

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

var blocked = rule.Outcome{Label: "Does no damage"}

// Exists reports whether there is such a hacker at all.
func (r *Rival) Exists() bool { return r.Suites > 0 }

// Initiative is the rival's Processor and Reflex.
func (r *Rival) Initiative() int { return r.Processor + r.Reflex }

// Initiative is the hacker's Processor, as it stands, and Reflex.
func (h *Hacker) Initiative() int { return h.Ceiling() + h.Reflex }

// Defended reports whether the host has a hacker of its own who is still online.
func (h *Host) Defended() bool { return h.RivalDown < h.Rival.Suites }

// Foe is the host whose defender is fighting the hacker, or nil.
func (g *Game) Foe(h *Hacker) *Host {
	if h.Duel == "" || !h.Online {
		return nil
	}
	if host := g.Host(h.Duel); host.Defended() {
		return host
	}
	return nil
}

func (g *Game) rivalsMove() bool { return g.Phase != Acting && g.Foe(g.Mover()) != nil }

// challenge starts a duel, if an alerted host has a defender. Stealth Mode keeps a hacker out of it, but no identity does.
func (g *Game) challenge(p *rule.Play, h *Hacker, host *Host) {
	if !host.Alerted || !host.Defended() || !h.Online || h.Sneaking || g.Foe(h) != nil {
		return
	}
	h.Duel, g.Noticed = host.ID, true
	order := "They move at the same instant."
	switch mine, theirs := h.Initiative(), host.Rival.Initiative(); {
	case mine > theirs:
		order = h.Name + " is quicker."
	case mine < theirs:
		order = host.Rival.Name + " is quicker."
	}
	p.Say(rule.Everyone, "%s comes out to defend %s. It’s a duel. %s", host.Rival.Name, host.Name, order).As(rule.Loud).See("duels")
}

// rivalSum is what the host's defender adds to a die: skill alone, if their Cracking is down.
func (h *Host) rivalSum() rule.Sum {
	r := &h.Rival
	skill := rule.Secret(rule.Defence, r.Skill, "Turbohacking", "duels")
	if h.RivalDisarmed {
		return rule.Sum{skill}
	}
	return rule.Sum{
		skill,
		rule.Secret(rule.Defence, r.Cracking, "Cracking", "duels"),
		rule.Secret(rule.Defence, min(r.Processor-r.Cracking, 0), "Processor limit", "rig"),
	}
}

// blow tells how an attack in a duel went, and returns its damage.
func (g *Game) blow(p *rule.Play, attacker, victim string, attack, parry rule.Throw) int {
	damage := attack.Minus(parry).Read(g.successes)
	p.Settled()
	sentence := "%s’s attack gets through to %s."
	if damage == 0 {
		sentence = "%s’s attack glances off %s."
	}
	p.Say(rule.Everyone, sentence, attacker, victim).With(attack, parry).See("duels")
	return damage
}

func (g *Game) rivalsBlow(p *rule.Play, h *Hacker, host *Host) int {
	r := &host.Rival
	attack := p.Roll(rule.Roll{ID: "strike", Name: r.Name, By: rule.Defender, Dice: dice.D6, Sum: host.rivalSum(), For: rule.Defence, Place: h.Duel})
	return g.blow(p, r.Name, h.Name, attack, g.roll(p, "parry", "Defend", h.sum(Cracking)))
}

func dealt(damage int) rule.Outcome {
	if damage == 0 {
		return blocked
	}
	return damaged.Of(damage)
}

// strike is the hacker's attack. At tied initiative the rival's is rolled too before either lands.
func (g *Game) strike(p *rule.Play, h *Hacker, host *Host) (outcome rule.Outcome, answered bool) {
	r, suffered := &host.Rival, 0
	attack := g.roll(p, "strike", "Attack", h.sum(Cracking))
	damage := g.blow(p, h.Name, r.Name, attack, g.oppose(p, "parry", r.Name, host.rivalSum(), attack))
	if answered = h.Initiative() == r.Initiative(); answered {
		suffered = g.rivalsBlow(p, h, host)
	}
	g.woundRival(p, host, damage)
	g.wound(p, g.Turn, suffered)
	return dealt(damage), answered
}

// wound shuts one of a hacker's running copies for each point of damage. The hacker picks which.
func (g *Game) wound(p *rule.Play, hacker, damage int) {
	h := &g.Hackers[hacker]
	if damage > 0 && h.Online && h.running() == 0 {
		h.drop()
		p.Say(rule.Everyone, "With no suite left running, %s is thrown offline.", h.Name).As(rule.Loud).See("duels")
	}
	for ; damage > 0 && h.running() > 0; damage-- {
		options, _ := h.suiteOptions(noSuite, Suite.Usable)
		if damage >= h.running() {
			options = options[:1] // all of them fall, so there is nothing to pick
		}
		h.crash(p, kindOf(p.Choose(rule.Ask{
			ID: "fall", By: rule.Hacker + rule.Seat(hacker), Rule: "duels", Options: options,
			Question: "Which suite crashes? " + rule.Numeral(damage) + " to go.",
		})))
	}
}

// losses are what a defender can give up. Of their suites only Cracking has a name, since no other counts in a duel.
var losses = []sheet.Option{
	{ID: "others", Label: "Keep Cracking", Detail: "Other suites crash instead"},
	{ID: "cracking", Label: "Give up Cracking", Detail: "Fight on skill alone until it is reloaded"},
}

// woundRival shuts one of the defender's suites for each point of damage. The defender picks which.
func (g *Game) woundRival(p *rule.Play, host *Host, damage int) {
	if damage == 0 || !host.Defended() {
		return
	}
	if host.RivalDown = min(host.RivalDown+damage, host.Rival.Suites); host.Defended() {
		host.RivalDisarmed = host.RivalDisarmed || p.Choose(rule.Ask{
			ID: "loss", By: rule.Defender, Rule: "duels", Options: losses,
			Question: host.Rival.Name + " loses " + rule.Count(damage, "suite", "suites") + ". Does Cracking stay up?",
		}) == "cracking"
		return
	}
	host.Beaten = true
	g.endDuels(host)
	p.Say(rule.Everyone, "%s’s last suite crashes. The duel is won.", host.Rival.Name).As(rule.Good).See("duels")
}

func (g *Game) endDuels(host *Host) {
	for i := range g.Hackers {
		if h := &g.Hackers[i]; h.Duel == host.ID {
			h.Duel = ""
		}
	}
}

// rivalActs carries out the defending hacker's move.
func (g *Game) rivalActs(p *rule.Play, c rule.Command) rule.Outcome {
	h, outcome := g.Mover(), passed
	host, endsTurn := g.Foe(h), g.Phase == RivalAfter
	g.Phase = Acting
	switch c.Action {
	case "strike":
		damage := g.rivalsBlow(p, h, host)
		g.wound(p, g.Turn, damage)
		outcome = dealt(damage)
	case "reload":
		host.RivalDown, host.RivalDisarmed = host.RivalDown-1, false
		p.Say(rule.Everyone, "%s reloads a suite.", host.Rival.Name).See("duels")
	case "withdraw":
		g.endDuels(host)
		p.Say(rule.Everyone, "%s breaks off the duel.", host.Rival.Name).See("duels")
	case rule.Use:
		p.Say(rule.Everyone, "%s runs a program in %s.", host.Rival.Name, host.Name).See("duels")
		p.Use(c.On)
	}
	if endsTurn {
		g.nextTurn()
	}
	return outcome
}
