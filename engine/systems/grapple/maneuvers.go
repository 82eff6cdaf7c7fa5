package grapple

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Maneuver is the kind of attack that the hacker makes, which trades a bonus against their own defence.
type Maneuver string

// The maneuvers.
const (
	Attack        Maneuver = "attack"
	AllOut        Maneuver = "allout"
	Committed     Maneuver = "committed"
	Defensive     Maneuver = "defensive"
	MoveAndAttack Maneuver = "move"
)

const (
	moveAndAttackCap = 9
	subtlePenalty    = 2
	// maxLead is more than any contest is won by at a table. It caps the lead that a huge modifier would give.
	maxLead = 999
)

var maneuverDial = rule.Param{
	ID: "maneuver", Label: "Maneuver", Kind: sheet.Choice, Default: string(Attack), Dial: true,
	Options: []sheet.Option{
		{ID: string(Attack), Label: "Attack", Detail: "No modifier"},
		{ID: string(AllOut), Label: "All-Out", Detail: "+4, but no defence in the fight"},
		{ID: string(Committed), Label: "Committed", Detail: "+2, but −2 to defences in the fight"},
		{ID: string(Defensive), Label: "Defensive", Detail: "+1 to parry or block, but +1 to the target too"},
		{ID: string(MoveAndAttack), Label: "Move and Attack", Detail: "−4 and at most 9, for access only"},
	},
}

// withManeuver is the parameters of an action that takes an attack maneuver and nothing else.
var withManeuver = []rule.Param{maneuverDial}

func (m Maneuver) bonus() rule.Term {
	switch m {
	case AllOut:
		return rule.Known(4, "All-Out Attack", "maneuvers")
	case Committed:
		return rule.Known(2, "Committed Attack", "maneuvers")
	case MoveAndAttack:
		return rule.Known(-4, "Move and Attack", "maneuvers")
	}
	return rule.Known(0, "Attack", "maneuvers")
}

// targetBonus is what the maneuver adds to the target's roll.
func (m Maneuver) targetBonus() rule.Term {
	bonus := rule.Known(0, "Against a Defensive Attack", "maneuvers")
	if m == Defensive {
		bonus.Value = 1
	}
	return bonus
}

// Guard is what the maneuver does to the hacker's own defences in the fight, or "".
func (m Maneuver) Guard() string {
	switch m {
	case AllOut:
		return "no defence"
	case Committed:
		return "−2 to defend"
	case Defensive:
		return "+1 to parry or block"
	}
	return ""
}

// hacking is a Computer Hacking roll, with what applies to every one of them.
func (b Bout) hacking(id, name string, subtle bool, terms ...rule.Term) rule.Roll {
	h := b.Hacker
	sum := append(make(rule.Sum, 0, 4+len(terms)), rule.Known(h.Skill, "Computer Hacking", "access"))
	sum = append(sum, terms...)
	sum = append(sum, rule.Known(b.Strain(), "Extra systems held", "holding"), rule.Known(-h.Shock, "Shock", "injury"))
	if subtle {
		sum = append(sum, rule.Known(h.Technique-subtlePenalty, "Subtle hack", "subtle"))
	}
	return rule.Roll{ID: id, Name: name, By: h.Seat, Place: b.Place(), Sum: sum, For: rule.Everyone}
}

// capped holds a prepared Move and Attack roll to 9. What the cap takes from secret terms is secret too.
func capped(r rule.Roll) rule.Roll {
	const label = "Move and Attack is at most 9"
	known, _ := r.Sum.SeenBy(rule.Hacker)
	shown, whole := min(moveAndAttackCap-known.Total(), 0), min(moveAndAttackCap-r.Sum.Total(), 0)
	r.Sum = r.Sum.With(rule.Known(shown, label, "maneuvers"))
	if whole != shown {
		r.Sum = r.Sum.With(rule.Secret(rule.Defence, whole-shown, label, "maneuvers"))
	}
	return r
}

// canSucceed reports whether a prepared roll is at effective skill 3 or more. If the hacker can tell that it is not,
// the action is refused.
func canSucceed(p *rule.Play, r rule.Roll) bool {
	if r.Sum.Total() >= gurps.LeastSkill {
		return true
	}
	if known, _ := r.Sum.SeenBy(rule.Hacker); known.Total() < gurps.LeastSkill {
		refuseSkill(p, known.Total())
	}
	return false
}

func refuseSkill(p *rule.Play, level int) {
	p.Refuse("Skill " + rule.Numeral(level) + " is too low to try. It must be at least 3.")
}

// refuseMoveAndAttack guards every action but access, the only one that the maneuver is for.
func (b Bout) refuseMoveAndAttack(p *rule.Play) {
	if b.Hacker.Maneuver == MoveAndAttack {
		p.Refuse("Move and Attack is for access only.")
	}
}

// unopposed reads the hacker's roll as a contest in which the target makes none: a lead of 1 for a success, and −1
// for a failure.
func unopposed(roll gurps.Check) rule.Throw {
	return roll.Map(func(margin int) int {
		if margin < 0 {
			return -1
		}
		return 1
	})
}

// contest is the hacker's result, by the given kind of contest, against a target that they have a hold on.
func (b Bout) contest(
	p *rule.Play, kind func(*rule.Play, rule.Roll, rule.Roll) rule.Throw, id, name string, terms ...rule.Term,
) rule.Throw {
	b.refuseMoveAndAttack(p)
	mine := gurps.Prepare(p, b.hacking(id, name, b.Grip.Subtle, append(terms, b.Hacker.Maneuver.bonus())...))
	best := 0
	if canSucceed(p, mine) {
		best = maxLead
	}
	if b.Target.Disabled() {
		return unopposed(gurps.Roll(p, mine)).Map(func(lead int) int { return min(lead, best) })
	}
	return kind(p, mine, b.resistance()).Map(func(lead int) int { return min(lead, best) })
}
