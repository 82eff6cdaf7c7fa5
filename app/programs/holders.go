package programs

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/stored"
	"hackdeck/content"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// chooseBench asks what to test against: a system's sample, or a holder in any scenario.
func (p *page) chooseBench() {
	use := func(b bench) {
		p.bench, p.result = b, nil
		p.changed()
		p.env.CloseAll()
	}
	var samples g.Group
	for _, sys := range p.env.Store.Systems {
		for _, hacker := range []bool{true, false} {
			b := bench{system: sys, hacker: hacker}
			samples = append(samples, kit.Chip(kit.Dotted(sys.Name, sideName(hacker)), func() { use(b) },
				kit.Pressed(p.bench.scenario == nil && p.bench.system == sys && p.bench.hacker == hacker)))
		}
	}
	scenarios := p.scenarioTiles(func(sys *rule.System, file *save.ScenarioFile, holder sheet.Option) {
		use(bench{system: sys, scenario: file.Scenario, holder: holder, hacker: trial.OnHacker(holder.ID)})
	})
	p.env.Show("Try it against", func() g.Node { return kit.Stack(kit.Eyebrow("A sample"), kit.Div("chips", samples), scenarios) })
}

// chooseHolder gives the program to a hacker, target or node.
func (p *page) chooseHolder() {
	if p.env.Failed(p.mistyped()) || p.env.Failed(sheet.Of(p.program).Err()) {
		return
	}
	if p.changed(); p.env.Failed(p.file.Err) { // a new program is not on the shelf yet
		return
	}
	var hackers g.Group
	for _, item := range p.env.Store.Usable(format.KindHacker, p.bench.system) {
		hackers = append(hackers, kit.Tile(stored.Titled(item.Name), "", func() { p.putOnHacker(item.ID) }, kit.Once()))
	}
	scenarios := p.scenarioTiles(p.putInScenario)
	p.env.Show("Put it on…", func() g.Node {
		return kit.Stack(g.If(len(hackers) > 0, kit.Eyebrow("Your hackers")), hackers, scenarios)
	})
}

// scenarioTiles lead to the holders in each scenario, the user's own first. A bundled one that the user has edited
// leads to their copy, since that is where a program would be put.
func (p *page) scenarioTiles(pick func(*rule.System, *save.ScenarioFile, sheet.Option)) g.Node {
	tile := func(sys *rule.System, id, name string) g.Node {
		return kit.Tile(name, sys.Name, func() {
			if file, err := p.env.Store.Editable(id); !p.env.Failed(err) {
				p.showHolders(sys, file.Scenario, func(holder sheet.Option) { pick(sys, file, holder) })
			}
		})
	}
	var own, bundled g.Group
	for _, item := range p.env.Store.List(format.KindScenario) {
		if sys := p.env.Store.Systems.Find(item.System); sys != nil && item.Err == nil {
			own = append(own, tile(sys, item.ID, stored.Titled(item.Name)))
		}
	}
	for _, sys := range p.env.Store.Systems {
		for _, title := range content.Titles(sys) {
			bundled = append(bundled, tile(sys, title.ID, title.Name))
		}
	}
	return g.Group{g.If(len(own) > 0, kit.Eyebrow("Your scenarios")), own, kit.Eyebrow("Bundled scenarios"), bundled}
}

func (p *page) showHolders(sys *rule.System, sc *rule.Scenario, pick func(holder sheet.Option)) {
	tiles := g.Map(trial.Holders(sys, sc), func(holder sheet.Option) g.Node {
		return kit.Tile(holder.Label, holder.Detail, func() { pick(holder) }, kit.Once())
	})
	p.env.Show(sc.Name, func() g.Node { return kit.Stack(tiles) })
}

func (p *page) putInScenario(sys *rule.System, file *save.ScenarioFile, holder sheet.Option) {
	_, err := trial.Put(sys, file.Scenario, holder.ID, p.file.Carried())
	p.env.CloseAll()
	if p.env.Failed(err) || p.env.Failed(file.Save()) {
		return
	}
	p.StorageChanged()
	open := func() { p.env.Browser.Go(stored.ItemLink(format.KindScenario, file.ID)) }
	p.env.Offer(holder.Label+" now carries it, in your “"+stored.Titled(file.Name)+"”.", "Open", open)
}

func (p *page) putOnHacker(id string) {
	file, err := p.env.Store.OpenHacker(id)
	if p.env.Failed(err) {
		return
	}
	// Put needs a scenario, so the hacker is lent to one.
	sys := p.bench.system
	sc, err := sys.QuickScenario(nil)
	if err == nil {
		sc.Hackers = []rule.Character{file.In(sys)}
		_, err = trial.Put(sys, sc, trial.FirstHolder(sys, sc, true), p.file.Carried())
		file.Update(sys.ID, sc.Hackers[0])
	}
	if !p.env.Failed(err) && !p.env.Failed(file.Save()) {
		p.env.CloseAll()
		p.StorageChanged()
		p.env.Tell(file.Name + " now carries it.")
	}
}
