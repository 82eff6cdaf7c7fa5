package turbo

import (
	"fmt"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
)

// scene is Ada, online, facing the Vault (Security 7, Barriers 5), with the Annex beside it. She adds 14 with Dossiers
// or Cracking, and 11 with Search.
func scene(edits ...func(*rule.Scenario)) *rule.Scenario {
	vault, annex := newProfile(1, 7, 5), newProfile(2, 7, 7)
	vault.Name, vault.Suite, annex.Name = "Vault", "dossiers", "Annex"
	sc := &rule.Scenario{
		Name: "Scene", Goal: rule.Goal{Text: "own the annex", Objectives: []string{"h2/superuser"}},
		Hackers: []rule.Character{{Name: "Ada", Stats: &HackerSheet{
			Abilities: Abilities{Skill: 7, Computers: 6, Communications: 5, Intellect: 8, Reflex: 4, Processor: 7, Memory: 9},
			Suites:    []Owned{{"dossiers", 8, 1}, {"cracking", 7, 1}, {"search", 4, 1}},
		}}},
		Target: rule.Character{Name: "Net", Stats: &Target{
			Domain: Domain{Security: 6, Static: 3}, Connected: true, Hosts: []Site{{Profile: vault}, {Profile: annex}},
		}},
	}
	for _, edit := range edits {
		edit(sc)
	}
	return sc
}

func targetOf(sc *rule.Scenario) *Target     { return sc.Target.Stats.(*Target) }
func sheetOf(sc *rule.Scenario) *HackerSheet { return sc.Hackers[0].Stats.(*HackerSheet) }

func with(houseRule string) func(*rule.Scenario) {
	return func(sc *rule.Scenario) { sc.Switches = append(sc.Switches, houseRule) }
}

func open(sc *rule.Scenario) { sc.OpenStats = true }

type table struct {
	*ruletest.Transcript
	t *testing.T
}

func sit(t *testing.T, edits ...func(*rule.Scenario)) table {
	t.Helper()
	return table{ruletest.Sit(t, System, scene(edits...)), t}
}

// again starts the next run between the same parties.
func (tb table) again(lasting []run.FiledMark) table {
	tb.t.Helper()
	return table{ruletest.Sit(tb.t, System, tb.Scenario, lasting...), tb.t}
}

func (tb table) game() *Game           { return tb.Game().(*Game) }
func (tb table) seen() *Game           { return tb.View(rule.Hacker).Game.(*Game) }
func (tb table) ada() *Hacker          { return &tb.game().Hackers[0] }
func (tb table) vault() *Host          { return &tb.game().Hosts[0] }
func (tb table) suite(id string) Suite { return tb.ada().Suites[kindOf(id)] }

// suffer fails a roll against the Vault by 3, and answers with a countermeasure.
func (tb table) suffer(countermeasure string) *ruletest.Transcript {
	tb.t.Helper()
	tb.Adjust("hosts.0.force=9").Do("run").Roll("run", 1).Roll("host", 6)
	return tb.Pick("countermeasure", countermeasure)
}

// totals is the latest roll against a host, as the GM's journal has it.
func totals(tb *ruletest.Transcript) (words string) {
	entries := tb.Entries(rule.GM, 99)
	for _, e := range entries {
		hacker := 0
		for _, r := range e.Rolls {
			if total := r.Result + r.Sum.Total(); r.For == rule.Defence {
				words = fmt.Sprintf("%d against %d, %s", hacker, total, r.Verdict)
			} else {
				hacker += total
			}
		}
	}
	return words
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
