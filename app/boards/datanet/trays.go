package datanet

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
)

// tray is a user's body and software. It is made of spans, so that it can be a button.
func tray(u *datanet.User) g.Node {
	about := kit.Dotted(u.Name, string(u.Kind))
	if u.CPU > 0 {
		about = kit.Dotted(about, "CPU "+kit.Itoa(u.Load())+" of "+kit.Itoa(u.CPU))
	}
	class := "con"
	if u.CON < u.FullCON {
		class = "con hurt"
	}
	return g.Group{
		h.Span(h.Class("line"), kit.Span("eyebrow", about),
			g.If(u.FullCON > 0, kit.Span(class, "CON "+kit.Itoa(u.CON)+"/"+kit.Itoa(u.FullCON)))),
		programs(&u.Rig, false), programs(&u.Rig, true),
	}
}

// programs draws those in CPU, or those in Store, each as worn as it is.
func programs(r *datanet.Rig, stored bool) g.Node {
	var gauges g.Group
	for _, p := range datanet.Programs {
		if full := r.Full.Of(p); full > 0 && r.Stored.Has(p) == stored {
			gauges = append(gauges, gauge(p.String(), r.Rating(p), full))
		}
	}
	for i, c := range r.Custom {
		if r.Stored.Has(datanet.CustomProgram(i)) == stored && !c.Off {
			gauges = append(gauges, gauge(c.Name, c.Rating, c.Rating))
		}
	}
	switch {
	case len(gauges) == 0:
		return nil
	case stored:
		return h.Span(h.Class("net-store"), kit.Span("eyebrow", "Store"), gauges)
	}
	return h.Span(h.Class("net-gauges"), gauges)
}

func gauge(name string, left, full int) g.Node {
	class := "gauge"
	if left < full {
		class = "gauge worn"
	}
	return h.Span(h.Class(class), h.Span(g.Text(name+" ")), kit.Bar(float64(left)/float64(max(full, 1))),
		kit.Span("figure", kit.Itoa(left)+"/"+kit.Itoa(full)+" "))
}

// showUsers opens the tray of every user whom the viewer knows of.
func showUsers(t kit.Table) {
	t.Env().Show("Users and programs", func() g.Node {
		s := look(t)
		var cards g.Group
		for i := range s.Users {
			u := &s.Users[i]
			cards = append(cards, kit.Div("net-tray", tray(u), kit.Note(s.standing(u))))
		}
		reprogram := func(a rule.Action) bool { return a.ID == datanet.Reprogram }
		return kit.Stack(cards, g.If(len(t.View().Actions) > 0, t.Buttons(reprogram)))
	})
}

// standing is where a user is, and all about them that the tray leaves out.
func (s scene) standing(u *datanet.User) string {
	where := u.Presence.String()
	switch {
	case u.Presence == datanet.In:
		where = "In " + s.Map[u.At].Name
	case u.Presence == datanet.Waiting && u.Due > 0:
		where = "Can enter on turn " + kit.Itoa(u.Due)
	case u.Presence == datanet.Waiting && u.Duty == datanet.Standby:
		where = "On stand-by"
	}
	skill := "skill "
	if u.Kind == datanet.Virus {
		skill = "level "
	}
	if skill += kit.Itoa(u.Skill); !s.KnowsNumbers(u) {
		skill = "numbers unknown"
	}
	return kit.Dotted(where, skill,
		when(u.Stance == datanet.Spotted, "spotted"), when(u.Stance == datanet.Held || u.Stance == datanet.Arriving, "not yet past"),
		when(u.Link == datanet.Beam, "beamed"+when(!s.Shared, ", ECM "+kit.Itoa(s.Jamming()))), when(u.Lending, "backing up the node"),
		when(u.Duty == datanet.Bystander, "a bystander"), when(u.Traced, "traced to "+s.Map[u.Home].Name),
		when(u.Typing > 0, "reprogramming, "+rule.Count(u.Typing, "turn", "turns")+" to go"))
}

func when(so bool, words string) string {
	if so {
		return words
	}
	return ""
}
