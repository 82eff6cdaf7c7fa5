package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
)

// withPrograms adds the timed conditions to the stage, and puts a program's failure in place of the dock. It comes
// after both are drawn, because it may be their odds that meet the failure.
func (t *Table) withPrograms(stage, dock g.Node) (g.Node, g.Node) {
	if t.file.Referee.Programs == nil {
		return stage, dock
	}
	if failure := t.Sight().Failure(); failure != "" {
		dock = t.programFailed(failure)
	}
	return g.Group{t.conditions(), stage}, dock
}

func (t *Table) conditions() g.Node {
	var items g.Group
	for _, c := range t.Sight().Conditions() {
		items = append(items, h.Li(h.Class("tag warn"), g.Attr("dir", "auto"), g.Text(c.String())))
	}
	return g.If(len(items) > 0 && !t.file.State().Closed(), h.Ul(h.Class("timed-conditions"), h.Aria("label", "Timed conditions"), items))
}

func (t *Table) programFailed(failure string) g.Node {
	retry := func() {
		t.step(t.file.Retry)
		t.seen = seen{} // the odds are to be weighed again, though the run may stand as it did
	}
	if failure == rule.NoEngineWords { // no program is at fault, so none is offered to be switched off
		return g.Group{whoseMove("Waiting for a download"), kit.Alert(failure), kit.Primary("Try again", retry, kit.Once())}
	}
	return g.Group{
		whoseMove("A program has failed"),
		kit.Alert(failure),
		answerButton("button primary", t.answer("go-on", t.file.GoOn), g.Text("Go on without it")),
		kit.Button("Try it again", retry, kit.Once()),
	}
}

// revealFailure takes away a sheet whose odds have just met a failure, which the dock behind it must show.
func (t *Table) revealFailure() {
	if t.env.Covered() && t.Sight().Failure() != "" {
		t.env.Browser.Later(t.env.CloseAll)
	}
}
