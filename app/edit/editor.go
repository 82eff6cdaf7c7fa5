// Package edit is the editors of scenarios, hackers and targets.
package edit

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/programs"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// editor edits a stored scenario, one part of its sheet at a time, and saves each change as it is made.
type editor struct {
	env       *shell.Env
	system    *rule.System
	file      *save.ScenarioFile
	today     *save.Today
	form      kit.Form
	target    kit.Screen // the board's own editor, if it has one
	part      string     // the key of the part on show
	goal      goalWatch
	history   history
	responses responses
	roster    roster
	reach     map[string]string // which other scenarios an edit to the target or a hacker changes, by item ID
	page      string            // where Done leads: the scenario's page, or the bundled one's until its copy is stored
}

// Editor is a scenario's editor. For a bundled scenario it edits the user's copy, and for one that cannot be opened it
// leads to the page that says why.
func Editor(env *shell.Env, id string) kit.Screen {
	file, err := env.Store.Editable(id)
	if err != nil {
		env.Browser.Replace(stored.ItemLink(format.KindScenario, id))
		return kit.ViewFunc(func() g.Node { return nil })
	}
	e := &editor{env: env, system: env.Store.Systems.Find(file.System), page: stored.ItemLink(format.KindScenario, file.ID)}
	if file.ID != id {
		if _, err := env.Store.OpenScenario(file.ID); err == nil {
			env.Tell("This is your own copy, as you left it. The bundled scenario stays as it is.")
		} else {
			env.Tell("Changes go into your own copy. The bundled scenario stays as it is.")
			e.page = stored.ItemLink(format.KindScenario, id)
		}
	}
	e.responses.env = env
	e.form = kit.Form{Changed: e.changed, Custom: e.custom}
	e.roster = roster{store: env.Store, replaced: map[string]rule.Character{}}
	env.Accent = e.system.ID
	e.load(file)
	// The first part that needs mending, if any does.
	parts := e.system.Sheet(file.Scenario).Fields
	e.part = parts[max(slices.IndexFunc(parts, hasProblem), 0)].Key
	return e
}

func hasProblem(part *sheet.Field) bool { return part.Err() != nil }

func (e *editor) load(file *save.ScenarioFile) {
	e.file, e.today, e.history = file, e.env.Store.Today(), newHistory(file.Scenario)
	e.rebind()
}

// rebind drops whatever still points into a scenario that has been replaced.
func (e *editor) rebind() {
	e.form.Reset()
	e.today.Show(e.file.Hackers...)
	e.goal = watchGoal(e.system, e.file.Scenario)
	e.env.CloseAll()
	e.target = bindBoard(e.env, e.target, e.file.Scenario, e.changed, e.program)
	e.roster.settle(e.system, e.file.Scenario)
	e.reach = map[string]string{}
	e.noteReach(format.KindTarget, &e.file.Target)
	for _, hacker := range e.file.Hackers {
		e.noteReach(format.KindHacker, &hacker)
	}
}

func (e *editor) noteReach(kind string, c *rule.Character) {
	others := slices.DeleteFunc(e.env.Store.ScenariosWith(kind, itemID(c)), func(it save.Item) bool { return it.ID == e.file.ID })
	e.reach[itemID(c)] = stored.Reach(others)
}

// StorageChanged follows another tab's edits, unless this one has changes that it could not save.
func (e *editor) StorageChanged() {
	if e.file.Err != nil {
		e.save() // there may be room now
	}
	if !e.file.Stale() || e.env.AtRisk(e) != "" {
		return
	}
	if file, err := e.env.Store.OpenScenario(e.file.ID); err == nil {
		e.load(file)
	}
}

func (e *editor) changed() {
	e.goal.follow(e.env.Env, e.changed)
	e.roster.follow(e.file.Scenario)
	e.history.record(e.file.Scenario, e.save(), e.env.Gesture(), e.env.Browser.Now())
}

func (e *editor) undo() {
	sc, err := e.history.undo(e.env.Store.Systems)
	if e.env.Failed(err) {
		return
	}
	sc.ID = e.file.ID // it has a new one if another tab took the old
	e.file.Scenario = sc
	e.rebind()
	e.save()
}

// save returns what brings back any marks that it overruled.
func (e *editor) save() (restore func() error) {
	if e.today.Save(e.file.Hackers, e.file.Save) != nil {
		return nil
	}
	e.roster.tidy(e.file.Scenario)
	e.page = stored.ItemLink(format.KindScenario, e.file.ID)
	if e.file.Forked {
		forked(e.env, stored.EditLink(e.file.ID))
	}
	return e.responses.saved()
}

// Unsaved implements kit.Editor.
func (e *editor) Unsaved() error { return e.file.Err }

// custom adds the library's button to each hacker, and opens programs in their own editor.
func (e *editor) custom(path string, f *sheet.Field) g.Node {
	if hacker, ok := f.Data.(*rule.Character); ok {
		return e.hackerForm(hacker, e.form.Part(path+".", &f.Sheet))
	}
	return e.program(f)
}

func (e *editor) program(f *sheet.Field) g.Node {
	return programs.FormItem(e.env, programs.Holder{System: e.system, Scenario: e.file.Scenario, Changed: e.changed}, f)
}

func (e *editor) useSavedHacker() {
	PickHacker(e.env, e.system, func(hacker *format.Profile) {
		addToTeam(e.env, e.file.Scenario, hacker, func() {
			e.rebind()
			e.changed()
		})
	})
}

func (e *editor) useSavedTarget() {
	pick(e.env, format.KindTarget, e.system, func(target *format.Profile) {
		if target.ItemID() != itemID(&e.file.Target) {
			e.file.Target = target.Character
			e.rebind()
			e.changed()
		}
		e.env.CloseAll()
	})
}

// open shows another part. Whoever has been named by now is somebody.
func (e *editor) open(part string) {
	e.part = part
	e.roster.settle(e.system, e.file.Scenario)
}

// View implements kit.Screen.
func (e *editor) View() g.Node {
	whole := e.system.Sheet(e.file.Scenario)
	at := slices.IndexFunc(whole.Fields, func(f *sheet.Field) bool { return f.Key == e.part })
	var next g.Node = h.A(h.Class("button primary"), h.Href(e.page), kit.Once(), g.Text("Done"))
	if at+1 < len(whole.Fields) {
		following := whole.Fields[at+1]
		next = g.Group{
			h.A(h.Class("button"), h.Href(e.page), kit.Once(), g.Text("Done")),
			kit.Primary("Next: "+following.Label, func() { e.open(following.Key) }, kit.Once()),
		}
	}
	return kit.Div("editor", kit.Page(
		kit.Top(e.page, stored.Titled(e.file.Name), kit.Dotted(e.system.Name, saveState(e.env, e.file.Err, &e.form)),
			kit.IconButton("Undo", kit.IconUndo, e.undo, g.If(!e.history.canUndo(), h.Disabled()))),
		unsavedAlert(e.env, e.file.Err, func() { e.save() }, e.download),
		kit.Div("desk",
			h.Nav(h.Class("parts"), h.Aria("label", "Parts of the scenario"), h.Data("reveal", e.part), g.Map(whole.Fields, e.tab)),
			h.Section(h.ID("part-"+e.part), h.Class("stack"), h.Aria("label", whole.Fields[at].Label), e.body(whole.Fields[at])),
		),
		kit.Dock(kit.Row(next)),
	))
}

func (e *editor) tab(part *sheet.Field) g.Node {
	return kit.Tap("tab", func() { e.open(part.Key) }, kit.Pressed(part.Key == e.part), g.Text(part.Label),
		g.If(hasProblem(part), h.Span(h.Class("flaw"), h.Role("img"), h.Aria("label", "has a problem"), g.Text("!"))))
}

func (e *editor) body(part *sheet.Field) g.Node {
	var above g.Group
	switch part.Key {
	case "target":
		above = g.Group{
			kit.Tile("Use a saved target", "From your library", e.useSavedTarget), kit.Note(e.reach[itemID(&e.file.Target)]),
			e.responses.show(e.file.Target.ID, &part.Sheet),
		}
		if e.target != nil {
			return append(above, e.target.View())
		}
	case "hackers":
		above = g.Group{kit.Tile("Use a saved hacker", "From your library", e.useSavedHacker)}
	}
	return append(above, kit.Card("", e.form.Field(part.Key, part)))
}

func (e *editor) download() {
	if document, err := format.ScenarioDocument(e.env.Store.Systems, e.file.Scenario); !e.env.Failed(err) {
		share.JSON(e.env, e.file.Name, format.KindScenario, save.Indent(document))
	}
}
