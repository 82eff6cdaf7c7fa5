package intrusion

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// IsView implements rule.Viewable.
func (g *Game) IsView() bool { return g.Partial || g.StatsHidden }

// SeenBy is the game as a seat believes it to be. The defence knows its own systems, and nothing of the hackers' kit.
func (g *Game) SeenBy(seat rule.Seat) rule.Game { return g.SeenAgainBy(seat, new(Game)) }

// SeenAgainBy implements rule.Recycler.
func (g *Game) SeenAgainBy(seat rule.Seat, spent rule.Game) rule.Game {
	seen := spent.(*Game)
	var hosts []Host
	if seen.Partial { // the defence's view has no hosts of its own
		hosts = seen.Hosts
	}
	*seen = Game{Acting: g.Acting, Clock: g.Clock, OpenStats: g.OpenStats, Switches: g.Switches, KnowsNoticed: g.KnowsNoticed}
	if !seat.IsHacker() {
		for i := range g.Hackers {
			h := &g.Hackers[i]
			seen.Hackers = append(seen.Hackers, Intruder{Name: h.Name, Kit: Kit{TL: leastTL}, At: h.At, Breached: h.Breached, LastMove: h.LastMove})
		}
		seen.Hosts, seen.Order, seen.Noticed = g.Hosts, g.Order, g.Noticed
		return seen
	}
	// The standing order is a plan and not a stat, so it stays secret even where stats are open.
	seen.Hackers, seen.Noticed, seen.Partial, seen.StatsHidden = g.Hackers, g.KnowsNoticed, true, !g.OpenStats
	seen.RoundsUsed, seen.Limit = g.RoundsUsed, g.Limit
	seen.Hosts = slices.Grow(hosts[:0], g.known())[:g.known()]
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.Number > 0 {
			g.show(d, &seen.Hosts[d.Number-1])
		}
	}
	// The goal may name systems and files that the hackers have not found, so keep only the attacks that are on offer.
	for _, objective := range g.Wanted {
		id, what, _ := strings.Cut(objective, ":")
		attack := attackNamed(what)
		if attack >= 0 && slices.ContainsFunc(seen.Hosts, func(d Host) bool { return d.ID == id && d.crewAccess() >= Attacks[attack].Needs }) {
			seen.Wanted = append(seen.Wanted, objective)
		}
	}
	return seen
}

// show replaces seen with what the hackers believe of a system that they have found.
func (g *Game) show(d, seen *Host) {
	footholds, activities := seen.Footholds[:0], seen.Activities[:0]
	*seen = Host{Footholds: slices.Grow(footholds, len(d.Footholds))[:len(d.Footholds)]}
	seen.Activities = activities
	seen.ID, seen.Name, seen.Firewall = d.ID, d.Name, d.Firewall
	if d.Masked() {
		seen.ID, seen.Name, seen.Firewall = d.PassesFor, d.Alias, false
	}
	seen.Number, seen.Depth, seen.Contact = d.Number, d.Depth, d.Contact
	seen.Fought, seen.Planted, seen.Ruin, seen.Done = d.Fought, d.Planted, d.Ruin, d.Done
	for i := range d.Footholds {
		f := &d.Footholds[i]
		seen.Footholds[i] = Foothold{
			Reached: f.Reached, Access: f.Access, Vulnerabilities: f.Vulnerabilities, Expulsions: f.Expulsions,
			Foiled: f.Foiled, Effects: f.Effects, Rootkit: min(f.Rootkit, Installed),
		}
		// Only a rootkit calling out can tell the hackers that some other route to the system is up.
		seen.Online = seen.Online || f.Reached || d.Online && f.Rootkit != NoRootkit
	}
	for _, a := range d.Activities {
		if d.shows(a) {
			seen.Activities = append(seen.Activities, a)
		}
	}
	if d.crewAccess() >= User {
		seen.Implant, seen.Advantage = d.Implant, d.Advantage
	}
	if !g.OpenStats {
		// Only that it is down, or too old to be a computer at all, is plain to see.
		seen.Down = min(d.Down, 1)
		if d.TL >= leastTL {
			seen.TL = g.Hackers[0].TL
		}
		return
	}
	seen.TL, seen.Complexity, seen.Hardening, seen.Encryption, seen.Database = d.TL, d.Complexity, d.Hardening, d.Encryption, d.Database
	seen.Guardians, seen.Person, seen.Level, seen.Down, seen.Custom = d.Guardians, d.Person, d.Level, d.Down, d.Custom
}

// shows reports whether the hackers can see that an activity is there to be done.
func (d *Host) shows(a Activity) bool { return d.crewAccess() >= min(a.Level(), User) }
