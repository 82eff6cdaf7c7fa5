package intrusion

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Access is a rung of the ladder.
type Access int

// The access levels, in the order that they are gained.
const (
	Denied Access = iota
	Guest
	User
	Privileged
	Administrator
)

var accessLevels = []sheet.Option{
	{ID: "denied", Label: "Denied"},
	{ID: "guest", Label: "Guest"},
	{ID: "user", Label: "User"},
	{ID: "privileged", Label: "Privileged"},
	{ID: "admin", Label: "Administrator"},
}

// String names the level.
func (a Access) String() string { return accessLevels[a].Label }

// Penalty is what the invasion roll for the level takes.
func (a Access) Penalty() int { return -2 * int(a) }

func accessNamed(id string) (Access, bool) {
	i := sheet.Index(accessLevels, id)
	return Access(i), i >= 0
}

var (
	climbs         = rule.Outcome{Label: "Climbs a rung", Success: true}
	burns          = rule.Outcome{Label: "Loses the vulnerability, and is noticed"}
	readmitted     = rule.Outcome{Label: "Is back in as Administrator", Success: true}
	rootkitMissing = rule.Outcome{Label: "Finds the rootkit gone"}
	done           = rule.Outcome{Label: "Works, with no roll", Success: true}
)

func (g *Game) invasionSkill(d Session) rule.Sum {
	next, own := d.Access+1, g.invasionTerms(d)
	return g.hacking(d, own[0], rule.Known(next.Penalty(), next.String()+" access", "invasion"), own[1])
}

// invasionTerms are those that are the same for every access level.
func (g *Game) invasionTerms(d Session) [2]rule.Term {
	return [...]rule.Term{g.secret(-d.Complexity, "Complexity", "complexity"), d.Hacker.drill(InvasionDrill)}
}

// invade spends a vulnerability on the next rung. Only a failure gives the hacker away.
func (g *Game) invade(p *rule.Play, d Session) rule.Outcome {
	roll := g.attempt(p, d, rule.Roll{ID: "invade", Name: "Invasion", Sum: g.invasionSkill(d)})
	// Those that the hacker found go first, since an expulsion would void them.
	if d.Vulnerabilities > 0 {
		d.Vulnerabilities--
	} else {
		d.Planted--
	}
	if roll.AtLeast(0) {
		g.admit(p, d, d.Access+1, roll)
		return climbs
	}
	// Even with nobody there to respond: saying otherwise would tell the hacker that it is undefended.
	g.Noticed, g.KnowsNoticed = true, true
	p.Say(rule.Everyone, "%s’s invasion fails and sets off an alarm. That vulnerability is gone.", d.Hacker.Name).
		With(roll).As(rule.Bad).See("invasion")
	if d.Defended() && g.confront(p, d, false).result == thrownOut {
		g.expel(p, d)
		return expelled
	}
	return burns
}

// admit raises the hacker to a level, and tells what they learn there.
func (g *Game) admit(p *rule.Play, d Session, level Access, rolls ...rule.Throw) {
	opensWay := d.Access < d.Gateway() && level >= d.Gateway()
	d.Access = level
	p.Say(rule.Everyone, "%s is in %s as %s.", d.Hacker.Name, d.Called(), level).With(rolls...).As(rule.Good).See("access")
	if level == Guest && d.Usage != "" {
		p.Say(rule.Everyone, "The log reads: %s", d.Usage)
	}
	if level >= User && d.Masked() {
		p.Say(rule.Everyone, "This is not %s, but a firewall: %s.", d.Alias, d.Name).As(rule.Loud).See("firewalls")
	}
	if level >= Privileged && d.Expulsions > 0 {
		d.Expulsions = 0
		p.Say(rule.Everyone, "%s’s penalty for being expelled is gone.", d.Hacker.Name).See("expulsion")
	}
	if opensWay {
		g.lookBeyond(p, d)
	} else {
		g.updateReach()
	}
}

// perform does something that only needs enough access.
func (g *Game) perform(p *rule.Play, d Session, id string) rule.Outcome {
	a := d.activity(id)
	d.achieve(id)
	p.Say(rule.Everyone, "%s: done, unseen.", a.Name).As(rule.Good).See("activities")
	return done
}

// expel throws the hacker out of one system.
func (g *Game) expel(p *rule.Play, d Session) {
	p.Settled()
	d.Expulsions = min(d.Expulsions+1, maxCounted)
	d.Vulnerabilities, d.Foiled = 0, Foiled{}
	g.eject(d)
	if !p.Quiet {
		p.Say(rule.Everyone, "%s is expelled from %s, and must start again there, at %s to every roll.",
			d.Hacker.Name, d.Called(), rule.Signed(d.ExpulsionPenalty())).As(rule.Loud).See("expulsion")
	}
	if d.Rootkit == Installed {
		g.searchForRootkit(p, d)
	}
}

// eject ends the hacker's session, and with it whatever they kept running.
func (g *Game) eject(d Session) {
	d.Access, d.Effects = Denied, nil
	g.updateReach()
}

// ejectOthers drops the rest of the crew from a system that is going down. It is no expulsion.
func (g *Game) ejectOthers(p *rule.Play, d Session) {
	for other := range g.crewOn(d.Host) {
		if other.Seat != d.Seat && other.Access > Denied {
			p.Say(rule.Everyone, "%s loses all access to %s.", other.Hacker.Name, d.Called()).As(rule.Bad).See("crews")
			g.eject(other)
		}
	}
}

// installRootkit keeps whichever is better hidden, the new rootkit or one that is still in place.
func (f *Foothold) installRootkit(p *rule.Play, margin int) {
	if f.Rootkit == Installed && f.RootkitMargin > margin {
		// Not for the hacker, who would learn that the earlier one has not been removed.
		p.Say(rule.Defence, "The old rootkit is better hidden, so that one counts.").See("rootkit")
		return
	}
	f.Rootkit, f.RootkitMargin = Installed, min(margin, maxCounted)
}

func (g *Game) searchForRootkit(p *rule.Play, d Session) {
	search, rolled := g.rollToNotice(p, d, "search", "Search for a rootkit",
		rule.Secret(rule.Defence, -2*d.RootkitMargin, "Twice the rootkit’s margin", "rootkit"))
	switch {
	case !rolled:
		p.Say(rule.Defence, "Security searches %s, but the rootkit is hidden too well.", d.Name).See("rootkit")
	case search.AtLeast(0):
		d.Rootkit = Removed
		p.Say(rule.Defence, "Security finds the rootkit on %s and removes it. %s doesn’t know.", d.Name, d.Hacker.Name).
			With(search).As(rule.Bad).See("rootkit")
	default:
		p.Say(rule.Defence, "Security searches %s and misses the rootkit.", d.Name).With(search).See("rootkit")
	}
}

// reenter tries a rootkit, which is the only way to learn whether it is still there.
func (g *Game) reenter(p *rule.Play, d Session) rule.Outcome {
	if d.Rootkit == Removed {
		d.Rootkit, d.RootkitMargin = NoRootkit, 0
		p.Say(rule.Everyone, "The rootkit on %s doesn’t answer. Somebody has removed it.", d.Called()).
			As(rule.Bad).See("rootkit")
		return rootkitMissing
	}
	d.Hacker.At = d.Number
	p.Say(rule.Everyone, "The rootkit answers.").See("rootkit")
	g.admit(p, d, Administrator)
	return readmitted
}
