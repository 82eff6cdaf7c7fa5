package table

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// journalPage is how many entries the journal shows at a time.
const journalPage = 60

// log is the latest entries. It hangs from the bottom of its box, so that the newest is always in sight.
func (t *Table) log() g.Node {
	v := t.view
	first, latest := v.Entries-len(v.Latest), len(v.Latest)-len(v.LastStep())
	var rows g.Group
	for i, e := range v.Latest {
		// With an ID, an entry keeps its node as the window slides, and a screen reader reads only what is new.
		rows = append(rows, kit.Steady("div", "entry-"+kit.Itoa(first+i), t.entry(e, i >= latest)))
	}
	return h.Div(h.ID("log"), h.Class("log "+room(v.LastStep())), h.Role("log"), h.Data("entries", kit.Itoa(v.Entries)),
		h.Aria("label", "What just happened"), h.TabIndex("0"), h.Div(rows))
}

// room is the class that gives the log the height to show entries whole, judged by their lines on a phone.
func room(entries []rule.Entry) string {
	const lineLength = 40
	lines := 0
	for _, e := range entries {
		lines += 1 + len(e.Text)/lineLength + len(e.Rolls) + 3*min(len(e.Figure), 1)
	}
	switch {
	case lines > 6:
		return "tall"
	case lines > 4:
		return "middling"
	}
	return "short"
}

// figure is an entry's drawing.
func (t *Table) figure(figure []string) g.Node {
	if len(figure) == 0 || t.board.Figure == nil {
		return nil
	}
	return t.board.Figure(figure)
}

// entry is the class and contents of a sentence's block. Its arithmetic is one tap away.
func (t *Table) entry(e rule.Entry, latest bool) g.Group {
	class := "entry " + string(e.Tone)
	if e.Opens {
		class += " opens"
	}
	if latest {
		class += " latest"
	}
	body := g.Group{h.Span(h.Class("sentence"),
		g.If(t.isGM() && !e.For.Has(rule.Hacker), h.Span(h.Class("secret"), h.Role("img"), h.Aria("label", "Secret:"), kit.IconHidden)),
		g.Text(e.Text),
	)}
	for _, r := range e.Rolls {
		body = append(body, g.Text(" "), h.Span(h.Class("roll"), kit.Span("detail", r.String()), g.If(latest, faces(r))))
	}
	var figure g.Node
	if latest {
		figure = t.figure(e.Figure)
	}
	return g.Group{h.Class(class), kit.Tap("why", func() { t.explain(e) }, body), figure}
}

// faces draws the app's dice. The words beside them say what they add up to.
func faces(r rule.Rolled) g.Node {
	if len(r.Faces) == 0 || len(r.Faces) > 5 {
		return nil
	}
	var dice strings.Builder
	for _, face := range r.Faces {
		dice.WriteString(`<i data-face="` + kit.Itoa(face) + `"></i>`)
	}
	return g.Raw(`<span class="faces" aria-hidden="true">` + dice.String() + `</span>`)
}

func (t *Table) explain(e rule.Entry) {
	title := "The arithmetic"
	if len(e.Rolls) == 0 {
		title = "From the journal"
	}
	public, known := t.view.Public(e)
	t.env.Show(title, func() g.Node {
		return kit.Stack(
			kit.Prose(e.Text),
			g.Map(e.Rolls, func(r rule.Rolled) g.Node {
				if r.Counted {
					return kit.Card(r.Name, kit.Line("Successes, as counted at the table", kit.Itoa(r.Result)))
				}
				shown := make([]string, len(r.Faces))
				for i, face := range r.Faces {
					shown[i] = kit.Itoa(face)
				}
				return kit.Card(r.Name,
					t.terms(r.Sum), total(rule.Roll{Dice: r.Dice, Sum: r.Sum, Under: r.Under}, r.Partial),
					kit.Line(kit.Dotted("The dice", strings.Join(shown, ", ")), kit.Itoa(r.Result)),
					kit.Note(kit.Sentence(r.Verdict)),
				)
			}),
			g.If(len(e.Rolls) > 0, kit.Note("Every line opens the rule behind it.")),
			g.If(known, kit.Button("Copy for a chat", func() { t.env.Copy(ChatLine(public), "Copied, with only what the players know.") })),
			g.If(e.Rule != "", kit.Button("Read the rule", func() { t.showRule(e.Rule) })),
		)
	})
}

// ChatLine is entries as one line of text.
func ChatLine(entries ...rule.Entry) string {
	var parts []string
	for _, e := range entries {
		parts = append(parts, e.Text)
		for _, r := range e.Rolls {
			parts = append(parts, "("+strings.TrimSuffix(r.String(), ".")+")")
		}
	}
	return kit.Isolated(strings.Join(parts, " "))
}

// Journal shows the GM the entries of a run that is not being played.
func Journal(env *kit.Env, system string, entries []rule.Entry) kit.Screen {
	t := &Table{env: env, view: &view.View{System: system, Entries: len(entries)}, board: env.Boards[system]}
	return t.journal(func(n int) []rule.Entry { return entries[max(len(entries)-n, 0):] })
}

func (t *Table) showJournal() { t.env.Show("Journal", t.journal(t.source.Entries)) }

// journal is the whole journal, a page at a time, latest first.
func (t *Table) journal(last func(n int) []rule.Entry) kit.ViewFunc {
	window := journalPage
	return func() g.Node {
		entries := last(window)
		var steps, step g.Group
		for i := len(entries) - 1; i >= 0; i-- {
			if step = append(g.Group{h.Div(t.entry(entries[i], false))}, step...); entries[i].Opens || i == 0 {
				steps, step = append(steps, kit.Div("card", step)), nil
			}
		}
		return kit.Stack(
			kit.Note("The latest action is first. Tap a roll for its arithmetic."),
			steps,
			g.If(len(entries) < t.view.Entries, kit.Button("Show earlier", func() { window += journalPage })),
		)
	}
}
