package kit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Markdown is a user's text, which the page renders. It is nothing if the text is empty.
func Markdown(text string) g.Node {
	return g.If(text != "", Div("markdown", g.Attr("data-markdown"), g.Attr("dir", "auto"), g.Text(text)))
}

// Briefing is what the players are told, with its pictures.
func Briefing(text string, pictures []rule.Picture) g.Node {
	return Div("briefing", Markdown(text), Pictures(pictures))
}

// Loot is the card of a piece of loot, with anything else at its foot.
func Loot(l view.Loot, foot ...g.Node) g.Node {
	return Div("card loot", Eyebrow("Loot: "+l.Name), Markdown(l.Text), Pictures(l.Pictures), gifts(l), g.Group(foot))
}

// Handout is a piece of loot as a reveal shows it, under its name.
func Handout(l view.Loot) g.Node {
	return Div("handout", g.If(l.Text != "" || len(l.Pictures) > 0, Div("paper", Markdown(l.Text), Pictures(l.Pictures))), gifts(l))
}

func gifts(l view.Loot) g.Node {
	return g.If(len(l.Gives) > 0, Div("gifts",
		h.Ul(g.Map(l.Gives, func(gift string) g.Node { return h.Li(g.Text(gift)) })),
		Note("In this job and later ones."),
	))
}
