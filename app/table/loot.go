package table

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/view"
)

// revealLoot opens the loot that this device has not shown yet, the first on top.
func (t *Table) revealLoot() {
	fresh := t.reveals.Take(t.view)
	for i, l := range slices.Backward(fresh) {
		t.openLoot(l, i == len(fresh)-1)
	}
}

// openLoot fills the screen with a piece of loot. To continue from the last moves the table screen on too.
func (t *Table) openLoot(l view.Loot, last bool) {
	goOn := func() {
		if t.env.Close(); last && t.view.Can.Continue {
			t.send(view.Input{Kind: view.Continue})
		}
	}
	t.env.Show(l.Name, func() g.Node {
		return g.Group{Reveal(l), kit.Row(
			kit.Button("Copy", func() { t.env.Copy(l.String(), "Copied.") }),
			kit.Primary("Continue", goOn, kit.Once()),
		)}
	})
}

// lootChip leads to what has been won so far.
func (t *Table) lootChip() g.Node {
	won := t.view.Story.Loot
	show := func() { t.env.Show("Loot", func() g.Node { return kit.Stack(t.lootCards()) }) }
	return g.If(len(won) > 0, kit.Chip("Loot won: "+kit.Itoa(len(won)), show, g.Attr("data-set")))
}

// lootCards is what has been won.
func (t *Table) lootCards() g.Node {
	return g.Map(t.view.Story.Loot, func(l view.Loot) g.Node {
		return kit.Loot(l, kit.Div("chips",
			kit.Chip("Open", func() { t.openLoot(l, false) }, h.Aria("label", "Open "+l.Name)), t.showButton(l)))
	})
}

// unwonCards is the rest, for the GM.
func (t *Table) unwonCards() g.Node {
	return g.Map(t.view.Story.Unwon, func(l view.Loot) g.Node {
		return kit.Card("Not won yet: "+l.Name, kit.Markdown(l.Text), kit.Pictures(l.Pictures), kit.Note(kit.Dotted(l.Gives...)),
			kit.Div("chips", t.showButton(l)))
	})
}

// lootList is the GM's list of all the loot, for the margin.
func (t *Table) lootList() g.Node {
	story := t.view.Story
	rows := func(loot []view.Loot, state string) g.Node {
		return g.Map(loot, func(l view.Loot) g.Node { return kit.Div("loot-row", kit.Words(l.Name, state), t.showButton(l)) })
	}
	return g.If(t.isGM() && len(story.Loot)+len(story.Unwon) > 0, kit.Card("Loot", rows(story.Loot, "won"), rows(story.Unwon, "")))
}

// showButton lets the GM put loot in front of the players.
func (t *Table) showButton(l view.Loot) g.Node {
	show := func() { t.send(view.Input{Kind: view.ShowLoot, Number: l.Place}) }
	return g.If(t.isGM(), kit.Chip("Show", show, h.Aria("label", "Show "+l.Name), kit.Once()))
}
