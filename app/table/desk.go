package table

import (
	"maps"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// chips show the dials that the actions take, and the GM's modifier.
func (t *Table) chips(actions []rule.Action) g.Node {
	var chips g.Group
	desk := t.view.Desk
	for _, dial := range rule.Dials(actions) {
		f := dial.Describe(new(sheet.Sheet), desk.Dials)
		label := dial.Label + " " + f.Shown()
		if dial.Kind == sheet.Choice {
			label = f.Shown()
		}
		changed := f.Value() != dial.Describe(new(sheet.Sheet), nil).Value()
		chips = append(chips, kit.Chip(label, func() { t.showDial(dial) }, h.Title(dial.Label), g.If(changed, g.Attr("data-set"))))
	}
	switch label := "Modifier " + rule.Signed(desk.Modifier); {
	case t.isGM():
		chips = append(chips, kit.Chip(label, t.showModifier, g.If(desk.Modifier != 0, g.Attr("data-set"))))
	case desk.Modifier != 0:
		chips = append(chips, kit.Tag(kit.Warn, label))
	}
	return kit.Div("chips", chips)
}

// showDial sets a dial beside the odds that it moves.
func (t *Table) showDial(dial rule.Param) {
	var dials rule.Args
	form := kit.Form{ID: "dial-", Changed: func() { t.send(view.Input{Kind: view.SetDials, Dials: rule.Args{dial.ID: dials[dial.ID]}}) }}
	t.showSetting(dial.Label, func() g.Node {
		dials = maps.Collect(maps.All(t.view.Desk.Dials))
		f := dial.Describe(new(sheet.Sheet), dials)
		if dial.Kind != sheet.Choice {
			return form.Field(dial.ID, f)
		}
		return kit.Div("choices", g.Map(dial.Options, func(o sheet.Option) g.Node {
			return kit.Tap("tile", func() { form.Set(dial.ID, f, o.ID) }, kit.Pressed(o.ID == f.Value()),
				kit.Words(o.Label, o.Detail), g.If(o.ID == f.Value(), kit.IconTick))
		}))
	})
}

func (t *Table) showModifier() {
	var n int
	form := kit.Form{ID: "dial-", Changed: func() { t.send(view.Input{Kind: view.Modify, Number: n}) }}
	t.showSetting("Free modifier", func() g.Node {
		n = t.view.Desk.Modifier
		return form.View(modifierSheet(&n, "On the first roll of the next action."))
	})
}

// showRollModifier sets the modifier on the roll that is asked for.
func (t *Table) showRollModifier() {
	form, n, revision := kit.Form{ID: "roll-", Draft: true}, t.view.Prompt.Modifier, t.view.Revision
	apply := func() {
		if !t.env.Failed(t.source.Send(revision, view.Input{Kind: view.Modify, Number: n})) {
			t.env.Close()
		}
	}
	t.env.Show("Free modifier", func() g.Node {
		return kit.Stack(form.View(modifierSheet(&n, "On this roll alone.")), kit.Primary("Done", apply, g.If(!form.Valid(), h.Disabled())))
	})
}

func modifierSheet(n *int, hint string) *sheet.Sheet {
	s := new(sheet.Sheet)
	s.Number("modifier", "Modifier", n, -view.MaxModifier, view.MaxModifier).Explain(hint)
	return s
}

func (t *Table) showSetting(title string, control func() g.Node) {
	t.env.Show(title, func() g.Node {
		return kit.Stack(control(), t.actionList(t.main()), kit.Button("Done", t.env.Close))
	})
}
