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

// FormItem draws a custom program in a form, as tiles that open its editor. It returns nil for any other field, as
// kit.Form's Custom expects. sc is nil for a hacker who is in no scenario.
func FormItem(env *shell.Env, sys *rule.System, sc *rule.Scenario, f *sheet.Field, changed func()) g.Node {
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
