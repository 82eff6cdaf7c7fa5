// Package edit is the editors of scenarios and hackers.
package edit

import (
	"slices"
	"time"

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
	env    *shell.Env
	system *rule.System
	file   *save.ScenarioFile
	form   kit.Form
	target kit.Screen // the board's own editor, if it has one
	part   string     // the key of the part on show
	goal   goalWatch

	steps  [][]byte // the scenario before each step that Undo takes back, then as it stands
	edited time.Time
}

// Changes less than a pause apart, such as the letters of a word, are one step to undo.
const (
	pause     = time.Second
	undoSteps = 30
)

// Editor is a stored scenario's editor. For any other scenario it leads to that one's page.
func Editor(env *shell.Env, id string) kit.Screen {
	file, err := env.Store.OpenScenario(id)
	if err != nil {
		env.Browser.Replace(stored.ItemLink(format.KindScenario, id))
		return kit.ViewFunc(func() g.Node { return nil })
	}
	e := &editor{env: env, system: env.Store.Systems.Find(file.System)}
	e.form = kit.Form{Changed: e.changed, Custom: e.custom}
	env.Accent = e.system.ID
	e.take(file)
	// The first part that needs mending, if any does.
	parts := e.system.Sheet(file.Scenario).Fields
	e.part = parts[max(slices.IndexFunc(parts, troubled), 0)].Key
	return e
}

func troubled(part *sheet.Field) bool { return part.Err() != nil }

func (e *editor) take(file *save.ScenarioFile) {
	e.file, e.steps = file, nil
	e.remember()
	e.rebind()
}

// rebind drops whatever still points into a scenario that has been replaced.
func (e *editor) rebind() {
	e.form.Reset()
	e.goal = watchGoal(e.system, e.file.Scenario)
	e.env.CloseAll()
	if open := e.env.Boards[e.system.ID].Editor; open != nil {
		e.target = open(e.env.Env, e.file.Scenario, e.changed, e.program)
	}
}

// StorageChanged follows another tab's edits, unless this one has changes that it could not save.
func (e *editor) StorageChanged() {
	if e.file.Err != nil || !e.file.Stale() {
		return
	}
	if file, err := e.env.Store.OpenScenario(e.file.ID); err == nil {
		e.take(file)
	}
}

func (e *editor) changed() {
	e.goal.follow(e.env.Env, e.changed)
	e.save()
	now := e.env.Browser.Now()
	if len(e.steps) > 1 && now.Sub(e.edited) < pause {
		e.steps = e.steps[:len(e.steps)-1]
	}
	e.edited = now
	e.remember()
}

func (e *editor) remember() {
	text, _ := format.Encode(e.file.Scenario) // plain data always encodes
	e.steps = append(e.steps[max(len(e.steps)-undoSteps, 0):], text)
}

func (e *editor) undo() {
	sc, err := format.DecodeScenario(e.env.Store.Systems, e.steps[len(e.steps)-2])
	if e.env.Failed(err) {
		return
	}
	sc.ID = e.file.ID
	e.file.Scenario, e.steps, e.edited = sc, e.steps[:len(e.steps)-1], time.Time{}
	e.rebind()
	e.save()
}

func (e *editor) save() {
	if e.file.Save() == nil && e.file.Forked {
		forked(e.env, stored.EditLink(e.file.ID))
	}
}

// custom adds the library's button to each hacker, and opens programs in their own editor.
func (e *editor) custom(path string, f *sheet.Field) g.Node {
	if hacker, ok := f.Data.(*rule.Character); ok {
		return kit.Stack(
			e.form.Part(path+".", &f.Sheet),
			kit.Button("Save to the library", func() { keepHacker(e.env, &format.Hacker{System: e.system.ID, Character: *hacker}) }),
		)
	}
	return e.program(f)
}

func (e *editor) program(f *sheet.Field) g.Node {
	return programs.ProgramItem(e.env, e.system, e.file.Scenario, f, e.changed)
}

func (e *editor) useSavedHacker() {
	PickHacker(e.env, e.system, func(hacker *format.Hacker) {
		seat(e.env, e.file.Scenario, hacker, func(place int) {
			sit(e.file.Scenario, hacker, place)
			e.rebind()
			e.changed()
		})
	})
}

// View implements kit.Screen.
func (e *editor) View() g.Node {
	whole := e.system.Sheet(e.file.Scenario)
	page := stored.ItemLink(format.KindScenario, e.file.ID)
	at := slices.IndexFunc(whole.Fields, func(f *sheet.Field) bool { return f.Key == e.part })
	var next g.Node = h.A(h.Class("button primary"), h.Href(page), g.Text("Done"))
	if at+1 < len(whole.Fields) {
		following := whole.Fields[at+1]
		next = g.Group{
			h.A(h.Class("button"), h.Href(page), g.Text("Done")),
			kit.Primary("Next: "+following.Label, func() { e.part = following.Key }),
		}
	}
	return kit.Div("editor", kit.Page(
		kit.Top(page, stored.Titled(e.file.Name), kit.Dotted(e.system.Name, saveState(e.env, e.file.Err, &e.form)),
			kit.IconButton("Undo", kit.IconUndo, e.undo, g.If(len(e.steps) < 2, h.Disabled()))),
		unsaved(e.env, e.file.Err, e.save, e.download),
		kit.Div("desk",
			h.Nav(h.Class("parts"), h.Aria("label", "Parts of the scenario"), h.Data("reveal", e.part), g.Map(whole.Fields, e.tab)),
			h.Section(h.ID("part-"+e.part), h.Class("stack"), h.Aria("label", whole.Fields[at].Label), e.body(whole.Fields[at])),
		),
		kit.Dock(kit.Row(next)),
	))
}

func (e *editor) tab(part *sheet.Field) g.Node {
	return kit.Tap("tab", func() { e.part = part.Key }, kit.Pressed(part.Key == e.part), g.Text(part.Label),
		g.If(troubled(part), h.Span(h.Class("flaw"), h.Role("img"), h.Aria("label", "has a problem"), g.Text("!"))))
}

func (e *editor) body(part *sheet.Field) g.Node {
	switch {
	case part.Key == "target" && e.target != nil:
		return e.target.View()
	case part.Key == "hackers":
		return g.Group{
			kit.Tile("Use a saved hacker", "From your library", e.useSavedHacker),
			kit.Card("", e.form.Field(part.Key, part)),
		}
	}
	return kit.Card("", e.form.Field(part.Key, part))
}

func (e *editor) download() {
	if document, err := format.ScenarioDocument(e.env.Store.Systems, e.file.Scenario); !e.env.Failed(err) {
		share.JSON(e.env, e.file.Name, format.KindScenario, save.Indent(document))
	}
}
