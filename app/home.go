package app

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/join"
	"hackdeck/app/kit"
	"hackdeck/app/library"
	"hackdeck/app/play"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/app/target"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
)

// fewRuns is how many runs the home screen lists before it is asked for more.
const fewRuns = 3

// home is the first screen: runs to resume, and each system's ways to start one.
type home struct {
	env     *shell.Env
	runs    []save.RunInfo
	allRuns bool
	nextJob g.Node
	devices *deviceGrid
}

func newHome(env *shell.Env) *home {
	runs := env.Store.Runs()
	return &home{env: env, runs: runs, nextJob: target.NextJobCard(env, runs), devices: newDeviceGrid(env, runs)}
}

// Leave implements kit.Leaver.
func (s *home) Leave() { s.devices.chance.Cancel() }

// StorageChanged implements kit.Watcher.
func (s *home) StorageChanged() {
	s.runs = s.env.Store.Runs()
	s.nextJob = target.NextJobCard(s.env, s.runs)
}

// View implements kit.Screen.
func (s *home) View() g.Node {
	device := s.env.Browser.Device()
	link := func(name string, icon kit.Icon, fragment string) g.Node {
		return h.A(h.Class("tool"), h.Href(fragment), icon, g.Text(name))
	}
	return kit.Div("page home",
		h.Header(h.Class("top"),
			kit.Div("heading", h.H1(g.Text("Hackdeck")), h.P(g.Text("Run a tabletop hack in minutes"))),
			g.If(device.Offline, kit.Tag(kit.Good, "Works offline", kit.IconTick)),
		),
		h.Main(
			g.If(device.UpdateReady, kit.Div("callout",
				h.P(g.Text("A new version is ready. Your runs stay as they are.")), kit.Button("Update", s.env.Browser.Update))),
			g.If(s.env.Store.Blocked, kit.Alert(kit.Sentence(storage.ErrBlocked.Error())+" You can play, but nothing is kept once this page closes.")),
			library.CutOffWarning(s.env),
			library.UnsavedWarning(s.env, slices.ContainsFunc(s.runs, func(r save.RunInfo) bool { return r.Unsaved })),
			g.If(len(s.runs) > 0, library.IOSWarning(s.env)),
			join.Rejoin(s.env.Store),
			s.nextJob,
			s.resume(),
			s.devices.view(),
			kit.Div("systems", g.Map(s.env.Store.Systems, s.system)),
		),
		h.Nav(h.Class("toolbar"), h.Aria("label", "Hackdeck"),
			link("Library", kit.IconLibrary, "#/library"),
			link("Import", kit.IconImport, "#/import"),
			link("Programs", kit.IconCode, "#/programs/new"),
			link("Rules", kit.IconRules, "#/rules"),
			link("About", kit.IconInfo, "#/about"),
		),
	)
}

func (s *home) resume() g.Node {
	if len(s.runs) == 0 {
		return nil
	}
	var tiles g.Group
	for i, r := range s.runs {
		if i < fewRuns || s.allRuns || r.Err != nil || r.Unsaved {
			tiles = append(tiles, kit.Div("system-"+r.System, kit.LinkTile(r.Name, stored.Describe(s.env, r.Item()), play.Link(r.ID), stored.UnsavedTag(r.Unsaved))))
		}
	}
	return h.Section(h.Class("stack"),
		kit.Eyebrow("Your runs"),
		kit.Div("runs", tiles),
		g.If(len(tiles) < len(s.runs), kit.Tap("button quiet", func() { s.allRuns = true }, g.Text("Show all "+kit.Itoa(len(s.runs))))),
	)
}

func (s *home) system(sys *rule.System) g.Node {
	return h.Section(h.Class("card system system-"+sys.ID),
		kit.Div("system-head",
			h.Span(h.Class("emblem"), s.env.Boards[sys.ID].Icon),
			kit.Div("heading", h.H2(g.Text(sys.Name)), h.P(g.Text(sys.Tagline))),
		),
		kit.Row(
			h.A(h.Class("button primary"), h.Href("#/quick/"+sys.ID), h.Aria("label", "Quick start: "+sys.Name), g.Text("Quick start")),
			h.A(h.Class("button"), h.Href("#/generate/"+sys.ID), h.Aria("label", "Generate: "+sys.Name), g.Text("Generate")),
		),
		g.Map(content.Titles(sys), bundled),
		g.Map(content.Campaigns(), func(c content.CampaignTitle) g.Node {
			return g.If(c.System == sys.ID, kit.LinkTile(c.Name, "", "#/target/"+c.Target, g.Text(" "),
				kit.Tag(kit.Plain, "campaign · "+rule.Count(len(c.Jobs), "job", "jobs"))))
		}),
	)
}

func bundled(t content.Title) g.Node {
	difficulty := t.Estimate.Difficulty().Name + " · " + kit.Percent(t.Estimate.Chance())
	return kit.LinkTile(t.Name, "", "#/scenario/"+t.ID, g.Text(" "),
		kit.Tag(kit.Plain, difficulty, h.Title("How often a bot reaches the goal")))
}
