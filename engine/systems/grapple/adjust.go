package grapple

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Describe implements rule.Game.
func (s *State) Describe(sh *sheet.Sheet) {
	sh.Number("turn", "Turn", &s.Turn, 1, 1_000_000_000)
	sh.Group("hacker", s.Hacker.Name, s.Hacker.describe).Find("noTool").Field().After(s.dropUnlinked)
	faced := s.Faced().ID
	list := sheet.ListOf(sh, "targets", "Targets", &s.Targets, sheet.Items[Target]{
		Noun: "target", Min: 1, Max: maxMachines,
		New:      func() Target { return Target{Machine: anotherMachine(s.Targets)} },
		Title:    func(t *Target) string { return t.Name },
		Describe: s.describeTarget,
	}).After(func() {
		s.Facing = max(find(s.Targets, faced), 0)
		if s.engaged() < 0 {
			// The target whose turn it was is gone, and the hacker has already acted.
			s.Acting = 0
			s.tick(rule.NewPlay(nil), 1)
		}
	})
	checkIDs(list, s.Targets)
}

func (h *Grappler) describe(s *sheet.Sheet) {
	h.describeTraits(s)
	before := h.Injury
	s.Number("injury", "Hit Points lost", &h.Injury, 0, maxHP).After(func() { h.Hurt = h.Hurt || h.Injury > before })
	s.Flag("hurt", "Hurt in this run", &h.Hurt)
	s.Number("shock", "Shock", &h.Shock, 0, maxShock).Explain("Comes off Hacking until the end of the hacker’s next turn.")
	sheet.OneOf(s, "maneuver", "Last maneuver", &h.Maneuver, maneuverDial.Options)
	rule.DescribeCustoms(s, &h.Customs)
}

// describeTarget lays out a target. Each edit brings with it whatever the same change would in play.
func (s *State) describeTarget(t *Target, sh *sheet.Sheet) {
	t.Part.describe(sh)
	sh.Group("grip", "The hacker’s hold", func(sh *sheet.Sheet) { s.describeGrip(t, sh) })
	sh.Flag("direct", "The hacker is plugged in", &t.Direct).After(func() {
		if s.dropUnlinked(); t.Direct {
			t.plugIn()
		}
	})
	sh.Flag("aware", "Aware of the hack", &t.Aware)
	sh.Number("evaluated", "Evaluate bonus", &t.Evaluated, 0, maxEvaluate)
	sh.Number("feinted", "Feint penalty", &t.Feinted, 0, maxLead)
	sh.Flag("stunned", "Stunned", &t.Stunned)
	sh.Number("down", "Seconds disabled", &t.Down, 0, maxSeconds)
	sh.Flag("broken", "Disabled until repaired", &t.Broken).After(func() {
		if !t.Broken && t.Injury >= t.HP {
			t.Injury = 0
		}
	})
	burnOut := func() { t.Broken = t.Broken || t.Injury >= t.HP }
	sh.Number("injury", "Hit Points lost", &t.Injury, 0, maxHP).After(burnOut)
	sheet.ListOf(sh, "conditions", "Timed conditions", &t.Effects, sheet.Items[Effect]{
		Noun:     "condition",
		New:      func() Effect { return Effect{Condition: hallucinating, Left: 60} },
		Title:    func(e *Effect) string { return e.String() },
		Describe: (*Effect).describe,
	})
	t.describeTraits(sh)
	sh.Flag("rivalIdle", "The rival is not helping", &t.RivalIdle)
	t.describeParts(sh)
	for _, f := range sh.Fields {
		switch {
		case f.Key == "hp":
			f.After(burnOut)
		case f.Key == "wired":
			f.After(s.dropUnlinked)
		case f.Key == "motive" || f.Kind == sheet.List:
			f.After(t.forgetMissing)
		}
	}
	rule.DescribeCustoms(sh, &t.Customs)
}

// dropUnlinked ends every hold that the hacker no longer has a link for.
func (s *State) dropUnlinked() {
	for i := range s.Targets {
		if t := &s.Targets[i]; s.OutOfReach(t) != "" {
			t.Grip = Grip{}
		}
	}
}

func (s *State) describeGrip(t *Target, sh *sheet.Sheet) {
	g := &t.Grip
	// A hold that the GM grants comes with the link that it needs.
	link := func() {
		if g.Access && s.OutOfReach(t) != "" {
			t.plugIn()
		}
	}
	sh.Flag("access", "Has access", &g.Access).After(func() {
		if link(); !g.Access {
			*g = Grip{}
		}
	})
	sh.Flag("subtle", "Subtle", &g.Subtle).After(func() { t.Aware = t.Aware || g.loud() })
	sh.Flag("control", "Complete control", &g.Control).After(func() {
		if g.Control {
			t.takeControl()
		}
		link()
		t.forgetMissing()
	})
	sh.Number("nextTry", "Seconds until it may break free", &g.NextTry, 0, maxSeconds)
	for _, sub := range t.Subsystems() {
		sh.Bind(sheet.Field{Key: string(sub), Label: "Holds " + t.NameOf(sub), Kind: sheet.Flag},
			func() string { return sheet.On(slices.Contains(g.Held, sub)) },
			func(on string) {
				if on == "" {
					t.release(sub)
				} else {
					t.take(sub)
				}
			}).After(link)
	}
	for _, sensor := range t.Sensors {
		sh.Bind(sheet.Field{Key: "off-" + On(sensor.ID), Label: sensor.Name + " disabled", Kind: sheet.Flag},
			func() string { return sheet.On(t.Blind(sensor.ID)) },
			func(on string) {
				if g.Blinded = slices.DeleteFunc(g.Blinded, func(id int) bool { return id == sensor.ID }); on != "" {
					g.Blinded = append(g.Blinded, sensor.ID)
					t.take(Senses)
				}
			}).After(link)
	}
	for i := range g.Transfers {
		transfer := &g.Transfers[i]
		sh.Number("copy-"+On(transfer.File), "Seconds left to copy "+t.fileName(transfer.File), &transfer.Left, 1, maxSeconds)
	}
}

// forgetMissing drops the hacker's hold on whatever has been adjusted away.
func (t *Target) forgetMissing() {
	g, all := &t.Grip, t.Subsystems()
	g.Held = slices.DeleteFunc(g.Held, func(sub Subsystem) bool { return !slices.Contains(all, sub) })
	g.Blinded = slices.DeleteFunc(g.Blinded, func(id int) bool { return find(t.Sensors, id) < 0 || !t.Holds(Senses) })
	g.Transfers = slices.DeleteFunc(g.Transfers, func(tr Transfer) bool { return find(t.Files, tr.File) < 0 || !t.Holds(Memory) })
	if !g.Control {
		g.NextTry = 0
	}
}
