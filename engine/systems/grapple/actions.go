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
	BreakFree = "break"
	Notice    = "notice"
	Pass      = "pass"

	// The GM's.
	Alert    = "alert"  // On a machine
	Lend     = "lend"   // On a machine
	Repair   = "repair" // On a machine
	SetRange = "range"
	Skip     = "skip"
)

// Outcomes that several actions share.
var (
	done     = rule.Outcome{Label: "Done"}
	free     = rule.Outcome{Label: "Done, as a free action", Free: true}
	resisted = rule.Outcome{Label: "The target resists"}
)

// Actions implements rule.Game.
func (s *State) Actions(seat rule.Seat) []rule.Action {
	var all []rule.Action
	switch {
	case seat == rule.GM:
		all = s.gmActions()
	case seat == rule.Defender && s.Acting != 0:
		all = s.targetActions(s.Engaged())
	case seat == rule.Hacker && s.Acting == 0:
		all = s.hackerActions(s.Faced())
	}
	for i := range all {
		all[i].OddsFor = s.numbersFor()
	}
	return all
}

func (s *State) hackerActions(t *Target) []rule.Action {
	var all []rule.Action
	if t.Grip.Access {
		all = append(all, s.overrideActions(t)...)
		all = append(all, s.commandActions(t)...)
		all = append(all, s.controlActions(t)...)
		all = append(all, s.conditionActions(t)...)
	} else {
		all = s.accessActions(t)
	}
	for i := range all {
		all[i].Why = cmp.Or(s.OutOfReach(t), all[i].Why)
	}
	all = append(all, s.waitActions()...)
	all = append(all, s.programActions(rule.Hacker)...)
	all = append(all, s.reachActions(t)...)
	all = append(all, t.releaseActions()...)
	keepLikeliest(all)
	return all
}

// Towards implements rule.Guide: the next step to each objective comes first.
func (s *State) Towards(objectives []string, actions []rule.Action) {
	t := s.Faced()
	for _, id := range slices.Backward(objectives) {
		f := parseObjective(id)
		if f.machine != t.ID || !t.Grip.Access {
			continue
		}
		next := s.step(t, f)
		if i := slices.IndexFunc(actions, func(a rule.Action) bool { return a.ID == next.Action && a.On == next.On }); i >= 0 {
			a := actions[i]
			a.Placement = rule.Main
			copy(actions[1:], actions[:i])
			actions[0] = a
		}
	}
	keepLikeliest(actions)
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
	if t := s.Engaged(); !t.Direct {
		all = append(all, t.rangeAction())
	}
	for i := range s.Targets {
		t := &s.Targets[i]
		if !t.Aware && t.Grip.Access && t.ID != s.Acting {
			all = append(all, rule.Action{
				ID: Alert, On: On(t.ID), Label: "Mark " + t.Name + " aware", Detail: "It may then try to break free", Rule: "subtle",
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
	if s.freeAction(p, c, s.Faced()) {
		return free
	}
	s.Hacker.Maneuver = Maneuver(cmp.Or(c.Args[maneuverDial.ID], string(Attack)))
	if c.Action == Await {
		return s.skip(p, maxSeconds)
	}
	outcome := s.maneuver(p, c, s.Faced())
	p.Settled()
	s.Hacker.Shock = 0
	s.targetsAct(p, 0)
	return outcome
}

// freeAction carries out the command if it takes none of the hacker's turn, and reports whether it did.
func (s *State) freeAction(p *rule.Play, c rule.Command, t *Target) bool {
	switch c.Action {
	case Face:
		s.Facing = find(s.Targets, idOf(c.On))
		p.Say(rule.Everyone, "%s turns to %s.", s.Hacker.Name, s.Faced().Name)
	case Unplug:
		s.unplug(p, t)
	case GoLoud:
		s.goLoud(p, t)
	case Release:
		s.relinquish(p, t, Subsystem(c.On))
	case LetGo:
		t.Grip = Grip{}
		p.Say(rule.Everyone, "%s lets go of %s altogether.", s.Hacker.Name, t.Name).See("holding")
	case Copy:
		s.copyFile(p, t, t.Files[find(t.Files, idOf(c.On))])
	default:
		return false
	}
	return true
}

func (s *State) maneuver(p *rule.Play, c rule.Command, t *Target) rule.Outcome {
	switch c.Action {
	case Access:
		return s.access(p, t, c.Flag(subtleDial.ID))
	case Evaluate:
		return s.evaluate(p, t)
	case Feint:
		return s.feint(p, t, c.Flag(subtleDial.ID))
	case Plug:
		return s.plug(p, t)
	case Seize:
		return s.seize(p, t, Subsystem(c.On))
	case Steer:
		return s.steer(p, t)
	case Fire:
		return s.fire(p, t, t.Weapons[find(t.Weapons, idOf(c.On))])
	case Blind:
		return s.blind(p, t, t.Sensors[find(t.Sensors, idOf(c.On))])
	case Afflict:
		return s.afflict(p, t, Effect{Condition: Condition(c.On), Points: c.Int("points"), Trait: c.Args["trait"]})
	case Override:
		return s.override(p, t)
	case rule.Use:
		return use(p, s.Hacker.Name, s.Hacker.Customs, c.On, rule.Hackers)
	}
	p.Say(rule.Everyone, "%s spends turn %d on something else.", s.Hacker.Name, s.Turn).See("turns")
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
		s.Engaged().setRange(p, c.Int("yards"))
	case Skip:
		return s.skip(p, c.Int("turns"))
	}
	return done
}
