// Package programs is the editor and test bench of custom programs.
package programs

import (
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/content"
	"hackdeck/engine/custom/recipe"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// programEditor edits one custom program on the shelf, and tests it.
type programEditor struct {
	env     *shell.Env
	file    *save.ProgramFile
	program *rule.Program // the file's
	saved   func()        // is called after each save, even one that failed
	form    kit.Form

	recipe     *recipe.Recipe // the form that wrote the script, or nil once the script has been edited
	recipeForm kit.Form
	scriptOpen bool // the script is shown in the form's place

	bench  bench
	result *testResult
}

func newProgramEditor(env *shell.Env, file *save.ProgramFile, on bench, saved func()) *programEditor {
	e := &programEditor{env: env, file: file, program: &file.Program.Program, bench: on, saved: saved}
	e.form = kit.Form{ID: "program-", Changed: e.changed}
	e.recipeForm = kit.Form{ID: "recipe-", Changed: e.writeScript}
	e.readRecipe()
	env.Browser.WarmScripts()
	return e
}

func (e *programEditor) changed() {
	e.file.System, e.file.ForHacker = e.bench.system.ID, e.bench.hacker
	if e.file.Save() == nil && e.file.Forked {
		e.env.Warn("This was also changed in another tab, so your version is saved as a copy.")
	}
	e.readRecipe()
	e.saved()
}

func (e *programEditor) fields() g.Node {
	fields := sheet.Of(e.program)
	field := func(key string) g.Node { return e.form.Field(key, fields.Find(key).Field()) }
	return kit.Div("form program",
		g.Iff(e.file.Err != nil, func() g.Node { return kit.Alert("Not saved: " + e.file.Err.Error() + ".") }),
		kit.Div("chips",
			kit.Chip("No code", e.chooseStarter),
			kit.Chip("Templates", e.chooseTemplate),
			kit.Chip("API", func() { e.env.ShowRule("programs", "") }),
			kit.Chip("Values and rolls", e.showNames),
		),
		field("name"), e.formOrScript(field("script")), field("rating"), field("description"),
	)
}

func (e *programEditor) dock(other g.Node) g.Node {
	return kit.Dock(e.resultView(), kit.Div("program-buttons", other, kit.Primary("Test", e.test)))
}

func (e *programEditor) chooseTemplate() {
	list := func(heading string, sys *rule.System, samples []content.Sample) g.Node {
		samples = slices.DeleteFunc(samples, func(s content.Sample) bool { return e.bench.slot != nil && s.ForHacker != e.bench.hacker })
		return g.Group{kit.Eyebrow(heading), g.Map(samples, func(s content.Sample) g.Node {
			return kit.Tile(s.Name, kit.Dotted(sideName(s.ForHacker), s.Description), func() { e.startFrom(sys, s) })
		})}
	}
	lists := g.Group{list("For any system", e.bench.system, content.Templates())}
	for _, sys := range e.env.Store.Systems {
		if sys == e.bench.system || e.bench.slot == nil {
			lists = append(lists, list(sys.Name, sys, content.Samples(sys)))
		}
	}
	e.env.Show("Templates", func() g.Node { return kit.Stack(lists) })
}

func (e *programEditor) startFrom(sys *rule.System, sample content.Sample) {
	replace := func(program rule.Program, on bench) {
		program.ID = e.program.ID
		*e.program, e.bench, e.result, e.scriptOpen = program, on, nil, false
		e.form.Reset()
		e.recipeForm.Reset()
		e.changed()
	}
	was, wasOn, on := *e.program, e.bench, e.bench
	if on.slot == nil && (sys != on.system || sample.ForHacker != on.hacker) {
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
