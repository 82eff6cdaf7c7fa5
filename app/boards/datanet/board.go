// Package datanet draws the Datanet board, a live map with the order of play above it and trays of programs below,
// and the editor for such maps.
package datanet

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
	"hackdeck/engine/view"
)

// Board is how Datanet looks.
var Board = kit.Board{
	Icon:   "M6 3l4 7H2zM14 4h7v6h-7zM9 7h5M17.5 10v5M15 17.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M15 17.5H9M3 15h6v5H3z",
	New:    func() kit.Picture { return new(picture) },
	Threat: threat,
	Target: drawTarget,
	Editor: newEditor,
}

// threat rises with the alarm, and again while security has hold of a hacker.
func threat(v *view.View) kit.Threat {
	s := scene{Game: v.Game.(*datanet.Game)}
	t := kit.Threat{Steps: [...]string{"Unseen", "Alarm", "Cornered"}}
	if v.Seat == rule.Defender || v.Seat == rule.Onlooker {
		t.Steps = [...]string{"Quiet", "Alarm", "Contact"}
	}
	if !s.Alarm {
		return t
	}
	t.Level = 1
	for i := range s.Users {
		if u := &s.Users[i]; u.IsHacker() && (s.fighting(u) || u.Presence == datanet.In && u.Traced || u.Presence == datanet.Dead) {
			t.Level = 2
		}
	}
	return t
}

// picture remembers the game from before the latest action, to show who has moved and who has been hit.
type picture struct {
	before, latest *datanet.Game
	entries        int // in the journal, when latest was seen
}

// Draw implements kit.Picture.
func (p *picture) Draw(t kit.Table) g.Node {
	s := look(t)
	if entries := t.View().Entries; entries != p.entries {
		p.before, p.entries = p.latest, entries
	}
	p.latest, s.before = s.Game, p.before
	c := s.chart()
	return kit.Div("net net-board"+when(s.Alarm, " alarm"),
		s.strip(c),
		g.If(!t.Still(), kit.Div("net-tools", c.zoomButtons(),
			kit.IconButton("List the nodes", iconList, func() { showList(t) }, h.Aria("haspopup", "dialog")))),
		c.draw(),
		s.trays(),
	)
}

// strip is the turn, the alarm, the order of play and whatever is counting down.
func (s scene) strip(c *chart) g.Node {
	state := h.Span(g.Text("All quiet"))
	if s.Alarm {
		state = h.Strong(g.Text("Alarm"))
	}
	return kit.Div("net-strip",
		h.P(g.Text("Turn "+kit.Itoa(s.Turn)+" · "), state, g.If(c.cells != extent(s.Map), g.Text(" · Part of the map"))), s.order())
}

func (s scene) order() g.Node {
	var order g.Group
	users, up := s.Order(), s.Up()
	for i, u := range users {
		acted := u.Acted && u != up
		order = append(order, h.Li(
			g.If(i > 0 && s.Tied(u, users[max(i-1, 0)]), g.Attr("data-tied")), g.If(acted, h.Class("acted")), g.If(u == up, h.Aria("current", "true")),
			g.Text(u.Name), g.If(acted, kit.Span("spoken", " (has acted)")),
			g.If(u.Typing > 0, g.Text(", typing for "+rule.Count(u.Typing, "turn", "turns")))))
	}
	for i := range s.Users {
		switch u := &s.Users[i]; {
		case u.Presence != datanet.Waiting:
		case u.Due > s.Turn:
			order = append(order, h.Li(h.Class("due called"), g.Text(u.Name+" in "+rule.Count(u.Due-s.Turn, "turn", "turns"))))
		case u.Due == 0 && u.Duty == datanet.Standby:
			order = append(order, h.Li(h.Class("due"), g.Text(u.Name+" on stand-by")))
		}
	}
	alone := len(order) == 1 && len(users) == 1 // an order of one says nothing
	return g.If(order != nil && !alone, h.Ol(h.Aria("label", "Order of play"), order))
}
