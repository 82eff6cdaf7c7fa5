package grapple

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Describe implements rule.Game.
func (s *State) Describe(sh *sheet.Sheet) {
	sh.Number("turn", "Turn", &s.Turn, 1, 1_000_000_000)
	sh.Group("hacker", s.Hacker.Name, s.Hacker.describe)
	list := sheet.ListOf(sh, "targets", "Targets", &s.Targets, sheet.Items[Target]{
		Noun: "target", Min: 1, Max: maxMachines,
		New:      func() Target { return Target{Machine: anotherMachine(s.Targets)} },
		Title:    func(t *Target) string { return t.Name },
		Describe: (*Target).describe,
	}).After(func() {
		s.Facing = min(s.Facing, len(s.Targets)-1)
		if s.engaged() < 0 {
			s.Acting = 0
		}
	})
	checkIDs(list, s.Targets)
}

func (h *Grappler) describe(s *sheet.Sheet) {
	h.describeTraits(s)
	s.Number("injury", "Hit Points lost", &h.Injury, 0, maxHP)
	s.Number("shock", "Shock", &h.Shock, 0, maxShock).Explain("Comes off Hacking until the end of the hacker’s next turn.")
	sheet.OneOf(s, "maneuver", "Last maneuver", &h.Maneuver, maneuverDial.Options)
	rule.DescribeCustoms(s, &h.Customs)
}

func (t *Target) describe(s *sheet.Sheet) {
	t.Part.describe(s)
	s.Group("grip", "The hacker’s hold", t.describeGrip)
	s.Flag("direct", "The hacker is plugged in", &t.Direct)
	s.Flag("aware", "Aware of the hack", &t.Aware)
	s.Number("evaluated", "Evaluate bonus", &t.Evaluated, 0, maxEvaluate)
	s.Number("feinted", "Feint penalty", &t.Feinted, 0, maxLead)
	s.Flag("stunned", "Stunned", &t.Stunned)
	s.Number("down", "Seconds disabled", &t.Down, 0, maxSeconds)
	s.Flag("broken", "Disabled until repaired", &t.Broken)
	s.Number("injury", "Hit Points lost", &t.Injury, 0, maxHP)
	sheet.ListOf(s, "conditions", "Timed conditions", &t.Effects, sheet.Items[Effect]{
		Noun:     "condition",
		New:      func() Effect { return Effect{Condition: hallucinating, Left: 60} },
		Title:    func(e *Effect) string { return e.String() },
		Describe: (*Effect).describe,
	})
	t.describeTraits(s)
	s.Flag("rivalIdle", "The rival is not helping", &t.RivalIdle)
	t.describeParts(s)
	for _, f := range s.Fields {
		if f.Key == "motive" || f.Kind == sheet.List {
			f.After(t.forgetMissing)
		}
	}
	rule.DescribeCustoms(s, &t.Customs)
}

func (t *Target) describeGrip(s *sheet.Sheet) {
	g := &t.Grip
	s.Flag("access", "Has access", &g.Access).After(func() {
		if !g.Access {
			*g = Grip{}
		}
	})
	s.Flag("subtle", "Subtle", &g.Subtle)
	s.Flag("control", "Complete control", &g.Control).After(func() {
		g.Access = g.Access || g.Control
		t.forgetMissing()
	})
	s.Number("nextTry", "Seconds until it may break free", &g.NextTry, 0, maxSeconds)
	for _, sub := range t.Subsystems() {
		s.Bind(sheet.Field{Key: string(sub), Label: "Holds " + t.NameOf(sub), Kind: sheet.Flag},
			func() string { return sheet.On(slices.Contains(g.Held, sub)) },
			func(on string) {
				if on == "" {
					t.release(sub)
				} else {
					t.take(sub)
				}
			})
	}
	for _, sensor := range t.Sensors {
		s.Bind(sheet.Field{Key: "off-" + On(sensor.ID), Label: sensor.Name + " disabled", Kind: sheet.Flag},
			func() string { return sheet.On(t.Blind(sensor.ID)) },
			func(on string) {
				if g.Blinded = slices.DeleteFunc(g.Blinded, func(id int) bool { return id == sensor.ID }); on != "" {
					g.Blinded = append(g.Blinded, sensor.ID)
				}
			})
	}
	for i := range g.Transfers {
		transfer := &g.Transfers[i]
		s.Number("copy-"+On(transfer.File), "Seconds left to copy "+t.fileName(transfer.File), &transfer.Left, 1, maxSeconds)
	}
}

// forgetMissing drops the hacker's hold on whatever has been adjusted away.
func (t *Target) forgetMissing() {
	g, all := &t.Grip, t.Subsystems()
	g.Held = slices.DeleteFunc(g.Held, func(sub Subsystem) bool { return !slices.Contains(all, sub) })
	g.Blinded = slices.DeleteFunc(g.Blinded, func(id int) bool { return find(t.Sensors, id) < 0 })
	g.Transfers = slices.DeleteFunc(g.Transfers, func(tr Transfer) bool { return find(t.Files, tr.File) < 0 || !t.Holds(Memory) })
	if !g.Control {
		g.NextTry = 0
	}
}
