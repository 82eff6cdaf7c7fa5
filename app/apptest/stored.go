package apptest

import (
	"slices"

	"hackdeck/engine/save"
)

// Stored lists the store's items of one kind.
func (p *Phone) Stored(kind string) []save.Item { return p.App.Env.Store.List(kind) }

// Holds checks the names of the store's items of one kind, latest first.
func (p *Phone) Holds(kind string, want ...string) *Phone {
	p.t.Helper()
	var got []string
	for _, it := range p.Stored(kind) {
		got = append(got, it.Name)
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("the %ss are %q, want %q", kind, got, want)
	}
	return p
}
