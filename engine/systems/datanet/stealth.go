package datanet

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// letsIn reports whether a node lets a hacker in unchecked, coming from a neighbour.
func (g *Game) letsIn(u *User, node, from int) bool {
	return u.IsHacker() && (g.Nodes[node].Password || g.Map[node].FreeFrom == g.Map[from].ID)
}

// challenge is a user's arrival in a blocked node.
func (g *Game) challenge(p *rule.Play, u *User) rule.Outcome {
	if !g.letsIn(u, u.At, u.Came) {
		return g.sneak(p, u)
	}
	if name := g.Map[u.At].Name; g.Nodes[u.At].Password {
		p.Say(g.watchers(u), "%s gives the password, and %s opens.", u.Name, name).As(rule.Good).See("blocked")
	} else {
		p.Say(g.watchers(u), "%s walks into %s. It has no check from this side.", u.Name, name).See("blocked")
	}
	return passes
}

func (g *Game) sneak(p *rule.Play, u *User) rule.Outcome {
	stance, contest := g.hide(p, u)
	p.Settled()
	name := g.Map[u.At].Name
	switch u.Stance = stance; stance {
	case Past:
		p.Say(g.watchers(u), "%s slips past the guard in %s, unseen.", u.Name, name).With(contest).As(u.luck(true)).See("stealth")
		return passes
	case Held:
		p.Say(g.watchers(u), "%s is held up in %s, but stays hidden.", u.Name, name).With(contest).See("stealth")
		return stalls
	}
	g.spot(p, u, contest)
	return detected
}

// patrol makes each hidden hacker in a node hide again from a Patrol that has arrived, and reports whether any failed.
func (g *Game) patrol(p *rule.Play, guard *User) (found bool) {
	if guard.IsHacker() || guard.Presence != In || guard.Runs(Patrol) == 0 {
		return false
	}
	for i := range g.Users {
		u := &g.Users[i]
		if !u.threatens(guard, guard.At) || u.Stance == Spotted {
			continue
		}
		stance, contest := g.hide(p, u)
		if stance == Spotted {
			found = true
			p.Settled()
			g.spot(p, u, contest)
			continue
		}
		if stance == Held {
			u.Stance = Held
		}
		p.Say(rule.Hackers, "%s searches %s, but misses %s.", guard.Name, g.Map[u.At].Name, u.Name).With(contest).See("stealth")
	}
	return found
}

// hide is the contest between a user's Stealth and the watch in their node.
func (g *Game) hide(p *rule.Play, u *User) (Stance, rule.Throw) {
	if u.Runs(Stealth) == 0 {
		return Spotted, rule.Throw{}
	}
	mine := g.roll(p, "stealth", "Stealth", u.Seat, u.At, g.skillWith(u, Stealth, "stealth"))
	by, watch := g.watch(u.At, u)
	lead := mine.Minus(g.roll(p, "watch", "Watch", by, u.At, watch))
	switch sign := lead.Read(func(n int) int { return min(max(n, -1), 1) }); {
	case sign > 0:
		return Past, lead
	case sign == 0 && !g.House.NodeWinsTies:
		return Held, lead
	}
	return Spotted, lead
}

// watch is what a node adds against a sneaking user: its best program for the job, and its best person's skill.
func (g *Game) watch(node int, u *User) (rule.Seat, rule.Sum) {
	by, known := rule.Defender, rule.Everyone
	var patrol, hunt, skill int
	if u.IsHacker() {
		patrol, hunt = g.Nodes[node].Runs(Patrol), g.Nodes[node].Runs(HeadHunt)
	}
	for i := range g.Users {
		if foe := &g.Users[i]; foe.threatens(u, node) {
			by, known = foe.Seat, known&foe.knownTo()
			patrol, hunt = max(patrol, foe.Runs(Patrol)), max(hunt, foe.Runs(HeadHunt))
			if foe.isPerson() {
				skill = max(skill, foe.Skill)
			}
		}
	}
	program := rule.Secret(known, patrol, "Patrol", "stealth")
	switch {
	case hunt/2 > patrol:
		program.Value, program.Label = hunt/2, "Half of Head-Hunt"
	case patrol == 0:
		program.Label = "No Patrol"
	}
	return by, rule.Sum{program, rule.Secret(known, skill, "The guard’s Computer skill", "stealth")}
}

func (g *Game) spot(p *rule.Play, u *User, contest rule.Throw) {
	how := "%s is spotted in %s."
	if u.Runs(Stealth) == 0 {
		how = "%s is spotted at once in %s, with no Stealth running."
	}
	u.Stance, u.Met = Spotted, true
	p.Say(rule.Everyone, how, u.Name, g.Map[u.At].Name).With(contest).As(u.luck(false)).See("stealth")
	g.soundAlarm(p)
	if u.IsHacker() {
		g.unleash(p, u)
	}
}

// luck is the tone of something that went well or badly for the user.
func (u *User) luck(well bool) rule.Tone {
	if well == u.IsHacker() {
		return rule.Good
	}
	return rule.Bad
}

// roll throws one side's die in a node. Before the alarm security must not learn of it, even if it is their own.
func (g *Game) roll(p *rule.Play, id, name string, by rule.Seat, node int, sum rule.Sum) rule.Throw {
	return p.Roll(rule.Roll{
		ID: id, Name: name, By: by, Dice: dice.D6, Sum: sum, For: rule.Hackers.OpenIf(g.Alarm), Place: g.Map[node].ID,
	})
}

// skillWith is a program and the skill behind it, outside combat, where a virus's level does not count.
func (g *Game) skillWith(u *User, program Program, heading string) rule.Sum {
	skill := u.Skill
	if !u.isPerson() {
		skill = 0
	}
	return rule.Sum{
		rule.Secret(u.knownTo(), u.Runs(program), program.String(), heading),
		rule.Secret(u.knownTo(), skill, "Computer skill", "users"),
		g.interference(u),
	}
}

func (g *Game) interference(u *User) rule.Term {
	term := rule.Secret(u.knownTo(), 0, "ECM", "ecm")
	if u.Link == Beam {
		term.Value = -g.Jamming()
	}
	return term
}

// Jamming is the strength of the strongest ECM that is on.
func (g *Game) Jamming() int {
	strongest := g.ECM
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.ECM > strongest && !n.Is(Off) {
			strongest = n.ECM
		}
	}
	return strongest
}
