package crack

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The objectives. Reading the data is a deed, and the other two are states.
const (
	objectiveAccess  = "access"
	objectiveData    = "data"
	objectiveRootkit = "rootkit"
)

func objectives(*rule.Scenario) []sheet.Option {
	return []sheet.Option{
		{ID: objectiveAccess, Label: "Get in"},
		{ID: objectiveData, Label: "Read the data", Detail: "Get in, and break any encryption."},
		{ID: objectiveRootkit, Label: "Plant a rootkit"},
	}
}

// Progress implements rule.Game.
func (g *Game) Progress(objective string) rule.Progress {
	if g.met(objective) {
		return rule.Met
	}
	return rule.PendingIf(!g.allGone() && (g.hasPrograms() || g.canMeet(objective)))
}

func (g *Game) met(objective string) bool {
	switch objective {
	case objectiveAccess:
		return g.In()
	case objectiveData:
		return g.Read || g.In() && !g.Scrambled()
	}
	return objective == objectiveRootkit && g.Rootkit == Planted
}

// canMeet goes by the best roll of a Crack, which no Exploit can beat.
func (g *Game) canMeet(objective string) bool {
	wayIn := g.Physical || g.Rootkit == Planted || !g.Hopeless(Crack)
	if objective == objectiveData {
		return (wayIn || g.In()) && !(g.Scrambled() && g.Hopeless(Decrypt))
	}
	return wayIn
}

// hasPrograms reports whether a hacker's custom program could still change the numbers.
func (g *Game) hasPrograms() bool {
	return g.Any(func(h *Cracker) bool { return !h.Gone && slices.ContainsFunc(h.Programs, rule.Custom.On) })
}
