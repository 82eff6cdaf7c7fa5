package edit

import (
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

// targetEditor edits a target apart from its scenarios, and saves each change as it is made.
type targetEditor struct {
	env    *shell.Env
	system *rule.System
	file   *save.ProfileFile
	// carrier is a scenario that holds the target, since boards, programs and Undo work on one. It is never stored.
	carrier   *rule.Scenario
	form      kit.Form
	board     kit.Screen // the board's own editor, if it has one
	history   history
	responses responses
	reach     string
}

// Target is a target's editor, or a page that says why it cannot be opened.
func Target(env *shell.Env, id string) kit.Screen {
	file, err := env.Store.OpenTarget(id)
	if err != nil {
		return share.Unreadable(env, format.KindTarget, id, err)
	}
	e := &targetEditor{env: env, responses: responses{env: env}, system: env.Store.Systems.Find(file.System)}
	if e.carrier, err = e.system.QuickScenario(nil); err != nil {
		return share.Unreadable(env, format.KindTarget, id, err)
	}
	e.form = kit.Form{Changed: e.changed, Custom: func(_ string, f *sheet.Field) g.Node { return e.program(f) }}
	e.reach, env.Accent = stored.Reach(env.Store.ScenariosWith(format.KindTarget, id)), file.System
	e.load(file)
	return e
}

func (e *targetEditor) load(file *save.ProfileFile) {
	e.file, e.carrier.Target, e.carrier.Goal = file, file.Character, rule.Goal{}
	e.history = newHistory(e.carrier)
	e.rebind()
}

func (e *targetEditor) rebind() {
	e.form.Reset()
	e.env.CloseAll()
	e.board = bindBoard(e.env, e.board, e.carrier, e.changed, e.program)
}

// rebinder is a board's editor that can go on with another copy of the scenario, and so keep its selection.
type rebinder interface {
	Rebind(*rule.Scenario)
}

// bindBoard is the board's own editor for a scenario's target, or nil if it has none. It reuses the old one if it can.
func bindBoard(env *shell.Env, old kit.Screen, sc *rule.Scenario, changed func(), program func(*sheet.Field) g.Node) kit.Screen {
	if board, ok := old.(rebinder); ok {
		board.Rebind(sc)
		return old
	}
	if open := env.Boards[sc.System].Editor; open != nil {
		return open(env.Env, sc, changed, program)
	}
	return nil
}

// StorageChanged follows another tab's edits, unless this one has changes that it could not save.
func (e *targetEditor) StorageChanged() {
	if e.file.Err != nil {
		e.save() // there may be room now
	}
	if !e.file.Stale() || e.env.AtRisk(e) != "" {
		return
	}
	if file, err := e.env.Store.OpenTarget(e.file.ItemID()); err == nil {
		e.load(file)
	}
}

// Unsaved implements kit.Editor.
func (e *targetEditor) Unsaved() error { return e.file.Err }

func (e *targetEditor) program(f *sheet.Field) g.Node {
	return programs.FormItem(e.env, programs.Holder{System: e.system, Character: &e.carrier.Target, IsTarget: true, Changed: e.changed}, f)
}

func (e *targetEditor) changed() {
	e.history.record(e.carrier, e.save(), e.env.Gesture(), e.env.Browser.Now())
}

func (e *targetEditor) undo() {
	if sc, err := e.history.undo(e.env.Store.Systems); !e.env.Failed(err) {
		e.carrier = sc
		e.rebind()
		e.save()
	}
}

// save returns what brings back any marks that it overruled.
func (e *targetEditor) save() (restore func() error) {
	e.file.Update(e.system.ID, e.carrier.Target)
	if e.file.Save() != nil {
		return nil
	}
	if e.file.Forked {
		forked(e.env, stored.TargetEditLink(e.file.ItemID()))
	}
	return e.responses.saved()
}

func (e *targetEditor) body() g.Node {
	s := sheet.Of(&e.carrier.Target)
	added := e.responses.show(e.file.ID, s)
	if e.board != nil {
		return g.Group{added, e.board.View()}
	}
	return g.Group{added, kit.Card("", e.form.View(s))}
}

// View implements kit.Screen.
func (e *targetEditor) View() g.Node {
	page := stored.ItemLink(format.KindTarget, e.file.ItemID())
	return kit.Div("editor", kit.Page(
		kit.Top(page, stored.Named(e.file.Name, e.file.Variant), kit.Dotted(e.system.Name+" target", saveState(e.env, e.file.Err, &e.form)),
			kit.IconButton("Undo", kit.IconUndo, e.undo, g.If(!e.history.canUndo(), h.Disabled()))),
		unsavedAlert(e.env, e.file.Err, func() { e.save() }, func() { downloadProfile(e.env, format.KindTarget, e.file) }),
		kit.Note(e.reach),
		e.body(),
		kit.Dock(kit.Row(h.A(h.Class("button primary"), h.Href(page), kit.Once(), g.Text("Done")))),
	))
}

func downloadProfile(env *shell.Env, kind string, file *save.ProfileFile) {
	if document, err := file.Document(); !env.Failed(err) {
		share.JSON(env, file.Name, kind, save.Indent(document))
	}
}
