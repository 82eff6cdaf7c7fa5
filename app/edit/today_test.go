package edit_test

import (
	"slices"
	"strconv"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/aftermath"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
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

// hardened opens a new target that has been hardened and given a guard, as after a run.
func hardened(t *testing.T, system string) (p *apptest.Phone, editor string) {
	sys := systems.All.Find(system)
	tb := ruletest.Sit(t, sys, ruletest.Quick(t, sys))
	p = apptest.Open(t, "#/library")
	options, err := aftermath.Responses(tb.Run, nil)
	if err == nil {
		err = p.App.Env.Store.NewScenario(tb.Scenario).Save()
	}
	if err == nil {
		_, err = p.App.Env.Store.Record("A response", slices.Concat(options[0].Changes, options[1].Changes)...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p, "#/target/" + tb.Scenario.Target.ID + "/edit"
}

func TestATargetsEditorShowsTodayAndTakesWhatIsTyped(t *testing.T) {
	for system, c := range map[string]struct {
		label, path string
		rise        int
	}{
		"intrusion": {"Hardening", "systems.0.hardening", 2},
		"crack":     {"Security Level", "security", 2},
		"grapple":   {"Mind Shield", "machines.0.shield", 2},
		"turbo":     {"Domain Security", "hosts.0.security", 1},
	} {
		p, editor := hardened(t, system)
		own := sheet.Of(ruletest.Quick(t, systems.All.Find(system)).Target.Stats).Find(c.path).Field().Value()
		n, _ := strconv.Atoi(own)
		shows := func(want string) {
			t.Helper()
			if got := p.Value(c.label); got != want {
				t.Errorf("in %s, %s is %s, want %s", system, c.label, got, want)
			}
		}
		p.Visit(editor).Fill("Name", "Corvid")
		shows(strconv.Itoa(n + c.rise))
		p.Fill(c.label, own)
		shows(own)
		p.Tap("Undo")
		shows(strconv.Itoa(n + c.rise))
		p = p.Fill(c.label, "9").Reload()
		shows("9")
	}
}

func TestATargetsEditorListsWhatNoFieldCanShow(t *testing.T) {
	for system, words := range map[string]string{"intrusion": "one more Guardian", "datanet": "Armour is up by 2"} {
		p, editor := hardened(t, system)
		p.Visit(editor).Sees(words)
	}
}
