package datanet

import (
	"slices"

	"hackdeck/engine/rule"
)

// side is one party to a contest: a user, or a node's own programs.
type side struct {
	*Rig
	id, name string
	seat     rule.Seat
	at       int
	user     *User // nil for a node
}

func (g *Game) userSide(u *User) side { return side{&u.Rig, u.ID, u.Name, u.Seat, u.At, u} }

func (g *Game) nodeSide(node int) side {
	return side{&g.Nodes[node].Rig, g.Map[node].ID, g.Map[node].Name, rule.Defender, node, nil}
}

// might is the rating that the side fights with.
func (s side) might() int {
	if s.user != nil {
		return s.user.might()
	}
	return s.Rig.might()
}

// lent is the skill that people have put behind a node's programs.
func (g *Game) lent(node int) rule.Term {
	skill := 0
	for i := range g.Users {
		if u := &g.Users[i]; u.Lending && u.IsIn(node) && u.Duty != Bystander {
			skill = max(skill, u.Skill)
		}
	}
	return rule.Known(skill, "Reinforced by a defender", "combat")
}

// power is the total of a side's strength.
func (g *Game) power(s side) int { return g.strength(s, make(rule.Sum, 0, 3)).Total() }

// strength appends what a side adds to its die in combat.
func (g *Game) strength(s side, sum rule.Sum) rule.Sum {
	program := rule.Known(s.might(), s.weapon().String(), "combat")
	if program.Value == 0 {
		program.Label = "No attack program"
	}
	switch {
	case s.user == nil:
		return append(sum, program, g.lent(s.at))
	case s.user.isPerson():
		return append(sum, program, rule.Known(s.user.Skill, "Computer skill", "users"), g.interference(s.user))
	}
	return append(sum, program, rule.Known(s.user.Skill, "Virus level", "users"), g.interference(s.user))
}

func (g *Game) hasFought(a, b string) bool {
	return slices.Contains(g.Fought, [2]string{a, b}) || slices.Contains(g.Fought, [2]string{b, a})
}

func (g *Game) attack(p *rule.Play, u *User, target string) rule.Outcome {
	foe := g.nodeSide(u.At)
	if other := g.User(target); other != nil {
		foe, other.Stance = g.userSide(other), Spotted
	}
	u.Stance = Spotted
	outcome := g.exchange(p, g.userSide(u), foe)
	// One who falls to a simultaneous blow still lands their own.
	if fallen := foe.user; fallen != nil && fallen.Presence != In && !fallen.Acted && fallen.speed() == u.speed() &&
		fallen.Typing == 0 && fallen.might() > 0 && !g.hasFought(u.ID, fallen.ID) {
		fallen.Acted = true
		p.Say(rule.Everyone, "%s gets in one last blow.", fallen.Name).See("order")
		g.exchange(p, foe, g.userSide(u))
	}
	return outcome
}

// clash rolls one exchange, and returns by how much the attacker leads.
func (g *Game) clash(p *rule.Play, attacker, defender side) (int, rule.Throw) {
	g.soundAlarm(p)
	for _, s := range [...]side{attacker, defender} {
		if s.Poise = s.might(); s.user != nil {
			s.user.Met, s.user.Public = true, !s.user.IsHacker()
		}
	}
	if g.House.OneExchange {
		g.Fought = append(slices.Clip(g.Fought), [2]string{attacker.id, defender.id})
	}
	attackName, defenceName := "Attack", "Defence"
	if !p.Quiet {
		attackName, defenceName = attacker.name+" attacks", defender.name+" defends"
	}
	contest := g.roll(p, "attack", attackName, attacker.seat, attacker.at, g.strength(attacker, nil)).
		Minus(g.roll(p, "defend", defenceName, defender.seat, defender.at, g.strength(defender, nil)))
	lead := contest.Value()
	p.Settled()
	return lead, contest
}

// exchange is one round of combat, which either side can lose.
func (g *Game) exchange(p *rule.Play, attacker, defender side) rule.Outcome {
	lead, contest := g.clash(p, attacker, defender)
	if lead <= 0 {
		return g.repel(p, attacker, defender, -lead, contest)
	}
	if !p.Quiet {
		p.Say(rule.Everyone, "%s hits %s for %d damage.", attacker.name, defender.name, lead).With(contest).As(tone(attacker)).See("combat")
	}
	g.damage(p, defender, lead)
	return hits.Of(lead)
}

// repel is an exchange that the attacker did not win.
func (g *Game) repel(p *rule.Play, attacker, defender side, by int, contest rule.Throw) rule.Outcome {
	fallen := attacker.user != nil && attacker.user.Presence != In // their last blow can miss, but they cannot fall again
	if by == 0 || defender.might() == 0 || fallen {
		p.Say(rule.Everyone, "%s attacks %s, but does no damage.", attacker.name, defender.name).With(contest).See("combat")
		return standoff
	}
	if !p.Quiet {
		p.Say(rule.Everyone, "%s attacks %s, but loses and takes %d damage.", attacker.name, defender.name, by).
			With(contest).As(tone(defender)).See("combat")
	}
	g.damage(p, attacker, by)
	return hitBack.Of(by)
}

func tone(winner side) rule.Tone {
	if winner.seat.IsHacker() {
		return rule.Good
	}
	return rule.Bad
}

// trace tries to find where a user in the same node is plugged in.
func (g *Game) trace(p *rule.Play, tracer side, quarry *User) rule.Outcome {
	sum := rule.Sum{rule.Known(tracer.Runs(Trace), "Trace", "trace"), g.lent(tracer.at)}
	if tracer.user != nil {
		sum = g.skillWith(tracer.user, Trace, "trace")
	}
	lead := g.roll(p, "trace", "Trace", tracer.seat, tracer.at, sum).
		Minus(g.roll(p, "evade", "Evade a Trace", quarry.Seat, tracer.at, g.skillWith(quarry, Stealth, "trace")))
	found, audience := lead.AtLeast(1), rule.Hackers.OpenIf(g.Alarm)
	p.Settled()
	if !found {
		p.Say(audience, "%s fails to trace %s.", tracer.name, quarry.Name).With(lead).See("trace")
		return losesTrail
	}
	quarry.Traced, quarry.Met = true, true
	p.Say(audience, "%s traces %s back to %s.", tracer.name, quarry.Name, g.Map[quarry.Home].Name).
		With(lead).As(tone(tracer)).See("trace")
	return traces
}

// strike attacks a traced user through their home node, where no Armour stands in the way.
func (g *Game) strike(p *rule.Play, u, owner *User) rule.Outcome {
	attacker, defender := g.userSide(u), g.userSide(owner)
	u.Stance = Spotted
	lead, contest := g.clash(p, attacker, defender)
	switch {
	case lead <= 0:
		return g.repel(p, attacker, defender, -lead, contest)
	case owner.Kind == Plug:
		p.Say(rule.Everyone, "%s hits %s right through the plug, for %d damage.", u.Name, owner.Name, lead).With(contest).As(tone(attacker)).See("trace")
		g.hurt(p, owner, lead)
		return hits.Of(lead)
	}
	p.Say(rule.Everyone, "%s burns out %s’s computer. %[2]s is unhurt, but out of the net.", u.Name, owner.Name).
		With(contest).As(rule.Loud).See("trace")
	g.remove(p, owner, Wrecked)
	return wrecks
}
