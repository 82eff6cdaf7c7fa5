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
		return kit.Page(kit.Top("#/settings", "About Hackdeck", "Version "+Version),
			kit.Prose("Hackdeck runs the hacking in a tabletop game. It has no server and no account: "+
				"everything you make stays on this device, unless you share it."),
			kit.Card("Where the rules come from",
				kit.Note("Each system follows rules that others published. The wording, the rulings and the scenarios are our own."),
				g.Map(env.Store.Systems, func(sys *rule.System) g.Node {
					return h.P(h.Strong(g.Text(sys.Name)), g.Text(" plays with "+sys.PlaysWith+". "), kit.Span("detail", "From "+sys.Origin+"."))
				}),
			),
			kit.Card("Unofficial", kit.Prose(unofficial)),
			kit.Tile("Licences", "For the libraries and typefaces that Hackdeck uses", showLicences),
		)
	})
}

// rules is a page of the rule reference, or its contents for "".
func rules(env *shell.Env, name string) kit.Screen {
	if name == "" {
		return kit.ViewFunc(func() g.Node {
			return kit.MainPage("#/rules", kit.Top("", "Rules", "In our own words"),
				kit.Div("listing", startHere(env), kit.LinkTile("The table", "Odds, dice, secrets and goals", "#/rules/table")),
				kit.Eyebrow("The five systems"),
				kit.Div("listing", g.Map(env.Store.Systems, func(sys *rule.System) g.Node {
					return h.A(h.Class("tile system-"+sys.ID), h.Href("#/rules/"+sys.ID),
						h.Span(h.Class("emblem"), env.Boards[sys.ID].Icon), kit.Words(sys.Name, "For "+sys.PlaysWith), kit.IconNext)
				})),
				kit.Eyebrow("Reference"),
				kit.Div("listing",
					kit.LinkTile("3d6 rolls", "Margins, criticals, contests and range", "#/rules/3d6"),
					kit.LinkTile("Custom programs", "What a script can read and do", "#/rules/programs"),
				),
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
