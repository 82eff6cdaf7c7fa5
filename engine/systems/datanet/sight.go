package datanet

import (
	"slices"

	"hackdeck/engine/rule"
)

// IsView implements rule.Viewable.
func (g *Game) IsView() bool { return g.Viewer != rule.GM || g.Shared || g.Blind }

// SeenBy implements rule.Game. The hackers see the nodes and defenders that they have met or been told of. Security
// sees its own system, and of the hackers and their work nothing until the alarm.
func (g *Game) SeenBy(seat rule.Seat) rule.Game {
	return g.SeenAgainBy(seat, &Game{Nodes: make([]Node, len(g.Nodes)), Users: make([]User, 0, len(g.Users))})
}

// SeenAgainBy implements rule.Recycler.
func (g *Game) SeenAgainBy(seat rule.Seat, spent rule.Game) rule.Game {
	v := spent.(*Game)
	clear(v.Nodes)
	*v = Game{
		Map: g.Map, Nodes: v.Nodes, Users: v.Users[:0],
		Turn: g.Turn, Alarm: g.Alarm, Swept: g.Swept, Fought: g.Fought, House: g.House, Viewer: seat,
	}
	for i := range g.Users {
		switch u := &g.Users[i]; {
		case u.Seat.Side() == seat.Side():
			v.Users = append(v.Users, *u)
		case g.watchers(u).Has(seat):
			v.addOutside(u)
		}
	}
	if seat.IsHacker() {
		g.showToHackers(v)
	} else {
		g.showToSecurity(v)
	}
	g.showTurn(v)
	g.renumber(v)
	return v
}

// SeenByBoth is the game for a screen that both sides watch. It holds only what each side knows that the other knows,
// so a node or defender that the hackers saw before the alarm, or bought news of, is left out until they meet it again.
func (g *Game) SeenByBoth() rule.Game {
	v := &Game{
		Map: g.Map, Nodes: make([]Node, len(g.Nodes)),
		Turn: g.Turn, Alarm: g.Alarm, House: g.House, Viewer: rule.Hacker, Shared: true, Blind: !g.Alarm && !g.over(),
	}
	for i := range g.Users {
		if u := &g.Users[i]; g.Alarm && g.watchers(u) == rule.Everyone && (u.IsHacker() || u.Public) {
			v.addOutside(u).forgetMemory()
		}
	}
	for i := range g.Nodes {
		n, seen := &g.Nodes[i], &v.Nodes[i]
		if g.Alarm && n.Known && n.Public {
			*seen = Node{Rig: n.Rig, ECM: n.ECM, Data: n.Data, Breached: n.Breached, Known: true}
			seen.Data.Unlocks = ""
			seen.forgetMemory()
		}
		if g.Alarm || g.isDark(i) {
			seen.Switched = n.Switched
		}
	}
	g.showTurn(v)
	g.renumber(v)
	return v
}

// KnowsNumbers reports whether the viewer knows a user's skill and running programs.
func (g *Game) KnowsNumbers(u *User) bool { return u.Met || !g.Shared && u.knownTo().Has(g.Viewer) }

// showTurn tells a view whose move it is and the order of play, as far as they concern the users in it.
func (g *Game) showTurn(v *Game) {
	switch up := g.Up(); {
	case up == nil:
	case v.User(up.ID) == nil, up.Presence == Waiting && v.Viewer.IsHacker():
		v.Mover = unseen
	default:
		v.Mover = up.ID
	}
	if v.first(func(u *User) bool { return !v.KnowsNumbers(u) }) == nil {
		return
	}
	for _, u := range g.Order() {
		if v.User(u.ID) != nil {
			v.Sequence = append(v.Sequence, u.ID)
		}
	}
}

func (g *Game) showToHackers(v *Game) {
	for i := range g.Nodes {
		n, seen := &g.Nodes[i], &v.Nodes[i]
		if n.Known {
			*seen = *n
			seen.Data.Unlocks = "" // they find that out by copying it
		} else {
			seen.Password, seen.Switched, seen.Trodden = n.Password, n.Switched, n.Trodden
		}
	}
	if v.first(func(u *User) bool { return u.IsHacker() && u.Link == Beam }) != nil {
		v.ECM = g.Jamming() // a beamed hacker feels its strength, though not its source
	}
}

func (g *Game) showToSecurity(v *Game) {
	v.ECM, v.Blind, v.Swept = g.ECM, !g.Alarm && !g.over(), g.Swept && g.Alarm
	for i := range g.Nodes {
		n, seen := &g.Nodes[i], &v.Nodes[i]
		seen.Rig, seen.ECM = n.Rig, n.ECM
		if g.Alarm {
			seen.Data, seen.Switched, seen.Breached, seen.Acted = n.Data, n.Switched, n.Breached, n.Acted
			continue
		}
		seen.Data = Data{Points: n.Data.Points, Unlocks: n.Data.Unlocks}
		seen.forgetMemory()
		if len(n.Switched) > 0 && (g.isDark(i) || g.defenderAt(i) != nil) {
			seen.Switched = n.Switched
		}
	}
	for i := range v.Users {
		// A defender does not know of having been looked over by a hidden hacker, nor of a Trace until the alarm.
		if u := &v.Users[i]; !u.IsHacker() {
			if u.Met, u.Traced = u.Met && u.Public, u.Traced && g.Alarm; !g.Alarm {
				u.forgetMemory()
			}
		}
	}
}

// isDark reports whether a node is switched off in a way that security notices even before the alarm.
func (g *Game) isDark(node int) bool {
	return g.Cut(node) || g.Map[node].Role == Socket && g.Nodes[node].Is(Off)
}

// forgetMemory clears, in a view, what custom programs have noted down, which may be about a hidden hacker.
func (r *Rig) forgetMemory() {
	if len(r.Custom) == 0 {
		return
	}
	r.Custom = slices.Clone(r.Custom)
	for i := range r.Custom {
		r.Custom[i].Memory = ""
	}
}

func (g *Game) defenderAt(node int) *User {
	return g.first(func(u *User) bool { return !u.IsHacker() && u.Duty != Bystander && u.IsIn(node) })
}

// addOutside adds a user to a view as an enemy sees them: the running programs once met, and never the Store.
func (g *Game) addOutside(u *User) *User {
	g.Users = append(g.Users, User{})
	seen := &g.Users[len(g.Users)-1]
	seen.ID, seen.Name, seen.Seat, seen.Kind, seen.Duty, seen.Presence = u.ID, u.Name, u.Seat, u.Kind, u.Duty, u.Presence
	seen.At, seen.Came, seen.Home, seen.Stance = u.At, u.At, u.At, u.Stance
	seen.Acted, seen.Met, seen.Traced = u.Acted && u.Presence != Waiting, u.Met, u.Traced
	if u.Traced {
		seen.Home = u.Home
	}
	if !u.Met {
		return seen
	}
	seen.Skill, seen.CON, seen.FullCON, seen.Hurt = u.Skill, u.CON, u.FullCON, u.Hurt
	seen.Link, seen.Lending, seen.Poise = u.Link, u.Lending, u.Poise
	seen.Full, seen.Wear = u.Full, u.Wear
	for _, p := range Programs {
		if u.Stored.Has(p) {
			seen.Full.set(p, 0)
			seen.Wear.set(p, 0)
		}
	}
	for i, c := range u.Custom {
		if !u.Stored.Has(CustomProgram(i)) {
			seen.Custom = append(seen.Custom, c)
		}
	}
	return seen
}

// lookAround shows the hackers whatever shares a node with them.
func (g *Game) lookAround() {
	for i := range g.Users {
		if u := &g.Users[i]; u.IsHacker() && u.Presence == In {
			g.reveal(u.At)
			g.Nodes[u.At].Visited = g.Nodes[u.At].Visited || !g.Pinned(u)
		}
	}
}

func (g *Game) reveal(node int) {
	n := &g.Nodes[node]
	n.Known, n.Public = true, n.Public || g.Alarm
	for i := range g.Users {
		if u := &g.Users[i]; !u.IsHacker() && u.IsIn(node) {
			u.Met, u.Public = true, u.Public || g.Alarm
		}
	}
}
