package app

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/content"
	"hackdeck/engine/rule"
)

// readyToPlay is the home screen's list of a system's scenarios, and its ways to make one.
func readyToPlay(sys *rule.System) g.Node {
	const few = 3
	titles := content.Titles(sys)
	return g.Group{
		h.Section(h.Class("stack"),
			kit.Eyebrow("Ready to play"),
			kit.Div("listing", bundled(sys, titles[:min(len(titles), few)]), h.A(h.Class("tile more"), h.Href("#/scenarios"), g.Text("All scenarios"))),
		),
		h.Section(h.Class("stack"), kit.Eyebrow("Make your own"), makers(sys)),
	}
}

// scenarios is every system's bundled scenarios.
func scenarios(env *shell.Env) kit.Screen {
	shelf := func(sys *rule.System) g.Node {
		return h.Section(h.Class("stack system-"+sys.ID),
			kit.Div("system-head",
				h.Span(h.Class("emblem"), env.Boards[sys.ID].Icon),
				kit.Div("heading", h.H2(g.Text(sys.Name)), h.P(g.Text("For "+sys.PlaysWith))),
			),
			kit.Div("listing", bundled(sys, content.Titles(sys))),
			makers(sys),
		)
	}
	return kit.ViewFunc(func() g.Node {
		return kit.Div("scenarios", kit.Page(kit.Top("#/", "All scenarios", "Your own are in the library"),
			kit.Div("systems", g.Map(env.Store.Systems, shelf)),
			kit.Note(unofficial),
		))
	})
}

// bundled links to some of a system's scenarios, and to its campaign.
func bundled(sys *rule.System, titles []content.Title) g.Node {
	var tiles g.Group
	for _, t := range titles {
		tiles = append(tiles, kit.LinkTile(t.Name, "Won in "+kit.Percent(t.Estimate.Chance())+" of simulated runs", "#/scenario/"+t.ID,
			g.Text(" "), kit.Tag(kit.Plain, t.Estimate.Difficulty().Name)))
	}
	for _, c := range content.Campaigns() {
		if c.System == sys.ID {
			tiles = append(tiles, kit.LinkTile(c.Name, rule.Count(len(c.Jobs), "job", "jobs")+" at a target that remembers", "#/target/"+c.Target,
				g.Text(" "), kit.Tag(kit.Plain, "campaign")))
		}
	}
	return tiles
}

func makers(sys *rule.System) g.Node {
	maker := func(name, detail, page string) g.Node {
		return h.A(h.Class("tile"), h.Href("#/"+page+"/"+sys.ID), h.Aria("label", name+": "+sys.Name), described(name, detail))
	}
	return kit.Div("makers", maker("Quick start", "From a few numbers", "quick"), maker("Generate", "To fit your hacker", "generate"))
}

// described is kit.Words for a control whose detail is its description, and no part of its name.
func described(title, detail string) g.Node {
	return g.Group{h.Aria("description", detail),
		h.Span(h.Class("words"), kit.Span("title", title), h.Span(h.Class("detail"), h.Aria("hidden", "true"), h.Data("says", detail)))}
}
