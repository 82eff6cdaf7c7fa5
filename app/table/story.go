package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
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
			kit.Prose(story.Briefing),
			g.If(story.Goal.Text != "", kit.Card("Goal", kit.Prose(kit.Sentence(story.Goal.String())))),
			g.If(story.Notes != "", kit.Card("GM notes", kit.Prose(story.Notes))),
			lootCards(story.Loot),
			g.Map(story.Unwon, func(l rule.Loot) g.Node { return kit.Card("Not won yet: "+l.Name, kit.Prose(l.Text)) }),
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
		return g.If(text != "" && len(text) <= longest, kit.Card(heading, kit.Prose(text)))
	}
	story := t.view.Story
	return kit.Steady("div", "margin", h.Class("margin"), card("Briefing", story.Briefing), card("GM notes", story.Notes))
}

// lootChip leads to what has been won so far.
func (t *Table) lootChip() g.Node {
	won := t.view.Story.Loot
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
