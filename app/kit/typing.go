package kit

import (
	"maps"
	"strings"
	"unicode/utf8"

	"hackdeck/engine/sheet"
)

// rejection is text that a field would not take.
type rejection struct{ label, text, why string }

// typing is a series of keystrokes in one field. Each is stored if the field takes it, so the 7 of 75 is stored before
// the 75 is refused. A refusal therefore puts back the value from before the first key.
type typing struct {
	path   string
	before string // the field's value before the first key
	text   string // what is in the control after the latest
}

// Valid reports whether every field took what was typed.
func (form *Form) Valid() bool { return len(form.rejected) == 0 }

// Rejected is why the field at a path did not take what was typed, or "".
func (form *Form) Rejected(path string) string { return form.rejected[path].why }

// Reset forgets text that was not taken, for when the data is replaced.
func (form *Form) Reset() { form.forget("") }

// forget drops the text that was not taken in the fields whose paths have a prefix.
func (form *Form) forget(prefix string) {
	form.typing = typing{}
	maps.DeleteFunc(form.rejected, func(path string, _ rejection) bool { return strings.HasPrefix(path, prefix) })
}

// Set gives a field a whole value at once. If the field will not take it, the form shows it with the reason.
func (form *Form) Set(path string, f *sheet.Field, value string) {
	form.typing = typing{}
	form.typed(path, f, value)
	form.typing = typing{}
}

// typed gives a field the text that is now in its control.
func (form *Form) typed(path string, f *sheet.Field, text string) {
	if form.typing.path != path || !oneKeyApart(form.typing.text, text) {
		form.typing = typing{path: path, before: f.Value()}
	}
	form.typing.text = text
	err := f.Set(text)
	if err == nil {
		delete(form.rejected, path)
		form.changed()
		return
	}
	if form.rejected == nil {
		form.rejected = map[string]rejection{}
	}
	form.rejected[path] = rejection{f.Label, text, err.Error()}
	if before := form.typing.before; f.Value() != before && f.Set(before) == nil {
		form.changed()
	}
}

// oneKeyApart reports whether one text is the other with a character added. Anything else, such as a paste, starts
// afresh, so that a paste that is too long does not cost what was typed before it.
func oneKeyApart(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if added, atEnd := strings.CutPrefix(b, a); atEnd { // the usual case, and quick in a long text
		return utf8.RuneCountInString(added) == 1
	}
	same := 0
	for same < len(a) && a[same] == b[same] {
		same++
	}
	return strings.HasSuffix(b, a[same:]) && utf8.RuneCountInString(b) == utf8.RuneCountInString(a)+1
}
