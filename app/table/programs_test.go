package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func trapped(t *testing.T, script string, settings view.Settings) *apptest.Phone {
	sc := ruletest.Quick(t, lockpick.System)
	sc.Target.Stats.(*lockpick.Lock).Custom = []rule.Program{{Name: "Snare", Script: script}}
	return start(t, storage.Memory{}, sc, settings)
}

func TestRealDiceOutliveAProgramsFailure(t *testing.T) {
	p := trapped(t, `function afterAction() { throw "jammed" }`, realDice).Act("pick").Answer(6, 1).Reload()
	if alert := apptest.Text(p.Find("role=alert")); alert != "“Snare” failed at line 1: jammed." {
		t.Errorf("the table says %q", alert)
	}
	p.Tap("Try it again").Tap("Go on without it").Sees("2 pins").Act("pick").Answer(6, 1).Sees("1 pins")
}

func TestAMissingScriptEngineSwitchesNothingOff(t *testing.T) {
	p := trapped(t, `function afterAction(ctx) { ctx.say("Snap") }`, realDice)
	p.NoEngine = true
	p.Act("pick").Answer(6, 1).Sees("could not be downloaded").Lacks("failed").Lacks("Go on without it")
	p.NoEngine = false
	p.Tap("Try again").Sees("Snare: Snap")
}

func TestASoloRunGoesOnWithoutNamingAProgram(t *testing.T) {
	for _, script := range []string{`Snare(`, `function beforeRoll() { throw "Snare" }`, `function afterAction() { throw "Snare" }`} {
		p := trapped(t, script, view.Settings{Solo: true})
		if len(p.All("role=alert")) == 0 {
			p.Act("pick")
		}
		p.Sees("A custom program failed").Lacks("Snare").Tap("Go on without it").Act("pick").Lacks("Snare").Lacks("failed")
	}
}

func TestNoBoardShowsTheHackerADefendersProgram(t *testing.T) {
	snare := rule.Program{Name: "Snare", Description: "Snare", Script: `
		const beforeRoll = () => 1;
		function afterAction(ctx) {
			ctx.memory.word = "Snare";
			ctx.say("Snare " + ctx.dice("d6"));
			ctx.condition({ label: "Snared", on: "hacker", modifier: 1, actions: 2 });
		}`}
	for _, sys := range systems.All {
		if sys.ID == "datanet" {
			continue // a hacker sees all the programs of a node that they enter
		}
		for _, sc := range content.Scenarios(sys) {
			for _, holder := range trial.Holders(sys, sc) {
				if !trial.OnHacker(holder.ID) {
					_, _ = trial.Put(sys, sc, holder.ID, snare) // the test below shows that some took
				}
			}
			sc.OpenStats = false
			p := start(t, storage.Memory{}, sc, view.Settings{Solo: true})
			for step := range 12 {
				if controls := append(p.All("data-answer"), enabled(p.All("data-action"))...); len(controls) > 0 {
					p.TapOn(controls[step%len(controls)]).Lacks("Snare")
				}
				p.App.Env.CloseAll()
				p.Repaint()
			}
			if stored := p.App.Env.Store.RawRun(strings.TrimPrefix(p.Fragment, "#/run/")); !strings.Contains(fmt.Sprint(stored), `"name":"Snare"`) {
				t.Errorf("%s has no such program", sc.Name)
			}
		}
	}
}

func enabled(controls []*html.Node) []*html.Node {
	return slices.DeleteFunc(controls, func(n *html.Node) bool {
		_, disabled := apptest.Attr(n, "disabled")
		return disabled
	})
}
