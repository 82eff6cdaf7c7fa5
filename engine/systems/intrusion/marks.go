package intrusion

import "hackdeck/engine/rule"

// Marks is what outlasts the run. Their words use only names that the hackers know.
func (g *Game) Marks() []rule.Mark {
	var marks []rule.Mark
	for seat := range g.Seats() {
		marks = append(marks, g.marksOf(seat)...)
	}
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.Planted > 0 {
			// The next hacker may be a stranger, who must not learn the system's name from this.
			m := rule.Mark{Key: "planted:" + d.ID, Value: d.Planted, For: rule.Hackers}
			marks = append(marks, m.Counting(rule.Wording{
				Before: "Anyone can use the ", After: " vulnerabilities planted in a system here.",
				One: "Anyone can use the vulnerability planted in a system here.",
			}))
		}
	}
	return marks
}

// marksOf is one hacker's own marks.
func (g *Game) marksOf(seat rule.Seat) []rule.Mark {
	var marks []rule.Mark
	name := g.Hacker(seat).Name
	own := func(key string, value int, audience rule.Audience, text string) {
		marks = append(marks, rule.Mark{Holder: seat, Key: key, Value: value, For: audience, Text: text})
	}
	for d := range g.sessions(seat) {
		if d.Firewall && !d.Masked() && d.Number > 0 {
			own("firewall:"+d.ID, 1, rule.Everyone, name+" knows that "+d.Name+" is a firewall.")
		}
		if d.Expulsions > 0 {
			m := rule.Mark{Holder: seat, Key: "expelled:" + d.ID, Value: d.Expulsions, For: rule.Everyone}
			marks = append(marks, m.Counting(rule.Wording{
				Before: name + " is at ", Each: d.ExpulsionPenalty() / d.Expulsions,
				After: " against " + d.Called() + ", until reaching Privileged there.",
			}))
		}
		// A removed rootkit keeps its mark. If the mark were gone, the hacker would know of the removal.
		if d.Rootkit != NoRootkit {
			own("rootkit:"+d.ID, d.RootkitMargin+1, rule.Hackers, name+" left a rootkit on "+d.Called()+".")
			marks[len(marks)-1].With = "removed:" + d.ID
		}
		if d.Rootkit == Removed {
			own("removed:"+d.ID, 1, rule.Defence, "The rootkit on "+d.Name+" has been removed, and "+name+" does not know.")
		}
	}
	for _, kind := range kinds {
		best := Program{Kind: Kind(kind.ID)}
		for _, program := range g.Hacker(seat).Programs {
			if program.Written && program.Kind == best.Kind {
				best.Complexity = max(best.Complexity, program.Complexity)
			}
		}
		if best.Complexity > 0 {
			marks = append(marks, rule.Mark{
				Holder: seat, OnHacker: true, Key: "wrote:" + kind.ID, Value: best.Complexity, For: rule.Hackers,
				Text: name + " has written " + best.String() + ".",
			})
		}
	}
	return marks
}

// applyMarks applies the marks of earlier runs that a hacker meets.
func (g *Game) applyMarks(setup rule.Setup, seat rule.Seat) {
	mark := func(holder rule.Seat, key string, most int) int { return min(max(setup.Mark(holder, key), 0), most) }
	for d := range g.sessions(seat) {
		d.Planted, d.Expulsions = mark(rule.GM, "planted:"+d.ID, maxCounted), mark(seat, "expelled:"+d.ID, maxCounted)
		if margin := mark(seat, "rootkit:"+d.ID, maxCounted+1); margin > 0 {
			d.Rootkit, d.RootkitMargin = Installed+Rootkit(mark(seat, "removed:"+d.ID, 1)), margin-1
		}
		unmasked := mark(seat, "firewall:"+d.ID, 1) > 0
		if unmasked {
			d.Alias, d.PassesFor = "", ""
		}
		if unmasked || d.Expulsions > 0 || d.Rootkit != NoRootkit {
			g.discoverHost(d.Host)
		}
	}
	// A firewall cannot pass for a system that a hacker has a rootkit or a history in.
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.Masked() {
			if behind := g.Session(seat, g.hostWithID(d.PassesFor)); behind.Expulsions > 0 || behind.Rootkit != NoRootkit {
				d.Alias, d.PassesFor = "", ""
			}
		}
	}
	for _, kind := range kinds {
		if complexity := mark(seat, "wrote:"+kind.ID, maxComplexity); complexity > 0 {
			g.Hacker(seat).install(Program{Kind(kind.ID), complexity, true})
		}
	}
}
