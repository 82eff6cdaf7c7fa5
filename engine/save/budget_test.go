package save_test

import (
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/datanet"
	"hackdeck/engine/view"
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
		f := got(s.StartRun(got(save.Fresh(systems.All, withoutScripts(bundled))), view.Settings{AppDefends: true}))
		for step := 0; step < 200 && f.State().Moves < 40; step++ {
			playOn(f)
		}
		_ = ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.End}) // it may have ended by itself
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

func TestARunOnTheLargestMapStaysSmall(t *testing.T) {
	sc := got(datanet.System.QuickScenario(nil))
	m := sc.Target.Stats.(*datanet.Target)
	for len(m.Nodes) < datanet.MaxNodes {
		got(m.Add(datanet.RoutingNode, len(m.Nodes)-1))
	}
	m.Link(0, len(m.Nodes)-1)
	m.Layout()
	d := newDisk()
	s := d.tabOf(systems.All)
	f := got(s.StartRun(sc, view.Settings{AppDefends: true}))
	for range 62 {
		// Each move is to a node not yet seen, where there is one, so that the states keep changing.
		var move rule.Command
		for _, a := range f.View(rule.GM).Actions {
			if c, err := a.Command(nil); err == nil && a.ID == "move" && a.Why == "" && !strings.Contains(sentences(f), m.Nodes[m.Index(a.On)].Name+".") {
				move = c
			}
		}
		did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: move}))
		did(f.Save())
	}
	equal(t, "actions", f.State().Moves, 62)
	file := got(s.Export(format.KindRun, f.ID))
	if t.Logf("a state: %d; stored: %d; as a file: %d", len(f.Now.JSON), s.Used(), len(file)); max(s.Used(), len(file)) > 200_000 {
		t.Error("the limit is 200 KB")
	}
	for _, again := range []*save.RunFile{got(d.tabOf(systems.All).OpenRun(f.ID)), got(s.ReadRun(file))} {
		equal(t, "steps to undo", len(again.Past), run.UndoDepth)
		for i, state := range again.Past {
			equal(t, "an earlier state", string(state.JSON), string(f.Past[i].JSON))
		}
	}
}
