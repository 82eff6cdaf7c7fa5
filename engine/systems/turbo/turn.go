package turbo

import (
	"slices"

	"hackdeck/engine/rule"
)

// Do implements rule.Game.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	h := g.Mover()
	g.Acted = g.Turn
	switch {
	case c.Seat == rule.GM:
		g.referee(p, c)
		return arranged
	case c.Seat == rule.Defender:
		return g.rivalActs(p, c)
	case h.Downtime:
		return g.spendDowntime(p, h, c)
	case g.arrange(p, h, c):
		return arranged
	}
	foe, wasOnline := g.Foe(h), h.Online
	g.Phase = Acting
	rivalIsNext := foe != nil && h.Initiative() >= foe.Rival.Initiative()
	hadSpawn := h.Spawn > 0

	var outcome rule.Outcome
	if c.Action == "strike" {
		var answered bool
		outcome, answered = g.strike(p, h, foe)
		rivalIsNext = rivalIsNext && !answered
	} else {
		outcome = g.act(p, h, c)
	}

	// A Spawn or a timer starts with the round after the one that brought it.
	if hadSpawn {
		g.feedSpawn(p, h)
	}
	if wasOnline {
		g.countDown(p, h)
	}
	if rivalIsNext && g.Foe(h) != nil {
		g.Phase = RivalAfter
	} else {
		g.nextTurn()
	}
	return outcome
}

// arrange carries out a command that takes no time, and reports whether it was one.
func (g *Game) arrange(p *rule.Play, h *Hacker, c rule.Command) bool {
	switch c.Action {
	case "face":
		g.face(p, h, g.Host(c.On))
	case "unload":
		p.Say(rule.Everyone, "%s unloads a copy of %s.", h.Name, h.unload(c.On)).See("rig")
	case "stop":
		i := slices.IndexFunc(h.Operations, func(o Operation) bool { return o.id() == c.On })
		p.Say(rule.Everyone, "%s ends %s.", h.Name, g.describeOperation(h.Operations[i])).See("operations")
		h.Operations = slices.Delete(h.Operations, i, i+1)
	case "surface":
		h.Sneaking = false
		p.Say(rule.Everyone, "%s drops out of Stealth Mode.", h.Name).See("sneaking")
	case "disconnect":
		h.drop()
		p.Say(rule.Everyone, "%s disconnects.", h.Name).See("connecting")
	case "downtime":
		h.drop()
		h.Downtime = true
		p.Say(rule.Everyone, "%s logs off for some downtime.", h.Name).See("downtime")
	default:
		return false
	}
	return true
}

func (o Operation) id() string { return o.Suite + "/" + o.Host }

func (g *Game) describeOperation(o Operation) string {
	return kindOf(o.Suite).String() + " on " + g.Host(o.Host).Name
}

// act carries out a command that takes the hacker's round.
func (g *Game) act(p *rule.Play, h *Hacker, c rule.Command) rule.Outcome {
	outcome := passed
	switch c.Action {
	case "run":
		if c.On == "" {
			return g.run(p, h, h.SuiteFor(g.Host(h.At)))
		}
		return g.run(p, h, kindOf(c.On))
	case "infiltrate":
		return g.infiltrate(p, h)
	case "crack":
		return g.crack(p, h)
	case "connect":
		return g.connect(p, h)
	case "sneak":
		p.Settled()
		g.sneak(p, h, c.Int("hours"))
		return passed
	case "audit":
		outcome = g.audit(p, h)
	case "take":
		g.take(p, h)
	case "load":
		h.load(p, c.On)
		outcome = loaded
	case "purge":
		h.purge(p)
	case "wait":
		p.Say(rule.Everyone, "%s lets a round go by.", h.Name).See("rounds")
	case rule.Use:
		p.Say(rule.Everyone, "%s runs %s.", h.Name, h.custom(c.On).Name).See("programs")
		p.Use(c.On)
	}
	p.Settled()
	g.stayHidden(p, h)
	return outcome
}

// nextTurn passes play to the next hacker, or first to their rival if the rival is quicker.
func (g *Game) nextTurn() {
	// Downtime lies between scenes, so a round passes only if somebody is still in this one.
	inScene := false
	for i := range g.Hackers {
		inScene = inScene || !g.Hackers[i].Downtime
	}
	if g.Turn = (g.Turn + 1) % len(g.Hackers); g.Turn == 0 && inScene {
		g.Round = min(g.Round+1, maxTime)
	}
	g.openTurn()
}

// skipAbsentRival ends the turn of a hacker who has acted, if the rival who was to move next is out of the duel.
func (g *Game) skipAbsentRival() {
	if g.Phase == RivalAfter && g.Foe(g.Mover()) == nil {
		g.nextTurn()
	}
}

func (g *Game) openTurn() {
	g.Phase = Acting
	if foe := g.Foe(g.Mover()); foe != nil && foe.Rival.Initiative() > g.Mover().Initiative() {
		g.Phase = RivalFirst
	}
}
