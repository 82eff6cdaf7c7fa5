// Package datanet draws the Datanet board, a live map with the order of play above it and a tray of programs below,
// and the editor for such maps.
package datanet

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
)

// Board is how Datanet looks.
var Board = kit.Board{
	Icon:   "M6 3l4 7H2zM14 4h7v6h-7zM9 7h5M17.5 10v5M15 17.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M15 17.5H9M3 15h6v5H3z",
	New:    func() kit.Picture { return new(picture) },
	Target: drawTarget,
	Editor: newEditor,
}

type picture struct{ ground *ground }

// scene is the game as the viewer sees it at one paint.
type scene struct {
	*datanet.Game
	table kit.Table
}

func look(t kit.Table) scene { return scene{t.View().Game.(*datanet.Game), t} }

// Draw implements kit.Picture.
func (p *picture) Draw(t kit.Table) g.Node {
	s := look(t)
	if p.ground == nil {
		p.ground = newGround(s.Map, tableHeight)
	}
	own := s.ownUser()
	return kit.Div("net", s.strip(), s.chart(p.ground, own).draw(), g.Iff(own != nil, func() g.Node {
		return kit.Tap("net-tray", func() { showUsers(t) }, h.Aria("haspopup", "dialog"), tray(own))
	}))
}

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

// strip is the turn, the alarm, the order of play and whatever is counting down.
func (s scene) strip() g.Node {
	class, state := "net-strip", kit.Span("detail", "All quiet")
	if s.Alarm {
		class, state = "net-strip alarm", g.Group{h.Strong(g.Text("Alarm")), g.Text(" · the hackers are seen")}
	}
	var order g.Group
	users, up := s.Order(), s.Up()
	for i, u := range users {
		order = append(order, h.Li(
			g.If(i > 0 && s.Tied(u, users[max(i-1, 0)]), g.Attr("data-tied")), g.If(u.Acted && u != up, h.Class("acted")), g.If(u == up, h.Aria("current", "true")),
			g.Text(u.Name), g.If(u.Acted && u != up, kit.Span("spoken", " (has acted)")),
			g.If(u.Hurt, g.Group{g.Text(" "), kit.Span("con hurt", "CON "+kit.Itoa(u.CON))}),
			g.If(u.Typing > 0, g.Text(" (typing: "+kit.Itoa(u.Typing)+")"))))
	}
	for i := range s.Users {
		switch u := &s.Users[i]; {
		case u.Presence != datanet.Waiting:
		case u.Due > s.Turn:
			order = append(order, h.Li(h.Class("due"), g.Text(u.Name+" in "+rule.Count(u.Due-s.Turn, "turn", "turns"))))
		case u.Due == 0 && u.Duty == datanet.Standby:
			order = append(order, h.Li(h.Class("due"), g.Text(u.Name+" on stand-by")))
		}
	}
	return kit.Div(class,
		kit.Div("words", h.P(h.Strong(g.Text("Turn "+kit.Itoa(s.Turn))), g.Text(" · "), state), h.Ol(h.Aria("label", "Order of play"), order)),
		kit.Chip("List", func() { showList(s.table) }, h.Aria("label", "List the nodes"), h.Aria("haspopup", "dialog")),
	)
}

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

func (s scene) chart(gr *ground, own *datanet.User) *chart {
	stops := s.stops()
	c := &chart{key: s.mapKey(), ground: gr, summary: "Map of " + rule.Count(len(s.Map), "node", "nodes") + ". The List button has it in words."}
	if own != nil {
		c.focus, c.step = own.At, kit.Itoa(s.table.View().Entries)
	}
	open := func(node int) bool {
		return own != nil && own.IsIn(node) || stops[node] && s.Map[node].Kind == datanet.RoutingNode
	}
	c.lit = func(a, b int) bool { return open(a) && stops[b] || open(b) && stops[a] }
	c.spot = func(node int) spot { return s.spot(node, stops[node]) }
	c.over = s.tokens(gr)
	return c
}

// mapKey differs for each side, since where one has panned the map to would tell the next what it is watching.
func (s scene) mapKey() string {
	if s.Shared {
		return "shared"
	}
	return "side-" + kit.Itoa(int(s.Viewer.Side()))
}

// knows reports whether the viewer can see into a node.
func (s scene) knows(node int) bool { return s.Nodes[node].Known || !s.Viewer.IsHacker() }

func (s scene) spot(node int, stop bool) spot {
	n := &s.Nodes[node]
	spot := spot{note: s.caption(node), tap: func() { showNode(s.table, node) }}
	if !s.knows(node) && s.Map[node].Kind != datanet.RoutingNode {
		spot.glyph = "?"
	}
	if n.Is(datanet.Off) {
		spot.glyph = "×"
	}
	switch {
	case slices.ContainsFunc(s.usersAt(node), func(u *datanet.User) bool { return u.Stance == datanet.Spotted }):
		spot.mood = trouble
	case stop:
		spot.mood = lit
	}
	return spot
}

// caption is the one thing most worth knowing of a node.
func (s scene) caption(node int) string {
	n := &s.Nodes[node]
	switch arms := armament(n.Runs); {
	case n.Is(datanet.Off):
		return "off"
	case n.Breached:
		return "broken open"
	case n.Password:
		return "password held"
	case arms != "":
		return arms
	case n.Data.Copied > 0 && n.Data.Intact() == n.Data.Points:
		return kit.Itoa(n.Data.Copied) + " of " + kit.Itoa(n.Data.Points) + " copied"
	case n.Data.Points > 0:
		return kit.Itoa(n.Data.Intact()) + " data"
	case len(n.Switched) > 0:
		return "switched"
	case n.ECM > 0:
		return "jamming " + kit.Itoa(n.ECM)
	}
	return ""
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

// tokens draws hackers as discs and defenders as diamonds, fanned out where they share a node.
func (s scene) tokens(gr *ground) g.Node {
	var tokens g.Group
	up := s.Up()
	for i := range s.Users {
		u := &s.Users[i]
		if u.Presence != datanet.In {
			continue
		}
		crowd, site := s.usersAt(u.At), &s.Map[u.At]
		gap := min(22, 64/len(crowd))
		x := site.X*cellWidth + gap*slices.Index(crowd, u) - gap*(len(crowd)-1)/2
		class, shape := "token defender", "M0-13L13 0 0 13-13 0z"
		if u.IsHacker() {
			class, shape = "token", "M-11 0a11 11 0 1022 0 11 11 0 10-22 0"
		}
		if u == up {
			class += " up"
		}
		tokens = append(tokens, g.El("g", h.Class(class), g.Attr("data-user", u.ID), g.Attr("transform", "translate("+numbers(x, site.Y*gr.pitch+1)+")"),
			g.Raw(`<path d="`+shape+`"/>`), g.El("text", g.Attr("y", "4"), g.Text(initial(u.Name)))))
	}
	return tokens
}

func initial(name string) string {
	for _, letter := range name {
		return string(letter)
	}
	return ""
}
