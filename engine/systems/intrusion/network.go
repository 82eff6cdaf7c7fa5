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

// Masked reports whether this is a firewall that still passes for what it guards.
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

func (d *Device) exposed() bool { return len(d.Via) == 0 || d.Contact == Keyboard }

// guarded is the computer that a firewall passes for: the first behind it, through any further firewalls.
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

// fathom sorts the systems into layers, by the shortest way in to each.
func (g *Game) fathom() {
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

// mask makes each firewall pass for what it guards. Several side by side look like several lines to one system.
func (g *Game) mask() {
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

// survey works out what the hacker can reach, and numbers the systems as they come to light. It is kept in the game
// because the hacker's view lacks the links to work it out from.
func (g *Game) survey() {
	for i := range g.Hosts {
		d := &g.Hosts[i]
		d.Online = d.exposed() && d.Contact != NoContact
		d.Reached = d.Online
		if d.Access >= User {
			d.Alias, d.PassesFor = "", ""
		}
		if d.exposed() || d.Access > Denied {
			g.meet(d)
		}
	}
	for changed := true; changed; {
		changed = false
		for i := range g.Hosts {
			changed = g.spread(&g.Hosts[i]) || changed
		}
	}
}

// spread carries contact one step on from a system, and reports whether that changed anything.
func (g *Game) spread(from *Host) (changed bool) {
	if !from.Online || !from.Up() {
		return false
	}
	// A rootkit calls out, so it needs the systems on the way to be up, but not to be beaten.
	if !from.Reached && from.Rootkit == Installed && from.Access == Administrator {
		from.Reached, changed = true, true
	}
	open := from.Reached && from.Access >= from.Gateway()
	for i := range g.Hosts {
		next := &g.Hosts[i]
		if next.Contact == NoContact || !from.leadsTo(&next.Device) {
			continue
		}
		if !next.Online || open && !next.Reached {
			next.Online, next.Reached, changed = true, open, true
		}
		if open {
			g.meet(next)
		}
	}
	return changed
}

func (g *Game) meet(d *Host) {
	if d.Number == 0 {
		d.Number = g.known() + 1
	}
}

// known is how many systems the hacker has met.
func (g *Game) known() (n int) {
	for i := range g.Hosts {
		n = max(n, g.Hosts[i].Number)
	}
	return n
}

// lookBeyond tells of the systems that new access brings to light. Past a firewall, the hacker moves on to the first.
func (g *Game) lookBeyond(p *rule.Play, d *Host) {
	before := g.known()
	g.survey()
	for number := before + 1; number <= g.known(); number++ {
		if !d.Firewall {
			p.Say(rule.Everyone, "A connected system comes within reach: %s.", g.Host(number).Called()).As(rule.Good).See("connected")
			continue
		}
		g.At = before + 1
		p.Say(rule.Everyone, "The firewall is passed. Behind it is %s, where %s starts again from Denied.", g.Host(number).Called(), g.Hacker.Name).
			As(rule.Good).See("firewalls")
	}
}

func (g *Game) connect(p *rule.Play, d *Host) rule.Outcome {
	g.At = d.Number
	p.Say(rule.Everyone, "%s turns to %s.", g.Hacker.Name, d.Called())
	return free
}

// rebootFirewall needs no roll, and cuts off everything behind the firewall.
func (g *Game) rebootFirewall(p *rule.Play, d *Host) rule.Outcome {
	d.achieve(Attacks[restart].ID)
	p.Say(rule.Everyone, "%s restarts and drops %s. Nothing gets through it, in or out, until it is back.", d.Name, g.Hacker.Name).
		As(rule.Good).See("firewalls")
	g.takeDown(p, d, 15*d.Complexity)
	return done
}
