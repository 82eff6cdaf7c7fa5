package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// conditions lists the timed conditions that custom programs have set.
func (t *Table) conditions() g.Node {
	var all []string
	for _, m := range t.view.Modifiers {
		all = append(all, m.String())
	}
	all = append(all, t.view.Programs.Conditions...)
	return g.If(len(all) > 0, h.Ul(h.Class("timed-conditions"), h.Aria("label", "Modifiers and conditions"),
		g.Map(all, func(words string) g.Node { return h.Li(kit.Tag(kit.Warn, words, g.Attr("dir", "auto"))) })))
}

func (t *Table) programFailed(failure string) g.Node {
	if failure == rule.NoEngineWords { // no program is at fault, so none is offered to be switched off
		return g.Group{whoseMove("Waiting for a download"), kit.Alert(failure), kit.Primary("Try again", t.sends(view.Retry), kit.Once())}
	}
	return g.Group{
		whoseMove("A program has failed"),
		kit.Alert(failure),
		answerButton("button primary", t.answer("go-on", view.Input{Kind: view.Skip}), g.Text("Go on without it")),
		kit.Button("Try it again", t.sends(view.Retry), kit.Once()),
	}
}
