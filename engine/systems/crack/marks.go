package crack

import "hackdeck/engine/rule"

// The keys of what lasts between runs.
const (
	markRootkit  = "rootkit"
	markRemoved  = "rootkit-removed"
	markLogged   = "logged"
	markEvidence = "evidence"
)

// Marks implements rule.Game. A rootkit's removal is a mark of its own, so that the hacker's stays as it was.
func (g *Game) Marks() []rule.Mark {
	var marks []rule.Mark
	mark := func(holds bool, key string, to rule.Audience, text string) {
		if holds {
			marks = append(marks, rule.Mark{Holder: rule.Hacker, Key: key, Value: 1, For: to, Text: text})
		}
	}
	mark(g.Rootkit != NoRootkit, markRootkit, rule.Hackers, g.Name+" has planted a rootkit here.")
	if len(marks) > 0 {
		marks[0].With = markRemoved
	}
	mark(g.Rootkit == Removed, markRemoved, rule.GMOnly, "The rootkit has been removed in secret.")
	mark(g.Logged || g.OnFile, markLogged, rule.GMOnly, g.Name+"’s address is in the logs.")
	mark(g.Evidence, markEvidence, rule.GMOnly, "A Crack has left evidence.")
	return marks
}

// carry takes up what earlier runs left.
func (g *Game) carry(setup rule.Setup) {
	has := func(key string) bool { return setup.Mark(rule.Hacker, key) > 0 }
	g.OnFile, g.Evidence = has(markLogged), has(markEvidence)
	switch {
	case has(markRootkit) && has(markRemoved):
		g.Rootkit = Removed
	case has(markRootkit):
		g.Rootkit = Planted
	}
}
