package kit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Screen is one page of the app. View draws its state, and changes nothing that the user could notice.
type Screen interface {
	View() g.Node
}

// Watcher is a Screen that keeps up with other tabs.
type Watcher interface {
	StorageChanged()
}

// Listener is a Screen that hears what the app's other windows Broadcast.
type Listener interface {
	Heard(message string)
}

// Leaver is a Screen that has something to stop when the user moves on.
type Leaver interface {
	Leave()
}

// ViewFunc is a Screen with no state of its own.
type ViewFunc func() g.Node

// View implements Screen.
func (f ViewFunc) View() g.Node { return f() }

// Env is what all screens share: the world outside, and the sheets and the notice that lie over whichever is showing.
type Env struct {
	Browser Browser
	Boards  map[string]Board // by system ID
	// TermLists gives the terms of art that a system uses.
	TermLists func(system string) []TermList

	// Accent is the ID of the system whose colour the screen takes, if any. It is cleared between screens.
	Accent string

	sheets []panel
	shown  int // how many sheets there have been
	notice *notice
	pages  map[string]string // of the rule reference, once fetched

	notices    int                 // how many there have been
	glossaries map[string]glossary // by system ID, once read

	fragment   string  // the screen's address
	forms      formSet // those that the screen has drawn
	staying    bool    // the next change of address is the screen's own, and opens nothing
	discarding bool    // the user has agreed to lose what is not saved

	gesture  int
	typingIn int // the handler that had the last event, if that was a keystroke; otherwise -1
}

type panel struct {
	id    string
	title string
	body  func() g.Node
	forms formSet // those that its body has drawn
}

// Show slides a sheet up over the screen, and over any sheet that is already there. body is called at each paint.
func (e *Env) Show(title string, body func() g.Node) {
	e.shown++
	e.sheets = append(e.sheets, panel{"sheet-" + Itoa(e.shown), title, body, formSet{}})
}

// Close takes the top sheet away. It asks first if a field on it holds text that was refused.
func (e *Env) Close() { e.closeFrom(len(e.sheets)-1, formSet.refusal) }

// CloseAll takes every sheet away, without asking.
func (e *Env) CloseAll() { e.sheets = nil }

// Covered reports whether a sheet lies over the screen.
func (e *Env) Covered() bool { return len(e.sheets) > 0 }

// Confirm asks before doing something drastic. Any attributes go on the button that goes ahead.
func (e *Env) Confirm(title, warning, button string, act func(), attrs ...g.Node) {
	e.Show(title, func() g.Node {
		return Stack(
			h.P(h.Class("callout danger"), g.Text(warning)),
			Primary(button, func() { e.Close(); act() }, Once(), g.Group(attrs)),
			Button("Cancel", e.Close),
		)
	})
}

// Moving clears what belongs to the screen that is being left. A notice that nobody has seen yet is for the next.
func (e *Env) Moving() {
	e.sheets, e.forms, e.Accent = nil, formSet{}, ""
	if e.notice != nil && e.notice.painted {
		e.notice = nil
	}
}

// Paint draws a screen with whatever lies over it.
func (e *Env) Paint(screen Screen) *Frame {
	view := screen.View()
	var sheet g.Node
	if e.Covered() {
		sheet = e.sheet(e.sheets[len(e.sheets)-1])
	}
	f := e.paint(h.Div(h.Class("app system-"+e.Accent), g.If(e.AtRisk(screen) != "", g.Attr("data-unsaved")),
		h.Div(h.ID("screen"), g.If(e.Covered(), g.Attr("inert")), collecting(e.forms, view)),
		sheet,
		g.If(!e.Covered(), e.noticeView()),
	))
	f.before = e.beforeEvent
	return f
}

// Gesture is a number that rises with each thing that the user does. The keystrokes in one field are one gesture.
func (e *Env) Gesture() int { return e.gesture }

func (e *Env) beforeEvent(event string, handler int) {
	if event != "input" {
		handler = -1
	}
	if handler < 0 || handler != e.typingIn {
		e.gesture++
	}
	e.typingIn = handler
	if event == "tap" {
		e.notice = nil
	}
}

func (e *Env) sheet(p panel) g.Node {
	return h.Div(h.ID("veil"),
		h.Div(h.Class("backdrop"), OnTap(func() { e.closeFrom(0, formSet.loss) }), Once()),
		h.Div(h.Class("sheet"), h.Role("dialog"), h.Aria("modal", "true"), h.Aria("labelledby", "sheet-title"),
			h.Div(h.Class("sheet-head"),
				h.H2(h.ID("sheet-title"), g.Text(p.title)),
				IconButton("Close", IconClose, func() { e.closeFrom(len(e.sheets)-1, formSet.loss) }, g.Attr("data-close")),
			),
			// The ID gives each sheet a scroll position of its own.
			h.Div(h.ID(p.id), h.Class("sheet-body"), h.TabIndex("0"), collecting(p.forms, p.body())),
			e.noticeView(),
		),
	)
}

// Sentence gives an error's words a capital and a full stop.
func Sentence(words string) string {
	if words == "" {
		return ""
	}
	if last := words[len(words)-1]; last != '.' && last != '?' && last != '!' {
		words += "."
	}
	return capital(words)
}
