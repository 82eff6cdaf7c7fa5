package content_test

import (
	"reflect"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/script"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

// The campaign is tuned so that its optional loot is worth going back for.
func TestTheCampaignsLootMakesItsLaterJobsFair(t *testing.T) {
	var marks []run.FiledMark
	for i, sc := range content.Campaign(intrusion.System) {
		with, err := bot.Simulate(intrusion.System, sc, run.MarksFor(sc, marks), new(script.Sandbox).Evaluate)
		if err != nil {
			t.Fatal(err)
		}
		title, _ := content.TitleOf(sc.ID)
		t.Logf("%s: %.2f with the loot, %.2f without", sc.Name, with.Chance(), title.Estimate.Chance())
		if got, want := with.Difficulty().Name, [...]string{"easy", "fair", "fair"}[i]; got != want {
			t.Errorf("with all the loot so far, %s is %s, want %s", sc.Name, got, want)
		}
		if got, want := title.Estimate.Difficulty().Name, [...]string{"easy", "hard", "deadly"}[i]; got != want {
			t.Errorf("with none, %s is %s, want %s", sc.Name, got, want)
		}

		tb := ruletest.Sit(t, intrusion.System, sc, marks...)
		for place := range sc.Loot {
			if err := tb.Apply(rule.GM, tb.View(rule.GM).Revision, view.Input{Kind: view.ShowLoot, Number: place}); err != nil {
				t.Fatal(err)
			}
		}
		marks = tb.Marks()
	}
}

// The library knows a character by ID, so a job would be played with another scenario's hacker of the same one.
func TestBundledCharactersWhoShareAnIDAreTheSame(t *testing.T) {
	known := map[string]rule.Character{}
	for _, sc := range content.All(systems.All) {
		for _, c := range append(sc.Hackers, sc.Target) {
			if other, met := known[c.ID]; met && !reflect.DeepEqual(c, other) {
				t.Errorf("%s has another %s", sc.Name, c.ID)
			}
			known[c.ID] = c
		}
	}
}
