package grapple

import (
	"cmp"
	"slices"

	"hackdeck/engine/rule"
)

// The IDs of the actions.
const (
	// The hacker's, on the way in.
	Access   = "access"
	Evaluate = "evaluate"
	Feint    = "feint"
	Plug     = "plug"
	Unplug   = "unplug"
	Face     = "face" // On a machine

	// The hacker's, with a hold.
	Seize    = "seize"   // On a Subsystem
	Release  = "release" // On a Subsystem
	Steer    = "steer"
	Fire     = "fire"    // On a weapon
	Blind    = "blind"   // On a sensor
	Copy     = "copy"    // On a file
	Afflict  = "afflict" // On a Condition
	Override = "override"
	GoLoud   = "loud"
	LetGo    = "leave"
	Wait     = "wait"
	Await    = "await"

	// A target's.
	BreakFree = "break" // On a hacker, if not the first
	Notice    = "notice"
	Pass      = "pass"

	// The GM's.
	Alert    = "alert"  // On a machine
	Lend     = "lend"   // On a machine; in a crew, a hacker's too
	Repair   = "repair" // On a machine
	SetRange = "range"  // On a machine, with a crew
	Skip     = "skip"
)

// Outcomes that several actions share.
var (
	done     = rule.Outcome{Label: "Done"}
	free     = rule.Outcome{Label: "A free action", Free: true}
	resisted = rule.Outcome{Label: "The target resists"}
)

// Actions implements rule.Game.
func (s *State) Actions(seat rule.Seat) []rule.Action {
	var all []rule.Action
	switch {
	case seat == rule.GM:
		all = s.gmActions()
	case seat == rule.Defender && s.Acting != 0:
		all = s.targetActions(s.latest().Target)
	case !seat.IsHacker() || s.Acting != 0:
	case s.Hacker(seat).Ready():
		all = s.BoutOf(seat).hackerActions()
	case s.next().Seat == seat:
		all = []rule.Action{{ID: Wait, Label: "Move on", Detail: s.next().Name + " is down", Rule: "injury", Placement: rule.Main}}
	}
	for i := range all {
		all[i].OddsFor, all[i].Seat = s.numbersFor(), seat
	}
	return all
}

func (b Bout) hackerActions() []rule.Action {
	var all []rule.Action
	if b.Grip.Access {
		all = append(all, b.overrideActions()...)
		all = append(all, b.commandActions()...)
		all = append(all, b.controlActions()...)
		all = append(all, b.conditionActions()...)
	} else {
		all = b.accessActions()
	}
	for i := range all {
		all[i].Why = cmp.Or(b.OutOfReach(), all[i].Why)
	}
	all = append(all, b.waitActions()...)
	all = append(all, b.programActions(b.Hacker.Seat)...)
	all = append(all, b.reachActions()...)
	all = append(all, b.releaseActions()...)
	all = append(all, b.lendSkillActions()...)
	keepLikeliest(all)
	// The table offers a switch only to hackers with a Main action, and a crewmate may have taken the obvious one.
	if !b.alone() && !slices.ContainsFunc(all, func(a rule.Action) bool { return a.Placement == rule.Main }) {
		all[slices.IndexFunc(all, func(a rule.Action) bool { return a.Why == "" })].Placement = rule.Main
	}
	return all
}

// keepLikeliest keeps the first two Main actions that can be taken, and moves the other Main ones to More.
func keepLikeliest(all []rule.Action) {
	room := 2
	for i := range all {
		switch a := &all[i]; {
		case a.Placement != rule.Main:
		case room > 0 && a.Why == "":
			room--
		default:
			a.Placement = rule.More
		}
	}
}

func (s *State) gmActions() []rule.Action {
	var all []rule.Action
	if s.Acting == 0 {
		all = append(all, skipAction)
	}
	for i := range s.Targets {
		t := &s.Targets[i]
		if (!s.alone() || t == s.latest().Target) && slices.ContainsFunc(t.Links, func(l Link) bool { return !l.Direct }) {
			all = append(all, s.rangeAction(t))
		}
	}
	for i := range s.Targets {
		t := &s.Targets[i]
		if !t.Aware && t.Grappled() && t.ID != s.Acting {
			all = append(all, rule.Action{
				ID: Alert, On: On(t.ID), Label: t.Name + " notices the hack", Detail: "It may then try to break free", Rule: "subtle",
			})
		}
		if t.Rival.Skill > 0 {
			all = append(all, t.lendAction())
		}
		if t.Broken {
			all = append(all, t.repairAction())
		}
	}
	return all
}

// Do implements rule.Game.
func (s *State) Do(p *rule.Play, c rule.Command) rule.Outcome {
	switch c.Seat {
	case rule.GM:
		return s.gmDoes(p, c)
	case rule.Defender:
		return s.targetDoes(p, c)
	}
	s.Latest = int(c.Seat - rule.Hacker)
	b := s.latest()
	if b.freeAction(p, c) {
		return free
	}
	b.Hacker.Maneuver = Maneuver(cmp.Or(c.Args[maneuverDial.ID], string(Attack)))
	if c.Action == Await {
		return s.skip(p, maxSeconds)
	}
	outcome := b.maneuver(p, c)
	p.Settled()
	b.Hacker.Shock, b.Hacker.Acted = 0, true
	if !s.othersToAct(b.Hacker) {
		s.targetsAct(p, 0)
	}
	return outcome
}

// freeAction carries out the command if it takes none of the hacker's turn, and reports whether it did.
func (b Bout) freeAction(p *rule.Play, c rule.Command) bool {
	switch c.Action {
	case Face:
		b.Hacker.Facing = find(b.Targets, idOf(c.On))
		p.Say(rule.Everyone, "%s switches to %s.", b.Hacker.Name, b.target(c.On).Name)
	case Unplug:
		b.unplug(p)
	case GoLoud:
		b.goLoud(p)
	case Release:
		b.relinquish(p, Subsystem(c.On))
	case LetGo:
		b.Grip = Grip{}
		p.Say(rule.Everyone, "%s lets go of %s.", b.Hacker.Name, b.Target.Name).See("holding")
	case Lend:
		b.lendSkill(p)
	case Copy:
		b.copyFile(p, b.Target.Files[find(b.Target.Files, idOf(c.On))])
	default:
		return false
	}
	return true
}

func (b Bout) maneuver(p *rule.Play, c rule.Command) rule.Outcome {
	switch c.Action {
	case Access:
		return b.access(p, c.Flag(subtleDial.ID))
	case Evaluate:
		return b.evaluate(p)
	case Feint:
		return b.feint(p, c.Flag(subtleDial.ID))
	case Plug:
		return b.plug(p)
	case Seize:
		return b.seize(p, Subsystem(c.On))
	case Steer:
		return b.steer(p)
	case Fire:
		return b.fire(p, b.Target.Weapons[find(b.Target.Weapons, idOf(c.On))])
	case Blind:
		return b.blind(p, b.Target.Sensors[find(b.Target.Sensors, idOf(c.On))])
	case Afflict:
		return b.afflict(p, Effect{Condition: Condition(c.On), Points: c.Int("points"), Trait: c.Args["trait"]})
	case Override:
		return b.override(p)
	case rule.Use:
		return use(p, b.Hacker.Name, b.Hacker.Customs, c.On, rule.Hackers)
	}
	if b.Hacker.Out() {
		p.Say(rule.Everyone, "%s is down, and cannot act.", b.Hacker.Name).See("injury")
	} else {
		p.Say(rule.Everyone, "%s does something else this turn.", b.Hacker.Name).See("turns")
	}
	return done
}

func (s *State) gmDoes(p *rule.Play, c rule.Command) rule.Outcome {
	switch c.Action {
	case Alert:
		s.target(c.On).notice(p)
	case Lend:
		s.lend(p, s.target(c.On))
	case Repair:
		return s.repair(p, s.target(c.On), c.Int("skill"))
	case SetRange:
		t := s.latest().Target
		if c.On != "" {
			t = s.target(c.On)
		}
		t.setRange(p, c.Int("yards"))
	case Skip:
		return s.skip(p, c.Int("turns"))
	}
	return done
}
