package datanet

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
)

// drawTarget is the GM's sheet for a target: the map, and a line for each node and defender with anything to say.
func drawTarget(sc *rule.Scenario) g.Node {
	t := sc.Target.Stats.(*datanet.Target)
	if len(t.Nodes) == 0 {
		return nil
	}
	c := &chart{sites: t.Sites()}
	c.cells = extent(c.sites)
	// A wide map has no room for names that can be read, so it numbers its nodes, and the lines are its key.
	numbered := c.cells.width > fitColumns+1
	c.spot = func(node int) spot {
		s := planSpot(&t.Nodes[node], &c.sites[node])
		if numbered {
			s.name, s.note = kit.Itoa(node+1), ""
		}
		return s
	}
	naming := func(words, id string) string {
		if node := t.Index(id); node >= 0 {
			return words + t.Nodes[node].Name
		}
		return ""
	}
	var lines g.Group
	line := func(name string, facts ...string) {
		if text := kit.Dotted(facts...); text != "" {
			lines = append(lines, h.P(h.B(g.Text(name)), g.Text(": "+text)))
		}
	}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		line(when(numbered, kit.Itoa(i+1)+". ")+n.Name, when(numbered, string(n.Kind)), when(n.Entry, "the way in"), when(n.Kind == datanet.UserNode, n.Does), software(n.Programs, n.Custom),
			when(c.sites[i].Role == datanet.Socket, "plug socket"), when(c.sites[i].Role == datanet.Jammer, "ECM "+kit.Itoa(n.ECM)),
			when(n.Holds() > 0, kit.Dotted(kit.Itoa(n.Holds())+" data", naming("the password to ", n.Unlocks))),
			naming("no check coming from ", c.sites[i].FreeFrom), when(n.Password, "password held"), when(n.Intel, "known to the hackers"))
	}
	for i := range t.Defenders {
		d := &t.Defenders[i]
		line(d.Name, string(d.Kind), "skill "+kit.Itoa(d.Skill), when(d.Kind == datanet.Plug, "CON "+kit.Itoa(d.CON)),
			software(d.Running, d.Custom), when(len(d.Store) > 0, "in Store: "+software(d.Store, nil)),
			d.Duty.String(), when(d.Duty.StartsInside(), naming("in ", d.At)))
	}
	line("Also", when(t.Alarm, "the alarm starts on"), when(t.ECM > 0, "ECM "+kit.Itoa(t.ECM)+" off the map"))
	return kit.Div("net net-plan"+when(numbered, " numbered"), c.draw(), lines)
}

func software(copies []datanet.Copy, custom []rule.Program) string {
	var names []string
	for _, c := range copies {
		names = append(names, c.String())
	}
	for _, p := range custom {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

func planCaption(n *datanet.Plan) string {
	switch arms := armament(n.Rating); {
	case arms != "":
		return arms
	case n.Entry:
		return "way in"
	}
	return when(n.Holds() > 0, kit.Itoa(n.Holds())+" data")
}

func planSpot(n *datanet.Plan, site *datanet.Site) spot {
	s := spot{icon: iconOf(site), badge: badge(n.Rating), name: n.Name, note: planCaption(n)}
	if n.Entry {
		s.class, s.icon = " trodden", iconWayIn
	}
	return s
}
