package datanet

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems/datanet"
)

// showNode opens what the viewer knows of a node, and what can be done there.
func showNode(t kit.Table, node int) {
	t.Env().Show(look(t).Map[node].Name, func() g.Node {
		s := look(t)
		n := &s.Nodes[node]
		var users g.Group
		for _, u := range s.usersAt(node) {
			if u != s.ownUser() {
				users = append(users, kit.Div("net-tray", tray(u), kit.Note(s.standing(u))))
			}
		}
		return kit.Stack(
			kit.Div("net-tray",
				h.P(h.Class("net-kind"), icons[s.Map[node].Kind], g.Text(kit.Dotted(kindOf(s.Map[node].Kind), s.Map[node].Does))),
				programs(&n.Rig, false), kit.Note(s.facts(node)), kit.Note(s.paths(node))),
			users,
			t.Buttons(func(a rule.Action) bool { return s.Where(a) == node }),
		)
	})
}

func kindOf(kind datanet.NodeKind) string {
	return sheet.Label(datanet.NodeKinds, string(kind)) + " node"
}

// facts is how a node stands, apart from its programs.
func (s scene) facts(node int) string {
	n, site := &s.Nodes[node], &s.Map[node]
	facts := []string{
		when(!s.knows(node), "Not seen yet: it could hold anything"),
		when(s.knows(node) && n.Summary() == "", "No programs running"),
		when(s.Viewer == rule.GM && !n.Known, "the hackers have not seen inside"),
		when(n.Password, "the hackers have its password"),
		when(n.Breached, "broken open"),
		when(s.Controlled(node), "in the hackers’ control"),
		when(n.ECM > 0, "ECM "+kit.Itoa(n.ECM)),
	}
	if d := n.Data; d.Points > 0 {
		facts = append(facts, fmt.Sprintf("data: %d of %d intact, %d copied", d.Intact(), d.Points, d.Copied))
	}
	if from := s.Index(site.FreeFrom); from >= 0 {
		facts = append(facts, "lets traffic by from "+s.Map[from].Name)
	}
	for _, lever := range site.Levers() {
		facts = append(facts, when(n.Is(lever.Effect), lever.State))
	}
	return kit.Dotted(facts...)
}

func (s scene) paths(node int) string {
	var names []string
	for _, next := range s.Map[node].Links {
		names = append(names, s.Map[next].Name)
	}
	return when(len(names) > 0, "Paths to "+strings.Join(names, ", "))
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
		icons[site.Kind], kit.Words(site.Name, kit.Dotted(append(about, s.paths(node))...)), kit.IconNext)
}
