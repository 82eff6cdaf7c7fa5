package grapple

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const maxEvaluate = 3

var (
	gotHold     = rule.Outcome{Label: "Gets a hold", Success: true}
	gotCritical = rule.Outcome{Label: "Gets a hold with a critical: no defence", Success: true}
	parried     = rule.Outcome{Label: "Stopped by the hacking defence"}
	missed      = rule.Outcome{Label: "Misses"}
	feintedBy   = rule.Outcome{Label: "Its next defence is at −{n}", Success: true}
)

// subtleDial is read as a flag. It is a choice so that both of its settings have a name.
var subtleDial = rule.Param{
	ID: "subtle", Label: "Loud or subtle", Kind: sheet.Choice, Dial: true,
	Options: []sheet.Option{
		{ID: sheet.On(false), Label: "Loud", Detail: "The target is at −4 DX and IQ, and can try to break free"},
		{ID: sheet.On(true), Label: "Subtle", Detail: "−2 to Hacking; the target takes no penalty, but must notice before it struggles"},
	},
}

func (s *State) accessActions(t *Target) []rule.Action {
	access := rule.Action{ID: Access, Label: "Gain access", Rule: "access", Placement: rule.Main, Params: []rule.Param{maneuverDial, subtleDial}}
	evaluate := rule.Action{ID: Evaluate, Label: "Evaluate", Detail: "+1 to the next access roll", Rule: "evaluate"}
	if t.Evaluated >= maxEvaluate {
		evaluate.Why = "The bonus is already +3."
	}
	feint := rule.Action{ID: Feint, Label: "Feint", Detail: "Lowers its next defence", Rule: "feint", Params: []rule.Param{subtleDial}}
	if t.Disabled() {
		feint.Why = "It is disabled, and makes no defence."
	}
	return []rule.Action{
		access, feint, evaluate,
		{ID: Override, Label: "Override", Rule: "override", Why: "Gain access and seize the core first."},
	}
}

func (s *State) access(p *rule.Play, t *Target, subtle bool) rule.Outcome {
	h, distance := &s.Hacker, rule.Known(0, "Range", "3d6/range")
	if !t.Direct {
		distance.Value = gurps.Range(t.Yards)
	}
	roll := gurps.Prepare(p, s.hacking("access", "Access", subtle,
		distance, h.Maneuver.bonus(), rule.Known(t.Evaluated, "Evaluate", "evaluate")))
	if h.Maneuver == MoveAndAttack {
		roll = capped(roll)
	}
	possible := canSucceed(p, roll)
	hack := gurps.Roll(p, roll)
	t.Evaluated = 0
	if !possible || !hack.Made() {
		p.Say(rule.Everyone, "%s finds no way into %s.", h.Name, t.Name).With(hack.Throw).As(rule.Bad).See("access")
		return missed
	}
	if t.Disabled() {
		t.grapple(subtle)
		p.Say(rule.Everyone, "%s gets a hold on %s, which is disabled and cannot defend.", h.Name, t.Name).With(hack.Throw).As(rule.Good).See("override")
		return gotHold
	}
	if hack.Critical() {
		t.grapple(subtle)
		p.Say(rule.Everyone, "%s is inside %s before it can defend. %s", h.Name, t.Name, t.describeHold()).With(hack.Throw).As(rule.Good).See("access")
		return gotCritical
	}
	defence := gurps.Roll(p, s.targetRolls("defend", "Hacking defence", s.hackingDefence(t).With(h.Maneuver.targetBonus())))
	if defence.Made() {
		t.Feinted, t.Aware = 0, t.Aware || !subtle
		p.Say(rule.Everyone, "%s finds a way in, but %s slams it shut.", h.Name, t.Name).With(hack.Throw, defence.Throw).As(rule.Bad).See("defence")
		return parried
	}
	t.grapple(subtle)
	p.Say(rule.Everyone, "%s gets a hold on %s. %s", h.Name, t.Name, t.describeHold()).With(hack.Throw, defence.Throw).As(rule.Good).See("grappled")
	return gotHold
}

func (t *Target) grapple(subtle bool) {
	t.Grip, t.Feinted, t.Aware = Grip{Access: true, Subtle: subtle}, 0, t.Aware || !subtle
}

// describeHold tells the table what the hold does to the target.
func (t *Target) describeHold() string {
	switch {
	case !t.Grip.Subtle:
		return "It is at −4 DX and IQ."
	case t.Aware:
		return "It takes no penalty, but it is on its guard."
	}
	return "It feels nothing."
}

func (s *State) evaluate(p *rule.Play, t *Target) rule.Outcome {
	t.Evaluated++
	p.Say(rule.Everyone, "%s studies %s: +%d to the next access roll.", s.Hacker.Name, t.Name, t.Evaluated).See("evaluate")
	return done
}

func (s *State) feint(p *rule.Play, t *Target, subtle bool) rule.Outcome {
	roll := gurps.Prepare(p, s.hacking("feint", "Feint", subtle))
	possible := canSucceed(p, roll)
	mine := gurps.Roll(p, roll)
	t.Aware = t.Aware || !subtle
	// The hacker must succeed, and gains nothing from how badly the target fails.
	won := rule.Combine(mine.Throw, gurps.Roll(p, s.resistance(t)).Throw, func(mine, theirs int) int {
		return min(max(mine-max(theirs, 0), 0), maxLead)
	})
	if !possible || !won.AtLeast(1) {
		p.Say(rule.Everyone, "%s does not fall for the feint.", t.Name).With(won).As(rule.Bad).See("feint")
		return resisted
	}
	t.Feinted = max(t.Feinted, won.Value())
	p.Say(rule.Everyone, "%s falls for the feint: its next hacking defence is at −%d.", t.Name, t.Feinted).With(won).As(rule.Good).See("feint")
	return feintedBy.Of(t.Feinted)
}
