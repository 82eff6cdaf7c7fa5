package turbo

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

// unscripted is the bundled scenarios without their custom programs.
func unscripted() []*rule.Scenario {
	all := content.Scenarios(System)
	for _, sc := range all {
		sheetOf(sc).Programs = nil
		for i := range targetOf(sc).Hosts {
			targetOf(sc).Hosts[i].Programs = nil
		}
	}
	return all
}

func TestConformance(t *testing.T) {
	team := scene(open, with(stealthAdds), func(sc *rule.Scenario) {
		sc.Hackers = append(sc.Hackers, rule.Character{Name: "Bo", Stats: newHacker()})
		vault := &targetOf(sc).Hosts[0]
		vault.Barriers, vault.Arsenal, vault.Rival = 8, []string{"overload", "spawn", "decoy"}, newRival
	})
	siege := func(sc *rule.Scenario) {
		vault := &targetOf(sc).Hosts[0]
		vault.Barriers, vault.Arsenal, vault.Rival = 12, []string{"overload"}, Rival{Name: "Rook", Suites: 40}
		sc.Goal.Objectives = []string{"h1/duel"}
	}
	// With one suite there is little else to do, so random play comes to downtime and a repair.
	bareSiege := scene(siege, func(sc *rule.Scenario) { sheetOf(sc).Suites = sheetOf(sc).Suites[1:2] })
	ruletest.Suite{
		System: System, Scenarios: append(unscripted()[1:], team, bareSiege, scene(siege)), Steps: 120, Reference: "../../../content/turbo/rules.md",
		Actions: []string{
			"connect", "disconnect", "run", "infiltrate", "crack", "sneak", "surface", "take", "face", "stop", "wait",
			"load", "unload", "purge", "audit", "strike", "reload", "withdraw", "host", "modifiers", "against", "invent", "duel",
			"downtime", "month", "buy", "code", "improve", "repair", "resume",
		},
		Outcomes: append(append([]rule.Outcome{
			loaded, arranged, passed, exposed, unsure, tied, missed, caught, fooled, damaged, blocked, connected, programmed, monthPassed,
		}, got[Scrap:]...), forged[Scrap:]...),
	}.Run(t)
}

func TestBundledScenariosRiseInDifficulty(t *testing.T) {
	for i, sc := range unscripted() {
		chance, about := ruletest.Chance(t, System, sc, System.Bot, 600), []float64{0.85, 0.55, 0.25}[i]
		if chance < about-0.1 || chance > about+0.1 {
			t.Errorf("the bot wins %s %.2f of the time, want about %.2f", sc.Name, chance, about)
		}
	}
}

func BenchmarkRunOdds(b *testing.B) {
	g := start(rule.Setup{Scenario: scene()})
	for b.Loop() {
		if _, err := odds.Of(g, rule.Command{Seat: rule.Hacker, Action: "run"}, nil); err != nil {
			b.Fatal(err)
		}
	}
}
