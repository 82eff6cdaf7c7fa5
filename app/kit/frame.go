// Package kit holds what every screen is built from: the frame that turns a view into HTML and taps back into
// calls, the browser's services, and the shared widgets.
package kit

import (
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
)

// Event is what the user did to a control.
type Event struct {
	Value string // a field's text, "on" or "" for a checkbox, or a chosen file's bytes
	File  string // the chosen file's name
	Size  int    // the chosen file's size; past its limit it is not read, and Value is empty

	// Picture stores a picture made from the chosen file, and returns its name.
	Picture func() (name string, err error)
}

// Frame is one painting of the app: its HTML, and the handlers that the HTML refers to by number.
type Frame struct {
	strings.Builder
	handlers map[int]func(Event)
	next     int // the number of the next handler

	before func(event string, handler int) // if set, called before every handler
	forms  formSet                         // if set, collects the forms as they are drawn
	env    *Env                            // explains terms of art
}

// Paint renders a view.
func Paint(view g.Node) *Frame { return new(Env).paint(view) }

func (e *Env) paint(view g.Node) *Frame {
	f := &Frame{env: e, handlers: make(map[int]func(Event), 64)}
	f.Grow(16 << 10)
	_ = view.Render(f) // a strings.Builder cannot fail
	return f
}

// String is the frame's HTML.
func (f *Frame) String() string { return isolatedHTML(f.Builder.String()) }

// Handler returns the function behind a data-tap, data-input or data-change attribute, or nil.
func (f *Frame) Handler(n int) func(Event) { return f.handlers[n] }

// Steady is an element that is often the same as in the last frame. The page then neither parses nor compares it.
// It must hold no field, and no other Steady.
func Steady(tag, id string, children ...g.Node) g.Node {
	element := g.El(tag, g.Attr("id", id), g.Group(children))
	return g.NodeFunc(func(w io.Writer) error {
		f, ok := w.(*Frame)
		if !ok {
			return element.Render(w)
		}
		// Its handlers are numbered from its ID, so that its text does not change with what comes before it.
		outside := f.next
		f.next = int(crc32.ChecksumIEEE([]byte(id))) + 1<<20
		f.WriteString("<!--steady-->")
		err := element.Render(f)
		f.WriteString("<!--/steady-->")
		f.next = outside
		return err
	})
}

// OnTap calls f when the element is tapped or activated by keyboard.
func OnTap(f func()) g.Node { return listener{"tap", func(Event) { f() }} }

// OnInput calls f at each keystroke in a field, and when a select or checkbox changes.
func OnInput(f func(value string)) g.Node { return listener{"input", func(e Event) { f(e.Value) }} }

// OnChange calls f when a field is left or a file is chosen.
func OnChange(f func(Event)) g.Node { return listener{"change", f} }

// Once marks a button on which the second half of a double tap is ignored, because it would act again.
func Once() g.Node { return g.Attr("data-once") }

type listener struct {
	event   string
	handler func(Event)
}

func (listener) Type() g.NodeType { return g.AttributeType }

func (l listener) Render(w io.Writer) error {
	f, ok := w.(*Frame)
	if !ok {
		return nil // rendered for paper or a file, where nothing can be tapped
	}
	for f.handlers[f.next] != nil {
		f.next++
	}
	n := f.next
	f.handlers[n] = func(e Event) {
		if f.before != nil {
			f.before(l.event, n)
		}
		l.handler(e)
	}
	_, err := f.WriteString(` data-` + l.event + `="` + strconv.Itoa(n) + `"`)
	return err
}
