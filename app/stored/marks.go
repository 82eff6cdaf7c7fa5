package stored

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// MarksCard lists what carries into the next run, and lets the GM forget any of it, or type a hacker's amounts.
func MarksCard(env *shell.Env, heading string, marks []run.FiledMark, changed func()) g.Node {
	offerUndo := func(message string, undo func() error, err error) {
		if !env.Failed(err) {
			changed()
			env.Offer(message, "Undo", func() {
				env.Failed(undo())
				changed()
			})
		}
	}
	return g.If(len(marks) > 0, kit.Card(heading, g.Map(marks, func(m run.FiledMark) g.Node {
		amend := func(value int) {
			undo, err := env.Store.Amend(m, value)
			offerUndo("Changed. The next run starts from it.", undo, err)
		}
		return kit.Div("line",
			h.P(g.Text(m.Text)),
			g.If(m.OnHacker && m.Kind == rule.Amount, kit.Chip("Change", func() { askAmount(env, m, amend) })),
			kit.Chip("Forget", func() {
				undo, err := env.Store.Forget(m)
				offerUndo("Forgotten. The next run starts without it.", undo, err)
			}, kit.Once()),
		)
	})))
}

// maxAmount is more than any system counts.
const maxAmount = 1_000_000_000

func askAmount(env *shell.Env, m run.FiledMark, amend func(value int)) {
	form, value := kit.Form{ID: "amount-", Changed: func() {}}, m.Value
	env.Show("Change what carries over", func() g.Node {
		s := new(sheet.Sheet)
		s.Number("value", "Amount", &value, 0, maxAmount).Explain("Set it to 0 to remove it.")
		return kit.Stack(kit.Prose(m.At(value).Text), form.View(s), kit.Primary("Keep this amount", func() {
			env.CloseAll()
			amend(value)
		}, kit.Once()))
	})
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
