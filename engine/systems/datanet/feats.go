package datanet

import (
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// A feat is written "steal:vault": one of these or an Effect, and a node. The last two name no node.
const (
	featReach   = "reach"
	featControl = "control"
	featSteal   = "steal"
	featRuin    = "ruin"
	featEscape  = "escape"
	featSilent  = "silent"
)

func feats(sc *rule.Scenario) []sheet.Option {
	t, ok := sc.Target.Stats.(*Target)
	if !ok {
		return nil
	}
	var prizes, effects, places []sheet.Option
	for i, site := range t.Sites() {
		feat := func(kind, label string) sheet.Option { return sheet.Option{ID: kind + ":" + site.ID, Label: label} }
		if t.Nodes[i].Holds() > 0 {
			prizes = append(prizes, feat(featSteal, "Copy all the data in "+site.Name), feat(featRuin, "Ruin all the data in "+site.Name))
		}
		for _, lever := range site.Levers() {
			label := lever.label(&site, false)
			if site.Role == Vehicle {
				label = site.Name + ": " + label
			}
			effects = append(effects, feat(string(lever.Effect), label))
		}
		places = append(places, feat(featReach, "Reach "+site.Name), feat(featControl, "Control "+site.Name))
	}
	prizes = append(append(prizes, effects...), places...)
	return append(prizes,
		sheet.Option{ID: featEscape, Label: "Get every plug and operator out safely"},
		sheet.Option{ID: featSilent, Label: "Get out with the alarm still off"})
}

// Reached implements rule.Game.
func (g *Game) Reached(feat string) bool {
	kind, id, _ := strings.Cut(feat, ":")
	if kind == featEscape || kind == featSilent {
		return g.escaped() && (kind == featEscape || !g.Alarm)
	}
	node := g.Index(id)
	if node < 0 {
		return false
	}
	switch n := &g.Nodes[node]; kind {
	case featReach:
		return n.Visited
	case featControl:
		return g.Controlled(node)
	case featSteal:
		return n.Data.Points > 0 && n.Data.Copied >= n.Data.Points
	case featRuin:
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
