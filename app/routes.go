package app

import (
	"strings"

	g "maragu.dev/gomponents"

	"hackdeck/app/edit"
	"hackdeck/app/inbox"
	"hackdeck/app/kit"
	"hackdeck/app/library"
	"hackdeck/app/programs"
	"hackdeck/app/quick"
	"hackdeck/app/scenario"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/app/table"
	"hackdeck/engine/link"
)

// route is the screen for a fragment of the form "#/page/rest?query".
func route(env *shell.Env, fragment string) kit.Screen {
	if q, ok := link.ReadQuick(fragment); ok {
		if sys := env.Store.Systems.Find(q.System); sys != nil {
			return quick.NewQuick(env, sys, q.Pairs)
		}
	}
	path, _, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	page, rest, _ := strings.Cut(strings.Trim(path, "/"), "/")
	switch strings.ToLower(page) {
	case "":
		return newHome(env)
	case "run":
		return table.Open(env, rest)
	case "programs":
		return programs.NewDraftPage(env)
	case "library":
		return library.Library(env)
	case "scenario":
		if id, editing := strings.CutSuffix(rest, "/edit"); editing {
			return edit.Editor(env, id)
		}
		return scenario.Scenario(env, rest)
	case "hacker":
		return edit.Hacker(env, rest)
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
