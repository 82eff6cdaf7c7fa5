package edit

import (
	"slices"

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
	system *rule.System
	file   *save.ProfileFile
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
	p := &hackerPage{env: env, system: env.Store.Systems.Find(file.System), file: file}
	p.form.Changed, env.Accent = p.save, file.System
	p.form.Custom = func(_ string, f *sheet.Field) g.Node {
		return programs.FormItem(env, programs.Holder{System: p.system, Character: &p.file.Character, Changed: p.save}, f)
	}
	p.StorageChanged()
	return p
}

// StorageChanged implements kit.Watcher.
func (p *hackerPage) StorageChanged() {
	p.marks = slices.DeleteFunc(p.env.Store.Marks(), func(l run.FiledMark) bool { return l.Hacker != p.file.ID || l.Target != "" })
	if p.file.Err != nil {
		p.save() // there may be room now
	}
	if !p.file.Stale() || p.env.AtRisk(p) != "" {
		return
	}
	if file, err := p.env.Store.OpenHacker(p.file.ID); err == nil {
		p.file = file
		p.form.Reset()
		p.env.CloseAll()
	}
}

// Unsaved implements kit.Editor.
func (p *hackerPage) Unsaved() error { return p.file.Err }

func (p *hackerPage) save() {
	if p.file.Save() == nil && p.file.Forked {
		forked(p.env, stored.ItemLink(format.KindHacker, p.file.ID))
	}
}

func (p *hackerPage) download() {
	if document, err := p.file.Document(); !p.env.Failed(err) {
		share.JSON(p.env, p.file.Name, format.KindHacker, save.Indent(document))
	}
}

// View implements kit.Screen.
func (p *hackerPage) View() g.Node {
	known, secret := stored.SplitMarks(p.marks)
	return kit.Page(
		kit.Top("#/library", stored.Titled(p.file.Name), kit.Dotted(p.system.Name+" hacker", saveState(p.env, p.file.Err, &p.form)), kit.Chip("Export", p.download)),
		unsavedAlert(p.env, p.file.Err, p.save, p.download),
		stored.MarksCard(p.env, "Carried from earlier runs", known, p.StorageChanged),
		play.DowntimeTile(p.env, p.system, p.file.Character),
		p.fold.View("What the hacker carries without knowing",
			stored.MarksCard(p.env, "Secrets from earlier runs", secret, p.StorageChanged),
			g.If(secret == nil, kit.Note("Earlier runs have left nothing secret on this hacker.")),
		),
		kit.Card("", p.form.View(sheet.Of(&p.file.Character))),
		kit.Note("A scenario holds its own copy of a hacker. After a change here, put the hacker into the scenario again."),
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
