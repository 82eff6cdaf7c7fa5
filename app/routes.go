package app

import (
	"strings"

	g "maragu.dev/gomponents"

	"hackdeck/app/edit"
	"hackdeck/app/inbox"
	"hackdeck/app/join"
	"hackdeck/app/kit"
	"hackdeck/app/library"
	"hackdeck/app/play"
	"hackdeck/app/programs"
	"hackdeck/app/quick"
	"hackdeck/app/scenario"
	"hackdeck/app/screen"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/app/target"
	"hackdeck/app/tutorial"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/live"
	"hackdeck/engine/save"
)

// split reads a fragment of the form "#/page/rest?query".
func split(fragment string) (page, rest string) {
	path, _, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	page, rest, _ = strings.Cut(strings.Trim(path, "/"), "/")
	return strings.ToLower(page), rest
}

// guarded is the screen for a fragment, or the curtain while somebody other than the GM may be looking.
func guarded(env *shell.Env, fragment string) kit.Screen {
	if play.Hidden(env, fragment) && !forPlayers(env, fragment) {
		return play.Curtain(env, fragment)
	}
	return route(env, fragment)
}

// forPlayers reports whether an address is one that the curtain leaves alone: the table screen, a join link,
// or a solo link and its run.
func forPlayers(env *shell.Env, fragment string) bool {
	switch page, rest := split(fragment); page {
	case "screen":
		return true
	case "join":
		return fragment != inbox.JoinLink // which lists the tables that this device has been at
	case "run":
		return env.Store.IsSolo(rest)
	}
	document, _ := link.Open(fragment)
	kind, _ := format.KindOf(document)
	return kind == save.KindSolo
}

// route is the screen for a fragment.
func route(env *shell.Env, fragment string) kit.Screen {
	if q, ok := link.ReadQuick(fragment); ok {
		if sys := env.Store.Systems.Find(q.System); sys != nil {
			return quick.NewQuick(env, sys, q.Pairs)
		}
	}
	switch page, rest := split(fragment); page {
	case "":
		return newHome(env)
	case "run":
		return play.Open(env, rest)
	case "screen":
		return screen.Open(env.Env, env.Store.Systems)
	case "start":
		return tutorial.Open(env)
	case "scenarios":
		return scenarios(env)
	case "settings":
		return newSettings(env)
	case "join":
		if fragment == inbox.JoinLink {
			return inbox.Join(env)
		}
		return join.Open(join.Config{Env: env.Env, Net: env.Net, Notes: env.Store, Systems: env.Store.Systems, Version: Version}, fragment)
	case "programs":
		return programs.New(env)
	case "program":
		return programs.Page(env, rest)
	case "library":
		return library.Library(env)
	case "scenario":
		if id, editing := strings.CutSuffix(rest, "/edit"); editing {
			return edit.Editor(env, id)
		}
		return scenario.Scenario(env, rest)
	case "hacker":
		return edit.Hacker(env, rest)
	case "target":
		if id, editing := strings.CutSuffix(rest, "/edit"); editing {
			return edit.Target(env, id)
		}
		return target.Page(env, rest)
	case "import":
		return inbox.Import(env)
	case "open":
		return inbox.Opened(env, fragment)
	case "generate":
		return simulate.NewGenerator(env, rest)
	case "rules":
		return rules(env, rest)
	case "about":
		return about(env)
	}
	if l, err := live.FindLink(fragment); err == nil {
		env.Browser.Replace(l.Fragment()) // percent-encoded on the way
	}
	if _, err := link.Open(fragment); err != link.ErrNone {
		return inbox.Opened(env, fragment) // percent-encoded on the way
	}
	return kit.ViewFunc(func() g.Node {
		return kit.Page(kit.Top("#/", "No such page", ""),
			kit.Alert("This link leads nowhere in this version of Hackdeck. It may have been cut short."),
			kit.LinkTile("Go to the home screen", "", "#/"),
		)
	})
}
