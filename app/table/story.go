package table

import (
	g "maragu.dev/gomponents"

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
			g.If(story.Goal.Text != "", kit.Card("Goal", kit.Prose(kit.Sentence(story.Goal.String())), checklist(story.Objectives))),
			g.If(story.Notes != "", kit.Card("GM notes", kit.Markdown(story.Notes))),
			t.lootCards(),
			t.unwonCards(),
			g.If(t.view.Can.End, kit.Tap("button danger", func() {
				t.env.Confirm("End the run?", "The hack stops here, and you see how it went. An action that is under way is finished first.", "End the run", end)
			}, g.Text("End the run"))),
		)
	})
}

// margin is the briefing or the GM's notes, for a screen with room for them. Long ones are left to their sheet, since
// this is drawn at every tap.
func margin(heading, text string) g.Node {
	const longest = 2000
	return g.If(text != "" && len(text) <= longest, kit.Div("card margin", kit.Eyebrow(heading), kit.Markdown(text)))
}
