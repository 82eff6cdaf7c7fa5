package aftermath

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/bot"
)

// View is the card under the recap.
func (p *Panel) View() g.Node {
	name, news := p.file.Scenario.Target.Name, " noticed nothing"
	if p.noticed() {
		news = " noticed"
	}
	return kit.Div("card gm-only",
		kit.Eyebrow("GM only · "+name+news),
		p.rows("How do they respond?", false),
		g.If(!p.responding(), kit.Button("Respond anyway", func() { p.asked = true; p.Reload() })),
		p.rows("Keep your adjustments?", true),
		g.Iff(len(p.choices) > 0, p.caption),
		Heat(p.env, p.target(), HeatOf(p.target(), p.marks), p.Reload),
		kit.LinkTile(name, "Its jobs, and what it remembers", TargetLink(p.target())),
	)
}

func (p *Panel) rows(question string, adjusts bool) g.Node {
	var rows g.Group
	for i, c := range p.choices {
		if c.adjust == adjusts {
			rows = append(rows, p.row(i, c))
		}
	}
	return g.If(rows != nil, g.Group{h.H3(h.Class("title"), g.Text(question)), h.Div(rows)})
}

func (p *Panel) row(i int, c choice) g.Node {
	id := "response-" + kit.Itoa(i)
	key, _ := p.mix(c.ID)
	figure := "→ " + percent(p.chances.Of(key))
	switch {
	case c.applied:
		figure = "applied"
	case c.ticked:
		figure = percent(p.chances.Of("")) + " " + figure
	}
	return h.Div(h.Class("response"), h.Data("response", c.ID),
		h.Input(h.Type("checkbox"), h.ID(id), h.Aria("describedby", id+"-chance"), kit.OnInput(func(on string) { p.tick(i, on != "") }),
			g.If(c.ticked || c.applied, h.Checked()), g.If(c.applied, h.Disabled())),
		h.Label(h.For(id), g.Text(c.Label)),
		h.Span(h.ID(id+"-chance"), h.Class("figure"), g.Text(figure)),
	)
}

func (p *Panel) caption() g.Node {
	job := "a second try at this job"
	if sc := p.simulated(); sc == p.next {
		job = "“" + sc.Name + "”"
	}
	text := "The simulated chance in " + job + "."
	if now := p.chances.Of(""); now != nil {
		text += " As things stand it is " + percent(now) + "."
	}
	return kit.Note(text)
}

func percent(e *bot.Estimate) string {
	if e == nil {
		return "…"
	}
	return kit.Percent(e.Chance())
}

// Onward is the button that the summary leads to, or nil if there is nothing to apply and no next job.
func (p *Panel) Onward() g.Node {
	switch ticked := slices.ContainsFunc(p.choices, func(c choice) bool { return c.ticked }); {
	case ticked && p.next != nil:
		return kit.Primary("Apply, and open the next job", p.apply, kit.Once())
	case ticked:
		return kit.Primary("Apply", p.apply, kit.Once())
	case p.next != nil:
		return kit.Primary("Open the next job", p.openNext, kit.Once())
	}
	return nil
}
