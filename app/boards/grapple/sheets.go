package grapple

import (
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
)

// show opens a sheet, whose body follows the game as it changes.
func (s scene) show(title string, body func(scene) g.Node) {
	s.Env().Show(title, func() g.Node { return kit.Stack(body(sceneOf(s.Table))) })
}

func (s scene) buttons(test func(rule.Action) bool) g.Node {
	return s.Buttons(func(a rule.Action) bool { return s.inPlay(a) && test(a) })
}

// showMachine opens all that the viewer knows of the machine, and the way to the others.
func (s scene) showMachine() {
	s.show(s.target.Name, func(s scene) g.Node {
		concerns := anyOf(grapple.Face, grapple.Alert, grapple.Lend, grapple.Repair, grapple.SetRange)
		return g.Group{
			piece.Note(s, "It is "+standing(s.target)+"."), kit.Row(s.tags()), s.numbers(),
			g.If(slices.ContainsFunc(s.View().Actions, concerns), s.buttons(concerns)),
		}
	})
}

// numbers says what the machine rolls, and when.
func (s scene) numbers() g.Node {
	if !s.knowsNumbers() || s.target.Disabled() {
		return nil
	}
	defence, resist, breakFree := s.bout.Defences()
	return kit.Card("What it rolls",
		kit.Line("To stop a hacker gaining access", rule.Numeral(defence)),
		kit.Line("To resist a seizure or a command", rule.Numeral(resist)),
		kit.Line("To break free", rule.Numeral(breakFree)),
		piece.Note(s, "All three come from its defence skill. The first is its hacking defence, and the others are contests."),
	)
}

// showLink opens the ways into the machine, and out of it.
func (s scene) showLink() {
	s.show("The link", func(s scene) g.Node {
		about := "Gain access to get a hold on the machine. Evaluate or Feint first to improve the odds."
		switch grip := &s.bout.Grip; {
		case grip.Control:
			about = "You have complete control. It can try Break Free only once in 10 seconds."
		case grip.Access && grip.Subtle:
			about = "You have a subtle hold. Each system that you hold after the first is −1 to all your Hacking rolls."
		case grip.Access:
			about = "You have a loud hold. Each system that you hold after the first is −1 to all your Hacking rolls."
		}
		return g.Group{piece.Note(s, about), s.buttons(anyOf(
			grapple.Access, grapple.Evaluate, grapple.Feint, grapple.Plug, grapple.Unplug, grapple.GoLoud, grapple.LetGo, grapple.Alert, grapple.SetRange,
		))}
	})
}

// showSystems opens one system, or several weapons: what is in it, and what can be done with it.
func (s scene) showSystems(title string, systems ...grapple.Subsystem) {
	about, commands := purpose(systems[0])
	concerns := func(a rule.Action) bool {
		if a.ID == grapple.Fire {
			return slices.ContainsFunc(s.target.Weapons, func(w grapple.Weapon) bool {
				return a.On == grapple.On(w.ID) && slices.Contains(systems, w.Subsystem())
			})
		}
		return a.ID == grapple.Access || slices.Contains(commands, a.ID) || slices.Contains(systems, grapple.Subsystem(a.On))
	}
	s.show(title, func(s scene) g.Node {
		var lines g.Group
		for _, c := range contentsOf(s.target, systems[0]) {
			lines = append(lines, kit.Line(c.name, c.state))
		}
		return g.Group{
			piece.Note(s, about), g.If(len(lines) > 0, kit.Card("", lines)), s.buttons(concerns),
			kit.Button("Read the rule", func() { s.Env().ShowRule(grapple.System.ID, systems[0].Penalty().Rule) }),
		}
	})
}

// purpose says what holding a system is good for, and which commands it allows.
func purpose(system grapple.Subsystem) (about string, commands []string) {
	switch system {
	case grapple.Senses:
		return "Whoever holds the sensors sees and hears what the machine does, and can switch them off.", []string{grapple.Blind}
	case grapple.Core:
		return "Whoever holds the core can stun the machine, impose other conditions, or Override it.", []string{grapple.Override, grapple.Afflict}
	case grapple.Memory:
		return "Whoever holds the memory can read its files, and copy them.", []string{grapple.Copy}
	case grapple.Motive:
		return "Whoever holds the motive system stops the machine moving, and can make it move.", []string{grapple.Steer}
	}
	return "Whoever holds a weapon locks it, and can make the machine attack with it.", nil
}
