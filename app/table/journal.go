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

// log is the latest action's result as a card, under the entries before it.
func (t *Table) log() g.Node {
	v, step := t.view, t.view.LastStep()
	first, latest := v.Entries-len(v.Latest), len(v.Latest)-len(step)
	tone := string(Tone(step))
	var rows g.Group
	for i, e := range v.Latest {
		// With an ID, an entry keeps its node as the window slides, and a screen reader reads only what is new.
		rows = append(rows, kit.Steady("div", "entry-"+kit.Itoa(first+i), t.entry(e, i >= latest)))
	}
	return h.Div(h.ID("log"), h.Class("log "+tone), h.TabIndex("0"), h.Div(
		kit.Steady("div", "opening", h.Class("opening"), g.If(first == 0, margin("Briefing", v.Story.Briefing)), kit.Eyebrow("Journal")),
		h.Div(h.ID("entries"), h.Role("log"), h.Data("entries", kit.Itoa(v.Entries)), h.Aria("label", "What just happened"), g.If(t.env.Sound(), Cue(v)),
			h.Div(h.ID("earlier"), h.Class("earlier"), rows[:latest]),
			h.Div(h.ID("result"), h.Class("result "+tone), Figure(t.board, v), rows[latest:]),
		),
	))
}

// entry is the class and contents of a sentence's block. A tap on it opens its arithmetic. One that is prominent shows
// its dice, and explains its terms of art.
func (t *Table) entry(e rule.Entry, prominent bool) g.Group {
	class, secret := "entry "+string(e.Tone), t.isGM() && !e.For.Has(rule.Hacker)
	if e.Opens {
		class += " opens"
	}
	sentence, dice := g.Text(e.Text), g.Node(nil)
	if prominent {
		sentence = t.explained(e.Text)
	}
	if prominent && len(e.Rolls) > 0 {
		dice = Faces(e.Rolls[0])
	}
	return g.Group{h.Class(class),
		h.P(h.Class("sentence"), g.If(secret, h.Span(h.Class("secret"), h.Role("img"), h.Aria("label", "Secret:"), kit.IconHidden)), sentence),
		kit.Tap("why", func() { t.explain(e) }, g.If(len(e.Rolls) == 0, h.Aria("label", "About this line")),
			g.Map(e.Rolls, func(r rule.Rolled) g.Node { return kit.Span("roll", r.String()) })),
		dice,
	}
}

// MaxFaces is the most dice that are drawn one by one.
const MaxFaces = 5

// Faces draws the dice as they fell, or one die with their result if they were real or too many. It is decoration: put
// the roll's words beside it.
func Faces(r rule.Rolled) g.Node {
	faces := r.Faces
	if len(faces) == 0 || len(faces) > MaxFaces {
		faces = []int{r.Result}
	}
	var dice strings.Builder
	for _, face := range faces {
		dice.WriteString(`<i data-face="` + kit.Itoa(face) + `"></i>`)
	}
	return g.Raw(`<span class="faces" aria-hidden="true">` + dice.String() + `</span>`)
}

func (t *Table) explain(e rule.Entry) {
	title := "Behind the roll"
	if len(e.Rolls) == 0 {
		title = "From the journal"
	}
	public, known := t.view.Public(e)
	t.env.Show(title, func() g.Node {
		return kit.Stack(
			h.P(h.Class("prose"), t.explained(e.Text)),
			g.Map(e.Rolls, func(r rule.Rolled) g.Node {
				if r.Counted {
					return kit.Card(r.Name, kit.Line("Successes, as counted at the table", kit.Itoa(r.Result)))
				}
				shown := make([]string, len(r.Faces))
				for i, face := range r.Faces {
					shown[i] = kit.Itoa(face)
				}
				return kit.Card(r.Name,
					t.terms(r.Sum), total(rule.Roll{Dice: r.Dice, Sum: r.Sum, Under: r.Under, Spare: r.Spare}, r.Needs, r.Partial),
					kit.Line(kit.Dotted("The dice", strings.Join(shown, ", ")), kit.Itoa(r.Result)),
					kit.Note(kit.Sentence(r.Verdict)),
				)
			}),
			g.If(len(e.Rolls) > 0, kit.Note("Tap a line for its rule.")),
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
			if step = append(g.Group{h.Div(t.entry(entries[i], true))}, step...); entries[i].Opens || i == 0 {
				steps, step = append(steps, kit.Div("card step", step)), nil
			}
		}
		return kit.Stack(
			kit.Note("Latest first. Tap a line to see what is behind it."),
			steps,
			g.If(len(entries) < t.view.Entries, kit.Button("Show earlier", func() { window += journalPage })),
		)
	}
}
