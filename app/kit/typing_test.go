package kit_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/sheet"
)

func TestARefusedNumberLeavesWhatWasThereBeforeTheTyping(t *testing.T) {
	for name, c := range map[string]struct {
		do   func(*apptest.Phone)
		want int
	}{
		"typed over":            {func(p *apptest.Phone) { p.Type("Yards", "75") }, 12},
		"rubbed out, and typed": {func(p *apptest.Phone) { p.Fill("Yards", "1").Fill("Yards", "").Type("Yards", "75") }, 12},
		"left empty":            {func(p *apptest.Phone) { p.Fill("Yards", "1").Fill("Yards", "") }, 12},
		"typed on":              {func(p *apptest.Phone) { p.Type("Yards", "7500") }, 12},
		"corrected":             {func(p *apptest.Phone) { p.Type("Yards", "75").Fill("Yards", "7") }, 7},
		"typed over twice":      {func(p *apptest.Phone) { p.Type("Yards", "20").Type("Yards", "75") }, 20},
		"left, then added to":   {func(p *apptest.Phone) { p.Type("Yards", "7").Blur("Yards").Fill("Yards", "75") }, 7},
		"stepped, then typed":   {func(p *apptest.Phone) { p.Tap("Raise Yards").Fill("Yards", "135") }, 13},
		"refused, then stepped": {func(p *apptest.Phone) { p.Type("Yards", "75").Tap("Lower Yards") }, 11},
	} {
		d := &dial{yards: 12}
		saved := d.yards
		d.form.Changed = func() { saved = d.yards }
		c.do(d.show(t))
		equal(t, name, saved, c.want)
	}
}

func TestRefusedTextStaysInItsFieldWithTheReason(t *testing.T) {
	d := new(dial)
	p := d.show(t).Type("Yards", "75").Blur("Yards").Sees("Needs a whole number from 0 to 60, not “75”.")
	equal(t, "the field", p.Value("Yards"), "75")
	equal(t, "valid", d.form.Valid(), false)
	p.Fill("Yards", "57").Lacks("Needs a whole number")
	equal(t, "valid", d.form.Valid(), true)
}

func TestAPasteThatIsTooLongKeepsWhatWasTypedBeforeIt(t *testing.T) {
	d := new(dial)
	d.show(t).Type("Notes", "café").Fill("Notes", "café"+strings.Repeat("x", sheet.MaxText))
	equal(t, "notes", d.notes, "café")
}
