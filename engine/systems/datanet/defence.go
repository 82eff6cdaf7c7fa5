package datanet

import "hackdeck/engine/rule"

// defend is the bot's move for one of the defenders.
func (g *Game) defend(u *User, m rule.BotView) rule.Command {
	wait := rule.Command{Action: Wait}
	if u.Presence == Waiting {
		if node := g.bestEntrance(); node >= 0 {
			return rule.Command{Action: Enter, On: g.Map[node].ID}
		}
		return wait
	}
	if c := g.engage(u); c.Action != "" {
		return c
	}
	to := -1
	switch {
	case len(g.Nodes[u.At].Switched) > 0 && g.hackerAt(u.At) == nil:
		return rule.Command{Action: Reset}
	case !g.Alarm:
		to = g.wander(u, m)
	case u.might() == 0 && u.canLoad(HeadHunt):
		return u.load(HeadHunt)
	case u.might() == 0 && u.canLoad(HackAttack):
		return u.load(HackAttack)
	case u.Duty == Posted && u.At == u.Home && g.Secured(u.At):
		// To give chase would leave the way open.
	case g.hackerAt(u.At) == nil:
		to = g.hunt(u)
	}
	if to < 0 {
		return wait
	}
	return g.travel(u, to)
}

// engage is a defender's move against a hacker within reach, if there is one to make.
func (g *Game) engage(u *User) rule.Command {
	armed := func(foe *User) bool { return u.might() > 0 && !g.hasFought(u.ID, foe.ID) }
	exposed := g.first(func(foe *User) bool {
		return foe.IsHacker() && foe.Presence == In && foe.isPerson() && foe.Traced && foe.Home == u.At && armed(foe)
	})
	foe, node := g.intruderAt(u.At), &g.Nodes[u.At]
	switch {
	case exposed != nil:
		return rule.Command{Action: Strike, On: exposed.ID}
	case foe == nil:
		return rule.Command{}
	case u.Kind == Plug && u.CON <= 2 && g.couldDie(u, g.threats(u, u.At, true)):
		return rule.Command{Action: JackOut}
	case u.Runs(Trace) > 0 && foe.isPerson() && !foe.Traced && (foe.Kind == Operator || !armed(foe)):
		return rule.Command{Action: TraceUser, On: foe.ID}
	}
	for i, c := range u.Custom {
		// Alternate turns leave room for plain attacks, whatever the program does.
		if c.Usable && !c.Off && !u.Stored.Has(CustomProgram(i)) && g.Turn%2 == 0 {
			return rule.Command{Action: rule.Use, On: c.ID}
		}
	}
	switch {
	case u.isPerson() && foe.Stance == Spotted && node.might() > u.might():
		return rule.Command{Action: Lend}
	case armed(foe):
		return rule.Command{Action: Attack, On: foe.ID}
	}
	return rule.Command{}
}

// distances is how far each node is from the nearest of some others, or -1.
func (g *Game) distances(from ...int) []int {
	return flood(g.Map, from, func(node int) bool { return !g.Cut(node) })
}

// hunt is a defender's next stop on the way to the nearest hacker, or to a traced operator's home, or -1.
func (g *Game) hunt(u *User) int {
	distance, goal := g.distances(u.At), -1
	for i := range g.Users {
		foe := &g.Users[i]
		if !foe.IsHacker() || foe.Presence != In {
			continue
		}
		at := foe.At
		if foe.Traced && foe.Kind == Operator {
			at = foe.Home
		}
		if distance[at] >= 0 && (goal < 0 || distance[at] < distance[goal]) {
			goal = at
		}
	}
	if goal < 0 {
		return -1
	}
	return g.toward(u, goal)
}

// bestEntrance is the user node nearest a hacker, or -1 if none is open.
func (g *Game) bestEntrance() int {
	var quarry []int
	for i := range g.Users {
		if foe := &g.Users[i]; foe.IsHacker() && foe.Presence == In && g.Alarm {
			quarry = append(quarry, foe.At)
		}
	}
	distance, best := g.distances(quarry...), -1
	for i := range g.Map {
		// As an unsigned number, the -1 of a node that is cut off is the furthest of all.
		if g.admits(i) && (best < 0 || uint(distance[i]) < uint(distance[best])) {
			best = i
		}
	}
	return best
}

// wander is any stop of a defender's rounds, or -1.
func (g *Game) wander(u *User, m rule.BotView) int {
	to, seen := -1, 0
	for node, before := range g.stops(u) {
		if before >= 0 && !g.stranded(u, node) {
			if seen++; m.Rand.IntN(seen) == 0 {
				to = node
			}
		}
	}
	return to
}
