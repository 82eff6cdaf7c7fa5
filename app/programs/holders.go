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
func (e *programEditor) chooseBench() {
	use := func(b bench) {
		e.bench, e.result = b, nil
		e.changed()
		e.env.CloseAll()
	}
	var samples g.Group
	for _, sys := range e.env.Store.Systems {
		for _, hacker := range []bool{true, false} {
			b := bench{system: sys, hacker: hacker}
			samples = append(samples, kit.Chip(kit.Dotted(sys.Name, sideName(hacker)), func() { use(b) },
				kit.Pressed(e.bench.scenario == nil && e.bench.system == sys && e.bench.hacker == hacker)))
		}
	}
	scenarios := e.scenarioTiles(func(sys *rule.System, file *save.ScenarioFile, holder sheet.Option) {
		use(bench{system: sys, scenario: file.Scenario, holder: holder, hacker: trial.OnHacker(holder.ID)})
	})
	e.env.Show("Try it against", func() g.Node { return kit.Stack(kit.Eyebrow("A sample"), kit.Div("chips", samples), scenarios) })
}

// chooseHolder gives a copy of the program to a hacker, target or node.
func (e *programEditor) chooseHolder() {
	if e.env.Failed(e.mistyped()) || e.env.Failed(sheet.Of(e.program).Err()) {
		return
	}
	var hackers g.Group
	for _, item := range stored.OfSystem(e.env.Store, format.KindHacker, e.bench.system) {
		hackers = append(hackers, kit.Tile(stored.Titled(item.Name), "", func() { e.putOnHacker(item.ID) }, kit.Once()))
	}
	scenarios := e.scenarioTiles(e.putInScenario)
	e.env.Show("Put it on…", func() g.Node {
		return kit.Stack(g.If(len(hackers) > 0, kit.Eyebrow("Your hackers")), hackers, scenarios)
	})
}

// scenarioTiles lead to the holders in each scenario, the user's own first. A bundled one that the user has edited
// leads to their copy, since that is where a program would be put.
func (e *programEditor) scenarioTiles(pick func(*rule.System, *save.ScenarioFile, sheet.Option)) g.Node {
	tile := func(sys *rule.System, id, name string) g.Node {
		return kit.Tile(name, sys.Name, func() {
			if file, err := e.env.Store.Editable(id); !e.env.Failed(err) {
				e.showHolders(sys, file.Scenario, func(holder sheet.Option) { pick(sys, file, holder) })
			}
		})
	}
	var own, bundled g.Group
	for _, item := range e.env.Store.List(format.KindScenario) {
		if sys := e.env.Store.Systems.Find(item.System); sys != nil && item.Err == nil {
			own = append(own, tile(sys, item.ID, stored.Titled(item.Name)))
		}
	}
	for _, sys := range e.env.Store.Systems {
		for _, title := range content.Titles(sys) {
			bundled = append(bundled, tile(sys, title.ID, title.Name))
		}
	}
	return g.Group{g.If(len(own) > 0, kit.Eyebrow("Your scenarios")), own, kit.Eyebrow("Bundled scenarios"), bundled}
}

func (e *programEditor) showHolders(sys *rule.System, sc *rule.Scenario, pick func(holder sheet.Option)) {
	tiles := g.Map(trial.Holders(sys, sc), func(holder sheet.Option) g.Node {
		return kit.Tile(holder.Label, holder.Detail, func() { pick(holder) }, kit.Once())
	})
	e.env.Show(sc.Name, func() g.Node { return kit.Stack(tiles) })
}

func (e *programEditor) putInScenario(sys *rule.System, file *save.ScenarioFile, holder sheet.Option) {
	_, err := trial.Put(sys, file.Scenario, holder.ID, *e.program)
	e.env.CloseAll() // even if it cannot be saved: a second tap would put it in this file twice
	if e.env.Failed(err) || e.env.Failed(file.Save()) {
		return
	}
	open := func() { e.env.Browser.Go(stored.ItemLink(format.KindScenario, file.ID)) }
	e.env.Offer(holder.Label+" now carries it, in your “"+stored.Titled(file.Name)+"”.", "Open", open)
}

func (e *programEditor) putOnHacker(id string) {
	file, err := e.env.Store.OpenHacker(id)
	if e.env.Failed(err) {
		return
	}
	// Put needs a scenario, so the hacker is lent to one. It shares their stats with the file, which so gets the program.
	sys := e.bench.system
	sc, err := sys.QuickScenario(nil)
	if err == nil {
		sc.Hackers = []rule.Character{file.Character}
		_, err = trial.Put(sys, sc, trial.FirstHolder(sys, sc, true), *e.program)
	}
	if !e.env.Failed(err) && !e.env.Failed(file.Save()) {
		e.env.CloseAll()
		e.env.Tell(file.Name + " now carries it.")
	}
}
