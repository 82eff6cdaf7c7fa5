package crack

import "hackdeck/engine/rule"

const exploitCover = 2

var callsTrace = rule.Outcome{Label: "Nobody is logged"}

func andLogged(o rule.Outcome) rule.Outcome {
	if o == callsTrace {
		return rule.Outcome{Label: "The Trace logs an address", Risk: "traced"}
	}
	o.Label, o.Risk = o.Label+", and is logged", "traced"
	return o
}

// hunting reports whether a Trace can still log a hacker in this run.
func (g *Game) hunting(h *Cracker) bool { return g.Trace && !h.Logged && !h.TraceRun }

// runTraces rolls every Trace that follows the command just carried out, and reports whether anyone is logged.
func (g *Game) runTraces(p *rule.Play, c rule.Command) (logged bool) {
	for i := range g.Crew {
		h := &g.Crew[i]
		var after Way
		if h.Seat == c.Seat {
			after = Way(c.Action)
		}
		due := after == Crack || after == Exploit
		if g.TraceOnce {
			due = h.Exposed && (c.Action == trace || g.intrusionOver(h))
		}
		if due && g.hunting(h) && g.runTrace(p, h, after) {
			logged = true
		}
	}
	return logged
}

// intrusionOver reports whether a hacker has got as far in as the goal needs, has left, or is out of time.
func (g *Game) intrusionOver(h *Cracker) bool {
	if h.Gone || g.Limit > 0 && g.Round == g.Limit {
		return true
	}
	if g.AfterRootkit {
		return g.Rootkit == Planted
	}
	return g.In()
}

// traceSum is what a hacker resists a Trace with, after a roll made one way. The one Trace at the end looks back
// over their whole intrusion, so a single Crack loses the cover of every Exploit.
func (g *Game) traceSum(h *Cracker, after Way) rule.Sum {
	if g.TraceOnce && (h.Cracked || after == Crack) || !g.TraceOnce && after != Exploit {
		return h.sum()
	}
	return h.sum(rule.Known(exploitCover, "Exploit", "trace"))
}

// runTrace reports whether the hacker is logged. They are told nothing either way, so the roll is the GM's.
func (g *Game) runTrace(p *rule.Play, h *Cracker, after Way) bool {
	r := rule.Roll{ID: trace, Name: "Trace", By: rule.GM, Place: g.place(h), For: rule.GMOnly, Sum: g.traceSum(h, after)}
	if !g.alone() {
		r.Name = "Trace on " + h.Name
	}
	throw, _ := g.roll(p, r, 0)
	// One that is called early covers only the rolls so far, or ending the run and playing on would dodge the rest.
	if g.TraceOnce {
		h.Exposed, h.TraceRun = false, g.intrusionOver(h)
	}
	if throw.AtLeast(1) {
		p.Say(rule.GMOnly, "%s shakes off the Trace.", h.Name).With(throw).See("trace")
		return false
	}
	h.Logged = true
	p.Say(rule.GMOnly, "The Trace logs %s’s address.", h.Name).With(throw).As(rule.Loud).See("trace")
	return true
}
