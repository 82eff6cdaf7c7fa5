package datanet

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// An objective is written "steal:vault": one of these or an Effect, and a node. The last two name no node.
const (
	objectiveReach   = "reach"
	objectiveControl = "control"
	objectiveSteal   = "steal"
	objectiveRuin    = "ruin"
	objectiveEscape  = "escape"
	objectiveSilent  = "silent"
)

func isExit(objective string) bool {
	return objective == objectiveEscape || objective == objectiveSilent
}

func objectives(sc *rule.Scenario) []sheet.Option {
	t, ok := sc.Target.Stats.(*Target)
	if !ok {
		return nil
	}
	var prizes, effects, places []sheet.Option
	for i, site := range t.Sites() {
		objective := func(kind, label string) sheet.Option { return sheet.Option{ID: kind + ":" + site.ID, Label: label} }
		if t.Nodes[i].Holds() > 0 {
			prizes = append(prizes, objective(objectiveSteal, "Copy all the data in "+site.Name), objective(objectiveRuin, "Ruin all the data in "+site.Name))
		}
		for _, lever := range site.Levers() {
			label := lever.label(&site, false)
			if site.Role == Vehicle {
				label = site.Name + ": " + label
			}
			effects = append(effects, objective(string(lever.Effect), label))
		}
		reach := "Reach "
		if site.Kind == SecurityNode {
			reach = "Get past "
		}
		places = append(places, objective(objectiveReach, reach+site.Name), objective(objectiveControl, "Control "+site.Name))
	}
	prizes = append(append(prizes, effects...), places...)
	return append(prizes,
		sheet.Option{ID: objectiveEscape, Label: "Get everyone out safely"},
		sheet.Option{ID: objectiveSilent, Label: "Get out without sounding the alarm"})
}

// Progress implements rule.Game. Reaching a node, what is done to its data and a lever that cannot be undone are
// deeds. Control and the other levers are states.
func (g *Game) Progress(objective string) rule.Progress {
	kind, id, _ := strings.Cut(objective, ":")
	node := g.Index(id)
	switch {
	case isExit(kind):
		return g.escape(kind == objectiveSilent)
	case node < 0:
		return rule.OutOfReach
	case g.met(kind, node):
		return rule.Met
	}
	return rule.PendingIf(g.Viewer == rule.Defender || g.canMeet(kind, node))
}

func (g *Game) met(kind string, node int) bool {
	switch n := &g.Nodes[node]; kind {
	case objectiveReach:
		return n.Visited
	case objectiveControl:
		return g.Controlled(node)
	case objectiveSteal:
		return n.Data.Points > 0 && n.Data.Copied >= n.Data.Points
	case objectiveRuin:
		return n.Data.Points > 0 && n.Data.Intact() == 0
	default:
		return n.Is(Effect(kind)) || n.Worked && Effect(kind).isDeed()
	}
}

// isDeed reports whether the effect is something that happens, such as a shot, and so is not undone by a reset.
func (e Effect) isDeed() bool { return e == Operate || e == "fire" }

// escape is Met when the team has people in it, and all of them are safely out.
func (g *Game) escape(silently bool) rule.Progress {
	people, inside := false, false
	for i := range g.Users {
		switch u := &g.Users[i]; {
		case !u.IsHacker() || !u.isPerson():
		case u.Presence == In, u.Presence == JackedOut, u.Presence == Dumped:
			people, inside = true, inside || u.Presence == In
		default:
			return rule.OutOfReach
		}
	}
	switch {
	case silently && g.Alarm:
		return rule.OutOfReach
	case !people:
		return rule.PendingIf(g.Viewer == rule.Defender)
	}
	return rule.MetIf(!inside)
}

func (g *Game) canMeet(kind string, node int) bool {
	team, data := g.bestOfTeam(), g.Nodes[node].Data
	switch {
	case !team.inside:
		return false
	case team.programs:
		return true
	case g.first(func(u *User) bool { return u.IsHacker() && u.Presence == In && g.canDo(u, kind, node) }) == nil:
		return false
	case g.unknown(node):
	case kind == objectiveSteal && (data.Points == 0 || data.Copied+data.uncopied() < data.Points),
		kind == objectiveRuin && data.Points == 0,
		kind != objectiveReach && !g.canEmpty(team, node):
		return false
	}
	return g.canArrive(team, node)
}

// unknown reports whether this is the hackers' view, and they have yet to see inside the node.
func (g *Game) unknown(node int) bool { return g.Viewer.IsHacker() && !g.Nodes[node].Known }

// prowess is the best that the hackers in the net can bring to each job, running or in Store.
type prowess struct {
	inside         bool
	programs       bool // custom ones, which could change any number
	fight, stealth int  // with skill, or 0 without the program
}

func (g *Game) bestOfTeam() prowess {
	var team prowess
	for i := range g.Users {
		u := &g.Users[i]
		if !u.IsHacker() || u.Presence != In {
			continue
		}
		team.inside, team.programs = true, team.programs || slices.ContainsFunc(u.Custom, rule.Custom.On)
		if might := max(u.Poise, u.canRun(HackAttack), u.canRun(HeadHunt)); might > 0 {
			team.fight = max(team.fight, might+u.Skill)
		}
		if stealth := u.canRun(Stealth); stealth > 0 && u.isPerson() {
			team.stealth = max(team.stealth, stealth+u.Skill)
		} else {
			team.stealth = max(team.stealth, stealth)
		}
	}
	return team
}

// canRun is the rating of a program that is running or could be loaded, and otherwise 0.
func (u *User) canRun(p Program) int {
	if u.canLoad(p) {
		return u.Rating(p)
	}
	return u.Runs(p)
}

// canEmpty reports whether a node's own security is gone, or could lose an exchange. Defenders may always walk away.
func (g *Game) canEmpty(team prowess, node int) bool {
	n := &g.Nodes[node]
	return !g.Secured(node) || team.fight > 0 && team.fight+widestLead > n.Runs(n.weapon())
}

// canPass reports whether the team could get past a node's own security, coming from a neighbour.
func (g *Game) canPass(team prowess, node, from int) bool {
	n := &g.Nodes[node]
	return g.canEmpty(team, node) || n.Password || g.Map[node].FreeFrom == g.Map[from].ID ||
		team.stealth > 0 && team.stealth+widestLead > max(n.Runs(Patrol), n.Runs(HeadHunt)/2)
}

// hasKey reports whether some data that is still to be copied may hold a node's password.
func (g *Game) hasKey(node int) bool {
	for i := range g.Nodes {
		if data := &g.Nodes[i].Data; g.unknown(i) || data.Unlocks == g.Map[node].ID && data.uncopied() > 0 {
			return true
		}
	}
	return false
}

// canArrive reports whether some hacker has a way to a node that leads only through nodes they could pass.
func (g *Game) canArrive(team prowess, goal int) bool {
	var passed [MaxNodes]bool
	stack := make([]int, 0, MaxNodes)
	pass := func(node int) {
		if !passed[node] {
			passed[node], stack = true, append(stack, node)
		}
	}
	for i := range g.Users {
		if u := &g.Users[i]; u.IsHacker() && u.Presence == In {
			if pass(u.Came); u.Stance == Past {
				pass(u.At)
			}
		}
	}
	for len(stack) > 0 && !passed[goal] {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, next := range g.Map[from].Links {
			if !passed[next] && (g.unknown(next) || g.canPass(team, next, from) || g.hasKey(next)) {
				pass(next)
			}
		}
	}
	return passed[goal]
}
