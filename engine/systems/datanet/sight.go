package datanet

import "hackdeck/engine/rule"

// SeenBy implements rule.Game. The hackers see the nodes and defenders that they have met or been told of. Security
// sees its own system, and of the hackers and their work nothing until the alarm.
func (g *Game) SeenBy(seat rule.Seat) rule.Game {
	v := &Game{
		Map: g.Map, Nodes: make([]Node, len(g.Nodes)), Users: make([]User, 0, len(g.Users)),
		Turn: g.Turn, Mover: unseen, Alarm: g.Alarm, Swept: g.Swept, Fought: g.Fought, House: g.House, Viewer: seat,
	}
	up := g.Up()
	for i := range g.Users {
		u := &g.Users[i]
		switch {
		case u.Seat.Side() == seat.Side():
			v.Users = append(v.Users, *u)
		case g.watchers(u).Has(seat):
			v.Users = append(v.Users, u.fromOutside())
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

// fromOutside is the user as an enemy who can see them does: their running programs once met, and never their Store.
func (u *User) fromOutside() User {
	seen := User{
		ID: u.ID, Name: u.Name, Seat: u.Seat, Kind: u.Kind, Duty: u.Duty, Presence: u.Presence,
		At: u.At, Came: u.At, Home: u.At, Stance: u.Stance, Acted: u.Acted, Met: u.Met, Traced: u.Traced,
	}
	if u.Traced {
		seen.Home = u.Home
	}
	if !u.Met {
		return seen
	}
	seen.Skill, seen.CON, seen.FullCON, seen.Hurt = u.Skill, u.CON, u.FullCON, u.Hurt
	seen.Link, seen.Lending, seen.Poise = u.Link, u.Lending, u.Poise
	for _, p := range Programs {
		if !u.Stored.Has(p) {
			seen.Full.set(p, u.Full.Of(p))
			seen.Wear.set(p, u.Wear.Of(p))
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
	g.Nodes[node].Known = true
	for i := range g.Users {
		if u := &g.Users[i]; !u.IsHacker() && u.IsIn(node) {
			u.Met = true
		}
	}
}
