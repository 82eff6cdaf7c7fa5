// Package share is the ways out of the app: links, QR codes and files. The table and the library both use it.
package share

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// Parcel is a document that is ready to be sent, as a link, a QR code or a file.
type Parcel struct {
	env        *shell.Env
	name, kind string
	document   []byte
	pictures   []string // those that it names, which only its file holds
	link, qr   string   // either is empty if the document is too large for it
}

// Pack makes a parcel of a document. The name titles it, and with the kind names its file.
func Pack(env *shell.Env, name, kind string, document []byte) *Parcel {
	p := &Parcel{env: env, name: name, kind: kind, document: document, pictures: format.PicturesIn(document)}
	if fragment, err := link.Fragment(document); err == nil {
		p.link = env.Browser.Address() + fragment
		p.qr, _ = link.QR(p.link) // the view says why there is none
	}
	return p
}

// View implements kit.Screen.
func (p *Parcel) View() g.Node {
	file := kit.Button("Save as a file", p.save)
	if p.link == "" {
		return kit.Stack(kit.Div("callout", h.P(g.Text("This is too large for a link. Send it as a file."))), file)
	}
	return kit.Stack(
		g.If(p.qr != "", h.Div(h.Class("qr"), h.Role("img"), h.Aria("label", "QR code"), g.Raw(p.qr))),
		g.If(len(p.pictures) > 0, kit.Div("callout", h.P(g.Text("A link leaves the pictures out. Send the file to include them.")))),
		g.If(len(p.link) > link.MaxChat, kit.Div("callout", h.P(g.Text(fmt.Sprintf(
			"At %d characters, this link is too long for a chat message or a readable QR code. Send the file instead.", len(p.link)))))),
		kit.Div("field",
			h.Label(h.For("link"), g.Text("Link")),
			h.Input(h.ID("link"), h.Type("text"), h.ReadOnly(), h.Value(p.link), kit.Code()),
		),
		kit.Row(
			kit.Primary("Copy the link", func() { p.env.Copy(p.link, "Link copied.") }),
			g.If(p.env.Browser.Device().CanShare, kit.Button("Send with…", func() { p.env.Browser.Share(p.name, p.link) })),
			file,
		),
	)
}

// save hands over the file. One that passes through a player's hands is packed, so that a glance spoils nothing.
func (p *Parcel) save() {
	file, err := save.Indent(p.document), error(nil)
	if p.kind == save.KindSolo || p.kind == save.KindReport {
		file, err = format.Pack(p.kind, p.document)
	}
	if !p.env.Failed(err) {
		download(p.env, fileName(p.name, p.kind), file, p.pictures)
	}
}

// Scenario opens the Share sheet of a scenario, with more tiles under it. Only a GM may be shown it.
func Scenario(env *shell.Env, sc *rule.Scenario, more ...g.Node) { scenario(env, sc, nil, more...) }

// scenario is Scenario, with the modifiers that a solo link starts with.
func scenario(env *shell.Env, sc *rule.Scenario, modifiers []view.Modifier, more ...g.Node) {
	document, err := format.ScenarioDocument(env.Store.Systems, sc)
	if env.Failed(err) {
		return
	}
	parcel := Pack(env, sc.Name, format.KindScenario, document)
	toHacker := kit.Note("This draft cannot be played yet, so it cannot go to a player.")
	if format.Playable(env.Store.Systems, sc) == nil {
		toHacker = g.Group{SoloTile(env, sc, modifiers...), kit.Eyebrow("Or share the scenario itself")}
	}
	env.Show("Share", func() g.Node {
		return kit.Stack(
			toHacker,
			kit.Note("For another GM, or your other device. It holds the whole scenario, with its notes and secrets."),
			parcel.View(),
			g.Group(more),
		)
	})
}

// Run opens the table's Share sheet. A player is offered the journal as they have seen it, and nothing of the GM's.
func Run(env *shell.Env, f *save.RunFile, seat rule.Seat) {
	if f.Settings.Solo {
		Report(env, f)
		return
	}
	if seat != rule.GM {
		env.Show("Share", func() g.Node {
			return kit.Stack(
				journalTile(env, f, seat, "Export the journal", "As Markdown, with what you have seen"),
				kit.Note("The scenario’s link holds its secrets, so it is shared from the GM view."),
			)
		})
		return
	}
	scenario(env, f.Scenario, f.StandingModifiers(),
		kit.Tile("Keep as a scenario", "Put it in the library, to edit and play again", func() { Keep(env, f.Scenario) }),
		journalTile(env, f, rule.GM, "Export the journal", "As Markdown, with notes and secrets"),
		journalTile(env, f, rule.Hacker, "Export the players’ journal", "As Markdown, with only what the hacker saw"),
		kit.Tile("Export the run", "To play on from here on another device", func() { Export(env, format.KindRun, f.ID, f.Name) }),
	)
}

func journalTile(env *shell.Env, f *save.RunFile, seat rule.Seat, title, detail string) g.Node {
	return kit.Tile(title, detail, func() {
		kind := "journal"
		if seat == rule.GM {
			kind = "gm-journal"
		}
		env.Failed(env.Browser.Download(fileName(f.Name, kind)+".md", "text/markdown", kit.Isolated(f.Markdown(seat))))
	})
}

// Keep puts a scenario in the library, unless it is there already, and goes to its page.
func Keep(env *shell.Env, sc *rule.Scenario) {
	if arrival, err := env.Store.KeepScenario(sc); !env.Failed(err) {
		env.Browser.Persist()
		env.Tell(Fate(arrival))
		env.Browser.Go("#/scenario/" + arrival.ID)
	}
}

// Fate says what became of something that was brought into the library.
func Fate(a save.Arrival) string {
	switch a.Fate {
	case save.Present:
		return "You already had it."
	case save.Beside:
		return "You had a different version, so now you have both."
	}
	return "Added to your library."
}
