// Package target is a target's page, which is its campaign: the jobs against it, its heat, and what it remembers.
package target

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/aftermath"
	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
)

type page struct {
	env    *shell.Env
	id     string
	target *save.ProfileFile

	jobs     []aftermath.Job
	next     *nextJob // or nil
	chance   simulate.Chances
	heat     int
	memories []history.Memory
	loot     g.Group
}

// Page is a target's page, or one that says why it cannot be opened.
func Page(env *shell.Env, id string) kit.Screen {
	p := &page{env: env, id: id}
	if err := p.load(); err != nil {
		return share.Unreadable(env, format.KindTarget, id, err)
	}
	env.Accent = p.target.System
	return p
}

func (p *page) load() error {
	store := p.env.Store
	target, err := store.OpenTarget(p.id)
	if err != nil {
		return err
	}
	p.target, p.jobs = target, aftermath.Jobs(store, target.ID)
	p.next, p.loot = nextOf(store, p.jobs), lootWon(store, target.ID)
	p.heat = aftermath.HeatOf(target.ID, store.Marks())
	p.memories = slices.DeleteFunc(store.Remembered(target.ID, ""), func(m history.Memory) bool { return m.Key == history.HeatKey })
	if p.chance.Forget(); p.next != nil && p.next.playable {
		sc := p.next.scenario
		p.chance.Ask(p.env, simulate.Question{Key: sc.ID, Scenario: sc, Marks: run.MarksFor(sc, store.MarksFor(sc))})
	}
	return nil
}

// StorageChanged implements kit.Watcher. A target that has gone stays on screen.
func (p *page) StorageChanged() { _ = p.load() }

// Leave implements kit.Leaver.
func (p *page) Leave() { p.chance.Forget() }

func (p *page) newJob() {
	var crew []rule.Character
	if played := p.env.Store.Jobs(p.target.ID); len(played) > 0 {
		if last, err := p.env.Store.Scenario(played[len(played)-1].Scenario); err == nil && last.System == p.target.System {
			crew = last.Hackers
		}
	}
	if file, err := p.env.Store.NewJob(p.target.Profile, crew); !p.env.Failed(err) {
		p.env.Browser.Go(stored.EditLink(file.Scenario.ID))
	}
}

func (p *page) forget(m history.Memory) {
	undo, err := p.env.Store.Forget(m.FiledMark)
	if p.env.Failed(err) {
		return
	}
	p.StorageChanged()
	p.env.Offer("Forgotten. The next job starts without it.", "Undo", func() {
		p.env.Failed(undo())
		p.StorageChanged()
	})
}

func (p *page) export(withHistory bool) {
	if document, err := p.env.Store.ExportTarget(p.id, withHistory); !p.env.Failed(err) {
		share.JSON(p.env, p.target.Name, format.KindTarget, document)
	}
}

// View implements kit.Screen.
func (p *page) View() g.Node {
	sys := p.env.Store.Systems.Find(p.target.System)
	edit := func() { p.env.Browser.Go(aftermath.TargetLink(p.id) + "/edit") }
	heatChanged := func() { p.heat = aftermath.HeatOf(p.target.ID, p.env.Store.Marks()) }
	return kit.Page(
		kit.Top("#/library", stored.Named(p.target.Name, p.target.Variant), kit.Dotted("Target", sys.Name, rule.Count(len(p.jobs), "job", "jobs")), kit.Chip("Edit", edit, kit.Once())),
		kit.Card("", aftermath.Heat(p.env, p.target.ID, p.heat, heatChanged)),
		kit.Card("Jobs", p.jobList(), kit.Tap("button quiet", p.newJob, kit.Once(), kit.IconPlus, g.Text("New job here"))),
		kit.Card("What it remembers",
			g.Map(p.memories, p.memory),
			g.If(len(p.memories) == 0, kit.Note("Nothing yet. Whatever a crew leaves behind, and whatever the target does about it, carries into the next job.")),
		),
		g.If(len(p.loot) > 0, h.Section(h.Class("stack"), kit.Eyebrow("Loot won here"), p.loot)),
		kit.Div("listing",
			kit.Tile("Export with the history", "For another of your devices", func() { p.export(true) }, kit.Once()),
			kit.Tile("Export without the history", "For another GM", func() { p.export(false) }, kit.Once()),
		),
		g.Iff(p.next != nil, func() g.Node { return kit.Dock(p.next.button(p.env, " "+p.next.scenario.Name)) }),
	)
}

func (p *page) memory(m history.Memory) g.Node {
	return kit.Div("line memory",
		kit.Words(m.Text, kit.Dotted(m.Causes...)),
		kit.Chip("Forget", func() { p.forget(m) }, h.Aria("label", "Forget "+m.Text), kit.Once()),
	)
}
