package stored

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// MarksCard lists what carries into the next run, and lets the GM forget any of it.
func MarksCard(env *shell.Env, heading string, marks []run.FiledMark, changed func()) g.Node {
	change := func(before, after []run.FiledMark) bool {
		defer changed()
		return !env.Failed(env.Store.ChangeMarks(before, after))
	}
	return g.If(len(marks) > 0, kit.Card(heading, g.Map(marks, func(l run.FiledMark) g.Node {
		mark := []run.FiledMark{l}
		return kit.Div("line",
			h.P(g.Text(l.Text)),
			kit.Chip("Forget", func() {
				if change(mark, nil) {
					env.Offer("Forgotten. The next run starts without it.", "Undo", func() { change(nil, mark) })
				}
			}, kit.Once()),
		)
	})))
}

// SplitMarks parts the marks that the hacker knows of from those that are the GM's secret.
func SplitMarks(marks []run.FiledMark) (known, secret []run.FiledMark) {
	for _, m := range marks {
		if m.For.Has(rule.Hacker) {
			known = append(known, m)
		} else {
			secret = append(secret, m)
		}
	}
	return known, secret
}
