package crack

import (
	"hackdeck/engine/rule"
)

// Progress implements rule.Game.
func (g *Game) Progress(objective string) rule.Progress { return rule.MetIf(g.met(objective)) }

func (g *Game) met(objective string) bool {
	switch objective {
	case objectiveAccess:
		return g.In()
	case objectiveData:
		return g.In() && !g.Scrambled()
	}
	// A rootkit that was removed in secret still counts, or the goal would give the secret away.
	return objective == objectiveRootkit && g.Rootkit != NoRootkit
}
