package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/view"
)

// showStory opens the briefing and the goal, and for the GM the notes.
func (t *Table) showStory() {
	end := func() {
		t.send(view.Input{Kind: view.End})
		t.env.CloseAll()
	}
	t.env.Show("Briefing", func() g.Node {
		story := t.view.Story
		return kit.Stack(
			kit.Markdown(story.Briefing),
			kit.Pictures(story.Pictures),
			g.If(story.Goal.Text != "", kit.Card("Goal", kit.Prose(kit.Sentence(story.Goal.String())))),
			g.If(story.Notes != "", kit.Card("GM notes", kit.Markdown(story.Notes))),
			t.lootCards(),
			t.unwonCards(),
			g.If(t.view.Can.End, kit.Tap("button danger", func() {
				t.env.Confirm("End the run?", "The app finishes any action that is under way, and shows the summary.", "End the run", end)
			}, g.Text("End the run"))),
		)
	})
}

// margin keeps the briefing and the GM's notes under the board, on a screen with room for them. Long ones are left to
// their sheet, since this is drawn at every tap.
func (t *Table) margin() g.Node {
	const longest = 2000
	card := func(heading, text string) g.Node {
		return g.If(text != "" && len(text) <= longest, kit.Card(heading, kit.Markdown(text)))
	}
	story := t.view.Story
	return kit.Steady("div", "margin", h.Class("margin"), t.lootList(), card("Briefing", story.Briefing), card("GM notes", story.Notes))
}
