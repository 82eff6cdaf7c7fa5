package kit_test

import (
	"testing"

	g "maragu.dev/gomponents"

	"hackdeck/app/apptest"
	"hackdeck/app/kit"
	"hackdeck/engine/sheet"
)

// dial is the data of a small form.
type dial struct {
	yards int
	notes string
	form  kit.Form
}

func (d *dial) View() g.Node {
	s := new(sheet.Sheet)
	s.Number("yards", "Yards", &d.yards, 0, 60)
	s.Text("notes", "Notes", &d.notes)
	return d.form.View(s)
}

// show opens a sheet with the dial and a Done button.
func (d *dial) show(t *testing.T) *apptest.Phone {
	p := apptest.Open(t, "#/about")
	env := p.App.Env
	env.Show("Range", func() g.Node { return kit.Stack(d.View(), kit.Button("Done", env.Close)) })
	return p.Repaint()
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}
