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
			h.P(g.Text(l.Text+" "), g.If(!l.For.Has(rule.Hacker), kit.Tag(kit.Plain, "secret"))),
			kit.Chip("Forget", func() {
				if change(mark, nil) {
					env.Offer("Forgotten. The next run starts without it.", "Undo", func() { change(nil, mark) })
				}
			}, kit.Once()),
		)
	})))
}
