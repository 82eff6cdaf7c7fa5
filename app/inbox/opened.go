package inbox

import (
	"bytes"
	"errors"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// Opened is the screen for a link. Opening one stores nothing and runs nothing.
func Opened(env *shell.Env, fragment string) kit.Screen {
	document, err := link.Open(fragment)
	var screen kit.Screen
	if err == nil {
		screen, err = preview(env, document)
	}
	if err == nil {
		return screen
	}
	return kit.ViewFunc(func() g.Node {
		return kit.Page(kit.Top("#/", "This link does not open", ""),
			kit.Alert(kit.Sentence(err.Error())),
			kit.Note("Nothing on this device has changed."),
			safariNote(env),
			g.If(env.Browser.Device().UpdateReady, kit.Primary("Update Hackdeck", env.Browser.Update)),
			kit.LinkTile("Import", "Paste the whole message, or choose a file", "#/import"),
			kit.LinkTile("Go to the home screen", "", "#/"),
		)
	})
}

// safariNote is for iOS, where every link opens in Safari, even if the app is installed.
func safariNote(env *shell.Env) g.Node {
	device := env.Browser.Device()
	return g.If(device.IOS && !device.Installed, kit.Note(
		"Safari and the Home Screen app keep separate saves. If Hackdeck is on your Home Screen, copy the link and paste it there, under Import."))
}

// preview is the screen for a document that came in a link.
func preview(env *shell.Env, document []byte) (kit.Screen, error) {
	kind, err := format.KindOf(document)
	if err != nil {
		return nil, err
	}
	switch kind {
	case format.KindScenario:
		return newInvitation(env, document)
	case save.KindSolo:
		return soloPreview(env, document)
	case save.KindReport:
		return newReportPage(env, document)
	}
	return nil, errNoPreview
}

var errNoPreview = errors.New("it holds something that this version of Hackdeck does not open from a link")

// invitation previews a scenario that somebody sent. Whoever opens it may yet play it, so it gives nothing away.
type invitation struct {
	env     *shell.Env
	sc      *rule.Scenario
	problem error
	here    save.Arrival
	runs    []save.Item
}

func newInvitation(env *shell.Env, document []byte) (kit.Screen, error) {
	sc, err := format.ReadScenario(env.Store.Systems, document)
	if err != nil {
		return nil, err
	}
	v := &invitation{env: env, sc: sc, problem: format.Playable(env.Store.Systems, sc)}
	v.here, err = env.Store.Whereabouts(sc)
	v.runs, env.Accent = stored.RunsInPlay(env.Store, v.here.ID), sc.System
	return v, err
}

// start keeps the scenario and plays it. Without room to keep it, play goes on, and the table says that it is full.
func (v *invitation) start() {
	sc := *v.sc
	if arrival, err := v.env.Store.Adopt(v.sc); err == nil {
		sc.ID = arrival.ID
	}
	if id := v.untouchedRun(&sc); id != "" {
		v.env.Browser.Go(play.Link(id))
		return
	}
	play.Start(v.env, &sc, view.Settings{})
}

// untouchedRun is a run that an earlier Start made of this very scenario, and in which nothing has happened since.
func (v *invitation) untouchedRun(sc *rule.Scenario) string {
	wanted, _ := format.Encode(sc) // plain data always encodes
	for _, it := range v.runs {
		f, err := v.env.Store.OpenRun(it.ID)
		if err != nil || !f.Untouched() {
			continue
		}
		if played, _ := format.Encode(f.Scenario); bytes.Equal(played, wanted) {
			return it.ID
		}
	}
	return ""
}

// View implements kit.Screen.
func (v *invitation) View() g.Node {
	whereabouts := "Starting it also keeps it in your library."
	switch v.here.Fate {
	case save.Present:
		whereabouts = "You have this scenario already."
	case save.Beside:
		whereabouts = "You have a different version of this scenario. This one will be kept beside it."
	}
	return kit.Page(kit.Top("#/", stored.Titled(v.sc.Name), "Shared scenario"),
		Teaser(v.env, v.sc),
		g.If(v.problem != nil, kit.Div("callout", h.P(g.Text("This is a draft that cannot be played yet. Save it, and finish it in the editor.")))),
		stored.ResumeTiles(v.env, v.runs),
		kit.Note("Start opens the GM’s view, with every secret. "+whereabouts),
		safariNote(v.env),
		kit.Dock(kit.Row(
			kit.Primary("Start", v.start, kit.Once(), g.If(v.problem != nil, h.Disabled())),
			kit.Button("Save to the library", func() { share.Keep(v.env, v.sc) }, kit.Once()),
		)),
	)
}

// Teaser is what a player may know of a scenario before it starts.
func Teaser(env *shell.Env, sc *rule.Scenario) g.Node {
	sys := env.Store.Systems.Find(sc.System)
	var hackers, programs []string
	for i, hacker := range sc.Hackers {
		hackers = append(hackers, hacker.Name)
		for _, p := range sc.Hackers[i].Programs() {
			programs = append(programs, p.Name)
		}
	}
	return g.Group{
		kit.Div("system-head teaser", h.Span(h.Class("emblem"), env.Boards[sys.ID].Icon), kit.Words(sys.Name, sys.Tagline)),
		kit.Briefing(sc.Briefing, sc.Pictures),
		kit.Card("Goal", kit.Prose(kit.Sentence(env.Store.Systems.Find(sc.System).GoalOf(sc).String()))),
		kit.Card("Played by", kit.Prose(strings.Join(hackers, ", ")),
			g.If(len(programs) > 0, kit.Note("With the custom programs: "+strings.Join(programs, ", ")))),
		// Every scenario says this, or it would give away secret ICE.
		kit.Note("A scenario may contain scripts. None runs before Start, and none can reach your data or the network."),
	}
}
