package intrusion

import (
	"strings"
	"testing"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/sheet"
)

func field(sc *rule.Scenario, path string) *sheet.Field {
	return sheet.Of(target(sc)).Find(path).Field()
}

func TestAnObjectiveNeverMovesToSomethingAddedLater(t *testing.T) {
	for _, list := range []string{"systems", "systems.0.activities"} {
		// Another copy of the same target stands for an undo, or an older file.
		sc, otherCopy := scenario(t), scenario(t)
		before := System.Objectives(sc)
		field(sc, list).Add()
		added := System.Objectives(sc)
		field(sc, list).Remove(len(field(sc, list).Fields) - 1)
		field(sc, list).Add()
		field(otherCopy, list).Add()
		for _, o := range append(System.Objectives(sc), System.Objectives(otherCopy)...) {
			if sheet.Index(added, o.ID) >= 0 && sheet.Index(before, o.ID) < 0 {
				t.Errorf("%s: %s has been given out again", list, o.ID)
			}
		}
	}
}

func TestMarksFollowARenamedSystemAndNotItsReplacement(t *testing.T) {
	sc := scenario(t)
	marks := ruletest.Sit(t, System, sc).Adjust("systems.server.expulsions=1").Marks()
	server(sc).Name = "Mainframe"
	want(t, "expulsions after renaming", here(ruletest.Sit(t, System, sc, marks...)).Expulsions, 1)

	field(sc, "systems").Add()
	field(sc, "systems").Remove(0)
	want(t, "the goal is flagged", System.Sheet(sc).Err() != nil, true)
	sc.Goal.Objectives = []string{System.Objectives(sc)[0].ID}
	want(t, "expulsions after replacing", here(ruletest.Sit(t, System, sc, marks...)).Expulsions, 0)
}

func TestRemovingAFirewallLeavesTheOthersInTheWay(t *testing.T) {
	for name, c := range map[string]struct {
		sc  *rule.Scenario
		via string
	}{
		"the inner of a series":  {behind(t, []string{"b"}, firewall("b", "a"), firewall("a")), "a"},
		"one of two in parallel": {behind(t, []string{"a", "b"}, firewall("b"), firewall("a")), "a"},
		"the only one":           {behind(t, []string{"b"}, firewall("b")), ""},
	} {
		field(c.sc, "systems").Remove(0)
		want(t, name, strings.Join(server(c.sc).Via, " "), c.via)
	}
}

func TestATargetEditedInFormat1KeepsItsIDs(t *testing.T) {
	sc, err := format.ReadScenario(rule.Systems{System}, []byte(`{"hackdeck": 1, "kind": "scenario", "scenario": {
		"id": "s", "system": "intrusion", "name": "Job", "goal": {"text": "get in", "feats": ["n2:admin"]},
		"hackers": [{"id": "h", "name": "Wren", "stats": {"skill": 16, "tl": 8}}],
		"target": {"id": "t", "name": "Office", "stats": {"serial": 2, "systems": [{"id": "n2", "name": "Desk", "tl": 8, "complexity": 3}]}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	want(t, "the goal", rule.ObjectiveLabel(System.Objectives(sc), sc.Goal.Objectives[0]), "Desk: Administrator access")
}
