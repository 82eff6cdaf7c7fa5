package grapple

import "hackdeck/engine/rule"

// grappledPenalty is what a loud hack costs the target in DX and IQ.
const grappledPenalty = 4

// Penalty is what the hack and its conditions take off the target's IQ and DX, as positive numbers. Two loud
// holds cost it no more than one.
func (t *Target) Penalty() (iq, dx int) {
	for _, e := range t.Effects {
		switch e.Condition {
		case lowerIQ:
			iq = max(iq, e.Points)
		case lowerDX:
			dx = max(dx, e.Points)
		}
	}
	if t.anyGrip((*Grip).loud) {
		return iq + grappledPenalty, dx + grappledPenalty
	}
	return iq, dx
}

// defenceSkill is the best that the target has to defend with, and what lowered IQ takes off that.
func (b Bout) defenceSkill(lowered bool) (skill, penalty rule.Term) {
	lost := 0
	if lowered {
		lost, _ = b.Target.Penalty()
	}
	skill = rule.Secret(b.numbersFor(), b.Target.Complexity, "Complexity", "defence")
	penalty = rule.Secret(b.numbersFor(), 0, "Lowered IQ", "grappled")
	consider := func(level, lost int, label, heading string) {
		if level-lost > skill.Value+penalty.Value {
			skill.Value, skill.Label, skill.Rule, penalty.Value = level, label, heading, -lost
		}
	}
	consider(b.Target.IQ, lost, "IQ", "defence")
	consider(b.Target.Security, lost, "Computer Security", "defence")
	consider(b.Target.Hacking, lost, "Computer Hacking", "defence")
	if !b.Target.RivalIdle {
		consider(b.Target.Rival.Skill, 0, "A rival’s Hacking", "rival")
	}
	consider(b.lent(), 0, "A crewmate’s Hacking", "crew")
	return skill, penalty
}

func (b Bout) targetRolls(id, name string, sum rule.Sum) rule.Roll {
	return rule.Roll{ID: id, Name: name, By: rule.Defender, Place: b.Place(), Sum: sum, For: b.numbersFor()}
}

// hackingDefence is the target's active defence against access: half its skill and Mind Shield, plus 3.
func (b Bout) hackingDefence() rule.Sum {
	skill, penalty := b.defenceSkill(b.PenaltyAlways)
	level := skill.Value + penalty.Value + b.Target.Shield
	return rule.Sum{
		skill, penalty,
		rule.Secret(b.numbersFor(), b.Target.Shield, "Mind Shield", "defence"),
		rule.Secret(b.numbersFor(), level/2-level, "Halved", "defence"),
		rule.Known(3, "Active defence", "defence"),
		rule.Known(-b.Feinted, "Feint", "feint"),
	}
}

// contestSkill is the target's side of any contest.
func (b Bout) contestSkill(lowered bool) rule.Sum {
	skill, penalty := b.defenceSkill(lowered)
	sum := append(make(rule.Sum, 0, 4), skill, penalty)
	if b.ShieldContests {
		sum = append(sum, rule.Secret(b.numbersFor(), b.Target.Shield, "Mind Shield", "switches"))
	}
	return sum
}

func (b Bout) resistance() rule.Roll {
	return b.targetRolls("resist", "Resistance", append(b.contestSkill(b.PenaltyAlways), b.Hacker.Maneuver.targetBonus()))
}

// Defences is what a target rolls against, before the hacker's maneuver: to stop access, in a contest, and to break free.
func (b Bout) Defences() (parry, resist, breakFree int) {
	return b.hackingDefence().Total(), b.contestSkill(b.PenaltyAlways).Total(), b.contestSkill(true).Total()
}

func (t *Target) lendAction() rule.Action {
	verb := " stops helping "
	if t.RivalIdle {
		verb = " helps "
	}
	return rule.Action{
		ID: Lend, On: On(t.ID), Label: t.Rival.Called() + verb + t.Name, Rule: "rival",
		Detail: "It can defend with their Hacking " + rule.Numeral(t.Rival.Skill),
	}
}

func (s *State) lend(p *rule.Play, t *Target) {
	verb := "starts"
	if t.RivalIdle = !t.RivalIdle; t.RivalIdle {
		verb = "stops"
	}
	p.Say(s.numbersFor(), "%s %s helping %s.", t.Rival.Called(), verb, t.Name).See("rival")
}
