package e2e

import (
	"testing"
	"time"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
	"hackdeck/web/browser"
)

const porterPage = "#/scenario/crack-night-porter"

func presentable(p *browser.Phone, shot string) {
	p.Shot(shot)
	p.Fits()
	p.Accessible()
}

func TestPrepareAScenarioAndKeepIt(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/library")
	p.Shot("library-empty")
	p.Tap("New scenario")
	p.Shot("library-new")
	p.TapText("Grapple")
	p.Fill("Name", "")
	p.Sees("Fill this in.")
	if err := p.Field("Name").PressSequentially("Склад <b>9</b> 🙂"); err != nil {
		t.Fatal(err)
	}
	p.Fill("Briefing", "A drone guards the yard.\nTake it over before dawn.")
	presentable(p, "editor-story")
	p.Reload()
	if name := p.Value("Name"); name != "Склад <b>9</b> 🙂" {
		t.Errorf("after a reload the name is %q", name)
	}
	p.Tap("Next: Hackers")
	p.Tap("Save to the library")
	p.Shot("editor-hackers")
	p.Tap("Next: Target")
	p.Shot("editor-target")
	p.Tap("Next: Goal")
	p.Shot("editor-goal")
	p.Tap("Done")
	presentable(p, "scenario-own")
	p.Tap("Play here")
	p.WaitFor("[role=log]")

	p.Go("#/library")
	presentable(p, "library")
	p.TapOn("[aria-label^='More for Склад']")
	p.Shot("library-actions")
	p.Tap("Rename")
	p.Fill("Name", "Yard")
	p.Press("Enter")
	p.Tap("More for Yard")
	p.Tap("Delete")
	p.Shot("library-deleted")
	p.Tap("Undo")
	p.Reload()
	p.Sees("Yard")
	p.TapOn("[href^='#/hacker/']")
	presentable(p, "hacker")
}

// campaign is a backup of 200 scenarios and 50 finished runs.
func campaign(t testing.TB) []byte {
	store := save.NewStore(storage.Memory{}, systems.All, time.Now)
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for i := range 200 {
		sys := systems.All[i%len(systems.All)]
		bundled := content.Scenarios(sys)
		sc, err := save.Fresh(systems.All, bundled[i%len(bundled)])
		must(err)
		must(store.NewScenario(sc).Save())
		if i >= 50 {
			continue
		}
		sc, err = sys.QuickScenario(nil)
		must(err)
		f, err := store.StartRun(sc, view.Settings{AppDefends: true})
		must(err)
		for range 30 {
			if actions := f.View(rule.GM).Actions; len(actions) > 0 {
				c, _ := actions[0].Command(nil)
				_ = ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: c}) // a refusal only makes the run shorter
			}
		}
		_ = ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.End}) // it may have ended by itself
		must(f.Save())
	}
	backup, err := store.Backup()
	must(err)
	return backup
}

func TestACampaignFitsInTheBrowser(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/import", browser.Size(1280, 800))
	p.Upload("campaign", campaign(t))
	p.Sees("Imported 200 scenarios")
	p.Sees("200 targets, 50 runs")
	p.Go("#/library")
	p.Sees("Scenarios · 200")
	p.Shot("wide-library")
	p.Fill("Search", "night porter")
	p.TapOn("[href^='#/scenario/']")
	p.TapText("For the GM’s eyes")
	p.Shot("wide-scenario")
	p.Tap("Edit")
	p.Shot("wide-editor")
}

func BenchmarkACrowdedLibrary(b *testing.B) {
	p := browser.Open(b, "#/import")
	p.Upload("campaign", campaign(b))
	var first, again, taps []time.Duration
	p.Throttle()
	for b.Loop() {
		p.Go("#/")
		p.Reload()
		first = append(first, p.TimeTap("[href='#/library']"))
		taps = append(taps, p.TimeTap("[aria-label^='More for']"))
		p.Go("#/")
		again = append(again, p.TimeTap("[href='#/library']"))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(first), "ms/first-visit")
	b.ReportMetric(browser.Median(again), "ms/later-visit")
	b.ReportMetric(browser.Median(taps), "ms/tap")
}
