package table

import (
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
)

// showAction opens everything about an action: its form, the spread of its outcomes, and each roll's modifiers.
func (t *Table) showAction(a rule.Action) {
	form, args := kit.Form{ID: "action-"}, t.view.Dials(a)
	touched := false
	form.Changed = func() { touched = true }
	t.env.Show(a.Label, func() g.Node {
		if !slices.ContainsFunc(t.view.Actions, func(now rule.Action) bool { return now.Is(a.ID, a.On) && now.Seat == a.Seat }) {
			return kit.Note("The game has moved on, and this is no longer on offer.")
		}
		fields := new(sheet.Sheet)
		for _, p := range a.Params {
			p.Describe(fields, args)
		}
		m := t.weigh(a, args)
		nodes := g.Group{kit.Note(a.Detail), g.If(len(fields.Fields) > 0, form.View(fields))}
		switch {
		case !touched && errors.As(m.err, new(rule.Refusal)):
			nodes = append(nodes, kit.Note(m.Why)) // the player has done nothing wrong yet
		case m.err != nil:
			nodes = append(nodes, kit.Alert(kit.Sentence(m.err.Error())))
		case m.showsOdds():
			nodes = append(nodes, spreadCard(m.Spread), matrixCard(m.Matrix))
		case len(m.Rolls) > 0:
			nodes = append(nodes, kit.Note("Some of the numbers are secret from you, so there is no percentage."))
		}
		for _, r := range m.Rolls {
			if !r.Minor {
				nodes = append(nodes, kit.Card(r.Name,
					t.terms(r.Sum), total(r.Roll, !m.Exact || r.Varies),
					g.If(r.Varies, kit.Note("More modifiers depend on what happens first.")),
					g.If(!skill.Is(a.ID), kit.Div("chips", t.rollModifierChip(r.Roll))),
				))
			}
		}
		return kit.Stack(nodes,
			g.If(m.Scripts, kit.Note("These odds leave out what custom programs do afterwards.")),
			g.If(a.Rule != "", kit.Button("Read the rule", func() { t.showRule(a.Rule) })),
			kit.Dock(kit.Primary(a.Label, func() { t.confirm(m) }, kit.Once(), m.handles(), g.If(m.Why != "" || !form.Valid(), h.Disabled()))),
		)
	})
}

func spreadCard(s odds.Spread) g.Node {
	return kit.Card("How it can go",
		h.P(h.Class("headline"), kit.Span("big", kit.FinePercent(s.Chance)), g.Text(" to succeed")),
		h.Ul(h.Class("spread"), g.Map(s.Outcomes, func(share odds.Share) g.Node {
			class, icon := "miss", kit.IconClose
			if share.Outcome.Success {
				class, icon = "hit", kit.IconTick
			}
			return h.Li(h.Class(class), icon, kit.Line(share.Outcome.String(), kit.FinePercent(share.Chance)), kit.Bar(share.Chance))
		})),
	)
}

func matrixCard(m *odds.Matrix) g.Node {
	if m == nil {
		return nil
	}
	var rows g.Group
	for i, row := range m.Rows {
		rows = append(rows, h.Tr(h.Th(h.Scope("row"), g.Text(row.Label)),
			g.Map(m.Success[i], func(chance float64) g.Node { return h.Td(g.Text(kit.Percent(chance))) })))
	}
	return kit.Card("If it comes to the secret choice",
		h.Table(h.Class("matrix"), h.TabIndex("0"),
			h.THead(h.Tr(h.Td(), g.Map(m.Columns, func(o sheet.Option) g.Node { return h.Th(h.Scope("col"), g.Text(o.Label)) }))),
			h.TBody(rows),
		),
		kit.Note("The chance to succeed for each pair of picks. The headline assumes an even pick among them."),
	)
}

// terms lists a sum, each line leading to its rule.
func (t *Table) terms(sum rule.Sum) g.Node {
	var lines g.Group
	for i, term := range sum {
		value := rule.Signed(term.Value)
		if i == 0 {
			value = rule.Numeral(term.Value)
		}
		lines = append(lines, kit.Tap("line", func() { t.showRule(term.Rule) },
			h.Span(g.Text(term.Label), g.If(t.isGM() && !term.For.Has(rule.Hacker), kit.Span("detail", " · secret"))),
			g.Text(" "), kit.Span("figure", value),
		))
	}
	return kit.Div("terms", lines)
}

// total is the line under a sum.
func total(r rule.Roll, partial bool) g.Node {
	label, figure := "Roll "+r.Dice.String()+", and add", rule.Numeral(r.Sum.Total())
	switch {
	case r.Dice.Pool():
		label, figure = "Count each "+kit.Itoa(r.Dice.Hit), r.Dice.String()
		if r.Dice.Hit < r.Dice.Sides {
			label += "+"
		}
		if r.Dice.Again {
			label += ", roll " + kit.Itoa(r.Dice.Sides) + "s again"
		}
	case partial:
		label = "Known so far"
	case r.Under:
		label = "Roll " + r.Dice.String() + ", at most"
	case len(r.Sum) == 0:
		label, figure = "Roll", r.Dice.String()
	}
	return kit.Div("total", kit.Line(label, figure))
}
