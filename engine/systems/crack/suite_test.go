package crack_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

func TestConformance(t *testing.T) {
	house := scenario(t, crack.Target{Security: 2, Firewalls: []int{2}, Trace: true, Encryption: 1, Updated: true}, "pool", "firewall-once")
	house.Name, house.OpenStats = "open pool", true
	late := scenario(t, crack.Target{Security: 1, Trace: true, Encryption: 1, Physical: true}, "trace-once")
	late.Name, late.Hackers[0].Stats = "one Trace", &crack.Hacker{Traits: crack.Traits{Intelligence: 2, Computers: 2}}

	long := scenario(t, crack.Target{Security: 9, Firewalls: []int{1}, Trace: true}, "trace-once")
	long.Name, long.OpenStats = "one Trace, after many rolls", true
	blind := scenario(t, crack.Target{Security: 3, Updated: true, Encryption: 1}, "pool")
	blind.Name = "secret pool"

	crew := withCrew(scenario(t, crack.Target{Security: 8, Firewalls: []int{1}, Trace: true, Encryption: 1}, "trace-once"), 1, 5)
	crew.Name, crew.OpenStats, crew.Goal.Limit = "a crew, and one Trace each", true, 4

	var outcomes []rule.Outcome
	for _, label := range []string{
		"Gets nowhere", "Gains {n}", "Gets in", "Gets a rootkit", "Disconnects", "Sits this round out", "A rootkit is planted",
		"Breaks the encryption", // in the last round, which brings the one Trace
	} {
		outcomes = append(outcomes, rule.Outcome{Label: label}, rule.Outcome{Label: label + ", and is logged"})
	}
	for _, label := range []string{
		"Walks in", "The rootkit still works", "Finds the rootkit gone", "The rootkit is removed",
		"Nobody is logged", "The Trace logs an address",
	} {
		outcomes = append(outcomes, rule.Outcome{Label: label})
	}
	suite := ruletest.Suite{
		System: crack.System, Scenarios: append(content.Scenarios(crack.System), house, late, long, blind, crew),
		Actions:  []string{"crack", "exploit", "decrypt", "enter", "plant", "remove", "trace", "pass", "disconnect"},
		Outcomes: outcomes, Reference: "../../../content/crack/rules.md",
	}
	suite.Run(t)
}

func TestBundledScenariosGetHarder(t *testing.T) {
	for i, sc := range content.Scenarios(crack.System)[:3] {
		want := [...]float64{0.85, 0.55, 0.25}[i]
		if got := ruletest.Chance(t, crack.System, sc, crack.System.Bot, 2000); math.Abs(got-want) > 0.08 {
			t.Errorf("%s: the bot wins %.2f, want about %.2f", sc.Name, got, want)
		}
	}
}

func TestGeneratorHitsEachDifficulty(t *testing.T) {
	for _, kind := range crack.System.Kinds {
		for _, computers := range []int{1, 2, 3, 4, 7} {
			hacker := rule.Character{Name: "Hacker", Stats: &crack.Hacker{Traits: crack.Traits{Intelligence: 3, Computers: computers}}}
			for _, level := range []int{10, 35, 65, 90} {
				sc := crack.System.Generate(kind.ID, hacker, level, rand.New(rand.NewPCG(1, 1)))
				got, want := ruletest.Chance(t, crack.System, sc, crack.System.Bot, 1000), 1-float64(level)/100
				if math.Abs(got-want) > 0.1 {
					t.Errorf("%s, Computers %d: %.2f, want %.2f: %+v %+v", kind.ID, computers, got, want, sc.Target.Stats, sc.Goal)
				}
			}
		}
	}
}

func BenchmarkOddsOfACrack(b *testing.B) {
	tb := ruletest.Sit(b, crack.System, ruletest.Quick(b, crack.System))
	for b.Loop() {
		tb.Forecast("crack")
	}
}
