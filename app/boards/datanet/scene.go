package datanet

import (
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
)

// The table screen shows a map whole up to this many cells. Of a bigger one it shows the part where the action is.
const screenColumns, screenRows = 7, 5

// scene is the game as the viewer sees it at one paint.
type scene struct {
	*datanet.Game
	table  kit.Table
	before *datanet.Game // the latest action, or nil if the board was not watching
}

func look(t kit.Table) scene { return scene{Game: t.View().Game.(*datanet.Game), table: t} }

// ownUser is the user whom the board is about: the mover if the viewer plays them, or else the viewer's first.
func (s scene) ownUser() *datanet.User {
	mine := func(u *datanet.User) bool { return s.Viewer == rule.GM || u.Seat.Side() == s.Viewer.Side() }
	if u := s.Up(); u != nil && mine(u) {
		return u
	}
	for _, presence := range [...]datanet.Presence{datanet.In, datanet.Waiting} {
		for i := range s.Users {
			if u := &s.Users[i]; mine(u) && u.Presence == presence {
				return u
			}
		}
	}
	return nil
}

func (s scene) usersAt(node int) []*datanet.User {
	var users []*datanet.User
	for i := range s.Users {
		if u := &s.Users[i]; u.IsIn(node) {
			users = append(users, u)
		}
	}
	return users
}

// foeOf is an enemy in the user's node, or nil.
func (s scene) foeOf(u *datanet.User) *datanet.User {
	for _, other := range s.usersAt(u.At) {
		if other.IsHacker() != u.IsHacker() && other.Duty != datanet.Bystander {
			return other
		}
	}
	return nil
}

// fighting reports whether a user has been caught, or is face to face with an enemy.
func (s scene) fighting(u *datanet.User) bool {
	return s.Alarm && u.Presence == datanet.In && (u.Stance == datanet.Spotted || s.foeOf(u) != nil)
}

// knows reports whether the viewer can see into a node.
func (s scene) knows(node int) bool { return s.Nodes[node].Known || !s.Viewer.IsHacker() }

// trodden reports whether the viewer knows that a hacker has been in a node.
func (s scene) trodden(node int) bool { return s.Nodes[node].Trodden || s.Nodes[node].Visited }

// stops marks the nodes that the viewer can move to now.
func (s scene) stops() []bool {
	stops := make([]bool, len(s.Map))
	for _, a := range s.table.View().Actions {
		if a.ID == datanet.Move || a.ID == datanet.Sneak || a.ID == datanet.Enter {
			stops[s.Where(a)] = true
		}
	}
	return stops
}

func (s scene) chart() *chart {
	own, stops := s.ownUser(), s.stops()
	c := &chart{sites: s.Map, cells: extent(s.Map)}
	if own != nil {
		c.focus = own.At
	}
	if focus := &s.Map[c.focus]; s.table.Still() {
		c.cells = c.cells.around(focus.X, focus.Y, screenColumns, screenRows)
	} else {
		// Where one side has panned the map to would tell the next what it is watching.
		c.key = "side-" + kit.Itoa(int(s.Viewer.Side()))
	}
	leadsOn := func(node int) bool {
		return own != nil && own.IsIn(node) || stops[node] && s.Map[node].Kind == datanet.RoutingNode
	}
	trail := func(a, b int) bool { return s.trodden(a) && s.trodden(b) }
	c.paths = []pathLayer{
		{"open", func(a, b int) bool { return leadsOn(a) && stops[b] || leadsOn(b) && stops[a] }},
		{"glow", trail}, {"trail", trail},
	}
	c.spot = func(node int) spot { return s.spot(node, stops[node]) }
	c.over = s.tokens(c)
	return c
}

func (s scene) spot(node int, stop bool) spot {
	n := &s.Nodes[node]
	spot := spot{class: s.mood(node) + when(stop, " stop"), icon: s.icon(node), name: s.Map[node].Name, note: s.caption(node)}
	if !n.Is(datanet.Off) {
		spot.badge = badge(n.Runs)
	}
	if !s.table.Still() {
		spot.tap = func() { showNode(s.table, node) }
	}
	return spot
}

// mood is the class that says how far the hackers have got with a node.
func (s scene) mood(node int) string {
	held := false
	for _, u := range s.usersAt(node) {
		if s.fighting(u) {
			return " fight"
		}
		held = held || u.IsHacker()
	}
	switch {
	case held:
		return " held"
	case s.trodden(node):
		return " trodden"
	}
	return when(!s.Nodes[node].Known && s.Viewer != rule.Defender, " unseen")
}

func (s scene) icon(node int) kit.Icon {
	n, site := &s.Nodes[node], &s.Map[node]
	switch {
	case n.Is(datanet.Off):
		return iconOff
	case n.Breached:
		return iconUnlocked
	case n.Password:
		return iconKey
	case site.Kind == datanet.UserNode && site.Role == datanet.Controls && s.isWayIn(node):
		return iconWayIn
	}
	return iconOf(site)
}

// isWayIn reports whether the viewer knows that a hacker came in at a node.
func (s scene) isWayIn(node int) bool {
	for i := range s.Users {
		if u := &s.Users[i]; u.IsHacker() && u.Home == node && (u.Traced || s.Viewer != rule.Defender && !s.Shared) {
			return true
		}
	}
	return false
}

// caption is the one thing most worth knowing of a node.
func (s scene) caption(node int) string {
	n := &s.Nodes[node]
	switch arms, data := armament(n.Runs), n.Data; {
	case n.Is(datanet.Off):
		return "off"
	case n.Breached:
		return "broken open"
	case n.Password:
		return "password held"
	case arms != "":
		return arms
	case data.Points > 0 && data.Intact() == 0:
		return "data ruined"
	case data.Intact() < data.Points:
		return kit.Itoa(data.Intact()) + " of " + kit.Itoa(data.Points) + " intact"
	case data.Copied > 0:
		return kit.Itoa(data.Copied) + " of " + kit.Itoa(data.Points) + " copied"
	case data.Points > 0:
		return kit.Itoa(data.Points) + " data"
	case len(n.Switched) > 0:
		return s.switched(node)
	}
	return when(n.ECM > 0, "jamming "+kit.Itoa(n.ECM))
}

// switched is what the hackers have made a node do.
func (s scene) switched(node int) (states string) {
	for _, lever := range s.Map[node].Levers() {
		if s.Nodes[node].Is(lever.Effect) {
			states += when(states != "", ", ") + lever.State
		}
	}
	return states
}
