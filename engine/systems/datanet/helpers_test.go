package datanet_test

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	dn "hackdeck/engine/systems/datanet"
)

func programs(written ...string) []dn.Copy {
	copies := make([]dn.Copy, len(written))
	for i, text := range written {
		if err := copies[i].UnmarshalText([]byte(text)); err != nil {
			panic(err)
		}
	}
	return copies
}

func profile(kind dn.UserKind, skill int, running []string) dn.Profile {
	return dn.Profile{Kind: kind, Skill: skill, CON: 6, CPU: 12, Running: programs(running...)}
}

func hacker(kind dn.UserKind, skill int, running ...string) *dn.Hacker {
	return &dn.Hacker{Profile: profile(kind, skill, running)}
}

func defender(name string, kind dn.UserKind, skill int, duty dn.Duty, at string, running ...string) dn.Defender {
	return dn.Defender{Name: name, Duty: duty, At: at, Profile: profile(kind, skill, running)}
}

// scenario links nodes in a row, names them after their IDs, and calls the hackers Ada, Bo and Cy. Its goal is never
// reached by accident.
func scenario(nodes []dn.Plan, hackers ...*dn.Hacker) *rule.Scenario {
	for i := range nodes {
		n := &nodes[i]
		if n.Name, n.X = strings.ToUpper(n.ID[:1])+n.ID[1:], i; i > 0 {
			n.Links = append(n.Links, nodes[i-1].ID)
		}
	}
	sc := &rule.Scenario{
		Name: "Test", Goal: rule.Goal{Text: "get out unnoticed", Objectives: []string{"silent"}},
		Target: rule.Character{Name: "Target", Stats: &dn.Target{Nodes: nodes}},
	}
	for i, h := range hackers {
		sc.Hackers = append(sc.Hackers, rule.Character{Name: []string{"Ada", "Bo", "Cy"}[i], Stats: h})
	}
	return sc
}

// row is an entry, and then the given nodes.
func row(nodes ...dn.Plan) []dn.Plan {
	return append([]dn.Plan{{ID: "entry", Kind: dn.UserNode, Entry: true}}, nodes...)
}

func gate(running ...string) dn.Plan {
	return dn.Plan{ID: "gate", Kind: dn.SecurityNode, Programs: programs(running...)}
}

var (
	hub   = dn.Plan{ID: "hub", Kind: dn.RoutingNode}
	files = dn.Plan{ID: "files", Kind: dn.DataNode, Data: 3}
)

func target(sc *rule.Scenario) *dn.Target { return sc.Target.Stats.(*dn.Target) }

func defend(sc *rule.Scenario, defenders ...dn.Defender) *rule.Scenario {
	target(sc).Defenders = append(target(sc).Defenders, defenders...)
	return sc
}

func alarmed(sc *rule.Scenario) *rule.Scenario {
	target(sc).Alarm = true
	return sc
}

func with(houseRule string, sc *rule.Scenario) *rule.Scenario {
	sc.Switches = append(sc.Switches, houseRule)
	return sc
}

func sit(t *testing.T, sc *rule.Scenario) *ruletest.Transcript {
	t.Helper()
	return ruletest.Sit(t, dn.System, sc)
}

func game(tb *ruletest.Transcript) *dn.Game { return tb.Game().(*dn.Game) }

func ada(tb *ruletest.Transcript) *dn.User { return &game(tb).Users[0] }

func seenBy(tb *ruletest.Transcript, seat rule.Seat) *dn.Game { return tb.View(seat).Game.(*dn.Game) }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s is %v, want %v", what, got, wanted)
	}
}

func warning(tb *ruletest.Transcript, action string) string {
	a, _ := tb.Action(action)
	return a.Warning
}
