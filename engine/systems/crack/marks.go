package crack

import "hackdeck/engine/rule"

// The keys of what lasts between runs.
const (
	markRootkit  = "rootkit"
	markRemoved  = "rootkit-removed"
	markLogged   = "logged"
	markEvidence = "evidence"
)

// Marks implements rule.Game. Every hacker in the crew keeps the way to its rootkit. A rootkit's removal is a mark of
// its own, so that what the hackers are shown stays as it was.
func (g *Game) Marks() []rule.Mark {
	var marks []rule.Mark
	for i := range g.Crew {
		h := &g.Crew[i]
		mark := func(holds bool, m rule.Mark) {
			if m.Holder, m.Value = h.Seat, 1; holds {
				marks = append(marks, m)
			}
		}
		mark(g.Rootkit != NoRootkit, rule.Mark{Key: markRootkit, With: markRemoved, For: rule.Hackers, Text: h.Name + " has a rootkit here."})
		mark(g.Rootkit == Removed, rule.Mark{Key: markRemoved, Text: h.Name + "’s rootkit has been removed in secret."})
		mark(h.Logged || h.OnFile, rule.Mark{Key: markLogged, Text: h.Name + "’s address is in the logs."})
		mark(h.Evidence, rule.Mark{Key: markEvidence, Text: h.Name + " has left evidence of a Crack."})
	}
	return marks
}

// carry takes up what earlier runs left. One hacker's working rootkit lets the whole crew in.
func (g *Game) carry(setup rule.Setup) {
	for i := range g.Crew {
		h := &g.Crew[i]
		has := func(key string) bool { return setup.Mark(h.Seat, key) > 0 }
		h.OnFile, h.Evidence = has(markLogged), has(markEvidence)
		switch {
		case !has(markRootkit) || g.Rootkit == Planted:
		case has(markRemoved):
			g.Rootkit = Removed
		default:
			g.Rootkit = Planted
		}
	}
}
