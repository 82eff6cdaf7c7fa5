package intrusion

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// Progress implements rule.Game.
func (g *Game) Progress(objective string) rule.Progress { return rule.MetIf(g.met(objective)) }

func (g *Game) met(objective string) bool {
	id, what, _ := strings.Cut(objective, ":")
	d := g.hostWithID(id)
	if d == nil {
		return false
	}
	if level, ok := accessNamed(what); ok {
		return d.Access >= level
	}
	return slices.Contains(d.Done, what)
}
