package datanet

import (
	"slices"

	"hackdeck/engine/rule"
)

// Responses implements rule.Responder. They go to the security nodes, or the first node if there are none.
func (g *Game) Responses() []rule.Response {
	gates := slices.DeleteFunc(slices.Clone(g.Map), func(site Site) bool { return site.Kind != SecurityNode })
	if len(gates) == 0 {
		gates = g.Map[:1]
	}
	install := func(p Program, points int) (edits []rule.Edit) {
		for _, site := range gates {
			edits = append(edits, rule.Edit{Path: "nodes." + site.ID + "." + p.Key(), Add: points})
		}
		return edits
	}
	var passwords []rule.Edit
	for i, site := range g.Map {
		if g.Nodes[i].Password {
			passwords = append(passwords, rule.Edit{Path: "nodes." + site.ID + ".password"})
		}
	}
	nodes := rule.OneOrCount(gates[0].Name, len(gates), "security nodes")
	return []rule.Response{
		{ID: "harden", Label: "Add 2 Armour to " + nodes, Edits: install(Armour, 2)},
		{ID: "guard", Label: "Add 1 Patrol to " + nodes, Edits: install(Patrol, 1)},
		{ID: "trace", Label: "Add 2 Trace to " + nodes, Edits: install(Trace, 2)},
		{ID: rule.ChangePasswords, Label: "Change the passwords", Edits: passwords},
	}
}
