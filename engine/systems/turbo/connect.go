package turbo

import "hackdeck/engine/rule"

var connected = rule.Outcome{Label: "Gets online", Success: true}

func (g *Game) connect(p *rule.Play, h *Hacker) rule.Outcome {
	mine := g.roll(p, "connect", "Connect", rule.Sum{
		rule.Known(h.Communications, "Communications", "connecting"), rule.Known(h.Intellect, "Intellect", "connecting"),
	})
	theirs := g.oppose(p, "domain", "Local domain", rule.Sum{
		rule.Secret(rule.Defence, g.Domain.Security, "Domain Security", "connecting"),
		rule.Secret(rule.Defence, g.Domain.Static, "Static", "connecting"),
	}, mine)
	successes := mine.Minus(theirs).Read(g.successes)
	p.Settled()
	if successes == 0 {
		p.Say(rule.Everyone, "%s can’t connect: too much static.", h.Name).With(mine, theirs).As(rule.Bad).See("connecting")
		return missed
	}
	h.Online, h.Left = true, min(successes*g.Domain.Timer, maxTime)
	p.Say(rule.Everyone, "%s is online, and reaches %s.", h.Name, g.Host(h.At).Name).With(mine, theirs).As(rule.Good).See("connecting")
	if h.Left > 0 {
		p.Say(rule.Defence, "The hunter-killers come in %s.", rule.Count(h.Left, "round", "rounds")).See("timer")
	}
	return connected
}

// drop takes the hacker offline, out of every host and duel.
func (h *Hacker) drop() {
	h.leave()
	h.Online, h.Left, h.Duel, h.Operations = false, 0, "", nil
}

// countDown uses up a round of the hacker's time online.
func (g *Game) countDown(p *rule.Play, h *Hacker) {
	if h.Left == 0 {
		return
	}
	if h.Left--; h.Left == 0 {
		h.drop()
		g.Noticed = true
		p.Say(rule.Everyone, "The domain’s hunter-killers arrive, and cut %s off.", h.Name).As(rule.Loud).See("timer")
	}
}
