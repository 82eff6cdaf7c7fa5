package run_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

func show(place int) view.Input { return view.Input{Kind: view.ShowLoot, Number: place} }

// nextJob is another scenario between the same parties, with no loot of its own.
func nextJob(t *testing.T, first *ruletest.Transcript) *ruletest.Transcript {
	sc := *first.Scenario
	sc.Loot = nil
	return ruletest.Sit(t, first.Referee.System, &sc, first.Marks()...)
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestLootIsSecretUntilItIsWonOrShown(t *testing.T) {
	plan := strings.Repeat("ab", 32)
	tb := heist(t, "0", func(sc *rule.Scenario) {
		sc.Loot[1].Pictures, sc.Loot[1].Modifiers = []rule.Picture{{Name: plan}}, []rule.LootModifier{{Label: "Master key", Value: 1}}
	})
	wantSeen := func(seat rule.Seat, want bool) {
		t.Helper()
		for _, secret := range []string{"The keys", plan, "Master key"} {
			if strings.Contains(asJSON(tb.View(seat)), secret) != want {
				t.Errorf("seat %d sees %q: %t", seat, secret, !want)
			}
		}
	}
	tb.Do("crack").Type("crack", 5).Tells(rule.Hacker, "Loot won: The lobby")
	wantSeen(rule.Hacker, false)
	if ruletest.Send(tb.Run, rule.Hacker, show(1)) == nil || tb.Send(show(2)) == nil {
		t.Error("a player showed loot, or the GM showed some that is not there")
	}
	ok(t, tb.Send(show(1)))
	wantSeen(rule.Hacker, true)
	wantSeen(rule.Defender, false)
	ok(t, tb.Press(view.Undo))
	wantSeen(rule.Hacker, false)
}

func TestALootModifierCountsInRollsAndOddsFromThenOn(t *testing.T) {
	tb := heist(t, "0", openStats, func(sc *rule.Scenario) {
		sc.Loot[1].Modifiers = []rule.LootModifier{{Label: "Guard rota", Value: 2}}
	})
	plain := tb.Forecast("crack")
	ok(t, tb.Modify(2))
	want := tb.Forecast("crack").Spread
	ok(t, tb.Press(view.Undo))
	ok(t, tb.Send(show(1)))
	ok(t, tb.Send(show(1))) // to show it again gives no more
	for _, job := range []*ruletest.Transcript{tb, nextJob(t, tb)} {
		got := job.As(rule.Hacker).Forecast("crack")
		if got.Rolls, want.Rolls, plain.Rolls = nil, nil, nil; asJSON(got.Spread) != asJSON(want) || asJSON(want) == asJSON(plain.Spread) {
			t.Errorf("the odds are %s, want those of a free +2: %s", asJSON(got.Spread), asJSON(want))
		}
		sum := job.Do("crack").Against("crack", 9).Asked("crack").Roll.Sum
		if !slices.ContainsFunc(sum, func(term rule.Term) bool { return term.Label == "Guard rota" }) {
			t.Errorf("the roll is made of %v", sum)
		}
	}
	if marks := tb.Marks(); len(marks) != 1 || marks[0].Cause != "Loot: The keys" {
		t.Errorf("it leaves %+v", marks)
	}
}

func TestAProgramFromLootWorksAfterAReloadAndAtAnotherTarget(t *testing.T) {
	tb := heist(t, "0", func(sc *rule.Scenario) {
		sc.Loot[1].Programs = []rule.Program{{Name: "Skeleton key", Script: "function beforeRoll(ctx) { return ctx.roll.mine ? 3 : 0 }"}}
	})
	ok(t, tb.Send(show(1)))
	elsewhere := *tb.Scenario
	elsewhere.Loot, elsewhere.Target.ID = nil, "another"
	ruletest.Sit(t, crack.System, &elsewhere, tb.Marks()...).Do("crack").Against("crack", 10)

	reloaded, err := run.Restore(crack.System, tb.Record, ruletest.Sandbox())
	ok(t, err)
	tb.Run = reloaded
	tb.Do("crack").Against("crack", 10)
}

func TestEachEffectOfEachSystemChangesThisJobAndTheNext(t *testing.T) {
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			effects, changes := ruletest.Quick(t, sys).LootEffects(), 0
			for _, effect := range effects {
				sc := ruletest.Quick(t, sys)
				sc.Loot = []rule.Loot{{Name: "A note", Effects: []string{effect.ID}, Programs: []rule.Program{{Name: "Gift", Script: "function onUse() {}"}}}}
				tb := ruletest.Sit(t, sys, sc)
				ok(t, tb.Send(show(0)))
				ok(t, rule.Check(tb.Game()))
				if now, next := asJSON(tb.Game()), asJSON(nextJob(t, tb).Game()); now != next || !strings.Contains(now, "Gift") {
					t.Errorf("%s makes this job\n%s\nand the next\n%s", effect.ID, now, next)
				}
				without := ruletest.Quick(t, sys)
				without.Loot = []rule.Loot{{Name: "A note", Programs: sc.Loot[0].Programs}}
				bare := ruletest.Sit(t, sys, without)
				if ok(t, bare.Send(show(0))); asJSON(bare.Game()) != asJSON(tb.Game()) {
					changes++
				}
			}
			if changes == 0 {
				t.Errorf("none of %v does anything", effects)
			}
		})
	}
}

func TestALoginFromLootIsThatAccess(t *testing.T) {
	sys := systems.All.Find("intrusion")
	sc := ruletest.Quick(t, sys)
	user := sc.LootEffects()[1]
	sc.Loot = []rule.Loot{{Name: "A login", Effects: []string{user.ID}}}
	tb := ruletest.Sit(t, sys, sc)
	ok(t, tb.Send(show(0)))
	if stage := nextJob(t, tb).View(rule.Hacker).Status.Stage; !strings.HasPrefix(stage, "User on ") {
		t.Errorf("with %q, the next job starts at %q", user.Label, stage)
	}
}

func TestAHackerWithNoRoomForAWonProgramIsTold(t *testing.T) {
	sys := systems.All.Find("crack")
	sc := ruletest.Quick(t, sys)
	hacker := sc.Hackers[0].Stats.(*crack.Hacker)
	for i := range rule.MaxPrograms {
		hacker.Programs = append(hacker.Programs, rule.Program{Name: rule.Numeral(i), Script: "function afterAction(ctx) {}"})
	}
	sc.Loot = []rule.Loot{{Name: "A disk", Programs: []rule.Program{{Name: "Gift", Script: "function onUse(ctx) {}"}}}}
	tb := ruletest.Sit(t, sys, sc)
	ok(t, tb.Send(show(0)))
	nextJob(t, tb.Tells(rule.Hacker, "keeps Gift, but cannot load it")).Tells(rule.Hacker, "keeps Gift, but cannot load it")
	hacker.Programs = hacker.Programs[1:]
	if next := nextJob(t, tb).Hides(rule.Hacker, "cannot load"); !strings.Contains(asJSON(next.Game()), "Gift") {
		t.Error("with room made, the next job lacks the program")
	}
}
