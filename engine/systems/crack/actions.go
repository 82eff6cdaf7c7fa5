package crack

import "hackdeck/engine/rule"

// The actions, beside the three Ways.
const (
	enter      = "enter"
	plant      = "plant"
	remove     = "remove"
	trace      = "trace"
	disconnect = "disconnect"
)

var disconnects = rule.Outcome{Label: "Disconnects"}

// Actions implements rule.Game.
func (g *Game) Actions(seat rule.Seat) []rule.Action {
	switch {
	case g.Gone:
		return nil
	case seat == rule.GM:
		return g.gmActions()
	case seat == rule.Defender:
		return g.uses(seat)
	}
	var actions []rule.Action
	if g.Rootkit != NoRootkit && !g.In() {
		actions = append(actions, rule.Action{
			ID: enter, Label: "Use the rootkit", Detail: "Past security, firewall and Trace", Rule: "rootkit", Placement: rule.Main,
		})
	}
	if g.In() && g.Scrambled() {
		actions = append(actions, g.offer(Decrypt, "Decrypt", "Unscramble the data"))
	}
	switch {
	case !g.In():
		actions = append(actions, g.offer(Crack, "Crack", "Fast and obvious"), g.offer(Exploit, "Exploit", "Slow and quiet"))
	case g.Rootkit == NoRootkit:
		for _, way := range [...]Way{Crack, Exploit} {
			deeper := g.offer(way, way.String()+" deeper", "For a rootkit")
			if g.Scrambled() && !g.AfterRootkit {
				deeper.Placement = rule.More
			}
			actions = append(actions, deeper)
		}
	}
	if g.In() && g.Rootkit != NoRootkit {
		check := rule.Action{ID: enter, Label: "Try the rootkit", Detail: "To see that it is still there", Rule: "rootkit"}
		if g.AfterRootkit && !g.Scrambled() {
			check.Placement = rule.Main
		}
		actions = append(actions, check)
	}
	leave := rule.Action{ID: disconnect, Label: "Disconnect", Detail: "The run ends", Rule: "access"}
	if g.In() && g.Rootkit != NoRootkit && !g.Scrambled() {
		leave.Placement = rule.Main
	}
	if g.Physical && g.Rootkit == NoRootkit {
		actions = append(actions, rule.Action{
			ID: plant, Label: "Plant a rootkit by hand", Detail: "At the machine itself: no roll", Rule: "rootkit", Placement: rule.Main,
		})
	}
	return append(append(actions, g.uses(seat)...), leave)
}

func (g *Game) offer(way Way, label, detail string) rule.Action {
	return rule.Action{ID: string(way), Label: label, Detail: detail, Rule: string(way), Placement: rule.Main, OddsFor: g.numbers()}
}

func (g *Game) gmActions() []rule.Action {
	var actions []rule.Action
	switch {
	case g.Rootkit == Planted:
		actions = append(actions, rule.Action{ID: remove, Label: "Remove the rootkit", Detail: "The hacker is not told", Rule: "rootkit"})
	case g.Rootkit == Removed || !g.Physical:
		actions = append(actions, rule.Action{
			ID: plant, Label: "Grant a rootkit", Detail: "The hacker got at the machine itself: no roll", Rule: "rootkit",
		})
	}
	if g.TraceOnce && g.Exposed && g.hunting() {
		actions = append(actions, rule.Action{ID: trace, Label: "Roll the Trace now", Detail: "If the story ends the intrusion here", Rule: "trace"})
	}
	return actions
}

// Do implements rule.Game.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	outcome := g.act(p, c)
	g.Read = g.met(objectiveData)
	if c.Seat.IsHacker() {
		g.Moves++
	}
	if g.traceDue(c) && g.runTrace(p, Way(c.Action)) {
		return andLogged(outcome)
	}
	return outcome
}

func (g *Game) act(p *rule.Play, c rule.Command) rule.Outcome {
	switch c.Action {
	case enter:
		return g.enter(p)
	case plant:
		return g.plantByHand(p)
	case remove:
		return g.removeRootkit(p)
	case trace:
		return callsTrace
	case rule.Use:
		return g.use(p, c)
	case disconnect:
		g.Gone = true
		p.Say(rule.Everyone, "%s disconnects.", g.Name)
		return disconnects
	case string(Decrypt):
		return g.decrypt(p)
	}
	return g.intrude(p, Way(c.Action))
}
