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

// chips show the dials that the actions take.
func (t *Table) chips(actions []rule.Action) g.Group {
	var chips g.Group
	desk := t.view.Desk
	for _, dial := range rule.Dials(actions) {
		f := dial.Describe(new(sheet.Sheet), desk.Dials)
		label := dial.Label + " " + f.Shown()
		if dial.Kind == sheet.Choice {
			label = f.Shown()
		}
		changed := f.Value() != dial.Describe(new(sheet.Sheet), nil).Value()
		chips = append(chips, kit.Tap("chip picker", func() { t.showDial(dial) }, h.Title(dial.Label), g.If(changed, g.Attr("data-set")), h.Span(g.Text(label))))
	}
	return chips
}

// showDial sets a dial beside the odds that it moves.
func (t *Table) showDial(dial rule.Param) {
	var dials rule.Args
	form := kit.Form{ID: "dial-", Changed: func() { t.send(view.Input{Kind: view.SetDials, Dials: rule.Args{dial.ID: dials[dial.ID]}}) }}
	control := func() g.Node {
		dials = maps.Collect(maps.All(t.view.Desk.Dials))
		f := dial.Describe(new(sheet.Sheet), dials)
		if dial.Kind != sheet.Choice {
			return form.Field(dial.ID, f)
		}
		return kit.Div("choices", g.Map(dial.Options, func(o sheet.Option) g.Node {
			return kit.Tap("tile", func() { form.Set(dial.ID, f, o.ID) }, kit.Pressed(o.ID == f.Value()),
				kit.Words(o.Label, o.Detail), g.If(o.ID == f.Value(), kit.IconTick))
		}))
	}
	t.env.Show(dial.Label, func() g.Node {
		return kit.Stack(control(), t.actionList(t.main()), kit.Button("Done", t.env.Close))
	})
}
