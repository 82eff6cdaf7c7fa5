package datanet

import (
	"strings"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// damage wears down Armour, then the attack program in use, and then a plug's CON or anyone else's other programs.
func (g *Game) damage(p *rule.Play, s side, points int) {
	if s.user != nil && s.user.Duty == Bystander {
		g.hitBystander(p, s.user, points)
		return
	}
	before, weapon := s.Wear, s.weapon()
	points -= s.wearDown(Armour, points)
	points -= s.wearDown(weapon, points)
	if s.user != nil && s.user.Kind == Plug {
		g.tellWear(p, s, before)
		g.hurt(p, s.user, points)
		return
	}
	for points > 0 {
		program, ok := pickRunning(p, s)
		if !ok {
			break
		}
		points -= s.wearDown(program, points)
	}
	g.tellWear(p, s, before)
	switch {
	case s.user == nil && g.Map[s.at].Kind == SecurityNode:
		if n := &g.Nodes[s.at]; points > 0 && !n.Breached {
			n.Breached = true
			p.Say(g.witnesses(s), "%s is broken open.", s.name).As(rule.Good).See("control")
		}
	case s.user == nil || len(s.running(nil)) > 0:
	case s.user.Kind == Virus:
		p.Say(g.witnesses(s), "%s is erased: every program is gone.", s.name).As(s.user.luck(false)).See("damage")
		g.remove(p, s.user, Erased)
	case s.user.IsHacker():
		p.Say(g.witnesses(s), "%s has lost every running program, but is unhurt.", s.name).See("damage")
	default:
		p.Say(g.witnesses(s), "%s is forced out of the net, with no programs left.", s.name).As(rule.Good).See("damage")
		g.remove(p, s.user, ForcedOut)
	}
}

// hitBystander is damage to somebody who is only plugged in to work, and whose programs do not protect them.
func (g *Game) hitBystander(p *rule.Play, u *User, points int) {
	if u.Kind == Plug {
		g.hurt(p, u, points)
		return
	}
	p.Say(g.witnesses(g.userSide(u)), "%s is forced out of the net.", u.Name).See("control")
	g.remove(p, u, ForcedOut)
}

// witnesses is who sees damage land. That is everyone in combat, but a custom program can deal it unseen.
func (g *Game) witnesses(s side) rule.Audience {
	if s.user != nil {
		return s.user.knownTo() & g.watchers(s.user)
	}
	audience := rule.GMOnly
	if g.Nodes[s.at].Known {
		audience |= rule.Hackers
	}
	if g.Alarm {
		audience |= rule.Defence
	}
	return audience
}

func (r *Rig) running(list []Program) []Program {
	for _, p := range Programs {
		if r.Runs(p) > 0 {
			list = append(list, p)
		}
	}
	return list
}

// pickRunning picks one of a side's running programs at random.
func pickRunning(p *rule.Play, s side) (Program, bool) {
	left := s.running(make([]Program, 0, programCount))
	switch len(left) {
	case 0:
		return 0, false
	case 1:
		return left[0], true
	}
	name := ""
	if !p.Quiet {
		name = "Which program is hit: " + s.Summary()
	}
	die := p.Roll(rule.Roll{
		ID: "spill", Name: name, By: s.seat, Dice: dice.Dice{Count: 1, Sides: len(left)}, For: s.seat.Side(), Minor: true,
	})
	return left[die.Value()-1], true
}

func (g *Game) tellWear(p *rule.Play, s side, before Ratings) {
	if p.Quiet || s.Wear == before {
		return
	}
	var worn []string
	for _, program := range Programs {
		if s.Wear.Of(program) > before.Of(program) {
			worn = append(worn, Copy{program, s.Rating(program)}.String())
		}
	}
	p.Say(g.witnesses(s), "%s is down to %s.", s.name, strings.Join(worn, " and ")).See("damage")
}

// hurt is damage to a plug's body.
func (g *Game) hurt(p *rule.Play, u *User, points int) {
	if points == 0 {
		return
	}
	audience := g.witnesses(g.userSide(u))
	if u.CON, u.Hurt = max(u.CON-points, 0), true; u.CON > 0 {
		p.Say(audience, "%s is hurt for real: %d damage, %d CON left.", u.Name, points, u.CON).As(rule.Loud).See("damage")
		return
	}
	p.Say(audience, "%s dies: %d damage gets through to the body.", u.Name, points).As(rule.Loud).See("damage")
	g.remove(p, u, Dead)
}

// widestLead is the most by which one d6 can beat another.
const widestLead = 5

// couldDie reports whether the worst dice would kill a plug, in exchanges with foes of these strengths.
func (g *Game) couldDie(u *User, foes []int) bool {
	if u.Kind != Plug {
		return false
	}
	worst := *u
	worst.Poise = 0
	for _, foe := range foes {
		weapon := worst.weapon()
		points := max(widestLead+foe-g.power(g.userSide(&worst)), 0)
		points -= worst.wearDown(Armour, points)
		points -= worst.wearDown(weapon, points)
		worst.CON -= points
	}
	return worst.CON <= 0
}

// threats is the strength of each foe that could attack a user in a node before their next move. A node that the
// viewer has not seen may hold the best Head-Hunt there is.
func (g *Game) threats(u *User, node int, spotted bool) []int {
	var foes []int
	switch n := &g.Nodes[node]; {
	case !u.IsHacker() || !spotted:
	case !n.Known && g.Viewer != rule.GM:
		foes = append(foes, BestRating)
	case n.might() > 0:
		foes = append(foes, g.power(g.nodeSide(node)))
	}
	for i := range g.Users {
		if foe := &g.Users[i]; foe.threatens(u, node) && foe.might() > 0 && (spotted || g.Alarm) {
			foes = append(foes, g.power(g.userSide(foe)))
		}
	}
	return foes
}
