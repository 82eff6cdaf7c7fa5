package browser

import (
	"testing"

	"hackdeck/web/relay"
)

// Relay starts a relay on loopback, until the test ends.
func Relay(t testing.TB) *relay.Broker {
	t.Helper()
	broker, err := relay.OnFreePorts()
	if err == nil {
		err = broker.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(broker.Stop)
	return broker
}

// Links are a live table's.
type Links struct{ Players, Watchers, Security string }

// GoLive has the GM go live through some relays, separated by spaces.
func (p *Phone) GoLive(relays string) Links {
	p.t.Helper()
	p.Tap("Invite")
	p.Fill("Relay", relays)
	p.Tap("Go live")
	links := Links{p.Value("Link for players"), p.Value("Link for watchers"), p.Value("Link for security")}
	p.Press("Escape")
	return links
}

// Sit opens a link on another device, and takes the first free seat.
func (p *Phone) Sit(link string, options ...Option) *Phone {
	p.t.Helper()
	player := Open(p.t, link, append(options, On(p.Server))...)
	player.TapOn("[data-seat]")
	player.WaitFor("[role=log]")
	return player
}

// Entries is how long the viewer's journal is.
func (p *Phone) Entries() string {
	p.t.Helper()
	return p.Attr("[role=log]", "data-entries")
}

// Changes does something, and waits until the journals on some devices have all changed.
func Changes(do func(), on ...*Phone) {
	before := make([]string, len(on))
	for i, p := range on {
		before[i] = p.Entries()
	}
	do()
	for i, p := range on {
		p.t.Helper()
		p.WaitFor(`[role=log]:not([data-entries="` + before[i] + `"])`)
	}
}

// Popup taps a button, and returns the window that it opens.
func (p *Phone) Popup(button string, width, height int) *Phone {
	p.t.Helper()
	window := *p
	var err error
	window.Page, err = p.Page.ExpectPopup(func() error { return p.Button(button).Click() })
	p.must(err)
	window.Resize(width, height)
	window.Idle()
	return &window
}

// Resize changes the window's size.
func (p *Phone) Resize(width, height int) {
	p.t.Helper()
	p.must(p.Page.SetViewportSize(width, height))
}
