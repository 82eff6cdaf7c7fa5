package app

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
)

const unofficial = "Hackdeck is unofficial. The games that it names are trademarks of their owners, " +
	"who neither made nor endorse it."

func about(env *shell.Env) kit.Screen {
	showLicences := func() {
		if text, err := env.Browser.Fetch("licences.txt"); !env.Failed(err) {
			env.Show("Licences", func() g.Node { return h.Pre(h.Class("licences"), g.Text(text)) })
		}
	}
	return kit.ViewFunc(func() g.Node {
		return kit.Page(kit.Top("#/", "About Hackdeck", "Version "+Version),
			kit.Prose("Hackdeck runs the hacking in a tabletop game. It has no server and no account: "+
				"everything you make stays on this device, unless you share it."),
			kit.Card("Where the rules come from",
				kit.Note("Each system follows rules that others published. The wording, the rulings and the scenarios are our own."),
				g.Map(env.Store.Systems, func(sys *rule.System) g.Node {
					return h.P(h.Strong(g.Text(sys.Name)), g.Text(" plays with "+sys.PlaysWith+". "), kit.Span("detail", "From "+sys.Origin+"."))
				}),
			),
			kit.Card("Unofficial", kit.Prose(unofficial)),
			kit.Tile("Licences", "Of the libraries that Hackdeck is built on", showLicences),
		)
	})
}

// rules is a page of the rule reference, or its contents for "".
func rules(env *shell.Env, name string) kit.Screen {
	if name == "" {
		return kit.ViewFunc(func() g.Node {
			return kit.Page(kit.Top("#/", "Rules", "In our own words"),
				kit.LinkTile("The table", "Odds, dice, secrets and goals", "#/rules/table"),
				g.Map(env.Store.Systems, func(sys *rule.System) g.Node {
					return kit.LinkTile(sys.Name, "Plays with "+sys.PlaysWith, "#/rules/"+sys.ID)
				}),
				kit.LinkTile("3d6 rolls", "Margins, criticals, contests and range", "#/rules/3d6"),
				kit.LinkTile("Custom programs", "What a script can read and do", "#/rules/programs"),
				kit.Note(unofficial),
			)
		})
	}
	title := "Rules"
	if sys := env.Store.Systems.Find(name); sys != nil {
		title, env.Accent = sys.Name+" rules", sys.ID
	}
	page, err := env.RulePage(name)
	body := kit.Div("reference", g.Raw(page))
	if err != nil {
		body = kit.Alert(kit.Sentence(err.Error()))
	}
	return kit.ViewFunc(func() g.Node { return kit.Page(kit.Top("#/rules", title, ""), body) })
}
