// Package scenario is a scenario's page, which on paper is the GM sheet.
package scenario

import (
	"reflect"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/edit"
	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/app/stored"
	"hackdeck/content"
	"hackdeck/engine/aftermath"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// scenarioPage shows a stored or bundled scenario to its GM. On paper, the same page is the GM sheet.
type scenarioPage struct {
	env     *shell.Env
	system  *rule.System
	sc      *rule.Scenario
	bundled bool
	sheet   *sheet.Sheet
	marks   []run.FiledMark
	runs    []save.Item // those still in play

	fold       kit.Secrets
	sim        simulate.Simulation
	difficulty string // a bundled scenario's difficulty, in words
}

// Scenario is a scenario's page, or one that says why it cannot be opened.
func Scenario(env *shell.Env, id string) kit.Screen {
	p := &scenarioPage{env: env}
	if err := p.load(id); err != nil {
		return share.Unreadable(env, format.KindScenario, id, err)
	}
	env.Accent = p.system.ID
	if title, ok := content.TitleOf(id); ok && p.asShipped() {
		e := title.Estimate
		p.difficulty = kit.Sentence(e.Difficulty().Name + ": the hacker won " + kit.Percent(e.Chance()) + " of " + rule.Thousands(e.Runs) + " simulated runs")
	}
	return p
}

// asShipped reports whether this is a bundled scenario whose target and hackers have not been edited in the library.
func (p *scenarioPage) asShipped() bool {
	return p.bundled && reflect.DeepEqual(p.sc, p.env.Store.Bundled(p.sc.ID))
}

// Leave implements kit.Leaver.
func (p *scenarioPage) Leave() { p.sim.Cancel() }

func (p *scenarioPage) load(id string) error {
	store := p.env.Store
	sc, err := store.Scenario(id)
	if err != nil {
		return err
	}
	p.sc, p.bundled = sc, store.Bundled(id) != nil
	p.system = store.Systems.Find(p.sc.System)
	p.sheet, p.runs = p.system.Sheet(p.sc), stored.RunsInPlay(store, id)
	p.marks = store.MarksFor(p.sc)
	return nil
}

// StorageChanged implements kit.Watcher. A scenario that has gone stays on screen, where it can still be shared.
func (p *scenarioPage) StorageChanged() { _ = p.load(p.sc.ID) }

func (p *scenarioPage) edit() { p.env.Browser.Go(stored.EditLink(p.sc.ID)) }

func (p *scenarioPage) marksChanged() {
	p.sim.Forget()
	p.StorageChanged()
}

func (p *scenarioPage) swapHacker() {
	edit.PickHacker(p.env, p.system, func(hacker *format.Profile) { edit.PutInScenario(p.env, p.sc.ID, hacker) })
}

// View implements kit.Screen.
func (p *scenarioPage) View() g.Node {
	sc, back, kind := p.sc, "#/library", "Scenario"
	if p.bundled {
		back, kind = "#/", "Bundled scenario"
	}
	problem := p.sheet.Advice()
	knownMarks, secretMarks := stored.SplitMarks(p.marks)
	return kit.Div("scenario", kit.Page(
		kit.Top(back, stored.Titled(sc.Name), kit.Dotted(kind, p.system.Name), kit.Chip("Edit", p.edit, kit.Once())),
		g.Iff(problem != "", func() g.Node {
			return kit.Alert("This draft cannot be played yet. "+kit.Sentence(problem), kit.Button("Fix it", p.edit))
		}),
		kit.Div("columns",
			kit.Stack(
				kit.Briefing(sc.Briefing, sc.Pictures),
				p.goal(),
				g.Iff(problem == "", func() g.Node { return kit.Div("simulation", p.sim.View(p.env, sc, p.difficulty)) }),
				stored.ResumeTiles(p.env, p.runs),
				stored.MarksCard(p.env, "From earlier runs", knownMarks, p.marksChanged),
			),
			kit.Stack(p.hackers(), p.targetLink(), p.secrets(secretMarks), p.tools()),
		),
		kit.Dock(kit.Row(
			kit.Primary("Play here", func() { play.Start(p.env, sc, view.Settings{}) }, kit.Once(), g.If(problem != "", h.Disabled())),
			kit.Tap("button", func() { share.Scenario(p.env, sc) }, kit.IconShare, g.Text("Share")),
		), g.If(problem == "" && !p.env.Covered(), share.SoloTile(p.env, sc))),
	))
}

func (p *scenarioPage) goal() g.Node {
	rules := []string{"The target’s stats are secret"}
	if p.sc.OpenStats {
		rules[0] = "Players can see the target’s stats"
	}
	for _, o := range p.system.Switches {
		if p.sc.Has(o.ID) {
			rules = append(rules, o.Label)
		}
	}
	return kit.Card("Goal", kit.Prose(kit.Sentence(p.system.GoalOf(p.sc).String())), kit.Hint(kit.Dotted(rules...)))
}

func (p *scenarioPage) hackers() g.Node {
	var cards g.Group
	var programs []*rule.Program
	for i, hacker := range p.sc.Hackers {
		programs = append(programs, hacker.Programs()...)
		cards = append(cards, kit.Div("card",
			kit.Div("line", kit.Eyebrow("Hacker: "+hacker.Name), g.If(i == 0, kit.Chip("Change", p.swapHacker, h.Aria("label", "Change the hacker")))),
			facts(sheet.Of(p.env.Store.AsToday(hacker).Stats)),
		))
	}
	return append(cards, programsCard("Custom programs", programs))
}

func programsCard(heading string, programs []*rule.Program) g.Node {
	return g.If(len(programs) > 0, kit.Card(heading, g.Map(programs, func(p *rule.Program) g.Node {
		return h.P(kit.Words(p.Name, p.Description))
	})))
}

// targetLink does not name the target, since that may be a secret.
func (p *scenarioPage) targetLink() g.Node {
	id := format.ItemID(p.sc.Target.ID, p.sc.Target.Variant)
	return kit.Div("target-link", kit.LinkTile("The target’s page", "For the GM: its jobs, and what it remembers", stored.ItemLink(format.KindTarget, id)))
}

func (p *scenarioPage) target() g.Node {
	if draw := p.env.Boards[p.system.ID].Target; draw != nil {
		return draw(p.sc)
	}
	s := sheet.Of(p.sc.Target.Stats)
	aftermath.ShowToday(s, p.env.Store.MarksOn(p.sc.Target.ID), nil)
	return facts(s)
}

// secrets is all that a player must not see.
func (p *scenarioPage) secrets(marks []run.FiledMark) g.Node {
	sc, objectives := p.sc, p.system.Objectives(p.sc)
	var needs []string
	for _, objective := range sc.Goal.Objectives {
		needs = append(needs, rule.ObjectiveLabel(objectives, objective))
	}
	return p.fold.View("The target, the notes and the loot",
		g.If(sc.Notes != "", kit.Card("GM notes", kit.Markdown(sc.Notes))),
		kit.Div("card target", kit.Eyebrow("Target: "+sc.Target.Name), p.target(), kit.Hint("The goal needs: "+kit.Dotted(needs...))),
		programsCard("The target’s custom programs", sc.Target.Programs()),
		stored.MarksCard(p.env, "Secrets from earlier runs", marks, p.marksChanged),
		g.Map(sc.Loot, func(l rule.Loot) g.Node {
			when := "Won with the goal"
			if l.Objective != "" {
				when = "Won by: " + rule.ObjectiveLabel(objectives, l.Objective)
			}
			return kit.Loot(view.LootOf(sc, l), kit.Note(when))
		}),
	)
}

func (p *scenarioPage) tools() g.Node {
	return kit.Row(
		kit.Button("Print the GM sheet", p.env.Browser.Print),
		kit.Button("Export", func() { share.Export(p.env, format.KindScenario, p.sc.ID, p.sc.Name) }),
	)
}
