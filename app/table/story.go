package table

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// showStory opens the briefing and the goal, and for the GM the notes.
func (t *Table) showStory() {
	end := func() {
		t.step(t.file.End)
		t.env.CloseAll()
	}
	t.env.Show("Briefing", func() g.Node {
		story := t.Sight().Story()
		return kit.Stack(
			kit.Prose(story.Briefing),
			g.If(story.Goal.Text != "", kit.Card("Goal", kit.Prose(kit.Sentence(story.Goal.String())))),
			g.If(story.Notes != "", kit.Card("GM notes", kit.Prose(story.Notes))),
			lootCards(story.Loot),
			g.Map(story.Unwon, func(l rule.Loot) g.Node { return kit.Card("Not won yet: "+l.Name, kit.Prose(l.Text)) }),
			g.If(!t.file.State().Closed(), kit.Tap("button danger", func() {
				t.env.Confirm("End the run?", "It stops here, and shows its summary.", "End the run", end)
			}, g.Text("End the run"))),
		)
	})
}

// margin keeps the briefing and the GM's notes under the board, on a screen with room for them. Long ones are left to
// their sheet, since this is drawn at every tap.
func (t *Table) margin() g.Node {
	const longest = 2000
	card := func(heading, text string) g.Node {
		return g.If(text != "" && len(text) <= longest, kit.Card(heading, kit.Prose(text)))
	}
	story := t.Sight().Story()
	return kit.Steady("div", "margin", h.Class("margin"), card("Briefing", story.Briefing), card("GM notes", story.Notes))
}

// lootChip leads to what has been won so far.
func (t *Table) lootChip() g.Node {
	won := t.Sight().Story().Loot
	show := func() { t.env.Show("Loot", func() g.Node { return kit.Stack(lootCards(won)) }) }
	return g.If(len(won) > 0, kit.Div("chips", kit.Chip("Loot won: "+kit.Itoa(len(won)), show, g.Attr("data-set"))))
}

func lootCards(won []rule.Loot) g.Node {
	var cards g.Group
	for i, l := range won {
		cards = append(cards, h.Div(h.ID("loot-"+kit.Itoa(i)), h.Class("card loot"), kit.Eyebrow("Loot: "+l.Name), kit.Prose(l.Text)))
	}
	return cards
}

// summary takes the board's place when the run has ended.
func (t *Table) summary(tally run.Tally) g.Node {
	sight := t.Sight()
	if sight.Seat == rule.Defender {
		tally.Ended = run.Quit // the defence is not told what the hackers were after
	}
	yes := func(label string, happened bool) g.Node {
		if happened {
			return kit.Line(label, "yes")
		}
		return g.If(t.isGM(), kit.Line(label, "no"))
	}
	return g.Group{
		Verdict(tally, kit.Note(sight.Status.Over),
			g.If(!t.isGM() && tally.Ended == run.Reached && sight.Story().Goal.Untraced, kit.Note("Whether you stayed untraced is for the GM to know."))),
		lootCards(sight.Story().Loot),
		kit.Card("The run",
			g.If(sight.Seat != rule.Defender, kit.Line("Actions", kit.Itoa(tally.Moves))),
			g.If(tally.Time != "", kit.Line("Game time", tally.Time)),
			yes("Noticed", sight.Status.Noticed), yes("Traced", sight.Status.Traced), yes("Hurt", sight.Status.Hurt),
		),
		g.If(len(tally.Marks) > 0, kit.Card("What lasts", g.Map(tally.Marks, kit.Prose),
			g.If(t.isGM(), kit.Button("Forget this, and run it again", t.startAfresh, kit.Once())))),
	}
}

// startAfresh is for after a rehearsal. It forgets only the marks that the summary lists.
func (t *Table) startAfresh() {
	env, listed := t.env, t.file.Marks()
	marks := slices.DeleteFunc(env.Store.Marks(), func(l run.FiledMark) bool { return !slices.ContainsFunc(listed, l.Same) })
	if env.Failed(env.Store.ChangeMarks(marks, nil)) {
		return
	}
	Start(env, t.file.Scenario, t.file.Settings)
	env.Offer("Forgotten. This run starts without it.", "Take it back", func() {
		if !env.Failed(env.Store.ChangeMarks(nil, marks)) {
			env.Browser.Go(Link(t.file.ID))
		}
	})
}

// Verdict is the headline of how a run has gone, with any notes under it.
func Verdict(tally run.Tally, notes ...g.Node) g.Node {
	title, class := "The goal was not reached", "bad"
	switch {
	case tally.Spoiled:
		title = "Got there, but traced"
	case tally.Ended == run.Reached:
		title, class = "Goal reached", "good"
	case tally.Ended == run.Late:
		title = "Out of time"
	case tally.Ended == run.Stuck:
		title = "The goal is out of reach"
	case tally.Ended == run.Quit:
		title, class = "Run ended", ""
	case tally.Ended == "":
		title, class = "Still under way", ""
	}
	return kit.Div("verdict "+class, h.H2(g.Text(title)), g.Group(notes))
}

// afterwards is the dock under the summary.
func (t *Table) afterwards() g.Node {
	settings := t.file.Settings
	return g.Group{
		whoseMove("The run is over"),
		kit.Row(
			g.If(t.file.CanPlayOn(), kit.Button("Play on", func() { t.step(t.file.PlayOn) }, kit.Once())),
			g.If(!settings.Solo, kit.Button("Run it again", func() { Start(t.env, t.file.Scenario, settings) }, kit.Once())),
			g.If(!settings.Solo, kit.Primary("Done", func() { t.env.Browser.Go("#/") }, kit.Once())),
			g.If(settings.Solo, kit.Primary("Report to the GM", func() { share.Report(t.env, t.file) }, kit.Once())),
		),
	}
}

// showAdjust lets the GM edit a copy of the game, which then replaces it in one step.
func (t *Table) showAdjust() {
	form, draft := kit.Form{ID: "adjust-"}, t.Sight().Game.Clone()
	apply := func() {
		if t.step(func() error { return t.file.Adjust(draft) }) {
			t.env.Close()
		}
	}
	t.env.Show("Adjust", func() g.Node {
		return kit.Stack(
			kit.Note("Change any value. The journal notes it for the GM alone."),
			form.View(sheet.Of(draft)),
			kit.Dock(kit.Primary("Apply", apply, g.If(!form.Valid(), h.Disabled()))),
		)
	})
}
