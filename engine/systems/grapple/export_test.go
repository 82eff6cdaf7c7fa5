package grapple

import "hackdeck/engine/rule"

// Outcomes is every way in which an action can turn out.
var Outcomes = []rule.Outcome{
	done, free, resisted, gotHold, gotCritical, parried, missed, feintedBy, seized, obeys, obeysAllOut, imposed, imposedFor,
	overridden, deadlock, repaired, stillDown, brokeFree, stillHeld,
}

// WithCrew adds Ida, then Joss, with the given Hacking.
func WithCrew(sc *rule.Scenario, skills ...int) *rule.Scenario {
	for i, skill := range skills {
		sc.Hackers = append(sc.Hackers, rule.Character{Name: [...]string{"Ida", "Joss"}[i], Stats: &Hacker{Skill: skill, IQ: 12, HP: 10}})
	}
	return sc
}
