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

func (b Bout) overrideActions() []rule.Action {
	a := rule.Action{ID: Override, Label: "Override", Detail: "You must succeed, and it must fail", Rule: "override", Placement: rule.Main, Params: withManeuver}
	switch {
	case !b.Holds(Core):
		a.Why = "Seize the core first."
	case b.Grip.Control:
		a.Label, a.Detail, a.Placement = "Shut it down", "No roll needed", rule.More
		a.Warning = "While it is down, you cannot make it move or attack."
	case b.Target.Disabled():
		a.Detail = "It cannot resist"
	}
	return []rule.Action{a}
}

func (b Bout) override(p *rule.Play) rule.Outcome {
	if b.Grip.Control {
		b.refuseMoveAndAttack(p)
		b.decideFate(p, fates[fateTimed:])
		return overridden
	}
	exchange := b.contest(p, gurps.RegularContest, "override", "Override")
	switch exchange.Value() {
	case 0:
		p.Say(rule.Everyone, "%s and %s wrestle over the core, and neither gives way.", b.Hacker.Name, b.Target.Name).With(exchange).See("override")
		return deadlock
	case -1:
		b.Target.suspect(glitch)
		p.Say(rule.Everyone, "%s fights off the override. %s still holds the core.", b.Target.Name, b.Hacker.Name).With(exchange).As(rule.Bad).See("override")
		return resisted
	}
	b.Target.suffer(Deed{Kind: objectiveOverride})
	p.Say(rule.Everyone, "%s overrides %s.", b.Hacker.Name, b.Target.Name).With(exchange).As(rule.Good).See("override")
	b.decideFate(p, fates)
	return overridden
}

func (b Bout) decideFate(p *rule.Play, options []sheet.Option) {
	switch p.Choose(rule.Ask{ID: "fate", By: b.Hacker.Seat, Question: "What do you do with it?", Rule: "override", Options: options}) {
	case fates[fateControl].ID:
		b.takeControl()
		p.Say(rule.Everyone, "%s has complete control of %s.", b.Hacker.Name, b.Target.Name).As(rule.Good).See("override")
	case fates[fateTimed].ID:
		b.Target.Down = p.Number(rule.Ask{
			ID: "seconds", By: b.Hacker.Seat, Question: "For how many seconds?", Rule: "override", Min: 1, Max: maxSeconds, Default: 60,
		})
		p.Say(rule.Everyone, "%s goes dark for %s.", b.Target.Name, rule.Duration(b.Target.Down)).As(rule.Good).See("override")
	default:
		b.Target.Broken = true
		p.Say(rule.Everyone, "%s goes dark until someone repairs it.", b.Target.Name).As(rule.Good).See("override")
	}
}

// takeControl leaves crewmates the systems that they hold, but for the core.
func (b Bout) takeControl() {
	if holder := b.Target.Holder(Core); holder.IsHacker() && holder != b.Hacker.Seat {
		b.Between(b.State.Hacker(holder), b.Target).release(Core)
	}
	for i := range b.Target.Links {
		b.Target.Links[i].Grip.Control = false
	}
	b.Grip.Access, b.Grip.Control, b.Grip.Held, b.Grip.NextTry, b.Target.Read = true, true, nil, struggleEvery, true
}

func (t *Target) repairAction() rule.Action {
	return rule.Action{
		ID: Repair, On: On(t.ID), Label: "Repair " + t.Name, Rule: "override",
		Params: []rule.Param{{ID: "skill", Label: "Electronics Repair", Min: gurps.LeastSkill, Max: maxSkill, Default: "12"}},
	}
}

func (s *State) repair(p *rule.Play, t *Target, skill int) rule.Outcome {
	attempt := gurps.Prepare(p, s.latest().targetRolls("repair", "Electronics Repair", rule.Sum{rule.Secret(s.numbersFor(), skill, "Electronics Repair", "override")}))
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
