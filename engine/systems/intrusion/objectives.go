package intrusion

import (
	"slices"
	"strings"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

// Progress implements rule.Game. An objective is a system's ID, a colon, and an access level, attack or activity.
func (g *Game) Progress(objective string) rule.Progress {
	id, what, _ := strings.Cut(objective, ":")
	d := g.hostWithID(id)
	if d != nil && d.meets(what) {
		return rule.Met
	}
	certain := d != nil && (d.crewAccess() >= User || !g.Partial)
	for seat := range g.Seats() {
		if certain && g.canMeet(g.Session(seat, d), what) || !certain && g.Partial && g.mayLieAhead(seat, id, what) {
			return rule.Pending
		}
	}
	return rule.OutOfReach
}

// meets reports whether an objective on the system holds, whichever hacker met it. Access, a rootkit, a running effect and
// corruption are states, and the rest are deeds.
func (d *Host) meets(what string) bool {
	if level, ok := accessNamed(what); ok {
		return d.crewAccess() >= level
	}
	switch attack := attackNamed(what); attack {
	case rootkit:
		return slices.ContainsFunc(d.Footholds, func(f Foothold) bool { return f.Rootkit == Installed })
	case slowdown, instability:
		return slices.ContainsFunc(d.Footholds, func(f Foothold) bool {
			return slices.ContainsFunc(f.Effects, func(e Effect) bool { return e.Unstable == (attack == instability) })
		})
	case corrupt:
		return d.Ruin == Corrupted || d.Ruin == BurntOut && slices.Contains(d.Done, what)
	}
	return slices.Contains(d.Done, what)
}

// mayLieAhead is for a hacker who has not met a system, or cannot yet tell it from a firewall that passes for it.
func (g *Game) mayLieAhead(seat rule.Seat, id, what string) bool {
	for d := range g.sessions(seat) {
		gateway := d.Gateway()
		if d.crewAccess() < User {
			gateway = Privileged // it may be a firewall
		}
		if d.ID == id && g.canMeet(d, what) || d.Access < gateway && g.canWorkOn(d, nil) && g.bestAccess(d) >= gateway {
			return true
		}
	}
	return false
}

func (g *Game) canMeet(d Session, what string) bool {
	if !g.canWorkOn(d, nil) {
		return false
	}
	best := g.bestAccess(d)
	if level, ok := accessNamed(what); ok {
		return best >= level
	}
	if attack := attackNamed(what); attack >= 0 {
		return best >= Attacks[attack].Needs && (attack == restart && d.Firewall || g.canLand(d, attack, best))
	}
	if a := d.activity(what); a != nil {
		return best >= a.Level()
	}
	return g.Partial && d.crewAccess() < User // a User sees every activity
}

// canWorkOn reports whether the system is sound and in contact, or can be brought into contact. Those in tried have
// been asked about already.
func (g *Game) canWorkOn(d Session, tried *[]*Host) bool {
	switch {
	case d.Ruin != Sound || d.TL < leastTL || d.Contact == NoContact:
		return false
	case d.Reached:
		return true
	case g.Partial:
		// The hackers' view has no links to follow, so any system that is still to be beaten may lead there.
		return d.Online || slices.ContainsFunc(g.Hosts, func(other Host) bool {
			return other.Down > 0 || other.Online && other.Ruin == Sound && other.Footholds[d.Seat-rule.Hacker].Access < other.Gateway()
		})
	case d.Rootkit == Installed:
		// A rootkit needs the systems on the way to be up, but not to be beaten.
		return d.Online || slices.ContainsFunc(g.Hosts, func(other Host) bool { return other.Down > 0 })
	case tried == nil:
		tried = new([]*Host)
	}
	*tried = append(*tried, d.Host)
	for from := range g.sessions(d.Seat) {
		if from.leadsTo(&d.Device) && !slices.Contains(*tried, from.Host) && g.bestAccess(from) >= from.Gateway() && g.canWorkOn(from, tried) {
			return true
		}
	}
	return false
}

// bestAccess is the highest level that the best dice could bring on a system.
func (g *Game) bestAccess(d Session) Access {
	if d.Access == Administrator || d.Rootkit == Installed || g.numbersMayChange() {
		return Administrator
	}
	level, stock := d.Access, d.stock()
	if level == Denied && (g.Order == AskTheGM || g.Partial) && d.Defended() && g.canScan(d, gurps.LeastSkill) {
		level = Guest // by pressing on through a counter-scan
	}
	terms := g.invasionTerms(d)
	skill := g.hackingTotal(d, terms[:]) + d.Hacker.drillToCome(InvasionDrill)
	for ; level < Administrator; level, stock = level+1, stock-1 {
		if level == Privileged {
			skill -= d.ExpulsionPenalty()
		}
		// Whoever can invade from Privileged can also plant a vulnerability there.
		if stock <= 0 && level < Privileged {
			if !g.canScan(d, g.leastFruitfulScan(d)) && !g.crewMaySupply(d) {
				break
			}
			stock = int(Administrator)
		}
		if skill+(level+1).Penalty() < gurps.LeastSkill {
			break
		}
	}
	return level
}

// crewMaySupply reports whether another hacker may come by a vulnerability to give or to plant.
func (g *Game) crewMaySupply(d Session) bool {
	for other := range g.crewOn(d.Host) {
		mayPlant := other.Access >= Privileged || other.Rootkit == Installed || other.stock()+d.Vulnerabilities > 0
		if other.Seat != d.Seat && (mayPlant || g.canScan(other, g.leastFruitfulScan(other))) {
			return true
		}
	}
	return false
}

func (g *Game) canScan(d Session, skill int) bool {
	terms := g.scanTerms(d, 0)
	return g.hackingTotal(d, terms[:])+d.Hacker.drillToCome(ScanDrill) >= skill
}

// leastFruitfulScan is the skill at which a scan can find a vulnerability. Without a contest that takes a margin of 3.
func (g *Game) leastFruitfulScan(d Session) int {
	if g.has(generousScans) || d.Defended() && (g.Order != OnlyWatch || g.Partial) {
		return gurps.LeastSkill
	}
	return gurps.LeastSkill + 3
}

// canLand reports whether an attack could be tried from an access level.
func (g *Game) canLand(d Session, attack int, from Access) bool {
	if g.numbersMayChange() {
		return true
	}
	then := *d.Foothold
	d.Foothold = &then
	if then.Access = from; from >= Privileged {
		then.Expulsions = 0
	}
	// An expulsion wipes out the penalty for foiled tries.
	if d.Defended() {
		then.Foiled = Foiled{}
	}
	return g.attackSkill(d, attack, 0).Total() >= gurps.LeastSkill
}

// numbersMayChange reports whether the numbers prove nothing: they are secret, or open to a hacker's custom programs.
func (g *Game) numbersMayChange() bool {
	return g.StatsHidden || slices.ContainsFunc(g.Hackers, func(h Intruder) bool { return slices.ContainsFunc(h.Custom, rule.Custom.On) })
}

// drillToCome is how much better a Logic Drill the hacker could write in the workshop.
func (h *Kit) drillToCome(kind Kind) int {
	writable := min(h.Programming-job(0).skill(), h.IDE+2, hardestJob)
	return max(writable/2-h.drill(kind).Value, 0)
}
