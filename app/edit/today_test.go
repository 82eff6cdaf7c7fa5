package edit_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/systems"
)

func TestAHackersPageShowsTodayAndTakesWhatIsTyped(t *testing.T) {
	p := apptest.Open(t, "#/library")
	store := p.App.Env.Store
	mara := rule.Character{ID: "mara", Name: "Mara", Stats: systems.All.Find("turbo").NewHacker()} // with Search 6
	if err := store.NewHacker(&format.Profile{System: "turbo", Character: mara}).Save(); err != nil {
		t.Fatal(err)
	}
	record := func(m rule.Mark) {
		m.OnHacker, m.For = true, rule.Everyone
		if _, err := store.Record("A run", run.FiledMark{Hacker: "mara", Mark: m}); err != nil {
			t.Fatal(err)
		}
	}
	record(rule.Mark{Key: "rating/search", Kind: rule.Rating, Base: 6, Value: 2, Text: "Bought."})
	p.Visit("#/hacker/mara").Sees("Search 8").Fill("Reflex", "3").Tap("Forget").Sees("Search 6").Tap("Undo").Reload().Sees("Search 8")
	p.Tap("Search 8").Fill("Rating", "7").Lacks("Bought.").Reload().Sees("Search 7")

	record(rule.Mark{Key: "worms", Value: 3}.Counting(rule.Wording{Before: "Worms hog ", After: "."}))
	p.Reload().Tap("Change").Fill("Amount", "1").Tap("Keep this amount").Reload().Sees("Worms hog 1.")
}
