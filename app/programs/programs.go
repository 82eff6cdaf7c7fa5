// Package programs is the editor and test bench of custom programs.
package programs

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// programEditor edits one custom program in place, and tests it.
type programEditor struct {
	env     *shell.Env
	program *rule.Program
	changed func()
	form    kit.Form

	bench  bench
	result *testResult
}

func newProgramEditor(env *shell.Env, program *rule.Program, on bench, changed func()) *programEditor {
	e := &programEditor{env: env, program: program, bench: on, changed: changed}
	e.form = kit.Form{ID: "program-", Changed: changed}
	env.Browser.WarmScripts()
	return e
}

// NewProgram is the page on which a program is written before it has a holder. It picks up the last draft.
func NewProgram(env *shell.Env) kit.Screen {
	draft, found := env.Store.ProgramDraft()
	if !found {
		draft = save.ProgramDraft{Program: content.Templates()[0].Program, ForHacker: true}
	}
	sys := env.Store.Systems.Find(draft.System)
	if sys == nil {
		sys = env.Store.Systems[0]
	}
	var unsaved error
	var e *programEditor
	e = newProgramEditor(env, &draft.Program, bench{system: sys, hacker: draft.ForHacker}, func() {
		draft.System, draft.ForHacker = e.bench.system.ID, e.bench.hacker
		unsaved = env.Store.SaveProgramDraft(draft)
	})
	page, _ := env.RulePage("programs") // without it there is still the chip, which says what is wrong
	return kit.ViewFunc(func() g.Node {
		env.Accent = e.bench.system.ID
		return kit.Div("program-page", kit.Page(kit.Top("#/", "Custom program", "Your draft is kept on this device"),
			g.Iff(unsaved != nil, func() g.Node { return kit.Alert("Not saved: " + unsaved.Error() + ".") }),
			kit.Div("program-columns",
				kit.Stack(e.fields(), kit.Tile("Try it against", e.bench.String(), e.chooseBench)),
				h.Aside(h.Class("card"), h.Aria("label", "The API"), kit.Div("reference", h.TabIndex("0"), g.Raw(page))),
			),
			e.dock(kit.Button("Put it on…", e.chooseHolder)),
		))
	})
}

// ProgramItem is for a kit.Form's Custom: it draws a custom program as the way into its editor, and is nil for any other
// field. sc is nil for a hacker who is in no scenario.
func ProgramItem(env *shell.Env, sys *rule.System, sc *rule.Scenario, f *sheet.Field, changed func()) g.Node {
	program, ok := f.Data.(*rule.Program)
	if !ok {
		return nil
	}
	open := func() *programEditor {
		on := bench{system: sys, scenario: sc, hacker: sc == nil || !slices.Contains(sc.Target.Programs(), program), fixed: true}
		e := newProgramEditor(env, program, on, changed)
		env.Show("Custom program", func() g.Node { return kit.Stack(e.fields(), e.dock(kit.Button("Done", env.Close))) })
		return e
	}
	var problem g.Node
	if err := f.Err(); err != nil {
		problem = h.P(h.Class("problem"), g.Text(kit.Sentence(err.Error())))
	}
	return kit.Div("form",
		g.If(program.Script == "", kit.Tile("Start from a template", "Ready to play, or to change", func() { open().chooseTemplate() })),
		kit.Tile("Edit and test", kit.Dotted("Rating "+kit.Itoa(program.Rating), program.Description), func() { open() }),
		problem,
	)
}

func (e *programEditor) fields() g.Node {
	fields := sheet.Of(e.program)
	field := func(key string) g.Node { return e.form.Field(key, fields.Find(key).Field()) }
	return kit.Div("form program",
		kit.Div("chips",
			kit.Chip("Templates", e.chooseTemplate),
			kit.Chip("API", func() { e.env.ShowRule("programs", "") }),
			kit.Chip("Values and rolls", e.showNames),
		),
		field("name"), field("script"), field("rating"), field("description"),
	)
}

func (e *programEditor) dock(other g.Node) g.Node {
	return kit.Dock(e.resultView(), kit.Div("program-buttons", other, kit.Primary("Test", e.test)))
}

func (e *programEditor) chooseTemplate() {
	list := func(heading string, sys *rule.System, samples []content.Sample) g.Node {
		samples = slices.DeleteFunc(samples, func(s content.Sample) bool { return e.bench.fixed && s.ForHacker != e.bench.hacker })
		return g.Group{kit.Eyebrow(heading), g.Map(samples, func(s content.Sample) g.Node {
			return kit.Tile(s.Name, kit.Dotted(sideName(s.ForHacker), s.Description), func() { e.startFrom(sys, s) })
		})}
	}
	lists := g.Group{list("For any system", e.bench.system, content.Templates())}
	var spares []content.Sample
	for _, draft := range e.env.Store.SpareDrafts() {
		spares = append(spares, content.Sample{Program: draft.Program, ForHacker: draft.ForHacker})
	}
	if spares != nil {
		lists = append(g.Group{list("Drafts from backups", e.bench.system, spares)}, lists...)
	}
	for _, sys := range e.env.Store.Systems {
		if sys == e.bench.system || !e.bench.fixed {
			lists = append(lists, list(sys.Name, sys, content.Samples(sys)))
		}
	}
	e.env.Show("Templates", func() g.Node { return kit.Stack(lists) })
}

func (e *programEditor) startFrom(sys *rule.System, sample content.Sample) {
	replace := func(program rule.Program, on bench) {
		*e.program, e.bench, e.result = program, on, nil
		e.form.Reset()
		e.changed()
	}
	was, wasOn, on := *e.program, e.bench, e.bench
	if !on.fixed && (sys != on.system || sample.ForHacker != on.hacker) {
		on = bench{system: sys, hacker: sample.ForHacker}
	}
	replace(sample.Program, on)
	e.env.Close()
	e.env.Offer("“"+sample.Name+"” takes the place of “"+was.Name+"”.", "Undo", func() { replace(was, wasOn) })
}

func sideName(hacker bool) string {
	if hacker {
		return "Hacker"
	}
	return "Defence"
}
