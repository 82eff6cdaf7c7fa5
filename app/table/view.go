package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/engine/rule"
	"hackdeck/engine/storage"
)

// View implements kit.Screen.
func (t *Table) View() g.Node {
	if t.file.Settings.Curtain {
		return t.curtain()
	}
	stage, dock := t.withPrograms(t.stage())
	return kit.Div("table",
		t.top(),
		h.Main(
			t.storageWarning(),
			h.Section(h.ID("stage"), h.Class("stage"), h.Aria("label", "Board"), h.TabIndex("0"), stage),
			t.log(t.Sight(), nil),
			h.Section(h.ID("dock"), h.Class("dock"), h.Aria("labelledby", "whose-move"), g.Attr("data-refocus"), dock),
		),
		t.toolbar(),
	)
}

// stage is what fills the top of the table, and the decision that goes under the thumb.
func (t *Table) stage() (stage, dock g.Node) {
	sight := t.Sight()
	if tally := sight.Tally(); tally.Closed {
		return t.summary(tally), t.afterwards()
	}
	prompt, asked := sight.Prompt()
	if asked && prompt.Kind == rule.AskDice {
		return t.rollCard(prompt), t.keypad(prompt)
	}
	stage = g.Group{kit.Div("board", t.picture.Draw(t)), t.lootChip(), t.margin()}
	switch wanted := t.file.Wanted(); {
	case asked:
		return stage, t.question(prompt)
	case !t.isGM() && wanted != sight.Seat:
		return stage, t.handOver(wanted)
	}
	return stage, t.moves()
}

// whoseMove heads the dock.
func whoseMove(words string, chips ...g.Node) g.Node {
	return kit.Div("dock-head",
		h.H2(h.ID("whose-move"), h.Class("eyebrow"), h.Aria("live", "polite"), g.Text(words)),
		g.Group(chips),
	)
}

func (t *Table) top() g.Node {
	story, view := t.Sight().Story(), viewName(t.file.Settings.View)
	goal := ""
	if story.Goal.Text != "" {
		goal = "Goal: " + story.Goal.Text
	}
	if limit := story.Goal.Limit; limit > 0 && t.file.State().Ended == "" {
		goal = kit.Dotted(rule.Count(max(limit-t.Sight().Tally().Rounds, 0), "round left", "rounds left"), goal)
	}
	seat := kit.Span("tag", "Solo")
	if !t.file.Settings.Solo {
		seat = kit.Chip(view, t.changeView, kit.Pressed(t.isGM()))
	}
	return kit.Steady("header", "top", h.Class("top"),
		kit.Back("#/"),
		kit.Div("heading",
			h.H1(kit.Tap("story", t.showStory, h.Aria("haspopup", "dialog"), h.Span(g.Text(t.file.Name)), kit.IconInfo)),
			h.P(g.Text(goal)),
		),
		kit.IconButton("Dice and defence", kit.IconDice, t.showSettings),
		seat,
	)
}

func (t *Table) toolbar() g.Node {
	tool := func(name string, icon kit.Icon, act func(), enabled bool) g.Node {
		return kit.Tap("tool", act, h.ID("tool-"+name), g.If(!enabled, h.Disabled()), icon, g.Text(name))
	}
	return kit.Steady("nav", "toolbar", h.Class("toolbar"), h.Aria("label", "Table"),
		tool("Undo", kit.IconUndo, func() { t.step(t.file.Undo) }, t.file.CanUndo()),
		tool("Redo", kit.IconRedo, func() { t.step(t.file.Redo) }, t.file.CanRedo()),
		tool("Journal", kit.IconJournal, t.showJournal, true),
		g.If(t.isGM(), tool("Adjust", kit.IconAdjust, t.showAdjust, true)),
		tool("Rules", kit.IconRules, func() { t.showRule("") }, true),
		tool("Share", kit.IconShare, func() { share.Run(t.env, t.file) }, true),
	)
}

func (t *Table) storageWarning() g.Node {
	err := t.file.Err
	if t.env.Store.Blocked {
		err = storage.ErrBlocked
	}
	if err == nil {
		return nil
	}
	return kit.Div("unsaved", kit.Alert("Not saved: "+err.Error()+". You can play on, but closing this page loses the run.",
		kit.Button("Download the run", t.download),
		g.If(!t.env.Store.Blocked, kit.Button("Try again", t.save)),
	))
}
