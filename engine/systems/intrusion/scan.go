package intrusion

import (
	"slices"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

// leastTL is the first tech level that has computers.
const leastTL = 7

var (
	finds          = rule.Outcome{Label: "Finds {n} without a fight", Success: true}
	findsNothing   = rule.Outcome{Label: "Finds nothing"}
	findsInContest = rule.Outcome{Label: "Wins a fight and finds {n}", Success: true}
	holdsOn        = rule.Outcome{Label: "Stays in, but finds nothing"}
	expelled       = rule.Outcome{Label: "Is expelled", Risk: "expelled"}
)

// secret is a term that comes from the target's stats.
func (g *Game) secret(value int, label, heading string) rule.Term {
	return rule.Secret(g.statsAudience(), value, label, heading)
}

// statsAudience is who may see the target's stats.
func (g *Game) statsAudience() rule.Audience { return rule.Defence.OpenIf(g.OpenStats) }

// hacking is the effective skill for a Hacking roll against a system: the terms that every such roll has, and its own.
func (g *Game) hacking(d Session, own ...rule.Term) rule.Sum {
	common := g.commonTerms(d)
	return slices.Concat(common[:], own)
}

// hackingTotal is the total of hacking, without the cost of building it.
func (g *Game) hackingTotal(d Session, own rule.Sum) int {
	common := g.commonTerms(d)
	return rule.Sum(common[:]).Total() + own.Total()
}

func (g *Game) commonTerms(d Session) [3]rule.Term {
	lead := d.Hacker.TL - d.TL
	if g.StatsHidden {
		lead = 0
	}
	return [...]rule.Term{
		rule.Known(d.Hacker.Skill, "Computer Hacking", "skill"),
		g.secret(5*lead, "Tech level", "skill"),
		rule.Known(d.ExpulsionPenalty(), "Expelled before", "expulsion"),
	}
}

// attempt rolls for one of the hacker's actions, and returns the margin. The least skill of 3 counts every modifier.
func (g *Game) attempt(p *rule.Play, d Session, r rule.Roll) rule.Throw {
	r.By, r.For, r.Place = d.Seat, rule.Everyone, d.Place()
	r = gurps.Prepare(p, r)
	if r.Sum.Total() >= gurps.LeastSkill {
		return gurps.Roll(p, r).Throw
	}
	if known, _ := r.Sum.SeenBy(rule.Hacker); g.OpenStats && known.Total() < gurps.LeastSkill {
		p.Refuse("Effective skill is under 3, so this cannot be tried.")
	}
	// The roll cannot succeed, but skipping it would tell the hacker how low the secret total is.
	r.Verdict = func(int, int) (string, bool) { return "fails: effective skill is under 3", false }
	return p.Roll(r).Map(func(int) int { return -1 })
}

func stealthTerm(stealth int) rule.Term { return rule.Known(-stealth, "Stealth", "stealth") }

func encryptionPenalty(complexity int) int { return -(complexity + 1) / 2 }

func (g *Game) scanSkill(d Session, stealth int) rule.Sum {
	own := g.scanTerms(d, stealth)
	return g.hacking(d, own[:]...)
}

func (g *Game) scanTerms(d Session, stealth int) [5]rule.Term {
	return [...]rule.Term{
		g.secret(-d.Complexity, "Complexity", "complexity"),
		g.secret(-d.Hardening, "Hardening", "scan"),
		g.secret(encryptionPenalty(d.Encryption), "Memory Encryption", "programs"),
		d.Hacker.drill(ScanDrill),
		stealthTerm(stealth),
	}
}

// scan looks for vulnerabilities. A contest, if it comes to one, decides how many.
func (g *Game) scan(p *rule.Play, d Session, stealth int) rule.Outcome {
	r := rule.Roll{ID: "scan", Name: "Scan", Sum: g.scanSkill(d, stealth)}
	if !g.has(generousScans) {
		r.Spare = 3
	}
	probe := g.attempt(p, d, r)
	met := g.detect(p, d, stealth, true)
	switch {
	case met.result == unopposed:
		return g.yield(p, d, probe)
	case met.result == won && probe.AtLeast(0):
		n := 1 + met.lead.Every(3)
		g.gainVulnerabilities(p, d, n, probe, "contest")
		if probe.Peek() < r.Spare {
			p.Say(rule.Everyone, "After a fight, a bare success is enough.").See("contest")
		}
		return findsInContest.Of(n)
	}
	p.Say(rule.Everyone, "%s’s scan comes to nothing.", d.Hacker.Name).With(probe).See("contest")
	if met.result == thrownOut {
		g.expel(p, d)
		return expelled
	}
	return holdsOn
}

// yield is what a scan finds when nothing stands in its way.
func (g *Game) yield(p *rule.Play, d Session, probe rule.Throw) rule.Outcome {
	if !probe.AtLeast(0) {
		p.Say(rule.Everyone, "%s scans %s and finds nothing.", d.Hacker.Name, d.Called()).With(probe).See("scan")
		return findsNothing
	}
	n := probe.Every(3)
	if g.has(generousScans) {
		n++
	}
	if n == 0 {
		p.Say(rule.Everyone, "%s comes close, but finds nothing. A scan must succeed by 3.", d.Hacker.Name).With(probe).See("scan")
		return findsNothing
	}
	g.gainVulnerabilities(p, d, n, probe, "scan")
	return finds.Of(n)
}

func (g *Game) gainVulnerabilities(p *rule.Play, d Session, n int, probe rule.Throw, heading string) {
	d.Vulnerabilities = min(d.Vulnerabilities+n, maxCounted)
	if !p.Quiet {
		p.Say(rule.Everyone, "%s finds %s in %s.", d.Hacker.Name, someVulnerabilities(n), d.Called()).
			With(probe).As(rule.Good).See(heading)
	}
}

// Vulnerabilities writes a count of them.
func Vulnerabilities(n int) string { return rule.Count(n, "vulnerability", "vulnerabilities") }

// someVulnerabilities is a count as it is said aloud.
func someVulnerabilities(n int) string {
	if n == 1 {
		return "a vulnerability"
	}
	return Vulnerabilities(n)
}
