package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Draw is the whole screen.
func (t *Table) Draw() g.Node {
	t.catchUp()
	t.revealLoot()
	warning, aside := t.device.Warning(), t.device.Aside()
	return kit.Div("table",
		t.top(),
		h.Main(
			g.If(warning != nil, kit.Div("table-warning", warning)),
			g.If(aside != nil || t.isGM(), h.Section(h.ID("aside"), h.Class("aside"), h.Aria("label", "The table"), aside, t.somethingElse())),
			h.Section(h.ID("stage"), h.Class("stage"), h.Aria("label", "Board"), h.TabIndex("0"), t.inForce(), t.stage()),
			t.log(),
			h.Section(h.ID("dock"), h.Class("dock"), h.Aria("labelledby", "whose-move"), g.Attr("data-refocus"), t.offers(), t.dock(), t.correction()),
		),
		t.toolbar(),
	)
}

// stage fills the top of the table.
func (t *Table) stage() g.Node {
	switch v := t.view; {
	case v.Tally.Closed:
		return t.summary()
	case v.Prompt != nil && v.Prompt.Kind == rule.AskDice:
		return t.rollCard(v.Prompt)
	}
	return g.Group{kit.Div("board", t.picture.Draw(t)), t.lootChip(), t.margin()}
}

// dock is the decision that goes under the thumb.
func (t *Table) dock() g.Node {
	switch v := t.view; {
	case v.Tally.Closed:
		return t.afterwards()
	case v.Programs.Failure != "" && !v.Can.Mend:
		return g.Group{whoseMove("The GM’s move"), kit.Alert(v.Programs.Failure)}
	case v.Programs.Failure != "":
		return t.programFailed(v.Programs.Failure)
	case v.Prompt != nil && v.Prompt.Kind == rule.AskDice:
		return t.keypad(v.Prompt)
	case v.Prompt != nil:
		return t.question(v.Prompt)
	case v.Story.Ally(v.Own) != nil:
		return t.allyDock(v.Story.Ally(v.Own))
	case !t.isGM() && len(t.matching(func(a rule.Action) bool { return a.Seat == t.Actor() })) == 0:
		return g.Group{whoseMove(v.Name(v.Wanted) + "’s move"), t.device.Waiting(v.Wanted)}
	}
	return t.moves()
}

// whoseMove heads the dock.
func whoseMove(words string, chips ...g.Node) g.Node {
	return kit.Div("dock-head",
		h.H2(h.ID("whose-move"), h.Class("eyebrow"), h.Aria("live", "polite"), g.Text(words)),
		g.Group(chips),
	)
}

func (t *Table) top() g.Node {
	story, goal := t.view.Story, ""
	if story.Goal.Text != "" {
		goal = "Goal: " + story.Goal.Text
	}
	return kit.Steady("header", "top", h.Class("top"),
		kit.Back("#/"),
		kit.Div("heading",
			h.H1(kit.Tap("story", t.showStory, h.Aria("haspopup", "dialog"), h.Span(g.Text(story.Name)), kit.IconInfo)),
			h.P(g.Text(kit.Dotted(t.view.Clock(), t.view.RoundsLeft(), goal))),
		),
		kit.IconButton("Dice and defence", kit.IconDice, t.showSettings),
		t.device.Controls(),
	)
}

func (t *Table) toolbar() g.Node {
	tool := func(name string, icon kit.Icon, act func(), enabled bool) g.Node {
		return kit.Tap("tool", act, h.ID("tool-"+name), g.If(!enabled, h.Disabled()), icon, g.Text(name))
	}
	return kit.Steady("nav", "toolbar", h.Class("toolbar"), h.Aria("label", "Table"),
		tool("Undo", kit.IconUndo, t.sends(view.Undo), t.view.Can.Undo),
		tool("Redo", kit.IconRedo, t.sends(view.Redo), t.view.Can.Redo),
		tool("Journal", kit.IconJournal, t.showJournal, true),
		g.If(t.isGM(), tool("Adjust", kit.IconAdjust, t.showAdjust, true)),
		tool("Rules", kit.IconRules, func() { t.showRule("") }, true),
		tool("Share", kit.IconShare, t.device.Share, true),
	)
}
