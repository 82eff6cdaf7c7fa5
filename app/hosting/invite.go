package hosting

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/engine/link"
	"hackdeck/engine/live"
	"hackdeck/engine/view"
)

// Scene is what the table's sheet and cards need from the screen that shows them.
type Scene struct {
	// View is the GM's current view.
	View func() *view.View
	// Offline is the ways to play on with no relay.
	Offline func() g.Node
}

// invitation is the Invite sheet.
type invitation struct {
	*Table
	scene   Scene
	relays  string // as typed
	problem error
	shown   live.Role // whose QR code is on show
	codes   map[string]string
}

// Invite opens the sheet from which the GM goes live and hands out links.
func (t *Table) Invite(scene Scene) {
	i := &invitation{Table: t, scene: scene, relays: strings.Join(t.relayList(), " "), codes: map[string]string{}}
	t.env.Show("Invite the table", i.draw)
}

func (t *Table) relayList() []string {
	if len(t.kept.Relays) == 0 {
		return t.net.DefaultRelays()
	}
	return t.kept.Relays
}

func (i *invitation) draw() g.Node {
	var body g.Node
	switch {
	case i.net.Crypto() == nil:
		body = kit.Alert(kit.Sentence(relay.ErrNoCrypto.Error()))
	case i.host != nil:
		body = i.links()
	case i.Live():
		body = i.elsewhere()
	default:
		body = i.form()
	}
	return kit.Stack(body, kit.Eyebrow("With no internet"), i.scene.Offline())
}

func (i *invitation) form() g.Node {
	return h.Form(h.Class("stack"),
		h.P(g.Text("Players join on their own phones. A relay server passes their moves on: "+
			"it sees internet addresses and sealed messages, never the game.")),
		kit.Div("field",
			h.Label(h.For("relay"), g.Text("Relay")),
			h.Input(h.ID("relay"), h.Type("text"), h.Value(i.relays), h.AutoComplete("off"), kit.Code(), h.Aria("describedby", "relay-about"),
				kit.OnInput(func(text string) { i.relays, i.problem = text, nil })),
			h.Div(h.ID("relay-about"), kit.Note("One or more addresses, separated by spaces. Any one of them is enough.")),
		),
		g.Iff(i.problem != nil, func() g.Node { return kit.Alert(kit.Sentence(i.problem.Error())) }),
		h.Button(h.Class("button primary"), kit.OnTap(i.start), kit.Once(), g.Text("Go live")),
	)
}

func (i *invitation) start() {
	relays, err := live.ParseRelays(i.relays)
	if i.problem = err; err == nil && len(relays) == 0 {
		// Falling back on the defaults would connect to somewhere that the GM has just struck out.
		i.problem = errNoRelay
	}
	if i.problem == nil {
		i.problem = i.goLive(relays, false)
	}
}

func (t *Table) elsewhere() g.Node {
	if t.resuming {
		return kit.Note("Going live again…")
	}
	takeOver := func() { t.env.Failed(t.goLive(t.relayList(), true)) }
	return kit.Div("callout", h.P(g.Text("Another tab is hosting this table.")), kit.Button("Host it here", takeOver, kit.Once()))
}

var audiences = [live.Roles]struct{ name, about string }{
	live.Players:  {"players", "Each picks a hacker to play, and sees what the hackers know."},
	live.Watchers: {"watchers", "The table screen, for any device, an iframe or a streaming overlay."},
	live.Security: {"security", "For the player who defends the target, in a system that has that seat."},
}

func (i *invitation) links() g.Node {
	var cards g.Group
	for role := range live.Roles {
		cards = append(cards, i.linkCard(role))
	}
	replace := func() {
		i.env.Confirm("Make new links?", "The old links stop working, and everybody has to join again.", "Make new links", i.replaceLinks)
	}
	return g.Group{
		i.trouble(),
		cards[live.Players],
		i.roster(i.scene.View(), true),
		cards[live.Watchers:],
		kit.Note("These links stay the same from run to run and from week to week."),
		kit.Row(kit.Button("New links", replace), kit.Tap("button danger", i.stop, kit.Once(), g.Text("Stop the live table"))),
	}
}

func (i *invitation) linkCard(role live.Role) g.Node {
	name, address := audiences[role].name, i.env.Browser.Address()+i.link(role).Fragment()
	if i.shown == role && i.codes[address] == "" {
		i.codes[address], _ = link.QR(address) // a very long list of relays leaves only the link
	}
	return kit.Div("card",
		g.If(i.shown == role, h.Div(h.Class("qr"), h.Role("img"), h.Aria("label", "QR code for "+name), g.Raw(i.codes[address]))),
		kit.Div("field",
			h.Label(h.For("link-"+name), g.Text("Link for "+name)),
			h.Input(h.ID("link-"+name), h.Type("text"), h.ReadOnly(), h.Value(address), kit.Code()),
			kit.Note(audiences[role].about),
		),
		kit.Row(
			kit.Button("Copy", func() { i.env.Copy(address, "Link copied.") }, h.Aria("label", "Copy the link for "+name)),
			g.If(i.env.Browser.Device().CanShare,
				kit.Button("Send", func() { i.env.Browser.Share("Join my table", address) }, h.Aria("label", "Send the link for "+name))),
			g.If(i.shown != role, kit.Button("QR code", func() { i.shown = role }, h.Aria("label", "Show the QR code for "+name))),
		),
	)
}
