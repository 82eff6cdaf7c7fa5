package kit_test

import (
	"testing"

	"hackdeck/app/apptest"
)

const question = "Discard your changes?"

// dismissals are the ways out of any sheet. The page turns Escape and Back into a tap on Close.
var dismissals = map[string]func(*apptest.Phone) *apptest.Phone{
	"Close":        func(p *apptest.Phone) *apptest.Phone { return p.TapOn(p.Find("data-close")) },
	"the backdrop": func(p *apptest.Phone) *apptest.Phone { return p.TapOn(p.Find("class=backdrop")) },
	"a link":       func(p *apptest.Phone) *apptest.Phone { return p.Visit("#/library") },
}

func TestASheetAsksBeforeItLosesAValue(t *testing.T) {
	for way, dismiss := range dismissals {
		for typed, draft := range map[string]bool{"75": false, "20": true} {
			t.Run(way+" after "+typed, func(t *testing.T) {
				d := new(dial)
				d.form.Draft = draft
				p := d.show(t).Type("Yards", typed)
				p.Find("data-unsaved")
				dismiss(p).Sees(question).Tap("Keep editing")
				equal(t, "the field", p.Value("Yards"), typed)
				dismiss(p).Tap("Discard").Lacks("Yards").Lacks(question).Lacks("data-unsaved")
			})
		}
	}
}

func TestASheetWithNothingToLoseJustCloses(t *testing.T) {
	for _, dismiss := range dismissals {
		dismiss(new(dial).show(t).Type("Yards", "20")).Lacks("Yards").Lacks(question)
	}
}

func TestDismissingTheQuestionKeepsTheValue(t *testing.T) {
	for _, way := range []string{"Close", "the backdrop"} {
		p := new(dial).show(t).Type("Yards", "75").Tap("Done").Sees(question)
		equal(t, "after "+way, dismissals[way](p).Value("Yards"), "75")
	}
}

func TestADraftsOwnButtonClosesItWithoutAsking(t *testing.T) {
	d := new(dial)
	d.form.Draft = true
	d.show(t).Type("Yards", "20").Tap("Done").Lacks("Yards").Lacks(question)
}
