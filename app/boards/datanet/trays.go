package datanet

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
)

// weapons is the programs that a fight wears down first.
var weapons = []datanet.Program{datanet.Armour, datanet.HackAttack, datanet.HeadHunt}

// trays is the foot of the board: the viewer's user and a teammate, or in a fight that user and their foe. It is made
// of spans, so that it can be a button.
func (s scene) trays() g.Node {
	own := s.ownUser()
	if own == nil {
		return nil
	}
	class, trays := "net-trays", g.Group{s.tray(own, datanet.Programs)}
	if foe := s.foeOf(own); s.fighting(own) {
		against := s.nodeTray(own.At)
		if foe != nil {
			against = s.tray(foe, weapons)
		}
		class, trays = "net-trays duel", g.Group{s.tray(own, weapons), kit.Span("net-versus", " vs "), against}
	} else if mate := s.mateOf(own); mate != nil {
		trays = append(trays, s.tray(mate, datanet.Programs))
	}
	if s.table.Still() {
		return kit.Div(class, trays)
	}
	return kit.Tap(class, func() { showUsers(s.table) }, h.Aria("haspopup", "dialog"), trays)
}

// mateOf is another user in the net on the same side, or nil.
func (s scene) mateOf(u *datanet.User) *datanet.User {
	for i := range s.Users {
		if other := &s.Users[i]; other != u && other.IsHacker() == u.IsHacker() && other.Presence == datanet.In {
			return other
		}
	}
	return nil
}

// tray is a user's body, and some of the programs that they run.
func (s scene) tray(u *datanet.User, programs []datanet.Program) g.Node {
	var piece g.Node
	for i, p := range s.pieces() {
		if &s.Users[i] == u {
			piece = p
		}
	}
	return h.Span(h.Class("net-tray"+when(!u.IsHacker(), " hostile")),
		h.Span(h.Class("net-who"), piece, h.B(g.Text(u.Name)), kit.Span("net-role", " "+string(u.Kind)+" "),
			g.If(u.FullCON > 0, kit.Span("net-con"+when(u.CON < u.FullCON, " hurt"), "CON "+kit.Itoa(u.CON)+" "))),
		gauges(&u.Rig, programs, false))
}

func (s scene) nodeTray(node int) g.Node {
	n := &s.Nodes[node]
	return h.Span(h.Class("net-tray hostile"),
		h.Span(h.Class("net-who"), g.Raw(badge(n.Runs)), h.B(g.Text(s.Map[node].Name+" "))), gauges(&n.Rig, datanet.NodePrograms, false))
}

// gauges draws those of some programs that are in CPU, or those that are in Store, and the custom ones there.
func gauges(r *datanet.Rig, programs []datanet.Program, stored bool) g.Node {
	var all g.Group
	for _, p := range programs {
		if full := r.Full.Of(p); full > 0 && r.Stored.Has(p) == stored {
			all = append(all, gauge(p.String(), r.Rating(p), full))
		}
	}
	for i, c := range r.Custom {
		if r.Stored.Has(datanet.CustomProgram(i)) == stored && !c.Off {
			all = append(all, gauge(c.Name, c.Rating, c.Rating))
		}
	}
	return g.If(all != nil, h.Span(h.Class("net-gauges"), g.If(stored, kit.Span("eyebrow", "In Store ")), all))
}

// gauge is a program's rating, over a pip for each point that it had.
func gauge(name string, left, full int) g.Node {
	return h.Span(h.Class("net-gauge"+when(left < full, " worn")+xy(max(full, 1), left)), g.Text(name+" "), h.B(g.Text(kit.Itoa(left))),
		g.If(left < full, kit.Span("spoken", " of "+kit.Itoa(full))), g.Text(" "))
}

// card is all that the viewer knows of a user, for a sheet.
func (s scene) card(u *datanet.User) g.Node {
	return kit.Div("net net-card", s.tray(u, datanet.Programs), gauges(&u.Rig, datanet.Programs, true), piece.Note(s.table, s.standing(u)))
}

// showUsers opens the card of every user whom the viewer knows of.
func showUsers(t kit.Table) {
	t.Env().Show("Users and programs", func() g.Node {
		s := look(t)
		var cards g.Group
		var words []string
		for i := range s.Users {
			u := &s.Users[i]
			cards, words = append(cards, s.card(u)), append(words, string(u.Kind), u.Summary(), when(u.Stored != 0, "Store"), when(u.FullCON > 0, "CON"))
		}
		reprogram := func(a rule.Action) bool { return a.ID == datanet.Reprogram }
		return kit.Stack(kit.Div("net", s.order()), cards, g.If(len(t.View().Actions) > 0, t.Buttons(reprogram)), t.Env().Terms(datanet.System.ID, words...))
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
	skill := "Computer skill "
	if u.Kind == datanet.Virus {
		skill = "Level "
	}
	if skill += kit.Itoa(u.Skill); !s.KnowsNumbers(u) {
		skill = "Stats unknown"
	}
	return sentences(where, skill,
		when(u.CON < u.FullCON, kit.Itoa(u.CON)+" of "+kit.Itoa(u.FullCON)+" CON left"),
		when(u.CPU > 0, "Using "+kit.Itoa(u.Load())+" of "+kit.Itoa(u.CPU)+" CPU"),
		when(u.Stance == datanet.Spotted, "Spotted"), when(u.Stance == datanet.Held || u.Stance == datanet.Arriving, "Not past the guard yet"),
		when(u.Link == datanet.Beam, "Beamed in"+when(!s.Shared && s.Jamming() > 0, ", so ECM takes "+kit.Itoa(s.Jamming())+" off every roll")),
		when(u.Lending, "Reinforcing the node"), when(u.Duty == datanet.Bystander, "A bystander"), when(u.Traced, "Traced to "+s.Map[u.Home].Name),
		when(u.Typing > 0, "Reprogramming, with "+rule.Count(u.Typing, "turn", "turns")+" to go"))
}

// sentences joins the parts that are not empty, each as a sentence.
func sentences(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, kit.Sentence(part))
		}
	}
	return strings.Join(kept, " ")
}

func when(so bool, words string) string {
	if so {
		return words
	}
	return ""
}
