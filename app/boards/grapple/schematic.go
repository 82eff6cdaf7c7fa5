package grapple

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
)

const (
	iconSenses kit.Icon = "M2 12s4-6 10-6 10 6 10 6-4 6-10 6-10-6-10-6zM12 10a2 2 0 100 4 2 2 0 000-4z"
	iconCore   kit.Icon = "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4"
	iconMemory kit.Icon = "M5 6c0-4 14-4 14 0v12c0 4-14 4-14 0zM5 6c0 4 14 4 14 0M5 12c0 4 14 4 14 0"
	iconMotive kit.Icon = "M7 7h10a5 5 0 010 10H7A5 5 0 017 7zM7 12h.1M12 12h.1M17 12h.1"
	iconWeapon kit.Icon = "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6"
)

// part is one system in the schematic.
type part struct {
	system   grapple.Subsystem
	class    string
	icon     kit.Icon
	about    string
	commands func(rule.Action) bool
}

// schematic lays the machine out like a body: sensors for a head, weapons and memory for arms, and the core between.
func (s scene) schematic() g.Node {
	t, class := s.target, "grapple-body"
	if t.Grappled() {
		class += " gripped"
	}
	var weapons g.Group
	for _, w := range t.Weapons {
		weapons = append(weapons, s.draw(part{w.Subsystem(), "weapon", iconWeapon, "Seize it to lock the weapon, or make it attack.",
			func(a rule.Action) bool { return a.ID == grapple.Fire && a.On == grapple.On(w.ID) }}))
	}
	senses := part{grapple.Senses, "senses", iconSenses, "Seize them to see and hear what it does, or switch them off.", anyOf(grapple.Blind)}
	core := part{grapple.Core, "core", iconCore, "Seize it to impose conditions, or to Override.", anyOf(grapple.Override, grapple.Afflict)}
	memory := part{grapple.Memory, "memory", iconMemory, "Seize it to read and copy files.", anyOf(grapple.Copy)}
	motive := part{grapple.Motive, "motive", iconMotive, "Seize it to stop the machine, or make it move.", anyOf(grapple.Steer)}
	return kit.Div(class,
		s.link(), s.strain(),
		g.If(len(t.Sensors) > 0, s.draw(senses)),
		g.If(len(weapons) > 0, kit.Div("grapple-arms", weapons)),
		s.draw(core), s.draw(memory),
		g.If(t.Motive != "", s.draw(motive)),
		s.setUp(), s.defences(),
	)
}

// draw makes a system a button: one tap tries to seize it if that can be done, and otherwise opens its commands.
func (s scene) draw(p part) g.Node {
	class, state := "grapple-part "+p.class, rule.Signed(p.system.Penalty().Value)
	tap := func() { s.inspect(p) }
	if holder := s.target.Holder(p.system); holder.IsHacker() {
		class, state = class+" held", "Held"
		if len(s.game.Crew) > 1 {
			state = s.game.Hacker(holder).Name
		}
	} else if seize, ok := s.action(grapple.Seize, string(p.system)); ok {
		if f, err := s.Forecast(seize, nil); err == nil {
			class, tap = class+" open", func() { s.Take(seize) }
			if f.Exact {
				state = kit.Percent(f.Chance)
			}
			state = "Seize " + state
		}
	}
	return kit.Tap(class, tap, h.Data("system", string(p.system)),
		h.Span(h.Class("title"), g.Attr("dir", "auto"), g.Text(s.target.NameOf(p.system))), detail(p.icon, state))
}

// inspect opens a system: what is in it, and what can be done with it.
func (s scene) inspect(p part) {
	concerns := func(a rule.Action) bool {
		return s.inPlay(a) && (p.commands(a) || a.ID == grapple.Access || a.On == string(p.system))
	}
	s.Env().Show(s.target.NameOf(p.system), func() g.Node {
		return kit.Stack(
			kit.Note(p.about), s.contents(p.system), s.Buttons(concerns),
			kit.Button("Read the rule", func() { s.Env().ShowRule(grapple.System.ID, p.system.Penalty().Rule) }),
		)
	})
}

func (s scene) contents(system grapple.Subsystem) g.Node {
	var lines g.Group
	switch t := s.target; system {
	case grapple.Senses:
		for _, sensor := range t.Sensors {
			state := "working"
			if t.Blind(sensor.ID) {
				state = "disabled"
			}
			lines = append(lines, kit.Line(sensor.Name, state))
		}
	case grapple.Memory:
		for _, f := range t.Files {
			state := rule.Duration(f.Seconds)
			if left := t.Copying(f.ID); left > 0 {
				state = clock(left) + " left"
			} else if t.Copied(f.ID) {
				state = "copied"
			}
			lines = append(lines, kit.Line(f.Name, state))
		}
	}
	return g.If(len(lines) > 0, kit.Card("", lines))
}
