package bot_test

import (
	"slices"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/systems"
)

// armed gives a scenario's first hacker a program named Tool.
func armed(t *testing.T, sc *rule.Scenario, source string) *rule.Scenario {
	t.Helper()
	sys := all.Find(sc.System)
	if _, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, true), rule.Program{Name: "Tool", Rating: 1, Script: source}); err != nil {
		t.Fatal(err)
	}
	return sc
}

func simulate(t *testing.T, sc *rule.Scenario) *bot.Estimate {
	t.Helper()
	e, err := bot.Simulate(all.Find(sc.System), sc, nil, ruletest.Sandbox())
	if err != nil {
		t.Fatal(err)
	}
	return e
}

const certain = `function onUse(ctx) {
	ctx.condition({ label: "Sure", on: "hacker", modifier: 20, actions: 99 });
	ctx.condition({ label: "Blind", on: "defender", modifier: -20, actions: 99 });
}`

func TestTheBotUsesAProgramThatHelps(t *testing.T) {
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			hardest := content.Scenarios(sys)[2]
			if e := simulate(t, armed(t, hardest, certain)); e.Chance() < 0.97 || e.Unused != nil {
				t.Errorf("with every roll certain, %s simulates at %.2f; unused: %q", hardest.Name, e.Chance(), e.Unused)
			}
		})
	}
}

func TestTheBotFindsHowToUseAProgram(t *testing.T) {
	// Skill 0 never sets a pin of quality 10, so only the program can.
	for name, source := range map[string]string{
		"before every try": `function onUse(ctx) { ctx.condition({ label: "Oil", on: "hacker", modifier: 20, actions: 1 }) }`,
		"again and again":  `function onUse(ctx) { ctx.add("foe.pins", -1) }`,
	} {
		if e := simulate(t, armed(t, ruletest.Quick(t, lockpick.System, "skill=0", "quality=10", "pins=5"), source)); e.Chance() != 1 {
			t.Errorf("%s: got %.2f, want 1", name, e.Chance())
		}
	}
}

func TestAProgramThatDoesNotHelpIsLeftAlone(t *testing.T) {
	lock := func() *rule.Scenario {
		sc := ruletest.Quick(t, lockpick.System, "skill=3", "quality=2", "pins=2")
		sc.Goal.Limit = 4
		return sc
	}
	without := simulate(t, lock())
	for _, source := range []string{`function onUse() {}`, `function onUse(ctx) { ctx.damage("self", 1) }`} {
		if e := simulate(t, armed(t, lock(), source)); e.Won != without.Won || !slices.Equal(e.Unused, []string{"Tool"}) {
			t.Errorf("%s: %d runs are won, and %d without it; unused: %q", source, e.Won, without.Won, e.Unused)
		}
	}
}
