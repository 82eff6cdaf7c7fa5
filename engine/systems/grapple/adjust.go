package grapple

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Describe implements rule.Game. Each hacker after the first has an alias in which the targets are laid out as if
// that hacker were alone, so that a script works for whoever it meets.
func (s *State) Describe(sh *sheet.Sheet) {
	sh.Number("turn", "Turn", &s.Turn, 1, 1_000_000_000)
	faced := make([]int, len(s.Crew))
	for i := range s.Crew {
		h := &s.Crew[i]
		faced[i] = s.Targets[h.Facing].ID
		sh.Group(rule.CrewKey(hackerPath, h.Seat), h.Name, func(sh *sheet.Sheet) { s.describeHacker(h, sh) })
		if i > 0 {
			sh.Alias(rule.CrewKey(seatPath, h.Seat), h.Name, func(sh *sheet.Sheet) { s.describeTargets(s.Crew[i:i+1], sh) })
		}
	}
	list := s.describeTargets(s.Crew, sh).After(func() {
		for i := range s.Crew {
			s.Crew[i].Facing = max(find(s.Targets, faced[i]), 0)
		}
		if s.Acting != 0 && find(s.Targets, s.Acting) < 0 {
			// The target whose turn it was is gone, and the hackers have already acted.
			s.Acting = 0
			s.tick(rule.NewPlay(nil), 1)
		}
	})
	checkIDs(list, s.Targets)
}

// describeTargets lays out the targets, with some hackers' links to them.
func (s *State) describeTargets(crew []Grappler, sh *sheet.Sheet) *sheet.Field {
	return sheet.ListOf(sh, "targets", "Targets", &s.Targets, sheet.Items[Target]{
		Noun: "target", Min: 1, Max: maxMachines,
		New:      func() Target { return Target{Machine: anotherMachine(s.Targets), Links: make([]Link, len(s.Crew))} },
		Title:    func(t *Target) string { return t.Name },
		Describe: func(t *Target, sh *sheet.Sheet) { s.describeTarget(t, crew, sh) },
	})
}

func (s *State) describeHacker(h *Grappler, sh *sheet.Sheet) {
	h.describeTraits(sh)
	sh.Find("noTool").Field().After(s.dropLostHolds)
	sh.Find("hp").Field().After(s.dropLostHolds)
	before := h.Injury
	sh.Number("injury", "Hit Points lost", &h.Injury, 0, maxHP).After(func() {
		h.Hurt = h.Hurt || h.Injury > before
		s.dropLostHolds()
	})
	sh.Flag("hurt", "Hurt in this run", &h.Hurt)
	sh.Number("shock", "Shock", &h.Shock, 0, maxShock).Explain("Comes off Hacking until the end of the hacker’s next turn.")
	sheet.OneOf(sh, "maneuver", "Last maneuver", &h.Maneuver, maneuverDial.Options)
	rule.DescribeCustoms(sh, &h.Customs)
}

// describeLink lays out how a hacker stands with a target, under keys that are numbered for a seat.
func (b Bout) describeLink(as rule.Seat, sh *sheet.Sheet) {
	who, whose := "The hacker", ""
	if !b.alone() {
		who, whose = b.Hacker.Name, ": "+b.Hacker.Name
	}
	sh.Group(rule.CrewKey("grip", as), who+"’s hold", b.describeGrip).OwnedBy(int(as), "grip")
	sh.Flag(rule.CrewKey("direct", as), who+" is plugged in", &b.Direct).OwnedBy(int(as), "direct").After(func() {
		if b.dropLostHolds(); b.Direct {
			b.plugIn()
		}
	})
	sh.Number(rule.CrewKey("evaluated", as), "Evaluate bonus"+whose, &b.Evaluated, 0, maxEvaluate).OwnedBy(int(as), "evaluated")
	sh.Number(rule.CrewKey("feinted", as), "Feint penalty"+whose, &b.Feinted, 0, maxLead).OwnedBy(int(as), "feinted")
}

// describeTarget lays out a target. Each edit brings with it whatever the same change would in play.
func (s *State) describeTarget(t *Target, crew []Grappler, sh *sheet.Sheet) {
	t.Part.describe(sh)
	for i := range crew {
		s.Between(&crew[i], t).describeLink(rule.Hacker+rule.Seat(i), sh)
	}
	sh.Flag("aware", "Aware of the hack", &t.Aware)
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
		case f.Key == "yards":
			f.After(t.regroup)
		case f.Key == "wired":
			f.After(s.dropLostHolds)
		case f.Key == "motive" || f.Kind == sheet.List:
			f.After(t.forgetMissing)
		}
	}
	rule.DescribeCustoms(sh, &t.Customs)
}

// dropLostHolds ends every hold whose hacker no longer has a link for it, or has gone down and left the crew to fight on.
func (s *State) dropLostHolds() {
	for i := range s.Targets {
		for j := range s.Crew {
			if b := s.Between(&s.Crew[j], &s.Targets[i]); b.OutOfReach() != "" || b.Hacker.Out() && !s.alone() {
				b.Grip = Grip{}
			}
		}
	}
}

func (b Bout) describeGrip(sh *sheet.Sheet) {
	g := &b.Grip
	// A hold that the GM grants comes with the link that it needs.
	link := func() {
		if g.Access && b.OutOfReach() != "" {
			b.plugIn()
		}
	}
	sh.Flag("access", "Has access", &g.Access).After(func() {
		if link(); !g.Access {
			*g = Grip{}
		}
	})
	sh.Flag("subtle", "Subtle", &g.Subtle).After(func() { b.Target.Aware = b.Target.Aware || g.loud() })
	sh.Flag("control", "Complete control", &g.Control).After(func() {
		if g.Control {
			b.takeControl()
		}
		link()
		b.Target.forgetMissing()
	})
	if !b.alone() {
		sh.Flag("lending", "Lends it their skill", &g.Lending)
	}
	sh.Number("nextTry", "Seconds until it may break free", &g.NextTry, 0, maxSeconds)
	for _, sub := range b.Target.Subsystems() {
		sh.Bind(sheet.Field{Key: string(sub), Label: "Holds " + b.Target.NameOf(sub), Kind: sheet.Flag},
			func() string { return sheet.On(slices.Contains(g.Held, sub)) },
			func(on string) {
				if on == "" {
					b.release(sub)
				} else {
					b.take(sub)
				}
			}).After(link)
	}
	for _, sensor := range b.Target.Sensors {
		sh.Bind(sheet.Field{Key: "off-" + On(sensor.ID), Label: sensor.Name + " disabled", Kind: sheet.Flag},
			func() string { return sheet.On(slices.Contains(g.Blinded, sensor.ID)) },
			func(on string) {
				if g.Blinded = slices.DeleteFunc(g.Blinded, func(id int) bool { return id == sensor.ID }); on != "" {
					g.Blinded = append(g.Blinded, sensor.ID)
					b.take(Senses)
				}
			}).After(link)
	}
	for i := range g.Transfers {
		transfer := &g.Transfers[i]
		sh.Number("copy-"+On(transfer.File), "Seconds left to copy "+b.Target.fileName(transfer.File), &transfer.Left, 1, maxSeconds)
	}
}

// forgetMissing drops the hackers' holds on whatever has been adjusted away.
func (t *Target) forgetMissing() {
	all := t.Subsystems()
	for i := range t.Links {
		g := &t.Links[i].Grip
		lacks := func(sub Subsystem) bool { return t.Holder(sub) != rule.Hacker+rule.Seat(i) }
		g.Held = slices.DeleteFunc(g.Held, func(sub Subsystem) bool { return !slices.Contains(all, sub) })
		g.Blinded = slices.DeleteFunc(g.Blinded, func(id int) bool { return find(t.Sensors, id) < 0 || lacks(Senses) })
		g.Transfers = slices.DeleteFunc(g.Transfers, func(tr Transfer) bool { return find(t.Files, tr.File) < 0 || lacks(Memory) })
		if !g.Control {
			g.NextTry = 0
		}
	}
}
