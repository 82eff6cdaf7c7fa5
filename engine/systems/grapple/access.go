package grapple

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const maxEvaluate = 3

var (
	gotHold     = rule.Outcome{Label: "Gets a hold", Success: true}
	gotCritical = rule.Outcome{Label: "Critical: gets a hold, with no defence", Success: true}
	parried     = rule.Outcome{Label: "Stopped by the hacking defence"}
	missed      = rule.Outcome{Label: "Misses"}
	feintedBy   = rule.Outcome{Label: "Its next defence is at −{n}", Success: true}
)

// subtleDial is read as a flag. It is a choice so that both of its settings have a name.
var subtleDial = rule.Param{
	ID: "subtle", Label: "Loud or subtle", Kind: sheet.Choice, Dial: true,
	Options: []sheet.Option{
		{ID: sheet.On(false), Label: "Loud", Detail: "The target is at −4 DX and IQ, and can try to break free"},
		{ID: sheet.On(true), Label: "Subtle", Detail: "−2 to Hacking. The target takes no penalty, and can’t fight back until it notices"},
	},
}

func (b Bout) accessActions() []rule.Action {
	access := rule.Action{ID: Access, Label: "Gain access", Rule: "access", Placement: rule.Main, Params: []rule.Param{maneuverDial, subtleDial}}
	evaluate := rule.Action{ID: Evaluate, Label: "Evaluate", Detail: "+1 to the next access roll", Rule: "evaluate"}
	if b.Evaluated >= maxEvaluate {
		evaluate.Why = "The bonus is already +3."
	}
	feint := rule.Action{ID: Feint, Label: "Feint", Detail: "Lowers its next defence", Rule: "feint", Params: []rule.Param{subtleDial}}
	if b.Target.Disabled() {
		feint.Why = "It is disabled, and makes no defence."
	}
	return []rule.Action{
		access, feint, evaluate,
		{ID: Override, Label: "Override", Rule: "override", Why: "Gain access and seize the core first."},
	}
}

func (b Bout) access(p *rule.Play, subtle bool) rule.Outcome {
	h, distance := b.Hacker, rule.Known(0, "Range", "3d6/range")
	if !b.Direct {
		distance.Value = gurps.Range(b.Yards())
	}
	roll := gurps.Prepare(p, b.hacking("access", "Access", subtle,
		distance, h.Maneuver.bonus(), rule.Known(b.Evaluated, "Evaluate", "evaluate")))
	if h.Maneuver == MoveAndAttack {
		roll = capped(roll)
	}
	possible := canSucceed(p, roll)
	hack := gurps.Roll(p, roll)
	b.Evaluated = 0
	if !possible || !hack.Made() {
		p.Say(rule.Everyone, "%s finds no way into %s.", h.Name, b.Target.Name).With(hack.Throw).As(rule.Bad).See("access")
		return missed
	}
	if b.Target.Disabled() {
		b.grapple(subtle)
		p.Say(rule.Everyone, "%s gets a hold on %s, which is disabled and cannot defend.", h.Name, b.Target.Name).With(hack.Throw).As(rule.Good).See("override")
		return gotHold
	}
	if hack.Critical() {
		b.grapple(subtle)
		p.Say(rule.Everyone, "%s is inside %s before it can defend. %s", h.Name, b.Target.Name, b.describeHold()).With(hack.Throw).As(rule.Good).See("access")
		return gotCritical
	}
	defence := gurps.Roll(p, b.targetRolls("defend", "Hacking defence", b.hackingDefence().With(h.Maneuver.targetBonus())))
	if defence.Made() {
		b.Feinted, b.Target.Aware = 0, b.Target.Aware || !subtle
		p.Say(rule.Everyone, "%s finds a way in, but %s slams it shut.", h.Name, b.Target.Name).With(hack.Throw, defence.Throw).As(rule.Bad).See("defence")
		return parried
	}
	b.grapple(subtle)
	p.Say(rule.Everyone, "%s gets a hold on %s. %s", h.Name, b.Target.Name, b.describeHold()).With(hack.Throw, defence.Throw).As(rule.Good).See("grappled")
	return gotHold
}

func (b Bout) grapple(subtle bool) {
	b.Grip, b.Feinted, b.Target.Aware = Grip{Access: true, Subtle: subtle}, 0, b.Target.Aware || !subtle
}

// describeHold tells the table what the hold does to the target.
func (b Bout) describeHold() string {
	switch {
	case !b.Grip.Subtle:
		return "It is at −4 DX and IQ."
	case b.Target.anyGrip((*Grip).loud):
		return "It is still at −4 DX and IQ."
	case b.Target.Aware:
		return "It takes no penalty, but it knows that someone is there."
	}
	return "It doesn’t notice."
}

func (b Bout) evaluate(p *rule.Play) rule.Outcome {
	b.Evaluated++
	p.Say(rule.Everyone, "%s studies %s: +%d to the next access roll.", b.Hacker.Name, b.Target.Name, b.Evaluated).See("evaluate")
	return done
}

func (b Bout) feint(p *rule.Play, subtle bool) rule.Outcome {
	roll := gurps.Prepare(p, b.hacking("feint", "Feint", subtle))
	possible := canSucceed(p, roll)
	mine := gurps.Roll(p, roll)
	b.Target.Aware = b.Target.Aware || !subtle
	// The hacker must succeed, and gains nothing from how badly the target fails.
	won := rule.Combine(mine.Throw, gurps.Roll(p, b.resistance()).Throw, func(mine, theirs int) int {
		return min(max(mine-max(theirs, 0), 0), maxLead)
	})
	if !possible || !won.AtLeast(1) {
		p.Say(rule.Everyone, "%s does not fall for the feint.", b.Target.Name).With(won).As(rule.Bad).See("feint")
		return resisted
	}
	b.Feinted = max(b.Feinted, won.Value())
	p.Say(rule.Everyone, "%s falls for the feint: its next hacking defence is at −%d.", b.Target.Name, b.Feinted).With(won).As(rule.Good).See("feint")
	return feintedBy.Of(b.Feinted)
}
