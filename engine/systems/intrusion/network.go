package intrusion

import (
	"slices"
	"strconv"

	"hackdeck/engine/rule"
)

// Called is the name that the hacker knows a system by.
func (d *Host) Called() string {
	if d.Masked() {
		return d.Alias
	}
	return d.Name
}

// Masked reports whether this is a firewall that is still disguised as what it guards.
func (d *Host) Masked() bool { return d.Alias != "" }

// Up reports whether the system is working.
func (d *Host) Up() bool { return d.Down == 0 && d.Ruin == Sound }

// Gateway is the access that opens the way to whatever lies beyond a system.
func (d *Host) Gateway() Access {
	if d.Firewall {
		return Privileged
	}
	return Administrator
}

// leadsTo reports whether other lies directly beyond d. A link between two computers runs both ways.
func (d *Device) leadsTo(other *Device) bool {
	return slices.Contains(other.Via, d.ID) || !d.Firewall && !other.Firewall && slices.Contains(d.Via, other.ID)
}

// exposed reports whether the hacker can get at it without going through another system.
func (d *Device) exposed() bool { return len(d.Via) == 0 || d.Contact == Keyboard }

// guarded is the computer that a firewall is disguised as: the first behind it, through any further firewalls.
func (g *Game) guarded(firewall *Host) *Host {
	front := []*Host{firewall}
	for i := 0; i < len(front); i++ {
		for j := range g.Hosts {
			switch next := &g.Hosts[j]; {
			case !front[i].leadsTo(&next.Device) || slices.Contains(front, next):
			case !next.Firewall:
				return next
			default:
				front = append(front, next)
			}
		}
	}
	return nil
}

// assignLayers sorts the systems into layers, by the shortest way in to each.
func (g *Game) assignLayers() {
	for i := range g.Hosts {
		if d := &g.Hosts[i]; !d.exposed() {
			d.Depth = len(g.Hosts)
		}
	}
	for range g.Hosts {
		for i := range g.Hosts {
			for j := range g.Hosts {
				if from, next := &g.Hosts[i], &g.Hosts[j]; from.leadsTo(&next.Device) {
					next.Depth = min(next.Depth, from.Depth+1)
				}
			}
		}
	}
}

// disguiseFirewalls names each firewall after what it guards. Several side by side look like several lines to one
// system.
func (g *Game) disguiseFirewalls() {
	for i := range g.Hosts {
		d := &g.Hosts[i]
		if !d.Firewall {
			continue
		}
		behind := g.guarded(d)
		if behind == nil {
			continue
		}
		d.Alias, d.PassesFor = behind.Name, behind.ID
		if d.Usage == "" {
			d.Usage = behind.Usage
		}
	}
	for i := range g.Hosts {
		d, line, lines := &g.Hosts[i], 0, 0
		for j := range g.Hosts {
			if other := &g.Hosts[j]; d.Masked() && other.PassesFor == d.PassesFor && slices.Equal(other.Via, d.Via) {
				if lines++; j == i {
					line = lines
				}
			}
		}
		if lines > 1 {
			d.Alias += " (line " + strconv.Itoa(line) + ")"
		}
	}
}

// updateReach works out what each hacker can reach, and numbers the systems as they are found. The result is stored,
// because the hackers' view has no links to work it out from.
func (g *Game) updateReach() {
	for seat := range g.Seats() {
		for d := range g.sessions(seat) {
			d.Online = d.exposed() && d.Contact != NoContact
			d.Reached = d.Online
			if d.Access >= User {
				d.Alias, d.PassesFor = "", ""
			}
			if d.exposed() || d.Access > Denied || d.Rootkit != NoRootkit || d.Expulsions > 0 {
				g.discoverHost(d.Host)
			}
		}
		for changed := true; changed; {
			changed = false
			for d := range g.sessions(seat) {
				changed = g.extendReach(d) || changed
			}
		}
	}
}

// extendReach carries a hacker's contact one step on from a system, and reports whether that changed anything.
func (g *Game) extendReach(from Session) (changed bool) {
	if !from.Online || !from.Up() {
		return false
	}
	// A rootkit calls out, so it needs the systems on the way to be up, but not to be beaten.
	if !from.Reached && from.Rootkit == Installed && from.Access == Administrator {
		from.Reached, changed = true, true
	}
	open := from.Reached && from.Access >= from.Gateway()
	for next := range g.sessions(from.Seat) {
		if next.Contact == NoContact || !from.leadsTo(&next.Device) {
			continue
		}
		if !next.Online || open && !next.Reached {
			next.Online, next.Reached, changed = true, open, true
		}
		if open && next.Number == 0 {
			// Layered by the way that the hacker came, since a shorter one may still be secret.
			next.Depth = from.Depth + 1
			g.discoverHost(next.Host)
		}
	}
	return changed
}

// discoverHost gives a system its Number, unless the hackers have found it already.
func (g *Game) discoverHost(d *Host) {
	if d.Number == 0 {
		d.Number = g.known() + 1
	}
}

// known is how many systems the hackers have found.
func (g *Game) known() (n int) {
	for i := range g.Hosts {
		n = max(n, g.Hosts[i].Number)
	}
	return n
}

// lookBeyond tells of the systems that lie beyond one whose Gateway the hacker has just reached, whether or not they
// were known before. Past a firewall, the hacker moves on to the first of them.
func (g *Game) lookBeyond(p *rule.Play, d Session) {
	var beyond []Session
	for next := range g.sessions(d.Seat) {
		if d.leadsTo(&next.Device) && (d.Firewall || !next.Reached) {
			beyond = append(beyond, next)
		}
	}
	g.updateReach()
	beyond = slices.DeleteFunc(beyond, func(next Session) bool { return !next.Reached })
	if d.Firewall && len(beyond) > 0 {
		d.Hacker.At = beyond[0].Number
	}
	for _, next := range beyond {
		switch {
		case !d.Firewall:
			p.Say(rule.Everyone, "%s can now reach %s.", d.Hacker.Name, next.Called()).As(rule.Good).See("connected")
		case next.Access == Denied:
			p.Say(rule.Everyone, "%s is through the firewall. Behind it is %s, and a new climb.", d.Hacker.Name, next.Called()).
				As(rule.Good).See("firewalls")
		default:
			p.Say(rule.Everyone, "%s is through the firewall, and still has %s access to %s.", d.Hacker.Name, next.Access, next.Called()).
				As(rule.Good).See("firewalls")
		}
	}
}

func (g *Game) connect(p *rule.Play, d Session) rule.Outcome {
	d.Hacker.At = d.Number
	p.Say(rule.Everyone, "%s switches to %s.", d.Hacker.Name, d.Called())
	return free
}

// rebootFirewall needs no roll, and cuts off everything behind the firewall.
func (g *Game) rebootFirewall(p *rule.Play, d Session) rule.Outcome {
	d.achieve(Attacks[restart].ID)
	p.Say(rule.Everyone, "%s restarts and drops %s. Nothing gets through it, in or out, until it is back.", d.Name, d.Hacker.Name).
		As(rule.Good).See("firewalls")
	g.takeDown(p, d, 15*d.Complexity)
	return done
}
