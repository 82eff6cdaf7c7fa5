package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// somethingElse is the GM's answers to whatever the rules have no action for.
func (t *Table) somethingElse(more ...g.Node) g.Node {
	if !t.isGM() {
		return nil
	}
	ask, between := rule.FindAction(t.view.Actions, skill.Ask, "")
	row := func(label string, act func(), attrs ...g.Node) g.Node {
		return kit.Tap("tile", act, g.Group(attrs), kit.Words(label, ""), kit.IconNext)
	}
	return kit.Div("card something-else",
		kit.Eyebrow("Something else"),
		row("Ask for a roll", func() { t.Take(ask) }, g.If(!between, h.Disabled())),
		row("Allies", t.showAllies),
		row("Tell the players", func() { t.showLine("Tell the players", view.Tell, "Tell them") }),
		row("Note for myself", func() { t.showLine("Note for myself", view.Note, "Note it") }),
		g.Group(more),
	)
}

// showLine writes a line in the journal.
func (t *Table) showLine(title string, kind view.Kind, button string) {
	form, text := kit.Form{ID: "line-", Draft: true}, ""
	send := func() {
		if t.send(view.Input{Kind: kind, Text: text}) {
			t.env.CloseAll()
		}
	}
	t.env.Show(title, func() g.Node {
		return kit.Stack(form.View(view.LineSheet(&text)), kit.Dock(kit.Primary(button, send, kit.Once(), g.If(!form.Valid(), h.Disabled()))))
	})
}

// oneRoll is the button that settles the rest of the hack, where the viewer can.
func (t *Table) oneRoll() g.Node {
	return g.If(t.view.Can.Settle, kit.Tap("tile one-roll", t.device.OneRoll, kit.IconDice, kit.Words("One roll", "")))
}

// followUp offers the GM what can come of a roll that they have just asked for.
func (t *Table) followUp() g.Node {
	step := t.view.LastStep()
	if !t.isGM() || len(step) == 0 || step[0].Rule != skill.AskRule || len(step[0].Rolls) == 0 {
		return nil
	}
	m := view.Modifier{Label: step[0].Rolls[0].Name, Value: -1}
	if step[0].Tone == rule.Good {
		m.Value = 1
	}
	showLoot := func() { t.env.Show("Loot", func() g.Node { return kit.Stack(t.unwonCards()) }) }
	return h.Div(h.Class("chips"), h.Role("group"), h.Aria("label", "What comes of the roll"),
		kit.Chip("Make it a modifier", func() { t.showModifier(m) }),
		g.If(len(t.view.Story.Unwon) > 0, kit.Chip("Give loot", showLoot)),
		kit.Chip("Change a value", t.showAdjust),
	)
}
