// Package quick is the quick start.
package quick

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/content"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// Quick is the quick-start form: a run from a few numbers.
type Quick struct {
	env     *shell.Env
	system  *rule.System
	presets []content.Preset
	values  rule.Args
	form    kit.Form
	sim     simulate.Simulation
	leftOut []string // a sentence for each part of the link that the form could not use
}

// NewQuick is the form, filled in from a link.
func NewQuick(env *shell.Env, sys *rule.System, pairs []link.Pair) *Quick {
	q := &Quick{env: env, system: sys, presets: content.Presets(sys), values: rule.Args{}}
	env.Accent, q.form.Changed = sys.ID, q.sim.Forget
	q.leftOut = q.follow(pairs)
	return q
}

func (q *Quick) sheet() *sheet.Sheet {
	s := new(sheet.Sheet)
	for _, p := range q.system.Quick {
		p.Describe(s, q.values)
	}
	return s
}

func (q *Quick) apply(preset content.Preset) {
	for _, f := range q.sheet().Fields {
		if n, ok := preset.Values[f.Key]; ok {
			q.form.Set(f.Key, f, valueFor(f, kit.Itoa(n)))
		}
	}
}

// matches reports whether the fields stand as a preset would set them.
func matches(fields *sheet.Sheet, preset content.Preset) bool {
	for _, f := range fields.Fields {
		if n, ok := preset.Values[f.Key]; ok && f.Value() != valueFor(f, kit.Itoa(n)) {
			return false
		}
	}
	return true
}

// scenario is what the form would start. It has no IDs yet, so that each start is a new hacker and a new target.
func (q *Quick) scenario() (*rule.Scenario, error) { return q.system.QuickScenario(q.values) }

func (q *Quick) start() {
	if sc, err := q.scenario(); !q.env.Failed(err) {
		play.Start(q.env, sc, view.Settings{})
	}
}

func (q *Quick) keep() {
	if sc, err := q.scenario(); !q.env.Failed(err) {
		share.Keep(q.env, sc)
	}
}

// Leave implements kit.Leaver.
func (q *Quick) Leave() { q.sim.Cancel() }

func (q *Quick) difficulty() g.Node {
	sc, err := q.scenario()
	if err != nil {
		return nil
	}
	return q.sim.View(q.env, sc, "")
}

// View implements kit.Screen.
func (q *Quick) View() g.Node {
	fields, invalid := q.sheet(), !q.form.Valid()
	return kit.Page(kit.Top("#/", q.system.Name, "Quick start", kit.Chip("Rules", func() { q.env.ShowRule(q.system.ID, "") })),
		kit.Note(kit.Sentence(q.system.Tagline)),
		g.Map(q.leftOut, func(sentence string) g.Node { return kit.Alert(sentence) }),
		h.Div(h.Class("chips"), h.Role("group"), h.Aria("label", "Presets"), g.Map(q.presets, func(p content.Preset) g.Node {
			return kit.Chip(p.Name, func() { q.apply(p) }, kit.Pressed(matches(fields, p)))
		})),
		kit.Card("", q.form.View(fields)),
		g.Iff(!invalid, q.difficulty),
		kit.Tap("button quiet", q.keep, kit.Once(), g.If(invalid, h.Disabled()), g.Text("Keep as a scenario")),
		kit.Dock(
			g.If(invalid, kit.Alert("One of the fields above needs mending first.")),
			kit.Primary("Start", q.start, kit.Once(), g.If(invalid, h.Disabled())),
		),
	)
}
