package inbox

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/join"
	"hackdeck/app/kit"
	"hackdeck/app/shell"
)

// JoinLink is the fragment of the Join screen. A link to a table goes on from it.
const JoinLink = "#/join"

// Join is a player's way in: back to a table that they have been at, or on to the link that their GM sent.
func Join(env *shell.Env) kit.Screen {
	im := &importer{env: env}
	return kit.ViewFunc(func() g.Node {
		if im.shown != nil {
			return im.shown.View()
		}
		return kit.MainPage(JoinLink, kit.Top("", "Join", "Play at your GM’s table"),
			join.Rejoin(env.Store),
			h.Div(h.ID("result"), h.Class("stack"), g.Iff(im.result != nil, im.result)),
			h.Form(h.Class("card"),
				kit.Div("field",
					h.Label(h.Class("eyebrow"), h.For("pasted"), g.Text("Paste a link")),
					h.Input(h.ID("pasted"), h.Type("text"), h.Value(im.pasted), h.AutoComplete("off"), kit.Code(), kit.OnInput(func(text string) { im.pasted = text })),
				),
				kit.Note("A link to a live table, or a hack to play alone. If your GM shows a QR code, scan it with your phone’s camera."),
				h.Button(h.Class("button primary"), kit.OnTap(im.open), g.Text("Open")),
			),
			kit.Card("Are you the GM?", kit.Prose("Start any run and tap Invite. Your players get a link and a QR code.")),
		)
	})
}
