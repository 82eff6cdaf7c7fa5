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
