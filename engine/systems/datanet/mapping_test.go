package datanet_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/sheet"
	dn "hackdeck/engine/systems/datanet"
)

func remarks(d sheet.Describer) string {
	var all []string
	for trail := range sheet.Of(d).All() {
		for _, remark := range append(trail.Field().Problems, trail.Field().Warnings...) {
			all = append(all, trail.Path()+": "+remark)
		}
	}
	return strings.Join(all, "\n")
}

func TestProblemsAreNamedInPlace(t *testing.T) {
	m := dn.Template("office")
	m.Nodes[1].Programs = programs("head-hunt 2", "head-hunt 3")
	m.Link(m.Index("lock"), m.Index("files"))
	m.Defenders[0].CPU = 2
	for _, remark := range []string{"nodes.1.programs.1.program: A second Head-Hunt", "nodes.6: Unreachable", "defenders.0.cpu: CPU exceeded"} {
		if got := remarks(m); !strings.Contains(got, remark) {
			t.Errorf("no %q in:\n%s", remark, got)
		}
	}
	want(t, "whether a second Head-Hunt is refused", sheet.Of(m).Err() != nil, true)
}

func TestTemplatesAndScenariosKeepToTheRules(t *testing.T) {
	for _, kind := range dn.Templates {
		want(t, "the remarks on "+kind.ID, remarks(dn.Template(kind.ID)), "")
	}
	for _, sc := range content.Scenarios(dn.System) {
		want(t, "the remarks on "+sc.Name, remarks(sc.Target.Stats)+remarks(sc.Hackers[0].Stats), "")
	}
}

func TestRemovingANodeLeavesNoTraceAndItsIDIsNotReused(t *testing.T) {
	m := dn.Template("office")
	added, _ := m.Add(dn.SecurityNode, 0)
	id := m.Nodes[added].ID
	m.Link(2, added)
	m.Nodes[m.Index("files")].Unlocks = id
	m.Remove(added)
	want(t, "the remarks", remarks(m), "")
	again, _ := m.Add(dn.DataNode, 0)
	want(t, "whether the ID is reused", m.Nodes[again].ID == id, false)
}

func TestLayoutGivesEachOfTheMostNodesACell(t *testing.T) {
	m, rng := dn.Template("office"), rand.New(rand.NewPCG(1, 2))
	for len(m.Nodes) < dn.MaxNodes {
		if _, err := m.Add(dn.RoutingNode, rng.IntN(len(m.Nodes))); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := m.Add(dn.DataNode, 0); err == nil || !strings.Contains(err.Error(), "at most 200") {
		t.Errorf("the 201st node gives %v", err)
	}
	want(t, "the remarks as added", remarks(m), "")
	m.Layout()
	want(t, "the remarks after the layout", remarks(m), "")
}

func TestTwelveNodesAreLaidOutFourWideWithNeighboursAdjacent(t *testing.T) {
	m := target(content.Scenarios(dn.System)[2])
	m.Layout()
	sites := m.Sites()
	for _, a := range sites {
		for _, link := range a.Links {
			if b := sites[link]; a.X > 3 || a.Y > 2 || a.X-b.X > 1 || a.Y-b.Y > 1 {
				t.Errorf("%s is at %d,%d and %s at %d,%d", a.Name, a.X, a.Y, b.Name, b.X, b.Y)
			}
		}
	}
}

func TestAnIDWrittenByHandIsNotReused(t *testing.T) {
	m := &dn.Target{Nodes: row(dn.Plan{ID: "n1", Kind: dn.DataNode})}
	m.Remove(1)
	added, _ := m.Add(dn.DataNode, 0)
	want(t, "the new ID", m.Nodes[added].ID, "n2")
}

func TestADefenderWhoseNodeIsRemovedMustBeGivenAnother(t *testing.T) {
	m := target(defend(scenario(row(hub, files), hacker(dn.Plug, 0)), defender("Sam", dn.Operator, 0, dn.Posted, "hub")))
	m.Remove(1)
	want(t, "Sam’s node", m.Defenders[0].At, "")
	want(t, "whether it is asked for", strings.Contains(remarks(m), "defenders.0.at: Choose the node"), true)
}

func TestPartingTwoNodesEndsFreePassageBetweenThem(t *testing.T) {
	m := target(scenario(row(gate(), files)))
	m.Nodes[1].FreeFrom = "files"
	m.Link(0, 2)
	want(t, "after another path is drawn", m.Nodes[1].FreeFrom, "files")
	m.Link(1, 2)
	want(t, "after its own is gone", m.Nodes[1].FreeFrom, "")
}

func TestPathsAreListedAndEditedFromEitherEnd(t *testing.T) {
	m := target(scenario(row(hub, files)))
	paths := func(node string) *sheet.Field { return sheet.Of(m).Find("nodes." + node + ".links").Field() }
	want(t, "the hub’s paths", len(paths("1").Fields), 2)
	want(t, "the entry’s path", paths("0").Fields[0].Label, "Path to Hub")
	want(t, "the error", paths("0").Fields[0].Fields[0].Set("files"), nil)
	want(t, "the hub’s paths once that leads to Files", len(paths("1").Fields), 1)
	paths("0").Add()
	want(t, "the added path", paths("0").Fields[1].Label, "Path to Hub")
	paths("2").Remove(0)
	want(t, "the entry’s paths once Files drops it", len(paths("0").Fields), 1)
}

func TestATemplateTakesOverOnlyAGoalWithNoWordsOfItsOwn(t *testing.T) {
	for _, kind := range dn.Templates {
		depot := content.Scenarios(dn.System)[0]
		dn.UseTemplate(depot, kind.ID)
		want(t, "the node that the depot’s loot hangs on", target(depot).Index("files"), -1)
		want(t, "the depot’s goal", depot.Goal.Objectives[0], "steal:files")
		want(t, "the remarks", remarks(target(depot)), "")

		fresh, _ := dn.System.QuickScenario(nil)
		fresh.Goal.Text = ""
		dn.UseTemplate(fresh, "vault")
		dn.UseTemplate(fresh, kind.ID)
		want(t, "the error in a new scenario", dn.System.Sheet(fresh).Err(), nil)
	}
}

func TestAGoalThatCannotBeWonSaysWhy(t *testing.T) {
	for objective, why := range map[string]string{
		"steal:files": "needs Retrieval", "gps:car": "specialist", "escape": "a virus cannot get out", "off:gate": "Gate must be beaten",
		"reach:far": "no path leads to Far", "reach:gate": "", "ruin:files": "", "locks:car": "", "steal:gone": "",
	} {
		car := dn.Plan{ID: "car", Kind: dn.UserNode, Role: dn.Vehicle}
		sc := scenario(row(gate(), files, car, dn.Plan{ID: "far", Kind: dn.DataNode}), hacker(dn.Virus, 0, "stealth 3"))
		target(sc).Link(3, 4)
		sc.Goal.Objectives = []string{objective}
		if got := dn.System.Unwinnable(sc); !strings.Contains(got, why) || why == "" && got != "" {
			t.Errorf("%s: got %q, want %q", objective, got, why)
		}
	}
	for _, sc := range content.Scenarios(dn.System) {
		want(t, "the warning on "+sc.Name, dn.System.Unwinnable(sc), "")
	}
}
