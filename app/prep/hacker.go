package prep

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// hackerPage is a saved hacker's sheet, which is edited where it stands.
type hackerPage struct {
	env    *kit.Env
	system *rule.System
	file   *save.HackerFile
	form   kit.Form
	marks  []run.FiledMark
}

// Hacker is a saved hacker's page, or one that says why it cannot be opened.
func Hacker(env *kit.Env, id string) kit.Screen {
	file, err := env.Store.OpenHacker(id)
	if err != nil {
		return share.Unreadable(env, save.KindHacker, id, err)
	}
	p := &hackerPage{env: env, system: env.Store.Systems.Find(file.System), file: file}
	p.form.Changed, env.Accent = p.save, file.System
	p.form.Custom = func(_ string, f *sheet.Field) g.Node { return ProgramItem(env, p.system, nil, f, p.save) }
	p.StorageChanged()
	return p
}

// StorageChanged implements kit.Watcher.
func (p *hackerPage) StorageChanged() {
	p.marks = slices.DeleteFunc(p.env.Store.Marks(), func(l run.FiledMark) bool { return l.Hacker != p.file.ID || l.Target != "" })
	if p.file.Err != nil || !p.file.Stale() {
		return
	}
	if file, err := p.env.Store.OpenHacker(p.file.ID); err == nil {
		p.file = file
		p.form.Reset()
		p.env.CloseAll()
	}
}

func (p *hackerPage) save() {
	if p.file.Save() == nil && p.file.Forked {
		forked(p.env, itemLink(save.KindHacker, p.file.ID))
	}
}

func (p *hackerPage) download() {
	if document, err := p.file.Document(); !p.env.Failed(err) {
		share.JSON(p.env, p.file.Name, save.KindHacker, save.Indent(document))
	}
}

// View implements kit.Screen.
func (p *hackerPage) View() g.Node {
	return kit.Page(
		kit.Top("#/library", titled(p.file.Name), kit.Dotted(p.system.Name+" hacker", saveState(p.env, p.file.Err, &p.form)), kit.Chip("Export", p.download)),
		unsaved(p.env, p.file.Err, p.save, p.download),
		marksCard(p.env, "Carried from earlier runs", p.marks, p.StorageChanged),
		kit.Card("", p.form.View(sheet.Of(&p.file.Character))),
		kit.Note("A scenario holds its own copy of a hacker. After a change here, put the hacker into the scenario again."),
		kit.Dock(kit.Primary("Put into a scenario", p.pickScenario)),
	)
}

func (p *hackerPage) pickScenario() {
	store := p.env.Store
	items := ofSystem(store, save.KindScenario, p.system)
	tile := func(id, name, detail string) g.Node {
		return kit.Tile(name, detail, func() {
			sc := store.Bundled(id)
			if file, err := store.OpenScenario(id); err == nil {
				sc = file.Scenario
			} else if sc == nil {
				p.env.Failed(err)
				return
			}
			join(p.env, id, sc, p.file.Hacker)
		})
	}
	p.env.Show("Which scenario?", func() g.Node {
		return kit.Stack(
			g.Map(items, func(it save.Item) g.Node { return tile(it.ID, titled(it.Name), describe(p.env, it)) }),
			g.Map(content.Titles(p.system), func(t content.Title) g.Node { return tile(t.ID, t.Name, "Bundled: this makes a copy") }),
		)
	})
}

func ofSystem(store *save.Store, kind string, sys *rule.System) []save.Item {
	return slices.DeleteFunc(store.List(kind), func(it save.Item) bool { return it.System != sys.ID || it.Err != nil })
}

// pickHacker asks for one of a system's saved hackers.
func pickHacker(env *kit.Env, sys *rule.System, picked func(*save.Hacker)) {
	items := ofSystem(env.Store, save.KindHacker, sys)
	env.Show("Which hacker?", func() g.Node {
		return kit.Stack(
			g.If(len(items) == 0, h.P(g.Text("Your library has no "+sys.Name+" hacker yet."))),
			g.Map(items, func(it save.Item) g.Node {
				return kit.Tile(titled(it.Name), describe(env, it), func() {
					if file, err := env.Store.OpenHacker(it.ID); !env.Failed(err) {
						picked(file.Hacker)
					}
				})
			}),
			kit.Tap("button quiet", func() { newHacker(env, sys) }, kit.IconPlus, g.Text("New hacker")),
		)
	})
}

// seat finds a hacker's place in a scenario: their own if they have one, and otherwise by asking where there is a
// choice. The place after the last adds them to the team.
func seat(env *kit.Env, sc *rule.Scenario, hacker *save.Hacker, seated func(place int)) {
	most := env.Store.Systems.Find(sc.System).MaxHackers
	own := slices.IndexFunc(sc.Hackers, func(c rule.Character) bool { return c.ID == hacker.ID })
	if own >= 0 || most == 1 {
		seated(max(own, 0))
		return
	}
	env.Show("Where does "+titled(hacker.Name)+" go?", func() g.Node {
		var tiles g.Group
		for i, c := range sc.Hackers {
			tiles = append(tiles, kit.Tile("In place of "+titled(c.Name), "", func() { seated(i) }))
		}
		return kit.Stack(tiles, g.If(len(sc.Hackers) < most, kit.Tile("Join the team", "", func() { seated(len(sc.Hackers)) })))
	})
}

func sit(sc *rule.Scenario, hacker *save.Hacker, place int) {
	sc.Hackers = slices.Replace(sc.Hackers, place, min(place+1, len(sc.Hackers)), hacker.Character)
}

// join puts a hacker into a stored scenario, or into a copy of a bundled one, and goes to its page.
func join(env *kit.Env, id string, sc *rule.Scenario, hacker *save.Hacker) {
	seat(env, sc, hacker, func(place int) {
		file, err := editable(env.Store, id)
		if env.Failed(err) {
			return
		}
		before := slices.Clone(file.Hackers)
		sit(file.Scenario, hacker, min(place, len(before)))
		if env.Failed(file.Save()) {
			return
		}
		show := func() { env.Browser.Go(itemLink(save.KindScenario, file.ID)) }
		env.Offer(titled(hacker.Name)+" is in.", "Undo", func() {
			file.Hackers = before
			env.Failed(file.Save())
			show()
		})
		show()
	})
}

func newHacker(env *kit.Env, sys *rule.System) {
	addHacker(env, sys, rule.Character{Name: "New hacker", Stats: sys.NewHacker()})
}

func addHacker(env *kit.Env, sys *rule.System, c rule.Character) {
	if file := env.Store.NewHacker(&save.Hacker{System: sys.ID, Character: c}); !env.Failed(file.Save()) {
		env.Browser.Persist()
		env.Browser.Go(itemLink(save.KindHacker, file.ID))
	}
}

// keepHacker saves a scenario's hacker to the library under the same ID, so that their marks follow them. If the
// library has that hacker already, it is brought up to date.
func keepHacker(env *kit.Env, hacker *save.Hacker) {
	file, err := env.Store.OpenHacker(hacker.ID)
	if err != nil {
		if !env.Failed(env.Store.NewHacker(hacker).Save()) {
			env.Tell(titled(hacker.Name) + " is in your library.")
		}
		return
	}
	before := file.Hacker
	if file.Hacker = hacker; !env.Failed(file.Save()) {
		env.Offer("The library’s "+titled(hacker.Name)+" is up to date.", "Undo", func() {
			file.Hacker = before
			env.Failed(file.Save())
		})
	}
}
