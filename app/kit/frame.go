// Package kit holds what every screen is built from: the frame that turns a view into HTML and taps back into
// calls, the browser's services, and the shared widgets.
package kit

import (
	"io"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
)

// Event is what the user did to a control.
type Event struct {
	Value string // a field's text, "on" or "" for a checkbox, or a chosen file's bytes
	File  string // the chosen file's name
	Size  int    // the chosen file's size; past MaxFile it is not read, and Value is empty
}

// MaxFile is the largest file that the page reads, in bytes.
const MaxFile = 20 << 20

// Frame is one painting of the app: its HTML, and the handlers that the HTML refers to by number.
type Frame struct {
	strings.Builder
	handlers  []func(Event)
	beforeTap func()
}

// Paint renders a view.
func Paint(view g.Node) *Frame {
	f := new(Frame)
	f.Grow(16 << 10)
	_ = view.Render(f) // a strings.Builder cannot fail
	return f
}

// Handler returns the function behind a data-tap, data-input or data-change attribute, or nil.
func (f *Frame) Handler(n int) func(Event) {
	if n < 0 || n >= len(f.handlers) {
		return nil
	}
	return f.handlers[n]
}

// OnTap calls f when the element is tapped or activated by keyboard.
func OnTap(f func()) g.Node { return listener{"tap", func(Event) { f() }} }

// OnInput calls f at each keystroke in a field, and when a select or checkbox changes.
func OnInput(f func(value string)) g.Node { return listener{"input", func(e Event) { f(e.Value) }} }

// OnChange calls f when a field is left or a file is chosen.
func OnChange(f func(Event)) g.Node { return listener{"change", f} }

// Once marks a button on which the second half of a double tap is ignored, because it would roll again.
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
	handler := l.handler
	if l.event == "tap" {
		handler = func(e Event) {
			if f.beforeTap != nil {
				f.beforeTap()
			}
			l.handler(e)
		}
	}
	f.handlers = append(f.handlers, handler)
	_, err := f.WriteString(` data-` + l.event + `="` + strconv.Itoa(len(f.handlers)-1) + `"`)
	return err
}
