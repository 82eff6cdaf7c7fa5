package screen

import (
	"encoding/json"

	"hackdeck/app/kit"
	"hackdeck/engine/format"
	"hackdeck/engine/view"
)

// message passes between the windows of one browser.
type message struct {
	Kind string `json:"kind"`
	From string `json:"from,omitzero"`
	// Used is when the sender's run was last opened or played there. The screen follows the tab that was used last.
	Used int64           `json:"used,omitzero"`
	View json.RawMessage `json:"view,omitempty"`
}

// The kinds of message.
const (
	opened  = "opened"  // a tab has opened a run, and asks whether there is a screen
	hello   = "hello"   // a screen asks for the view
	showing = "showing" // a tab sends it
	closed  = "closed"  // that tab has left its run
)

func post(browser kit.Browser, m message) {
	text, _ := json.Marshal(m) // plain data always encodes
	browser.Broadcast(string(text))
}

func read(text string) (m message) {
	if json.Unmarshal([]byte(text), &m) != nil {
		return message{}
	}
	return m
}

// Feed sends an open run's view to any table screen in this browser. Until one answers, it works out no view.
type Feed struct {
	browser kit.Browser
	view    func() *view.View
	id      string
	used    int64
	watched bool
}

// NewFeed starts a feed of what shared returns, which everybody at the table may see.
func NewFeed(browser kit.Browser, shared func() *view.View) *Feed {
	post(browser, message{Kind: opened})
	return &Feed{browser: browser, view: shared, id: format.NewID(), used: browser.Now().UnixMilli()}
}

// Heard takes a message from another window.
func (f *Feed) Heard(text string) {
	if read(text).Kind == hello {
		f.watched = true
		f.Update()
	}
}

// Lead is Update after a step that was played in this tab, which makes it the one to follow.
func (f *Feed) Lead() {
	f.used = f.browser.Now().UnixMilli()
	f.Update()
}

// Update sends the view as it now stands.
func (f *Feed) Update() {
	if f.watched {
		text, _ := json.Marshal(f.view().Watching()) // a view is plain data
		post(f.browser, message{Kind: showing, From: f.id, Used: f.used, View: text})
	}
}

// Close tells the screen that the run has been left.
func (f *Feed) Close() {
	if f.watched {
		post(f.browser, message{Kind: closed, From: f.id})
	}
}
