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
	v, class := t.view, "table"
	if t.isGM() {
		class += " gm"
	}
	if v.Tally.Closed {
		class += " ended"
	}
	warning, danger := t.device.Warning(), t.board.ThreatIn(v)
	return h.Div(h.Class(class), h.Data("danger", kit.Itoa(danger.Level)),
		t.top(),
		h.Main(
			g.If(warning != nil, kit.Div("table-warning", warning)),
			t.aside(),
			h.Div(h.ID("scene"), h.Class("table-column scene"), t.scene(danger)),
			h.Div(h.ID("play"), h.Class("table-column play"), t.log(), t.dock()),
		),
		t.toolbar(),
	)
}

// scene is the board with how the hack stands, or the summary once it is over.
func (t *Table) scene(danger kit.Threat) g.Node {
	stage := func(label string, children ...g.Node) g.Node {
		return h.Section(h.ID("stage"), h.Class("stage"), h.Aria("label", label), h.TabIndex("0"), g.Group(children))
	}
	if t.view.Tally.Closed {
		return stage("Summary", t.summary())
	}
	return g.Group{
		kit.Steady("div", "goal", h.Class("goal"), Goal(t.view), t.lootChip()),
		Meter(danger),
		stage("Board", kit.Div("board", t.picture.Draw(t))),
	}
}

// dock holds whatever is to be decided, under the thumb.
func (t *Table) dock() g.Node {
	class := "dock"
	if t.unseenBy() != "" {
		class += " unseen"
	}
	return h.Section(h.ID("dock"), h.Class(class), h.Aria("labelledby", "whose-move"), g.Attr("data-refocus"),
		t.offers(),
		t.decision(),
	)
}

// unseenBy names the players, if the GM is being asked something that they must not see.
func (t *Table) unseenBy() string {
	v := t.view
	switch p := v.Prompt; {
	case !t.isGM() || v.Tally.Closed || v.Wanted.IsHacker() || p == nil:
		return ""
	case p.Kind == rule.AskDice && p.Roll.For.Has(rule.Hacker):
		return ""
	case len(v.Story.Hackers) == 1:
		return v.Story.Hackers[0]
	}
	return "The hackers"
}

func (t *Table) decision() g.Node {
	switch v := t.view; {
	case v.Tally.Closed:
		return t.afterwards()
	case v.Programs.Failure != "" && !v.Can.Mend:
		return g.Group{t.whoseMove("The GM’s move"), kit.Alert(v.Programs.Failure)}
	case v.Programs.Failure != "":
		return t.programFailed(v.Programs.Failure)
	case v.Prompt != nil && v.Prompt.Kind == rule.AskDice:
		return t.keypad(v.Prompt)
	case v.Prompt != nil:
		return t.question(v.Prompt)
	case v.Story.Ally(v.Own) != nil:
		return t.allyDock(v.Story.Ally(v.Own))
	case !t.isGM() && len(t.matching(func(a rule.Action) bool { return a.Seat == t.Actor() })) == 0:
		return g.Group{t.whoseMove(v.Name(v.Wanted) + "’s move"), t.device.Waiting(v.Wanted)}
	}
	return t.moves()
}

// whoseMove heads the dock.
func (t *Table) whoseMove(words string, chips ...g.Node) g.Node {
	unseen := t.unseenBy()
	return kit.Div("dock-head",
		h.H2(h.ID("whose-move"), h.Class("eyebrow"), h.Aria("live", "polite"), kit.Span("whose", words),
			g.If(unseen != "", kit.Span("unseen-by", " "+unseen+" can’t see this"))),
		kit.Div("chips", g.Group(chips), t.correction(), g.If(!t.view.Tally.Closed, t.inForce())),
	)
}

func (t *Table) top() g.Node {
	return kit.Steady("header", "top", h.Class("top"),
		kit.Back("#/"),
		kit.Div("heading", h.H1(kit.Tap("story", t.showStory, h.Aria("haspopup", "dialog"), h.Span(g.Text(t.view.Story.Name)), kit.IconInfo))),
		t.device.Controls(),
	)
}

func (t *Table) toolbar() g.Node {
	tool := func(name string, icon kit.Icon, act func(), attrs ...g.Node) g.Node {
		return kit.Tap("tool", act, h.ID("tool-"+name), g.Group(attrs), icon, g.Text(name))
	}
	return kit.Steady("nav", "toolbar", h.Class("toolbar"), h.Aria("label", "Table"),
		tool("Undo", kit.IconUndo, t.sends(view.Undo), g.If(!t.view.Can.Undo, h.Disabled())),
		tool("Redo", kit.IconRedo, t.sends(view.Redo), g.If(!t.view.Can.Redo, h.Disabled())),
		tool("Journal", kit.IconJournal, t.showJournal),
		tool("Dice", kit.IconDice, t.showSettings, h.Aria("label", "Dice and defence")),
		g.If(t.isGM(), tool("Adjust", kit.IconAdjust, t.showAdjust)),
		tool("Rules", kit.IconRules, func() { t.showRule("") }),
		tool("Share", kit.IconShare, t.device.Share),
	)
}

// aside is the GM's third column on a laptop. A phone shows only who is at a live table, and has the rest under More.
func (t *Table) aside() g.Node {
	if !t.isGM() {
		return nil
	}
	roster := t.device.Aside()
	return h.Section(h.ID("aside"), h.Class("aside"), h.Aria("label", "The GM’s desk"), h.TabIndex("0"),
		roster,
		kit.Steady("div", "gm-desk", h.Class("gm-desk"),
			g.If(roster == nil, t.crewCard()),
			g.If(!t.view.Tally.Closed, g.Group{kit.Card("Modifiers", t.inForce(), t.modifierChip()), t.somethingElse(), t.lootList()}),
			margin("GM notes", t.view.Story.Notes),
		),
	)
}

// crewCard stands in for a live table's roster.
func (t *Table) crewCard() g.Node {
	v, names := t.view, kit.Crew(t.view)
	var rows g.Group
	for i, avatar := range kit.Avatars(names) {
		var doing g.Node
		switch {
		case i >= len(v.Story.Hackers):
			doing = kit.Span("doing", "ally")
		case v.Wanted == rule.Hacker+rule.Seat(i) && !v.Tally.Closed:
			doing = kit.Span("doing warn", "to move")
		}
		rows = append(rows, h.Li(avatar, kit.Span("title", names[i]), doing))
	}
	return kit.Div("card roster", kit.Eyebrow("The crew"), h.Ul(rows))
}
