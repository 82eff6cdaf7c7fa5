package grapple

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

var (
	overridden = rule.Outcome{Label: "Overrides it", Success: true}
	deadlock   = rule.Outcome{Label: "Neither gives way"}
	repaired   = rule.Outcome{Label: "It works again", Success: true}
	stillDown  = rule.Outcome{Label: "It stays disabled"}
)

// What the hacker can do with an overridden target, by place in fates.
const (
	fateControl = iota
	fateTimed
	fateBroken
)

var fates = []sheet.Option{
	fateControl: {ID: "control", Label: "Take complete control", Detail: "It may struggle once every 10 seconds"},
	fateTimed:   {ID: "timed", Label: "Disable it for a set time"},
	fateBroken:  {ID: "broken", Label: "Disable it until repaired"},
}

// Disabled reports whether the target is switched off, for a time or until it is repaired.
func (t *Target) Disabled() bool { return t.Down > 0 || t.Broken }

func (s *State) overrideActions(t *Target) []rule.Action {
	a := rule.Action{ID: Override, Label: "Override", Detail: "you must succeed, and it must fail", Rule: "override", Placement: rule.Main, Params: withManeuver}
	switch {
	case !t.Holds(Core):
		a.Why = "Seize the core first."
	case t.Grip.Control:
		a.Label, a.Detail, a.Placement = "Shut it down", "No contest", rule.More
	case t.Disabled():
		a.Detail = "it cannot resist"
	}
	return []rule.Action{a}
}

func (s *State) override(p *rule.Play, t *Target) rule.Outcome {
	if t.Grip.Control {
		s.refuseMoveAndAttack(p)
		s.decideFate(p, t, fates[fateTimed:])
		return overridden
	}
	exchange := s.contest(p, gurps.RegularContest, t, "override", "Override")
	switch exchange.Value() {
	case 0:
		p.Say(rule.Everyone, "%s and %s wrestle over the core, and neither gives way.", s.Hacker.Name, t.Name).With(exchange).See("override")
		return deadlock
	case -1:
		t.suspect(glitch)
		p.Say(rule.Everyone, "The override of %s fails. %s still holds the core.", t.Name, s.Hacker.Name).With(exchange).As(rule.Bad).See("override")
		return resisted
	}
	t.suffer(Deed{Kind: objectiveOverride})
	p.Say(rule.Everyone, "%s overrides %s.", s.Hacker.Name, t.Name).With(exchange).As(rule.Good).See("override")
	s.decideFate(p, t, fates)
	return overridden
}

func (s *State) decideFate(p *rule.Play, t *Target, options []sheet.Option) {
	switch p.Choose(rule.Ask{ID: "fate", By: rule.Hacker, Question: "What becomes of it?", Rule: "override", Options: options}) {
	case fates[fateControl].ID:
		t.takeControl()
		p.Say(rule.Everyone, "%s has complete control of %s.", s.Hacker.Name, t.Name).As(rule.Good).See("override")
	case fates[fateTimed].ID:
		t.Down = p.Number(rule.Ask{
			ID: "seconds", By: rule.Hacker, Question: "For how many seconds?", Rule: "override", Min: 1, Max: maxSeconds, Default: 60,
		})
		p.Say(rule.Everyone, "%s goes dark for %s.", t.Name, Duration(t.Down)).As(rule.Good).See("override")
	default:
		t.Broken = true
		p.Say(rule.Everyone, "%s goes dark until someone repairs it.", t.Name).As(rule.Good).See("override")
	}
}

func (t *Target) takeControl() {
	t.Grip.Access, t.Grip.Control, t.Grip.Held, t.Grip.NextTry, t.Read = true, true, nil, struggleEvery, true
}

func (t *Target) repairAction() rule.Action {
	return rule.Action{
		ID: Repair, On: On(t.ID), Label: "Repair " + t.Name, Rule: "override",
		Params: []rule.Param{{ID: "skill", Label: "Electronics Repair", Min: gurps.LeastSkill, Max: maxSkill, Default: "12"}},
	}
}

func (s *State) repair(p *rule.Play, t *Target, skill int) rule.Outcome {
	attempt := gurps.Prepare(p, s.targetRolls("repair", "Electronics Repair", rule.Sum{rule.Secret(s.numbersFor(), skill, "Electronics Repair", "override")}))
	if level := attempt.Sum.Total(); level < gurps.LeastSkill {
		refuseSkill(p, level)
	}
	roll := gurps.Roll(p, attempt)
	if !roll.Made() {
		p.Say(s.numbersFor(), "The repair of %s fails.", t.Name).With(roll.Throw).See("override")
		return stillDown
	}
	t.Broken, t.Injury = false, 0
	p.Say(rule.Everyone, "%s is repaired.", t.Name).With(roll.Throw).As(rule.Bad).See("override")
	return repaired
}
