package datanet

import "hackdeck/engine/rule"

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
		Turn: g.Turn, Mover: unseen, Alarm: g.Alarm, Swept: g.Swept, Fought: g.Fought, House: g.House, Viewer: seat,
	}
	up := g.Up()
	for i := range g.Users {
		u := &g.Users[i]
		switch {
		case u.Seat.Side() == seat.Side():
			v.Users = append(v.Users, *u)
		case g.watchers(u).Has(seat):
			v.Users = append(v.Users, User{})
			u.showOutside(&v.Users[len(v.Users)-1])
		default:
			continue
		}
		if u == up {
			v.Mover = u.ID
		}
		if seat.IsHacker() && u.IsHacker() && u.Link == Beam {
			v.ECM = g.Jamming() // a beamed hacker feels its strength, though not its source
		}
	}
	if up == nil {
		v.Mover = ""
	}
	if seat.IsHacker() {
		g.showHackers(v)
	} else {
		g.showSecurity(v)
	}
	return v
}

func (g *Game) showHackers(v *Game) {
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.Known {
			v.Nodes[i] = *n
		} else {
			v.Nodes[i].Password = n.Password
			v.Nodes[i].Switched = n.Switched
		}
	}
}

func (g *Game) showSecurity(v *Game) {
	v.ECM, v.Blind = g.ECM, !g.Alarm && !g.over()
	for i := range g.Nodes {
		n, seen := &g.Nodes[i], &v.Nodes[i]
		seen.Rig, seen.ECM, seen.Data = n.Rig, n.ECM, Data{Points: n.Data.Points, Unlocks: n.Data.Unlocks}
		switch {
		case g.Alarm:
			seen.Data, seen.Switched, seen.Breached, seen.Acted = n.Data, n.Switched, n.Breached, n.Acted
		case len(n.Switched) == 0:
		case g.Cut(i) || g.Map[i].Role == Socket || g.defenderAt(i) != nil:
			seen.Switched = n.Switched
		}
	}
	if !g.Alarm {
		v.Swept = false
		// Whether a hidden hacker has looked them over is not for the defenders to know.
		for i := range v.Users {
			v.Users[i].Met, v.Users[i].Traced = false, false
		}
	}
}

func (g *Game) defenderAt(node int) *User {
	return g.first(func(u *User) bool { return !u.IsHacker() && u.Duty != Bystander && u.IsIn(node) })
}

// showOutside fills in an empty user with what an enemy sees: the running programs once met, and never the Store.
func (u *User) showOutside(seen *User) {
	seen.ID, seen.Name, seen.Seat, seen.Kind, seen.Duty, seen.Presence = u.ID, u.Name, u.Seat, u.Kind, u.Duty, u.Presence
	seen.At, seen.Came, seen.Home, seen.Stance = u.At, u.At, u.At, u.Stance
	seen.Acted, seen.Met, seen.Traced = u.Acted, u.Met, u.Traced
	if u.Traced {
		seen.Home = u.Home
	}
	if !u.Met {
		return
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
	g.Nodes[node].Known = true
	for i := range g.Users {
		if u := &g.Users[i]; !u.IsHacker() && u.IsIn(node) {
			u.Met = true
		}
	}
}
