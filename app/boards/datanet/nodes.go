package datanet

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems/datanet"
)

// showNode opens what the viewer knows of a node, and what can be done there.
func showNode(t kit.Table, node int) {
	t.Env().Show(look(t).Map[node].Name, func() g.Node {
		s := look(t)
		n, site := &s.Nodes[node], &s.Map[node]
		var users g.Group
		for _, u := range s.usersAt(node) {
			if u != s.ownUser() {
				users = append(users, s.card(u))
			}
		}
		kind := t.Env().Explained(datanet.System.ID, kindOf(site.Kind))
		return kit.Stack(
			kit.Div("net net-card",
				h.P(h.Class("net-kind"), kindIcons[site.Kind], h.Span(kind, g.Text(when(site.Does != "", ": "+site.Does)))),
				gauges(&n.Rig, datanet.Programs, false), piece.Note(s.table, sentences(s.facts(node), s.paths(node)))),
			users,
			t.Buttons(func(a rule.Action) bool { return s.Where(a) == node }),
			t.Env().Terms(datanet.System.ID, n.Summary()),
		)
	})
}

func kindOf(kind datanet.NodeKind) string {
	return sheet.Label(datanet.NodeKinds, string(kind)) + " node"
}

// facts is how a node stands, apart from its programs.
func (s scene) facts(node int) string {
	n, site := &s.Nodes[node], &s.Map[node]
	d, freeFrom, switched := n.Data, "", s.switched(node)
	if from := s.Index(site.FreeFrom); from >= 0 {
		freeFrom = "It does not check anyone coming from " + s.Map[from].Name
	}
	return sentences(
		when(!s.knows(node), "You have not seen inside yet, so it could hold anything"),
		when(s.knows(node) && n.Summary() == "", "No programs are running"),
		when(s.Viewer == rule.GM && !n.Known, "The hackers have not seen inside"),
		when(n.Password, "The hackers have its password"),
		when(n.Breached, "It is broken open"),
		when(s.Controlled(node), "The hackers control it"),
		when(n.ECM > 0 && !n.Is(datanet.Off), "Its ECM takes "+kit.Itoa(n.ECM)+" off a beamed hacker’s rolls"),
		when(d.Points > 0, "It holds "+rule.Count(d.Points, "point", "points")+" of data"+
			when(d.Copied > 0, ", "+kit.Itoa(d.Copied)+" copied")+when(d.Intact() < d.Points, ", "+kit.Itoa(d.Points-d.Intact())+" ruined")),
		freeFrom,
		when(switched != "", "Now: "+switched),
	)
}

func (s scene) paths(node int) string {
	var names []string
	for _, next := range s.Map[node].Links {
		names = append(names, s.Map[next].Name)
	}
	return when(len(names) > 0, "Paths lead to "+strings.Join(names, ", "))
}

// showList opens the map in words, nearest first, for a keyboard or a screen reader.
func showList(t kit.Table) {
	t.Env().Show("Nodes", func() g.Node {
		s := look(t)
		own, stops := s.ownUser(), s.stops()
		var here, near, far g.Group
		for node := range s.Map {
			switch {
			case own != nil && own.IsIn(node):
				here = append(here, s.listed(node))
			case stops[node]:
				near = append(near, s.listed(node))
			default:
				far = append(far, s.listed(node))
			}
		}
		section := func(heading string, nodes g.Group) g.Node {
			return g.If(len(nodes) > 0, g.Group{kit.Eyebrow(heading), nodes})
		}
		return kit.Stack(section("Here", here), section("One move away", near), section("Elsewhere", far))
	})
}

func (s scene) listed(node int) g.Node {
	site := &s.Map[node]
	about := []string{kindOf(site.Kind), when(!s.knows(node), "not seen yet"), s.caption(node)}
	for _, u := range s.usersAt(node) {
		about = append(about, u.Name+" is here")
	}
	return kit.Tap("tile", func() { showNode(s.table, node) },
		kindIcons[site.Kind], kit.Words(site.Name, kit.Dotted(append(about, s.paths(node))...)), kit.IconNext)
}
