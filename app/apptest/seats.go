package apptest

import (
	"encoding/json"
	"testing"

	"hackdeck/app/table"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// wire passes every view and input between a table and its run through JSON, as another device would get them.
type wire struct {
	table.Source
	t             testing.TB
	sent, arrived *view.View
}

func (w *wire) Current() *view.View {
	if v := w.Source.Current(); v != w.sent {
		text, err := json.Marshal(v)
		if w.sent = v; err == nil {
			w.arrived, err = view.Decode(systems.All, text)
		}
		if err != nil {
			w.t.Fatalf("a view did not survive JSON: %v", err)
		}
	}
	return w.arrived
}

func (w *wire) Send(revision int, in view.Input) error {
	return w.Source.Send(revision, throughJSON(w.t, in))
}

func (w *wire) Entries(n int) []rule.Entry { return throughJSON(w.t, w.Source.Entries(n)) }

func throughJSON[T any](t testing.TB, sent T) (arrived T) {
	text, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(text, &arrived)
	}
	if err != nil {
		t.Fatal(err)
	}
	return arrived
}

// PassTo passes the phone from the GM's table to a seat, and lifts the curtain.
func (p *Phone) PassTo(seat rule.Seat) *Phone {
	p.t.Helper()
	if seat == rule.GM {
		return p
	}
	tile, person := "Hacker view", "the hacker"
	if seat == rule.Defender {
		tile, person = "Security view", "the security player"
	}
	if p.Tap("GM view"); len(p.Named(tile)) > 0 {
		p.Tap(tile)
	}
	return p.Tap("I am " + person)
}
