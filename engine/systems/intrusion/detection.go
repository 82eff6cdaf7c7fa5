package intrusion

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

// GuardianSkill is the Computer Programming of a Guardian.
func GuardianSkill(complexity int) int { return complexity + 6 }

// defenders is the skill of each Guardian on a system, and of any person watching it.
func (g *Game) defenders(d *Host) []rule.Term {
	var skills []rule.Term
	for _, complexity := range d.Guardians {
		skills = append(skills, g.secret(GuardianSkill(complexity), "Guardian’s Programming", "guardians"))
	}
	if d.Person > 0 {
		skills = append(skills, g.secret(d.Person, "Sysop’s Programming", "detection"))
	}
	return skills
}

func better(a, b rule.Throw) rule.Throw {
	return rule.Combine(a, b, func(a, b int) int { return max(a, b) })
}

// bestOf makes the roll once for each skill, which r's Sum modifies, and returns the best margin.
func bestOf(p *rule.Play, d Session, r rule.Roll, skills []rule.Term) rule.Throw {
	var best rule.Throw
	modifiers := r.Sum
	r.Place = d.Place()
	for i := range skills {
		r.Sum = append(skills[i:i+1:i+1], modifiers...)
		if margin := gurps.Roll(p, r).Throw; i == 0 {
			best = margin
		} else {
			best = better(best, margin)
		}
	}
	return best
}

// rollToNotice is a secret detection roll by every defender whose effective skill allows one.
func (g *Game) rollToNotice(p *rule.Play, d Session, id, name string, penalty rule.Term) (best rule.Throw, rolled bool) {
	for _, skill := range g.defenders(d.Host) {
		r := gurps.Prepare(p, rule.Roll{
			ID: id, Name: name, By: rule.Defender, For: rule.Defence, Place: d.Place(), Sum: rule.Sum{skill, penalty},
		})
		if r.Sum.Total() < gurps.LeastSkill {
			continue
		}
		margin := gurps.Roll(p, r).Throw
		if rolled {
			margin = better(best, margin)
		}
		best, rolled = margin, true
	}
	return best, rolled
}

// detect gives a system its chance to notice a scan or an attack, and plays out what follows.
func (g *Game) detect(p *rule.Play, d Session, stealth int, scanning bool) encounter {
	look, rolled := g.rollToNotice(p, d, "detect", "Detection", stealthTerm(stealth))
	switch {
	case !rolled:
		return encounter{}
	case !look.AtLeast(0):
		p.Say(rule.Defence, "%s notices nothing.", d.Name).With(look).See("detection")
		return encounter{}
	}
	p.Say(rule.Defence, "%s notices %s.", d.Name, d.Hacker.Name).With(look).As(rule.Bad).See("detection")
	return g.confront(p, d, scanning)
}
