package apptest

import "hackdeck/app/kit"

// Type replaces the text of the field with a label, one key at a time.
func (p *Phone) Type(label, text string) *Phone {
	p.t.Helper()
	for i, key := range text {
		p.Fill(label, text[:i]+string(key))
	}
	return p
}

// Blur takes the focus from the field with a label, which ends the typing in it.
func (p *Phone) Blur(label string) *Phone {
	p.t.Helper()
	return p.fire(p.Field(label), "data-change", kit.Event{})
}
