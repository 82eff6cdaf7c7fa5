package kit

import (
	"io"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Editor is a Screen that stores what is typed on it. To leave it asks first if a change is not stored, or if one of
// its fields holds text that was refused.
type Editor interface {
	// Unsaved is why the latest change is not stored, or nil.
	Unsaved() error
}

// formSet is the forms of a screen or a sheet, by their IDs. A form joins as it is drawn, so that no caller can forget
// to have it guarded, and stays when it goes out of sight.
type formSet map[string]*Form

// enrolment is an attribute that writes nothing, and adds a form to the set that the frame is collecting.
type enrolment struct{ form *Form }

func (enrolment) Type() g.NodeType { return g.AttributeType }

func (e enrolment) Render(w io.Writer) error {
	if f, ok := w.(*Frame); ok && f.forms != nil {
		f.forms[e.form.ID] = e.form
	}
	return nil
}

// collecting draws a view, and adds its forms to a set.
func collecting(forms formSet, view g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		w.(*Frame).forms = forms
		return g.Group{view}.Render(w) // a group, since the view may be nil
	})
}

// refusal names a field that holds refused text, or is "".
func (forms formSet) refusal() string {
	for _, id := range slices.Sorted(maps.Keys(forms)) {
		if rejected := forms[id].rejected; len(rejected) > 0 {
			r := rejected[slices.Min(slices.Collect(maps.Keys(rejected)))]
			return Sentence("“" + r.label + "” is not saved: it " + r.why)
		}
	}
	return ""
}

// loss says what would be lost if the forms were dismissed, or is "".
func (forms formSet) loss() string {
	if refusal := forms.refusal(); refusal != "" {
		return refusal
	}
	for _, form := range forms {
		if form.Draft && form.edited {
			return "Your changes have not been applied."
		}
	}
	return ""
}

// closeFrom takes away the sheet at a depth and those over it. It asks first if one of them has something to lose.
func (e *Env) closeFrom(depth int, loss func(formSet) string) {
	depth = max(depth, 0)
	if e.asking() {
		depth = len(e.sheets) - 1 // to dismiss the question is to keep editing
	}
	closeThem := func() { e.sheets = e.sheets[:depth] }
	for _, p := range e.sheets[depth:] {
		if words := loss(p.forms); words != "" {
			e.askBeforeLosing(words, closeThem)
			return
		}
	}
	closeThem()
}

// AtRisk says what would be lost by leaving a screen, or is "".
func (e *Env) AtRisk(screen Screen) string {
	for _, p := range e.sheets {
		if words := p.forms.loss(); words != "" {
			return words
		}
	}
	editor, ok := screen.(Editor)
	if !ok {
		return ""
	}
	if err := editor.Unsaved(); err != nil {
		return Sentence("your latest changes are not saved: " + err.Error())
	}
	return e.forms.refusal()
}

// MayOpen reports whether the app may leave a screen for a fragment. The address has changed by then, so if there is
// something to lose it is put back, and the user is asked.
func (e *Env) MayOpen(from Screen, fragment string) bool {
	if e.staying {
		e.staying = false
		return false
	}
	if words := e.AtRisk(from); words != "" && !e.discarding {
		if e.staying = fragment != e.fragment; e.staying {
			e.Browser.Go(e.fragment)
			e.askBeforeLosing(words, func() {
				e.discarding = true
				e.Browser.Go(fragment)
			})
		}
		return false
	}
	e.fragment, e.discarding = fragment, false
	return true
}

// Readdress gives the screen a new address, and leaves it as it is.
func (e *Env) Readdress(fragment string) {
	e.fragment, e.staying = fragment, true
	e.Browser.Replace(fragment)
}

const askTitle = "Discard your changes?"

func (e *Env) asking() bool { return e.Covered() && e.sheets[len(e.sheets)-1].title == askTitle }

func (e *Env) askBeforeLosing(words string, discard func()) {
	if e.asking() {
		e.Close()
	}
	e.Show(askTitle, func() g.Node {
		return Stack(
			h.P(h.Class("callout danger"), g.Text(words)),
			Primary("Keep editing", e.Close),
			Tap("button danger", discard, g.Text("Discard")),
		)
	})
}
