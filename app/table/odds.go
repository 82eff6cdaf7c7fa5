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
		nodes := g.Group{g.If(a.Detail != "", h.P(h.Class("note"), t.explained(a.Detail))), g.If(len(fields.Fields) > 0, form.View(fields))}
		switch {
		case !touched && errors.As(m.err, new(rule.Refusal)):
			nodes = append(nodes, kit.Note(m.Why)) // the player has done nothing wrong yet
		case m.err != nil:
			nodes = append(nodes, kit.Alert(kit.Sentence(m.err.Error())))
		case m.showsOdds():
			nodes = append(nodes, spreadCard(&m), matrixCard(m.Matrix))
		case len(m.Rolls) > 0:
			nodes = append(nodes, kit.Note("You don’t know all the numbers, so there is no percentage."))
		}
		for _, r := range m.Rolls {
			if !r.Minor {
				needs := 0
				if r.Under && !r.Opposed {
					needs, _ = r.Needs()
				}
				nodes = append(nodes, kit.Card(r.Name,
					t.terms(r.Sum), total(r.Roll, needs, !m.Exact || r.Varies),
					g.If(r.Varies, kit.Note("What happens first may change this number.")),
					g.If(!skill.Is(a.ID), kit.Div("chips", t.rollModifierChip(r.Roll))),
				))
			}
		}
		return kit.Stack(nodes,
			t.env.Terms(t.view.System, a.Label),
			g.If(m.Scripts, kit.Note("These odds leave out what custom programs do afterwards.")),
			g.If(a.Rule != "", kit.Button("Read the rule", func() { t.showRule(a.Rule) })),
			kit.Dock(kit.Primary(a.Label, func() { t.confirm(m) }, kit.Once(), m.handles(), g.If(m.Why != "" || !form.Valid(), h.Disabled()))),
		)
	})
}

func spreadCard(m *move) g.Node {
	s := m.Spread
	alone, differs := m.firstRollAlone()
	return kit.Card("How it can go",
		h.P(h.Class("headline"), kit.Span("big", kit.FinePercent(s.Chance)), g.Text(" to succeed")),
		kit.Note(kit.Sentence(m.needs())),
		g.If(differs, kit.Note("The first roll alone would make it "+kit.FinePercent(alone)+". The other rolls below make the difference.")),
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
	return kit.Card("If both sides must pick in secret",
		h.Table(h.Class("matrix"), h.TabIndex("0"),
			h.THead(h.Tr(h.Td(), g.Map(m.Columns, func(o sheet.Option) g.Node { return h.Th(h.Scope("col"), g.Text(o.Label)) }))),
			h.TBody(rows),
		),
		kit.Note("Your chance for each pair of picks. The chance above takes every pick as equally likely."),
	)
}

// terms lists a sum, each line leading to its rule.
func (t *Table) terms(sum rule.Sum) g.Node {
	var lines g.Group
	for i, term := range sum {
		lines = append(lines, kit.Tap("line", func() { t.showRule(term.Rule) },
			h.Span(g.Text(term.Label), g.If(t.isGM() && !term.For.Has(rule.Hacker), kit.Span("detail", " · secret"))),
			g.Text(" "), kit.Span("figure", termValue(i, term)),
		))
	}
	return kit.Div("sum", lines)
}

// termValue writes a term of a sum by its place: all but the first have a sign.
func termValue(place int, term rule.Term) string {
	if place == 0 {
		return rule.Numeral(term.Value)
	}
	return rule.Signed(term.Value)
}

// total is the lines under a sum. For a roll under it, needs is the highest result that gains anything, or 0 if that
// is not known or there is none.
func total(r rule.Roll, needs int, partial bool) g.Node {
	var why g.Node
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
	case r.Under && r.Spare > 0 && needs == 0:
		label, figure = "You must make it by "+kit.Itoa(r.Spare), "no roll can"
	case r.Under && needs != 0 && needs != r.Sum.Total():
		note := "Some rolls always succeed or always fail, whatever the skill."
		if r.Spare > 0 {
			note = "It counts only if you make it by " + kit.Itoa(r.Spare) + " or more."
		}
		why = g.Group{kit.Line("Effective skill", figure), kit.Note(note)}
		label, figure = "Roll "+r.Dice.String()+", at most", kit.Itoa(needs)
	case r.Under:
		label = "Roll " + r.Dice.String() + ", at most"
	case len(r.Sum) == 0:
		label, figure = "Roll", r.Dice.String()
	}
	return g.Group{why, kit.Div("total", kit.Line(label, figure))}
}
