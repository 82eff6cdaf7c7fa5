package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/recap"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// summary takes the board's place when the run has ended.
func (t *Table) summary() g.Node {
	v, told := t.view, recap.Of(t.view)
	heading := "Recap"
	if t.isGM() {
		heading = "For the players"
	}
	copyButton := func(label, text string) g.Node { return kit.Button(label, func() { t.env.Copy(text, "Copied.") }) }
	return g.Group{
		Headline(v, g.If(!t.isGM() && v.Tally.Ended == rule.Reached && v.Story.Goal.Untraced, kit.Note("Were you traced? Only the GM knows."))),
		t.controls(),
		g.If(len(told.Lines) > 0, kit.Div("card recap", kit.Eyebrow(heading), g.Map(told.Lines, kit.Prose), copyButton("Copy the recap", told.ForPlayers()))),
		t.device.Aftermath(),
		g.If(len(told.Secrets) > 0, kit.Div("card gm-only",
			kit.Eyebrow("GM only"), g.Map(told.Secrets, kit.Prose), copyButton("Copy it with the secrets", told.ForGM()),
		)),
		t.lootCards(),
	}
}

// Headline sums up a run that has ended, under its ending and its length.
func Headline(v *view.View, notes ...g.Node) g.Node {
	ending, class, attr := judge(v.Tally)
	actions := ""
	if rule.Hackers.Has(v.Seat) {
		actions = rule.Count(v.Tally.Moves, "action", "actions")
	}
	return kit.Div("verdict headline "+class, attr,
		h.P(h.Class("eyebrow"), g.Text(kit.Dotted(ending, actions, v.Tally.Time))),
		h.H2(g.Text(recap.Headline(v))),
		kit.Note(v.Status.Over), g.Group(notes),
	)
}

// Verdict is how a run has gone, where there is no view of it to make a Headline from.
func Verdict(tally view.Tally, notes ...g.Node) g.Node {
	ending, class, attr := judge(tally)
	return kit.Div("verdict "+class, attr, h.H2(g.Text(ending)), g.Group(notes))
}

// judge gives a run's ending in words, as a class, and as the data-ended attribute.
func judge(tally view.Tally) (ending, class string, attr g.Node) {
	lost := h.Data("ended", "lost")
	switch {
	case tally.Spoiled:
		return "Got there, but traced", "bad", lost
	case tally.Ended == rule.Reached:
		return "Goal reached", "good", h.Data("ended", "won")
	case tally.Ended == rule.Late:
		return "Out of time", "bad", lost
	case tally.Ended == rule.Stuck:
		return "The goal is out of reach", "bad", lost
	case tally.Ended == rule.Quit:
		return "Run ended", "", lost
	case tally.Ended == "":
		return "Still under way", "", nil
	}
	return "Goal not reached", "bad", lost
}

// afterwards is the dock under the summary.
func (t *Table) afterwards() g.Node {
	return g.Group{
		t.whoseMove("The run is over"),
		kit.Row(g.If(t.view.Can.PlayOn, kit.Button("Play on", t.sends(view.PlayOn), kit.Once())), t.device.Afterwards()),
	}
}
