package crack_test

import (
	"math"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

const second = rule.Hacker + 1

// withCrew adds Ida, then Joss, with Intelligence 2 and the given Computers.
func withCrew(sc *rule.Scenario, computers ...int) *rule.Scenario {
	for i, n := range computers {
		stats := &crack.Hacker{Traits: crack.Traits{Intelligence: 2, Computers: n}}
		sc.Hackers = append(sc.Hackers, rule.Character{Name: [...]string{"Ida", "Joss"}[i], Stats: stats})
	}
	return sc
}

// pair is a hacker who rolls at +7, and Ida at +4.
func pair(t *testing.T, target crack.Target, switches ...string) *ruletest.Transcript {
	return ruletest.Sit(t, crack.System, withCrew(scenario(t, target, switches...), 2))
}

func TestACrewAddsToOneTotalInAnyOrder(t *testing.T) {
	tb := pair(t, crack.Target{Security: 5, Firewalls: []int{1}, Trace: true})
	tb.DoAs(second, "crack").Against("crack", 4).Type("crack", 3).Against("trace", 4).Type("trace", 0)
	if g := game(tb); g.Actions(second) != nil || g.Status().Turn != rule.Hacker || g.Rounds() != 0 {
		t.Fatalf("Ida has acted, and the round waits for her crewmate: %+v", g)
	}
	tb.Do("crack").Against("crack", 7).Type("crack", 4).Against("trace", 7).Type("trace", 1)
	stands(t, tb, 2+3, true)
	if g := game(tb); g.Rounds() != 1 || g.Crew[0].Logged || !g.Crew[1].Logged || !g.Status().Traced {
		t.Errorf("after one round, Ida alone is logged: %+v", g)
	}
}

func TestTheOthersCarryOnWithoutAHackerWhoLeft(t *testing.T) {
	tb := pair(t, crack.Target{Security: 9}).Do("disconnect").Do("crack").Type("crack", 0).Do("crack").Against("crack", 4).Type("crack", 0)
	if rounds := game(tb).Rounds(); rounds != 2 || tb.State().Ended != "" {
		t.Errorf("%d rounds, ended %q", rounds, tb.State().Ended)
	}
	if tb.Do("disconnect").State().Ended != rule.Over {
		t.Error("the run ends when all have gone")
	}
}

func TestTheOneTraceIsRolledForEachHackerWhoTried(t *testing.T) {
	tb := pair(t, crack.Target{Security: 1, Trace: true}, "trace-once").Do("exploit").Type("exploit", 0).Done()
	tb.Do("crack").Type("crack", 5).Against("trace", 7+2).Type("trace", 1).Against("trace", 4).Type("trace", 1).Done()
	pair(t, crack.Target{Security: 1, Trace: true}, "trace-once").Do("pass").Do("crack").Type("crack", 5).Against("trace", 4).Type("trace", 1).Done()
}

func TestACrewsOutlookCountsRounds(t *testing.T) {
	// For a success, on the roll or against the Trace, +7 needs a 2 and +4 needs a 5.
	o := game(pair(t, crack.Target{Security: 1, Trace: true})).Outlooks()[0]
	if in, untraced := 0.9+0.1*0.6, 0.9*0.9+0.1*0.9*0.6*0.6; math.Abs(o.Within[0]-in)+math.Abs(o.Untraced[0]-untraced) > 1e-9 {
		t.Errorf("%.4f, and %.4f untraced; want %.4f and %.4f", o.Within[0], o.Untraced[0], in, untraced)
	}
}

func TestEachHackerKeepsTheRootkitAndTheirOwnRecord(t *testing.T) {
	first := pair(t, crack.Target{Security: 1, Trace: true}).Do("pass").Do("crack").Type("crack", 5).Type("trace", 0)
	for place, onFile := range []bool{false, true} {
		sc := *first.Scenario
		sc.Hackers = sc.Hackers[place : place+1]
		if g := game(ruletest.Sit(t, crack.System, &sc, first.Marks()...)); g.Rootkit != crack.Planted || g.Crew[0].OnFile != onFile {
			t.Errorf("%s comes back alone to %+v", sc.Hackers[0].Name, g)
		}
	}
}

func TestTheDefencesScriptsFaceWhoeverActs(t *testing.T) {
	tb := pair(t, crack.Target{Security: 9, Trace: true, Programs: []rule.Program{{Name: "ICE", Script: `
		function beforeRoll(ctx) { if (ctx.roll.id === "crack") return -ctx.get("foe.computers"); }
		function afterAction(ctx) { if (ctx.get("self.logged")) { ctx.add("foe.successes", -1); ctx.damage("foe", 2); } }`}}})
	tb.DoAs(second, "crack").Against("crack", 4-2).Type("crack", 3).Type("trace", 0)
	tb.Do("crack").Against("crack", 7-3).Type("crack", 0).Type("trace", 1)
	if g := game(tb); g.Security.Total != 2 || g.Crew[0].Harm != 0 || g.Crew[1].Harm != 2 {
		t.Errorf("the ICE strikes Ida once: %+v", g)
	}
}

func TestTheCrewScenarioNeedsBoth(t *testing.T) {
	sc := content.Scenarios(crack.System)[3]
	both := ruletest.Chance(t, crack.System, sc, crack.System.Bot, 2000)
	for i, hacker := range sc.Hackers {
		solo := *sc
		solo.Hackers = sc.Hackers[i : i+1]
		alone := ruletest.Chance(t, crack.System, &solo, crack.System.Bot, 2000)
		if t.Logf("both %.2f, %s alone %.2f", both, hacker.Name, alone); both < 0.55 || alone > 0.15 {
			t.Error("want most runs won together, and few alone")
		}
	}
}
