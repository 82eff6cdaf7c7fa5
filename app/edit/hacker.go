package edit

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/programs"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// hackerPage is a saved hacker's sheet, which is edited where it stands.
type hackerPage struct {
	env    *shell.Env
	system *rule.System   // whose sheet is on show
	hacker rule.Character // as that system plays them
	reach  string
	file   *save.ProfileFile
	today  *save.Today
	form   kit.Form
	marks  []run.FiledMark
	fold   kit.Secrets
}

// Hacker is a saved hacker's page, or one that says why it cannot be opened.
func Hacker(env *shell.Env, id string) kit.Screen {
	file, err := env.Store.OpenHacker(id)
	if err != nil {
		return share.Unreadable(env, format.KindHacker, id, err)
	}
	p := &hackerPage{env: env, system: env.Store.Systems.Find(file.System), file: file, today: env.Store.Today()}
	p.form.Changed, p.reach = p.save, stored.Reach(env.Store.ScenariosWith(format.KindHacker, id))
	p.show(p.system)
	p.form.Custom = func(_ string, f *sheet.Field) g.Node {
		return programs.FormItem(env, programs.Holder{System: p.system, Character: &p.hacker, Changed: p.save}, f)
	}
	p.StorageChanged()
	return p
}

// show turns to the hacker's sheet for one system.
func (p *hackerPage) show(sys *rule.System) {
	p.system, p.hacker, p.env.Accent = sys, p.file.In(sys), sys.ID
	p.today.Show(p.hacker)
	p.form.Reset()
}

// sheets offers each system that the hacker plays, if there are several.
func (p *hackerPage) sheets() g.Node {
	systems := stored.SystemsFor(p.env, p.system)
	return g.If(len(systems) > 1, g.Group{
		kit.Div("chips", g.Map(systems, func(sys *rule.System) g.Node {
			return kit.Chip(sys.Name+" sheet", func() { p.show(sys) }, kit.Pressed(sys == p.system))
		})),
		kit.Note("One character plays " + stored.SystemNames(systems) + ". Stats that they share stay in step."),
	})
}

// StorageChanged implements kit.Watcher.
func (p *hackerPage) StorageChanged() {
	p.today.Show(p.hacker)
	p.recall()
	if p.file.Err != nil {
		p.save() // there may be room now
	}
	if !p.file.Stale() || p.env.AtRisk(p) != "" {
		return
	}
	if file, err := p.env.Store.OpenHacker(p.file.ItemID()); err == nil {
		p.file = file
		p.show(p.system)
		p.env.CloseAll()
	}
}

// recall reads the marks that follow the hacker everywhere.
func (p *hackerPage) recall() {
	p.marks = nil
	for _, m := range p.env.Store.Remembered("", p.file.ID) {
		p.marks = append(p.marks, m.FiledMark)
	}
}

// Unsaved implements kit.Editor.
func (p *hackerPage) Unsaved() error { return p.file.Err }

func (p *hackerPage) save() {
	hackers := []rule.Character{p.hacker}
	err := p.today.Save(hackers, func() error {
		p.file.Update(p.system.ID, hackers[0])
		return p.file.Save()
	})
	if p.recall(); err == nil && p.file.Forked {
		forked(p.env, stored.ItemLink(format.KindHacker, p.file.ItemID()))
	}
}

func (p *hackerPage) download() { downloadProfile(p.env, format.KindHacker, p.file) }

// View implements kit.Screen.
func (p *hackerPage) View() g.Node {
	known, secret := stored.SplitMarks(p.marks)
	return kit.Page(
		kit.Top("#/library", stored.Named(p.file.Name, p.file.Variant), kit.Dotted(p.system.Name+" hacker", saveState(p.env, p.file.Err, &p.form)), kit.Chip("Export", p.download)),
		unsavedAlert(p.env, p.file.Err, p.save, p.download),
		stored.MarksCard(p.env, "Carried from earlier runs", known, p.StorageChanged),
		play.DowntimeTile(p.env, p.system, p.hacker),
		p.fold.View("What the hacker carries without knowing",
			stored.MarksCard(p.env, "Secrets from earlier runs", secret, p.StorageChanged),
			g.If(secret == nil, kit.Note("This hacker has no secrets from earlier runs.")),
		),
		p.sheets(),
		kit.Note(p.reach),
		kit.Card("", p.form.View(sheet.Of(&p.hacker))),
		kit.Dock(kit.Primary("Put into a scenario", p.pickScenario)),
	)
}

func (p *hackerPage) pickScenario() {
	items := stored.OfSystem(p.env.Store, format.KindScenario, p.system)
	tile := func(id, name, detail string) g.Node {
		return kit.Tile(name, detail, func() { PutInScenario(p.env, id, p.file.Profile) })
	}
	p.env.Show("Which scenario?", func() g.Node {
		return kit.Stack(
			g.Map(items, func(it save.Item) g.Node { return tile(it.ID, stored.Titled(it.Name), stored.Describe(p.env, it)) }),
			g.Map(content.Titles(p.system), func(t content.Title) g.Node { return tile(t.ID, t.Name, "Bundled: this changes your copy of it") }),
		)
	})
}
