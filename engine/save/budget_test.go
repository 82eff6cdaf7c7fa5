package save_test

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
)

// site is as long as a project's address on a free static host tends to be.
const site = "https://a-game-master.example.io/hackdeck/"

func TestLinksFitInAChatMessage(t *testing.T) {
	fits := func(sc *rule.Scenario, limit int) {
		length := len(site + got(link.Fragment(got(format.ScenarioDocument(systems.All, sc)))))
		if t.Logf("%s, %s: %d", sc.System, sc.Name, length); length > limit {
			t.Errorf("%s, %s: the link has %d characters, and the limit is %d", sc.System, sc.Name, length, limit)
		}
	}
	for _, sys := range systems.All {
		quick := got(sys.QuickScenario(nil))
		quick.Identify(format.NewID)
		fits(quick, 600)
		for _, sc := range content.Scenarios(sys) {
			fits(sc, link.MaxChat)
		}
	}
}

// crowded is a store with 200 scenarios and 50 finished runs of up to 40 actions, from every system.
func crowded() *disk {
	d := newDisk()
	s := d.tabOf(systems.All)
	for i := range 200 {
		bundled := content.Scenarios(systems.All[i%len(systems.All)])
		did(s.NewScenario(got(save.Fresh(systems.All, bundled[i%len(bundled)]))).Save())
		if i >= 50 {
			continue
		}
		f := got(s.StartRun(got(save.Fresh(systems.All, withoutScripts(bundled))), run.Settings{AppDefends: true}))
		for step := 0; step < 200 && f.State().Moves < 40; step++ {
			playOn(f)
		}
		did(f.End())
		did(f.Save())
	}
	return d
}

func TestACampaignFits(t *testing.T) {
	used := crowded().tabOf(systems.All).Used()
	if t.Logf("%d characters", used); used > storage.Capacity {
		t.Errorf("it takes %d characters, and there is room for %d", used, storage.Capacity)
	}
}

func BenchmarkListACampaign(b *testing.B) {
	d := crowded()
	for b.Loop() {
		s := d.tabOf(systems.All)
		s.List(format.KindScenario)
		s.List(format.KindRun)
	}
}
