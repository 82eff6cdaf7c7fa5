package kit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// notice is a line that lies over the screen until the next tap.
type notice struct {
	kind, text string // the kind is its class
	button     string
	act        func()
	painted    bool
}

func (e *Env) post(n notice) {
	e.notice = &n
	e.notices++
}

// Tell shows a line of news, which fades by itself.
func (e *Env) Tell(text string) { e.post(notice{kind: "passing", text: text}) }

// Warn shows news that must not be missed, until the next tap.
func (e *Env) Warn(text string) { e.post(notice{kind: "urgent", text: text}) }

// Offer shows news with a button, such as one that undoes what was done, until the next tap.
func (e *Env) Offer(text, button string, act func()) {
	e.post(notice{text: text, button: button, act: act})
}

// Failed shows an error, if there is one, until the next tap, and reports whether there was.
func (e *Env) Failed(err error) bool {
	if err != nil {
		e.post(notice{kind: "failure", text: Sentence(err.Error())})
	}
	return err != nil
}

// Copy puts text on the clipboard, and says done or why not.
func (e *Env) Copy(text, done string) {
	if e.Browser.Copy(text) != nil {
		e.Warn("This browser won’t let the app copy. Select the text and copy it yourself.")
		return
	}
	e.Tell(done)
}

func (e *Env) noticeView() g.Node {
	n := e.notice
	if n == nil {
		return nil
	}
	n.painted = true
	role := "status"
	if n.kind == "failure" {
		role = "alert"
	}
	// With an ID of its own, each notice is a new element, and does not inherit the last one's fading.
	return h.Div(h.ID("notice-"+Itoa(e.notices)), h.Class("notice "+n.kind), h.Role(role),
		h.P(g.Text(n.text)),
		g.If(n.act != nil, Button(n.button, n.act)),
		IconButton("Dismiss", IconClose, func() {}),
	)
}
