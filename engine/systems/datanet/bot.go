package datanet

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

type bot struct{}

// Choose implements rule.Bot. The rules put no choice in mid-action.
func (bot) Choose(_ rule.BotView, ask *rule.Ask) int { return ask.Default }

// Move implements rule.Bot.
func (bot) Move(m rule.BotView) rule.Command {
	g := m.Game.(*Game)
	switch u := g.Up(); {
	case u == nil, u.Typing > 0:
		return rule.Command{Action: Wait}
	case g.awaitsCheck(u):
		return rule.Command{Action: Sneak, On: g.Map[u.At].ID}
	case u.IsHacker():
		return g.raid(u, m)
	default:
		return g.defend(u, m)
	}
}

// nextObjective picks an objective for a hacker to work on, sharing them out among the team. Its node is -1 if none is
// left that this hacker can do. The goal is hopeless if one is left that nobody in the net can do.
func (g *Game) nextObjective(u *User, m rule.BotView) (kind string, node int, hopeless bool) {
	node, skip, settled := -1, int(u.Seat-rule.Hacker), false
	for _, objective := range m.Goal.Objectives {
		what, id, onMap := strings.Cut(objective, ":")
		if !onMap || slices.Contains(m.Met, objective) {
			continue
		}
		at := g.Index(id)
		if at < 0 || g.first(func(o *User) bool { return o.IsHacker() && o.Presence == In && g.canDo(o, what, at) }) == nil {
			return "", -1, true
		}
		if settled || !g.canDo(u, what, at) || what == objectiveRuin && at == node {
			continue
		}
		kind, node, settled = what, at, skip == 0 || at == u.At
		skip--
	}
	return kind, node, false
}

func (g *Game) canDo(u *User, objective string, node int) bool {
	if objective == objectiveSteal {
		return u.Runs(Retrieval) > 0 || u.canLoad(Retrieval)
	}
	return u.Specialist || !slices.ContainsFunc(g.Map[node].Levers(), func(l Lever) bool { return l.Expert && string(l.Effect) == objective })
}

func (g *Game) raid(u *User, m rule.BotView) rule.Command {
	objective, node, hopeless := g.nextObjective(u, m)
	switch {
	case hopeless, node < 0 && u.isPerson():
		return u.giveUp()
	case node < 0:
		return rule.Command{Action: Wait}
	case u.Stance == Held && g.blocks(u.At, u, false) && (node != u.At || objective == objectiveReach):
		return rule.Command{Action: Sneak, On: g.Map[u.At].ID}
	case g.Pinned(u) && !g.Cut(u.At), node == u.At && !g.Controlled(node):
		return g.brawl(u, node == u.At && objective != objectiveReach)
	case node != u.At:
		if c := g.travel(u, g.toward(u, node)); c.Action != "" {
			return c
		}
		return u.giveUp()
	case objective == objectiveSteal && u.Runs(Retrieval) == 0:
		return u.load(Retrieval)
	case objective == objectiveSteal && g.Nodes[node].Data.uncopied() > 0:
		return rule.Command{Action: Steal}
	case objective == objectiveRuin && g.Nodes[node].Data.Intact() > 0:
		return rule.Command{Action: Destroy}
	case slices.ContainsFunc(g.Map[node].Levers(), func(l Lever) bool { return string(l.Effect) == objective }):
		return rule.Command{Action: Switch, On: objective}
	}
	return u.giveUp()
}

func (u *User) giveUp() rule.Command {
	if u.isPerson() {
		return rule.Command{Action: JackOut}
	}
	return rule.Command{}
}

// brawl is a hacker's move against the guards of their node: fight while that looks good or there is no other way,
// and otherwise back off to sneak in again.
func (g *Game) brawl(u *User, mustWin bool) rule.Command {
	foe := g.nodeSide(u.At)
	if guard := g.defenderAt(u.At); guard != nil && (!g.Secured(u.At) || guard.might() > foe.might()) {
		foe = g.userSide(guard)
	}
	edge := g.power(g.userSide(u)) - g.power(foe)
	canSneak := !mustWin && u.Runs(Stealth) > 0 && u.Came != u.At
	switch {
	case u.Kind == Plug && u.CON <= 2 && g.couldDie(u, g.threats(u, u.At, true)):
		return rule.Command{Action: JackOut}
	case canSneak && (edge < 1 || u.might() == 0):
		return g.travel(u, u.Came)
	case u.might() > 0 && g.hasFought(u.ID, foe.id):
		return rule.Command{Action: Wait}
	case u.might() > 0:
		return rule.Command{Action: Attack, On: foe.id}
	case u.canLoad(HackAttack):
		return u.load(HackAttack)
	}
	return u.giveUp()
}

// travel is the command for a move to a stop, under the name that Actions gives it, or none if to is -1.
func (g *Game) travel(u *User, to int) rule.Command {
	if to < 0 {
		return rule.Command{}
	}
	c := rule.Command{Action: Move, On: g.Map[to].ID}
	if g.blocks(to, u, false) && (!u.IsHacker() || !g.Nodes[to].Password) &&
		(g.Map[to].FreeFrom == "" || !g.letsIn(u, to, g.stops(u)[to])) {
		c.Action = Sneak
	}
	return c
}

// toward is the user's next stop on the least guarded way to a node, or -1 if there is no way.
func (g *Game) toward(u *User, goal int) int {
	const far = 1 << 30
	var costs [MaxNodes]int32
	var onward [MaxNodes]uint8
	cost := costs[:len(g.Map)]
	for i := range cost {
		cost[i] = far
	}
	cost[goal] = 0
	for queue := append(make([]int, 0, 64), goal); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at == u.At || at != goal && g.Cut(at) {
			continue
		}
		through := cost[at] + int32(g.toll(u, at))
		for _, from := range g.Map[at].Links {
			if through < cost[from] {
				cost[from], onward[from], queue = through, uint8(at), append(queue, from)
			}
		}
	}
	if cost[u.At] == far || goal == u.At {
		return -1
	}
	stop := int(onward[u.At])
	if g.Pinned(u) && u.Came != u.At && stop != u.Came {
		return -1
	}
	for stop != goal && g.crosses(stop, u) {
		stop = int(onward[stop])
	}
	return stop
}

// toll is how much a user would rather not enter a node.
func (g *Game) toll(u *User, node int) int {
	switch n := &g.Nodes[node]; {
	case u.IsHacker() && !n.Password && g.blocks(node, u, false):
		if !n.Known {
			return 16
		}
		return 8 + 4*max(n.Runs(Patrol), n.Runs(HeadHunt)/2)
	case g.Map[node].Kind == RoutingNode:
		return 1
	}
	return 4
}

func (u *User) canLoad(p Program) bool {
	return u.isPerson() && u.Stored.Has(p) && u.Rating(p) > 0 && u.size(p) <= u.CPU
}

// load is a Reprogram that runs a program, and as many of those now running as still fit.
func (u *User) load(wanted Program) rule.Command {
	args, room := rule.Args{slot(wanted): sheet.On(true)}, u.CPU-u.size(wanted)
	for p := range CustomProgram(len(u.Custom)) {
		if p == wanted || !u.has(p) {
			continue
		}
		keep := !u.Stored.Has(p) && u.size(p) <= room && (p >= programCount || u.Rating(p) > 0)
		if args[slot(p)] = sheet.On(keep); keep {
			room -= u.size(p)
		}
	}
	return rule.Command{Action: Reprogram, Args: args}
}
