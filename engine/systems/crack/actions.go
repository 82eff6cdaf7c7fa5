package crack

import "hackdeck/engine/rule"

// The actions, beside the three Ways.
const (
	enter      = "enter"
	plant      = "plant"
	remove     = "remove"
	trace      = "trace"
	pass       = "pass"
	disconnect = "disconnect"
)

var (
	passes      = rule.Outcome{Label: "Sits this round out"}
	disconnects = rule.Outcome{Label: "Disconnects"}
)

// Actions implements rule.Game.
func (g *Game) Actions(seat rule.Seat) []rule.Action {
	switch {
	case g.allGone():
		return nil
	case seat == rule.GM:
		return g.gmActions()
	case seat == rule.Defender:
		return g.uses(seat)
	case !g.Hacker(seat).Ready():
		return nil
	}
	var actions []rule.Action
	if g.Rootkit != NoRootkit && !g.In() {
		actions = append(actions, rule.Action{
			ID: enter, Label: "Use the rootkit", Detail: "Straight in: no roll, no Trace", Rule: "rootkit", Placement: rule.Main,
		})
	}
	if g.In() && g.Scrambled() {
		actions = append(actions, g.offer(Decrypt, "Decrypt", "Unscramble the data"))
	}
	if g.Physical && g.Rootkit == NoRootkit {
		actions = append(actions, rule.Action{
			ID: plant, Label: "Plant a rootkit by hand", Detail: "In person, with no roll", Rule: "rootkit", Placement: rule.Main,
		})
	}
	switch {
	case !g.In():
		actions = append(actions, g.offer(Crack, "Crack", "Fast and obvious"), g.offer(Exploit, "Exploit", "Slow and quiet"))
	case g.Rootkit == NoRootkit:
		for _, way := range [...]Way{Crack, Exploit} {
			deeper := g.offer(way, way.String()+" deeper", "Towards a rootkit")
			if g.Scrambled() && !g.AfterRootkit {
				deeper.Placement = rule.More
			}
			actions = append(actions, deeper)
		}
	}
	if g.In() && g.Rootkit != NoRootkit {
		check := rule.Action{ID: enter, Label: "Try the rootkit", Detail: "See if it is still there", Rule: "rootkit"}
		if !g.Scrambled() {
			check.Placement = rule.Main
		}
		actions = append(actions, check)
	}
	leave := rule.Action{
		ID: disconnect, Label: "Disconnect", Detail: "The run ends", Rule: "access",
		Warning: "This ends the run. The next one starts from outside, unless you have left a rootkit.",
	}
	actions = append(actions, g.uses(seat)...)
	if g.Any(func(other *Cracker) bool { return other.Seat != seat && !other.Gone }) {
		leave.Detail, leave.Warning = "The others carry on", "You cannot come back in this run. The others carry on without you."
		actions = append(actions, rule.Action{ID: pass, Label: "Sit this round out", Detail: "No roll, so no Trace", Rule: "crew"})
	}
	return append(actions, leave)
}

func (g *Game) offer(way Way, label, detail string) rule.Action {
	return rule.Action{ID: string(way), Label: label, Detail: detail, Rule: string(way), Placement: rule.Main, OddsFor: g.numbers()}
}

func (g *Game) gmActions() []rule.Action {
	var actions []rule.Action
	switch {
	case g.Rootkit == Planted:
		actions = append(actions, rule.Action{ID: remove, Label: "Remove the rootkit", Detail: "The players are not told", Rule: "rootkit"})
	case g.Rootkit == Removed || !g.Physical:
		actions = append(actions, rule.Action{
			ID: plant, Label: "Grant a rootkit", Detail: "Someone got at the machine in person", Rule: "rootkit",
		})
	}
	if g.TraceOnce && g.Any(func(h *Cracker) bool { return h.Exposed && g.hunting(h) }) {
		actions = append(actions, rule.Action{ID: trace, Label: "Roll the Trace now", Detail: "If the break-in ends here", Rule: "trace"})
	}
	return actions
}

// Do implements rule.Game.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	if c.Seat.IsHacker() {
		g.Latest = int(c.Seat - rule.Hacker)
	}
	h := &g.Crew[g.Latest]
	outcome := g.act(p, h, c)
	g.Read = g.met(objectiveData)
	if c.Seat.IsHacker() {
		h.Acted = true
		g.closeRound()
	}
	if g.runTraces(p, c) {
		return andLogged(outcome)
	}
	return outcome
}

func (g *Game) act(p *rule.Play, h *Cracker, c rule.Command) rule.Outcome {
	switch c.Action {
	case enter:
		return g.enter(p, h)
	case plant:
		return g.plantByHand(p, c.Seat)
	case remove:
		return g.removeRootkit(p)
	case trace:
		return callsTrace
	case rule.Use:
		return g.use(p, c)
	case pass:
		p.Say(rule.Everyone, "%s sits this round out.", h.Name).See("crew")
		return passes
	case disconnect:
		h.Gone = true
		p.Say(rule.Everyone, "%s disconnects.", h.Name)
		return disconnects
	case string(Decrypt):
		return g.decrypt(p, h)
	}
	return g.intrude(p, h, Way(c.Action))
}
