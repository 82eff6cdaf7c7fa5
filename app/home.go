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
	"hackdeck/app/tutorial"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
)

// fewRuns is how many runs the home screen lists before it is asked for more.
const fewRuns = 3

// home is the first screen: what to play next, in the user's own rule system.
type home struct {
	env     *shell.Env
	system  *rule.System
	asking  bool // the user has neither chosen a system nor played one
	taught  bool // they have finished the tutorial
	runs    []save.RunInfo
	nextJob g.Node
	devices *deviceGrid

	// Finished runs are listed last, so that they never push the devices out of sight.
	inPlay, finished runList
}

// runList is one of the home screen's lists of runs.
type runList struct {
	runs  []save.RunInfo
	whole bool // the user has asked for all of them
}

// newHome starts with the system that the user has chosen, or else the one that they played last.
func newHome(env *shell.Env) *home {
	s := &home{env: env, system: env.Store.PreferredSystem(), taught: tutorial.Finished(env.Store)}
	s.StorageChanged()
	if s.system == nil && len(s.runs) > 0 {
		s.system = env.Store.Systems.Find(s.runs[0].System)
	}
	if s.asking = s.system == nil; s.asking {
		s.system = env.Store.Systems[0]
	}
	s.devices = newDeviceGrid(env, s.system)
	return s
}

// Leave implements kit.Leaver.
func (s *home) Leave() { s.devices.chance.Cancel() }

// StorageChanged implements kit.Watcher.
func (s *home) StorageChanged() {
	s.runs, s.inPlay.runs, s.finished.runs = s.env.Store.Runs(), nil, nil
	for _, r := range s.runs {
		list := &s.inPlay
		if r.Ended != "" && !needsCare(r) {
			list = &s.finished
		}
		list.runs = append(list.runs, r)
	}
	s.nextJob = target.NextJobCard(s.env, s.runs)
}

func (s *home) choose(sys *rule.System) {
	s.env.CloseAll()
	s.devices.chance.Cancel()
	s.system, s.asking, s.devices = sys, false, newDeviceGrid(s.env, sys)
	s.env.Failed(s.env.Store.PreferSystem(sys))
}

// View implements kit.Screen. On a phone its two columns are one, in the same order.
func (s *home) View() g.Node {
	first, second := s.devices.view(), g.Node(nil)
	if s.asking {
		first, second = h.Section(h.Class("stack"), h.H2(h.Class("asking"), g.Text("What do you play?")), kit.Div("listing", s.systems())), first
	}
	choices := func() g.Node { return kit.Stack(s.systems(), kit.Note(unofficial)) }
	switcher := kit.Tap("chip picker", func() { s.env.Show("What do you play?", choices) },
		h.Aria("label", "Rule system: "+s.system.Name), h.Aria("haspopup", "dialog"), h.Span(g.Text(s.system.Name)))
	return kit.Div("home system-"+s.system.ID, kit.MainPage("#/",
		h.Header(h.Class("top"), h.H1(h.Class("wordmark"), g.Text("Hack"), h.Span(g.Text("deck"))), switcher),
		s.warnings(),
		kit.Div("home-columns",
			kit.Div("home-column", join.Rejoin(s.env.Store), g.If(len(s.runs) == 0 && !s.taught, s.welcome()), s.nextJob,
				s.listRuns("Your runs", &s.inPlay), first),
			kit.Div("home-column", second, readyToPlay(s.system), s.listRuns("Finished runs", &s.finished), g.If(s.asking, kit.Note(unofficial))),
		),
	))
}

func (s *home) warnings() g.Node {
	return g.Group{
		g.If(s.env.Browser.Device().UpdateReady, kit.Div("callout",
			h.P(g.Text("A new version is ready. Your runs stay as they are.")), kit.Button("Update", s.env.Browser.Update))),
		g.If(s.env.Store.Blocked, kit.Alert(kit.Sentence(storage.ErrBlocked.Error())+" You can play, but nothing is kept once this page closes.")),
		library.CutOffWarning(s.env),
		library.UnsavedWarning(s.env, slices.ContainsFunc(s.runs, func(r save.RunInfo) bool { return r.Unsaved })),
		g.If(len(s.runs) > 0, library.IOSWarning(s.env)),
	}
}

// welcome takes the place of the card that web/shell/index.html shows while the app loads.
func (s *home) welcome() g.Node {
	return kit.Div("card hero",
		h.P(h.Class("eyebrow"), g.Text("Hacking for tabletop games")),
		h.H2(g.Text("Run the hack in minutes")),
		kit.Note("Learn by pulling one job. It takes three minutes."),
		kit.Primary("Start here", func() { tutorial.Start(s.env) }, kit.Once()),
	)
}

// systems offers each rule system, with the game that it is for.
func (s *home) systems() g.Node {
	return g.Map(s.env.Store.Systems, func(sys *rule.System) g.Node {
		return kit.Tap("tile game system-"+sys.ID, func() { s.choose(sys) }, kit.Once(), g.If(!s.asking, kit.Pressed(sys == s.system)),
			h.Span(h.Class("emblem"), s.env.Boards[sys.ID].Icon),
			h.Span(h.Class("words"),
				h.Span(kit.Span("title", sys.Name), g.Text(" "), kit.Span("plays-with", "for "+sys.PlaysWith)),
				g.Text(" "), kit.Span("detail", sys.Tagline)))
	})
}

func (s *home) listRuns(heading string, list *runList) g.Node {
	if len(list.runs) == 0 {
		return nil
	}
	var tiles g.Group
	for i, r := range list.runs {
		if i < fewRuns || list.whole || needsCare(r) {
			tiles = append(tiles, kit.LinkTile(r.Name, stored.Describe(s.env, r.Item()), play.Link(r.ID), stored.UnsavedTag(r.Unsaved)))
		}
	}
	return h.Section(h.Class("stack"),
		kit.Eyebrow(heading),
		kit.Div("listing", tiles,
			g.If(len(tiles) < len(list.runs), kit.Tap("tile more", func() { list.whole = true }, g.Text("Show all "+kit.Itoa(len(list.runs)))))),
	)
}

// needsCare reports whether a run is damaged or not saved, which must not go unnoticed.
func needsCare(r save.RunInfo) bool { return r.Err != nil || r.Unsaved }
