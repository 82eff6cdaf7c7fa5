package grapple

import "hackdeck/engine/rule"

// grappledPenalty is what a loud hack costs the target in DX and IQ.
const grappledPenalty = 4

// Penalty is what the hack and its conditions take off the target's IQ and DX, as positive numbers.
func (t *Target) Penalty() (iq, dx int) {
	for _, e := range t.Effects {
		switch e.Condition {
		case lowerIQ:
			iq = max(iq, e.Points)
		case lowerDX:
			dx = max(dx, e.Points)
		}
	}
	if t.Grip.loud() {
		return iq + grappledPenalty, dx + grappledPenalty
	}
	return iq, dx
}

// defenceSkill is the best that the target has to defend with, and what lowered IQ takes off that.
func (s *State) defenceSkill(t *Target, lowered bool) (skill, penalty rule.Term) {
	lost := 0
	if lowered {
		lost, _ = t.Penalty()
	}
	skill = rule.Secret(s.numbersFor(), t.Complexity, "Complexity", "defence")
	penalty = rule.Secret(s.numbersFor(), 0, "Lowered IQ", "grappled")
	consider := func(level, lost int, label, heading string) {
		if level-lost > skill.Value+penalty.Value {
			skill.Value, skill.Label, skill.Rule, penalty.Value = level, label, heading, -lost
		}
	}
	consider(t.IQ, lost, "IQ", "defence")
	consider(t.Security, lost, "Computer Security", "defence")
	consider(t.Hacking, lost, "Computer Hacking", "defence")
	if !t.RivalIdle {
		consider(t.Rival.Skill, 0, "A rival’s Hacking", "rival")
	}
	return skill, penalty
}

func (s *State) targetRolls(id, name string, sum rule.Sum) rule.Roll {
	return rule.Roll{ID: id, Name: name, By: rule.Defender, Sum: sum, For: s.numbersFor()}
}

// hackingDefence is the target's active defence against access: half its skill and Mind Shield, plus 3.
func (s *State) hackingDefence(t *Target) rule.Sum {
	skill, penalty := s.defenceSkill(t, s.PenaltyAlways)
	level := skill.Value + penalty.Value + t.Shield
	return rule.Sum{
		skill, penalty,
		rule.Secret(s.numbersFor(), t.Shield, "Mind Shield", "defence"),
		rule.Secret(s.numbersFor(), level/2-level, "Halved", "defence"),
		rule.Known(3, "Like a parry", "defence"),
		rule.Known(-t.Feinted, "Feint", "feint"),
	}
}

// contestSkill is the target's side of any contest.
func (s *State) contestSkill(t *Target, lowered bool) rule.Sum {
	skill, penalty := s.defenceSkill(t, lowered)
	sum := append(make(rule.Sum, 0, 4), skill, penalty)
	if s.ShieldContests {
		sum = append(sum, rule.Secret(s.numbersFor(), t.Shield, "Mind Shield", "switches"))
	}
	return sum
}

func (s *State) resistance(t *Target) rule.Roll {
	return s.targetRolls("resist", "Resistance", append(s.contestSkill(t, s.PenaltyAlways), s.Hacker.Maneuver.targetBonus()))
}

// Defences is what a target rolls against, before the hacker's maneuver: to stop access, in a contest, and to break free.
func (s *State) Defences(t *Target) (parry, resist, breakFree int) {
	return s.hackingDefence(t).Total(), s.contestSkill(t, s.PenaltyAlways).Total(), s.contestSkill(t, true).Total()
}

func (t *Target) lendAction() rule.Action {
	verb := " stops helping "
	if t.RivalIdle {
		verb = " helps "
	}
	return rule.Action{
		ID: Lend, On: On(t.ID), Label: t.Rival.Called() + verb + t.Name, Rule: "rival",
		Detail: "Lends Hacking " + rule.Numeral(t.Rival.Skill) + " as its defence skill",
	}
}

func (s *State) lend(p *rule.Play, t *Target) {
	verb := "lends"
	if t.RivalIdle = !t.RivalIdle; t.RivalIdle {
		verb = "stops lending"
	}
	p.Say(s.numbersFor(), "%s %s their skill to %s.", t.Rival.Called(), verb, t.Name).See("rival")
}
