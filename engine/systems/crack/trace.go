package crack

import "hackdeck/engine/rule"

const exploitCover = 2

var callsTrace = rule.Outcome{Label: "The hacker covers their tracks"}

func andLogged(o rule.Outcome) rule.Outcome {
	if o == callsTrace {
		return rule.Outcome{Label: "The hacker is logged", Risk: "traced"}
	}
	o.Label, o.Risk = o.Label+", and is logged", "traced"
	return o
}

// hunting reports whether a Trace can still log the hacker in this run.
func (g *Game) hunting() bool { return g.Trace && !g.Logged && !g.TraceRun }

// traceDue reports whether a Trace follows the command that has just been carried out.
func (g *Game) traceDue(c rule.Command) bool {
	switch {
	case !g.hunting():
		return false
	case !g.TraceOnce:
		return Way(c.Action) == Crack || Way(c.Action) == Exploit
	case c.Action == trace:
		return true
	}
	return g.Exposed && g.intrusionOver()
}

// intrusionOver reports whether the hacker has got as far in as the goal needs, has left, or is out of time.
func (g *Game) intrusionOver() bool {
	if g.Gone || g.Moves == g.Limit {
		return true
	}
	if g.AfterRootkit {
		return g.Rootkit == Planted
	}
	return g.In()
}

// traceSum is what the hacker resists a Trace with, after a roll made one way. The one Trace at the end looks back
// over the whole intrusion, so a single Crack loses the cover of every Exploit.
func (g *Game) traceSum(after Way) rule.Sum {
	if g.TraceOnce && (g.Cracked || after == Crack) || !g.TraceOnce && after != Exploit {
		return g.sum()
	}
	return g.sum(rule.Known(exploitCover, "Exploit", "trace"))
}

// runTrace reports whether the hacker is logged. They are told nothing either way, so the roll is the GM's.
func (g *Game) runTrace(p *rule.Play, after Way) bool {
	throw, _ := g.roll(p, rule.Roll{ID: trace, Name: "Trace", By: rule.GM, For: rule.GMOnly, Sum: g.traceSum(after)}, 0)
	// One that is called early covers only the rolls so far, or ending the run and playing on would dodge the rest.
	if g.TraceOnce {
		g.Exposed, g.TraceRun = false, g.intrusionOver()
	}
	if throw.AtLeast(1) {
		p.Say(rule.GMOnly, "The Trace loses the trail.").With(throw).See("trace")
		return false
	}
	g.Logged = true
	p.Say(rule.GMOnly, "The Trace logs the address.").With(throw).As(rule.Loud).See("trace")
	return true
}
