package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// summary takes the board's place when the run has ended.
func (t *Table) summary() g.Node {
	v := t.view
	yes := func(label string, happened bool) g.Node {
		if happened {
			return kit.Line(label, "yes")
		}
		return g.If(t.isGM(), kit.Line(label, "no"))
	}
	return g.Group{
		Verdict(v.Tally, kit.Note(v.Status.Over),
			g.If(!t.isGM() && v.Tally.Ended == rule.Reached && v.Story.Goal.Untraced, kit.Note("Whether you stayed untraced is for the GM to know."))),
		lootCards(v.Story.Loot),
		kit.Card("The run",
			g.If(v.Seat != rule.Defender, kit.Line("Actions", kit.Itoa(v.Tally.Moves))),
			g.If(v.Tally.Time != "", kit.Line("Game time", v.Tally.Time)),
			yes("Noticed", v.Status.Noticed), yes("Traced", v.Status.Traced), yes("Hurt", v.Status.Hurt),
		),
		g.If(len(v.Tally.Marks) > 0, kit.Card("What lasts", g.Map(v.Tally.Marks, kit.Prose), t.device.ForgetMarks())),
	}
}

// Verdict is the headline of how a run has gone, with any notes under it.
func Verdict(tally view.Tally, notes ...g.Node) g.Node {
	title, class, ended := "The goal was not reached", "bad", "lost"
	switch {
	case tally.Spoiled:
		title = "Got there, but traced"
	case tally.Ended == rule.Reached:
		title, class, ended = "Goal reached", "good", "won"
	case tally.Ended == rule.Late:
		title = "Out of time"
	case tally.Ended == rule.Stuck:
		title = "The goal is out of reach"
	case tally.Ended == rule.Quit:
		title, class = "Run ended", ""
	case tally.Ended == "":
		title, class, ended = "Still under way", "", ""
	}
	return kit.Div("verdict "+class, g.If(ended != "", h.Data("ended", ended)), h.H2(g.Text(title)), g.Group(notes))
}

// afterwards is the dock under the summary.
func (t *Table) afterwards() g.Node {
	return g.Group{
		whoseMove("The run is over"),
		kit.Row(g.If(t.view.Can.PlayOn, kit.Button("Play on", t.sends(view.PlayOn), kit.Once())), t.device.Afterwards()),
	}
}
