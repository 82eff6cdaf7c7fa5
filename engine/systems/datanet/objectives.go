package datanet

import (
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
		places = append(places, objective(objectiveReach, "Reach "+site.Name), objective(objectiveControl, "Control "+site.Name))
	}
	prizes = append(append(prizes, effects...), places...)
	return append(prizes,
		sheet.Option{ID: objectiveEscape, Label: "Get every plug and operator out safely"},
		sheet.Option{ID: objectiveSilent, Label: "Get out with the alarm still off"})
}

// Progress implements rule.Game.
func (g *Game) Progress(objective string) rule.Progress { return rule.MetIf(g.met(objective)) }

func (g *Game) met(objective string) bool {
	kind, id, _ := strings.Cut(objective, ":")
	if kind == objectiveEscape || kind == objectiveSilent {
		return g.escaped() && (kind == objectiveEscape || !g.Alarm)
	}
	node := g.Index(id)
	if node < 0 {
		return false
	}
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
		return n.Is(Effect(kind))
	}
}

// escaped reports whether the team has people in it, and all of them are safely out.
func (g *Game) escaped() bool {
	person := func(u *User) bool { return u.IsHacker() && u.isPerson() }
	unsafe := func(u *User) bool { return person(u) && u.Presence != JackedOut && u.Presence != Dumped }
	return g.first(person) != nil && g.first(unsafe) == nil
}
