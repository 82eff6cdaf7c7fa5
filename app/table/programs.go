package table

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

func (t *Table) programFailed(failure string) g.Node {
	if failure == rule.NoEngineWords { // no program is at fault, so none is offered to be switched off
		return g.Group{t.whoseMove("Waiting for a download"), kit.Alert(failure), kit.Primary("Try again", t.sends(view.Retry), kit.Once())}
	}
	return g.Group{
		t.whoseMove("A program has failed"),
		kit.Alert(failure),
		answerButton("button primary", t.answer("go-on", view.Input{Kind: view.Skip}), g.Text("Go on without it")),
		kit.Button("Try it again", t.sends(view.Retry), kit.Once()),
	}
}
