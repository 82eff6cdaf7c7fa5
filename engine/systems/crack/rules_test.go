package crack_test

import (
	"strconv"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

// scenario has a hacker of Intelligence 4 and Computers 3, and a goal that leaves room to go on past access.
func scenario(t testing.TB, target crack.Target, switches ...string) *rule.Scenario {
	sc := ruletest.Quick(t, crack.System, "intelligence=4", "computers=3")
	sc.Target.Stats, sc.Switches, sc.Goal.Objectives = &target, switches, []string{"data", "rootkit"}
	return sc
}

func sit(t testing.TB, target crack.Target, switches ...string) *ruletest.Transcript {
	return ruletest.Sit(t, crack.System, scenario(t, target, switches...))
}

func game(tb *ruletest.Transcript) *crack.Game { return tb.Game().(*crack.Game) }

func stands(t *testing.T, tb *ruletest.Transcript, total int, in bool) {
	t.Helper()
	if g := game(tb); g.Security.Total != total || g.In() != in {
		t.Fatalf("total %d, in: %t; want %d, %t\n%s", g.Security.Total, g.In(), total, in, tb.Text(rule.GM))
	}
}

func TestTotalsGiveSuccesses(t *testing.T) {
	for total, want := range map[int]int{8: 0, 9: 1, 10: 1, 11: 2, 12: 2, 13: 3, 16: 4, 17: 5, 20: 5, 21: 6, 23: 6, 24: 7, 27: 8} {
		tb := sit(t, crack.Target{Security: 20}).Adjust("hacker.computers=" + strconv.Itoa(total-5))
		stands(t, tb.Do("crack").Roll("crack", 1).Done(), want, false)
	}
}

func TestFirewallDiscardsFromEveryRoll(t *testing.T) {
	tb := sit(t, crack.Target{Security: 5, Firewalls: []int{2}})
	tb.Do("crack").Roll("crack", 6).Tells(rule.GM, "The firewall stops 2 of 3 successes. That leaves 4 to go.")
	stands(t, tb.Do("crack").Roll("crack", 8), 3, false)
	stands(t, tb.Do("crack").Roll("crack", 2), 3, false)
	stands(t, tb.Do("crack").Roll("crack", 8), 5, true)
}

func TestFirewallCountsOnce(t *testing.T) {
	target := crack.Target{Security: 5, Firewalls: []int{2}}
	stands(t, sit(t, target, "firewall-once").Do("crack").Type("crack", 3).Do("crack").Type("crack", 4), 5, true)
	stands(t, sit(t, target, "firewall-once").Do("crack").Type("crack", 1).Do("crack").Type("crack", 4), 3, false)
}

func TestOnlyTheHighestFirewallCounts(t *testing.T) {
	stands(t, sit(t, crack.Target{Security: 5, Firewalls: []int{1, 3, 2}}).Do("crack").Type("crack", 4), 1, false)
}

func TestModifiersAndOneTotal(t *testing.T) {
	tb := sit(t, crack.Target{Security: 5})
	tb.Do("exploit").Against("exploit", 7-3).Roll("exploit", 7)
	tb.Adjust("target.updated=on").Do("exploit").Against("exploit", 7-5).Roll("exploit", 7)
	stands(t, tb.Do("crack").Against("crack", 7).Roll("crack", 4), 2+1+2, true)
}

func TestOddsOfProgress(t *testing.T) {
	tb := ruletest.Sit(t, crack.System, ruletest.Quick(t, crack.System, "intelligence=4", "computers=3", "firewall=2", "updated=on"))
	tb.Odds(0.5, "crack").Odds(0, "exploit")
	if name, chance := tb.Forecast("crack").Risk(); name != "traced" || !near(chance, 0.1) {
		t.Errorf("the risk is %s at %v; only a 1 misses 9", name, chance)
	}
}

func TestGMIsToldWhenProgressIsImpossible(t *testing.T) {
	tb := sit(t, crack.Target{Security: 5, Firewalls: []int{2}, Updated: true})
	tb.Do("crack").Roll("crack", 1).Hides(rule.GM, "Without a bonus")
	tb.Do("exploit").Roll("exploit", 10).Tells(rule.GM, "can get nowhere with Exploit").Hides(rule.Hacker, "Without a bonus")
	if game(sit(t, crack.Target{Firewalls: []int{20}}, "pool")).Hopeless(crack.Crack) {
		t.Error("tens roll again, so a pool always has a chance")
	}
}

func TestSecurityLevelZeroTakesASuccess(t *testing.T) {
	tb := sit(t, crack.Target{})
	stands(t, tb, 0, false)
	stands(t, tb.Do("crack").Type("crack", 1), 1, true)
}

func TestPool(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9, Firewalls: []int{1}, Updated: true}, "pool")
	// Two dice fail to beat the firewall with no hit, or with one: an 8 or 9, or a 10 and then a miss.
	tb.Odds(1-0.7*0.7-2*0.7*(0.2+0.1*0.7), "exploit")
	if d := tb.Do("crack").Asked("crack").Roll.Dice; d.Count != 7 || d.Hit != 8 || !d.Again {
		t.Fatalf("the pool is %+v", d)
	}
	stands(t, tb.Roll("crack", 9), 8, false)
	tb.Adjust("hacker.computers=1").Odds(0, "exploit").Adjust("target.firewall=0").Odds(0.1, "exploit")
}

func TestFreeModifierAddsDiceToAPool(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9}, "pool").Do("crack")
	if err := tb.Modify(2); err != nil || tb.Asked("crack").Roll.Dice.Count != 9 {
		t.Fatalf("%v, %+v", err, tb.Asked("crack").Roll.Dice)
	}
}

func TestTypedCounts(t *testing.T) {
	tb := sit(t, crack.Target{Security: 30, Trace: true}).Do("exploit")
	if tb.Count(-1) == nil || tb.Count(rule.MaxCount+1) == nil {
		t.Error("a count out of range was taken")
	}
	stands(t, tb.Type("exploit", 12).Type("trace", 0).Tells(rule.GM, "The Trace logs"), 12, false)
}

func TestCrackLeavesEvidence(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9})
	if game(tb.Do("exploit").Roll("exploit", 9)).Crew[0].Evidence {
		t.Error("an Exploit is subtle")
	}
	if g := game(tb.Do("crack").Roll("crack", 1)); !g.Crew[0].Evidence || !g.Status().Noticed {
		t.Error("a Crack is obvious")
	}
}

func TestTraceFollowsEveryRollUntilLogged(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9, Trace: true, Updated: true})
	tb.Do("exploit").Roll("exploit", 1).Against("trace", 7+2).Roll("trace", 1)
	tb.Do("crack").Roll("crack", 1).Against("trace", 7).Roll("trace", 2).Hides(rule.GM, "The Trace logs")
	tb.Do("crack").Roll("crack", 1).Roll("trace", 1).Tells(rule.GM, "The Trace logs")
	stands(t, tb.Do("crack").Roll("crack", 10).Done(), 5, false)
}

func TestTraceOnceAtTheEnd(t *testing.T) {
	target := crack.Target{Security: 2, Trace: true}
	forAccess := func(limit int) *ruletest.Transcript {
		sc := scenario(t, target, "trace-once")
		sc.Goal.Objectives, sc.Goal.Limit = []string{"access"}, limit
		return ruletest.Sit(t, crack.System, sc)
	}
	forAccess(0).Do("exploit").Type("exploit", 1).Done().Do("exploit").Type("exploit", 1).Against("trace", 9)
	forAccess(0).Do("crack").Type("crack", 1).Done().Do("exploit").Type("exploit", 1).Against("trace", 7)
	forAccess(0).Do("crack").Type("crack", 0).Do("disconnect").Asked("trace")
	forAccess(0).Do("disconnect").Done()
	forAccess(1).Do("crack").Type("crack", 0).Asked("trace")
	forAccess(0).Do("crack").Type("crack", 0).Do("trace").Roll("trace", 5).Do("disconnect").Done()
	forAccess(0).Do("crack").Type("crack", 0).Do("trace").Roll("trace", 5).Do("crack").Type("crack", 2).Asked("trace")
	sit(t, target, "trace-once").Do("crack").Type("crack", 0).Do("plant").Asked("trace")
	sit(t, target, "trace-once").Do("crack").Type("crack", 2).Done().Do("crack").Type("crack", 4).Asked("trace")
}

func TestBeingLoggedNeverWarnsTheHacker(t *testing.T) {
	for _, open := range []bool{false, true} {
		heard := map[int]string{}
		for _, traceRoll := range []int{1, 10} {
			sc := ruletest.Quick(t, crack.System, "security=1")
			sc.OpenStats = open
			tb := ruletest.Sit(t, crack.System, sc).Do("crack").Roll("crack", 10).Roll("trace", traceRoll)
			next := ruletest.Sit(t, crack.System, sc, tb.Marks()...)
			if logged := traceRoll == 1; tb.View(rule.GM).Tally.Spoiled != logged || game(next).Crew[0].OnFile != logged {
				t.Errorf("after a Trace roll of %d the GM's record is wrong", traceRoll)
			}
			tally := tb.View(rule.Hacker).Tally
			heard[traceRoll] = tb.Text(rule.Hacker) + next.Text(rule.Hacker) + strings.Join(tally.Marks, "") + strconv.FormatBool(tally.Spoiled)
		}
		if heard[1] != heard[10] {
			t.Errorf("logged:\n%s\nunlogged:\n%s", heard[1], heard[10])
		}
	}
}

func TestHackerLearnsOnlyWhetherARollMadeHeadway(t *testing.T) {
	view := func(target crack.Target) (string, crack.Game) {
		tb := sit(t, target).Do("exploit").Roll("exploit", 10)
		return tb.Text(rule.Hacker), *tb.View(rule.Hacker).Game.(*crack.Game)
	}
	textA, a := view(crack.Target{Security: 4})
	textB, b := view(crack.Target{Security: 9, Firewalls: []int{1}, Updated: true, Encryption: 2})
	if textA != textB || a.Last != b.Last || a.Security != b.Security || a.Encryption != b.Encryption {
		t.Errorf("the two targets look different:\n%s%+v\n%s%+v", textA, a, textB, b)
	}
}

func TestRemoteRootkitNeedsFourMore(t *testing.T) {
	for security, mark := range map[int]int{1: 5, 3: 7, 5: 9, 7: 11} {
		tb := sit(t, crack.Target{Security: security}).Do("crack").Type("crack", mark-1)
		if !game(tb).In() || game(tb).Rootkit != crack.NoRootkit {
			t.Fatalf("at %d of %d: %+v", mark-1, mark, game(tb))
		}
		tb.Do("exploit").Type("exploit", 1).Tells(rule.Hacker, "deep enough to plant a rootkit")
	}
}

func TestRootkitLastsUntilRemovedInSecret(t *testing.T) {
	sc := scenario(t, crack.Target{Security: 7, Firewalls: []int{4}, Trace: true, Encryption: 1, Physical: true})
	again := func(tb *ruletest.Transcript) *ruletest.Transcript {
		return ruletest.Sit(t, crack.System, sc, tb.Marks()...)
	}
	first := ruletest.Sit(t, crack.System, sc).As(rule.Hacker).Do("plant").Done()

	second := again(first).Do("enter").Done().Tells(rule.Hacker, "The data is encrypted")
	stands(t, second, 0, true)
	second.Do("remove").Hides(rule.Hacker, "removed")

	third := again(second).Tells(rule.GM, "removed in secret").Tells(rule.Hacker, "has a rootkit").Hides(rule.Hacker, "removed")
	stands(t, third.As(rule.Hacker).Do("enter").Tells(rule.Hacker, "nothing answers"), 0, false)
	again(third).Refuses("not on offer", "enter")
}

func TestOnlyTheGMGrantsPhysicalAccess(t *testing.T) {
	tb := sit(t, crack.Target{Security: 7}).As(rule.Hacker).Refuses("not on offer", "plant")
	stands(t, tb.As(rule.GM).Do("plant").Done().Do("enter"), 0, true)
}

func TestEncryption(t *testing.T) {
	sc := scenario(t, crack.Target{Security: 1, Firewalls: []int{4}, Updated: true, Trace: true, Encryption: 2})
	sc.Goal.Objectives = []string{"data"}
	tb := ruletest.Sit(t, crack.System, sc).Refuses("not on offer", "decrypt").Do("crack").Roll("crack", 10).Roll("trace", 5)
	tb.Do("decrypt").Against("decrypt", 7).Roll("decrypt", 10).Done().Tells(rule.GM, "The encryption stops 2 of 5 successes. That leaves 3 to go.")
	tb.Do("decrypt").Roll("decrypt", 10).Tells(rule.Hacker, "and breaks it")
	if tb.State().Ended != rule.Reached || game(tb).Encryption.Total != 6 {
		t.Errorf("%+v", game(tb))
	}
}

func TestDamage(t *testing.T) {
	g, p := game(sit(t, crack.Target{Security: 3, Firewalls: []int{3}})), rule.NewPlay(nil)
	if g.Damage(p, "hacker", 4) != nil || g.Damage(p, "target", 2) != nil || g.Damage(p, "target.trace", 1) == nil {
		t.Fatal("the hacker and the target can be damaged, and nothing else")
	}
	if g.Crew[0].Harm != 4 || !g.Status().Hurt || g.Security.Rating != 1 {
		t.Errorf("%+v", g)
	}
}
