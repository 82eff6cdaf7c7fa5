package intrusion

import "hackdeck/engine/rule"

// SeenBy is the game as a seat believes it to be. The defence knows its own systems, and nothing of the hacker's kit.
func (g *Game) SeenBy(seat rule.Seat) rule.Game {
	seen := &Game{At: g.At, Clock: g.Clock, Open: g.Open, Switches: g.Switches, Challenged: g.Challenged}
	if !seat.IsHacker() {
		seen.Hacker = Intruder{Name: g.Hacker.Name, Breached: g.Hacker.Breached}
		seen.Hosts, seen.Order, seen.Noticed = g.Hosts, g.Order, g.Noticed
		return seen
	}
	seen.Hacker, seen.Wanted, seen.Noticed, seen.Veiled = g.Hacker, g.Wanted, g.Challenged, !g.Open
	if g.Open {
		seen.Order = g.Order
	}
	seen.Hosts = make([]Host, g.known())
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.Number > 0 {
			g.show(d, &seen.Hosts[d.Number-1])
		}
	}
	return seen
}

// show fills in what the hacker believes of a system that they have met.
func (g *Game) show(d, seen *Host) {
	seen.ID, seen.Name, seen.Firewall = d.ID, d.Name, d.Firewall
	if d.Masked() {
		seen.ID, seen.Name, seen.Firewall = d.PassesFor, d.Alias, false
	}
	seen.Number, seen.Depth, seen.Contact, seen.Online, seen.Reached = d.Number, d.Depth, d.Contact, d.Online, d.Reached
	seen.Access, seen.Vulnerabilities, seen.Planted, seen.Expulsions = d.Access, d.Vulnerabilities, d.Planted, d.Expulsions
	seen.Foiled, seen.Effects, seen.Ruin, seen.Done = d.Foiled, d.Effects, d.Ruin, d.Done
	seen.Rootkit = min(d.Rootkit, Installed)
	for _, a := range d.Activities {
		if d.shows(a) {
			seen.Activities = append(seen.Activities, a)
		}
	}
	if d.Access >= User {
		seen.Implant, seen.Advantage = d.Implant, d.Advantage
	}
	if !g.Open {
		// Only that it is down, or too old to be a computer at all, is plain to see.
		seen.Down = min(d.Down, 1)
		if d.TL >= leastTL {
			seen.TL = g.Hacker.TL
		}
		return
	}
	seen.TL, seen.Complexity, seen.Hardening, seen.Encryption, seen.Database = d.TL, d.Complexity, d.Hardening, d.Encryption, d.Database
	seen.Guardians, seen.Person, seen.Level, seen.Down, seen.Custom = d.Guardians, d.Person, d.Level, d.Down, d.Custom
}

// shows reports whether the hacker can see that an activity is there to be done.
func (d *Host) shows(a Activity) bool { return d.Access >= min(a.Level(), User) }
