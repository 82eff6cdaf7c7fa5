package grapple

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

const ida = rule.Hacker + 1

// pair is a hacker with Hacking 15 and Ida with 13, against a defence skill of 12. Both have a loud hold.
func pair(t *testing.T, changes ...string) *ruletest.Transcript {
	tb := sitWith(t, func(sc *rule.Scenario) { WithCrew(sc, 13) })
	return holding(tb).Adjust("targets.0.grip2.access=on").Adjust(changes...)
}

func TestEachHackerActsOnceInAnyOrderBeforeTheTargets(t *testing.T) {
	tb := pair(t).DoAs(ida, "wait")
	if wantTurn(t, tb, 1, rule.Hacker); game(tb).Actions(ida) != nil {
		t.Error("Ida is offered a second action")
	}
	wantTurn(t, tb.Do("wait"), 1, rule.Defender)
	wantTurn(t, tb.Do("pass"), 2, rule.Hacker)
}

func TestHoldsAndTheirPenaltiesAreEachHackersOwn(t *testing.T) {
	tb := pair(t, "targets.0.grip.motive=on", "targets.0.grip.senses=on", "targets.0.grip.memory=on")
	tb.DoAs(ida, "seize@core").Against("seize", 13-5).Roll("seize", 5).Roll("resist", 15)
	tb.Refuses("Ida holds it", "seize@core").Do("seize@weapon-1").Against("seize", 15-1-2)
}

func TestBreakFreeThrowsOutOneHackerAndTheMinusFoursDoNotAdd(t *testing.T) {
	tb := pair(t, "targets.0.grip.motive=on", "targets.0.grip2.core=on").Do("wait").Do("wait")
	tb.Do("break@2").Against("break", 12-4).Roll("break", 5).Against("hold", 13).Roll("hold", 15).Tells(rule.Hacker, "throws Ida out")
	if robot := &game(tb).Targets[0]; robot.Held(Core) || robot.Holder(Motive) != rule.Hacker {
		t.Errorf("only Ida loses her hold: %+v", robot.Links)
	}
	wantTurn(t, tb, 2, rule.Hacker)
}

func TestAHolderMayLendTheirSkillAgainstTheOthers(t *testing.T) {
	tb := pair(t, "targets.0.grip.motive=on").Do("lend")
	tb.DoAs(ida, "seize@core").Roll("seize", 10).Against("resist", 15).Roll("resist", 10)
	tb.Do("seize@core").Roll("seize", 10).Against("resist", 12)
}

func TestCompleteControlLeavesACrewmatesSystems(t *testing.T) {
	tb := pair(t, "targets.0.grip2.memory=on", "targets.0.grip.control=on")
	if robot := &game(tb).Targets[0]; robot.Holder(Memory) != ida || robot.Holder(Motive) != rule.Hacker {
		t.Errorf("%+v", robot.Links)
	}
	wantTurn(t, tb.Do("wait").Do("wait"), 2, rule.Hacker)
}

func TestATargetIsForcedOnceATurn(t *testing.T) {
	tb := pair(t, "targets.0.grip.weapon-1=on", "targets.0.grip2.motive=on")
	tb.Do("fire@1").Roll("command", 14).Roll("resist", 12).Refuses("already forced", "steer")
}

func TestPluggingInLeavesTheCrewAtItsRange(t *testing.T) {
	tb := sitWith(t, func(sc *rule.Scenario) { WithCrew(sc, 13) }, "yards=10").Do("plug").Pick("reach", "yes")
	tb.Do("access").Against("access", 13-4)
}

func TestTheCrewFightsOnWithoutAHackerWhoIsDown(t *testing.T) {
	tb := pair(t, "targets.0.grip2.core=on").Do("wait").Adjust("hacker2.injury=10").Stands("1:core", rule.Pending)
	tb.Do("wait").Tells(rule.Hacker, "Ida is down").Do("pass")
	wantTurn(t, tb.Do("wait"), 2, rule.Defender)
}

func TestATargetsScriptsFaceWhoeverActs(t *testing.T) {
	tb := sitWith(t, func(sc *rule.Scenario) {
		WithCrew(sc, 13).Target.Stats.(*Opposition).Machines[0].Programs = []rule.Program{{Name: "ICE", Script: `
			function beforeRoll(ctx) { if (ctx.roll.id === "access") return 10 - ctx.get("foe.skill"); }
			function afterAction(ctx) { if (ctx.get("self.grip.access")) ctx.damage("foe", 2); }`}}
	})
	tb.DoAs(ida, "access").Against("access", 10).Roll("access", 3).Do("access").Against("access", 10).Roll("access", 17)
	if s := game(tb); s.Crew[0].Injury != 0 || s.Crew[1].Injury != 2 {
		t.Errorf("the ICE strikes Ida once: %+v", s.Crew)
	}
}

func TestAHackerWhoseCrewmateHoldsTheCoreStillHasAMainAction(t *testing.T) {
	actions := game(pair(t, "targets.0.grip.core=on")).Actions(ida)
	if a, _ := rule.FindAction(actions, Seize, string(Memory)); a.Placement != rule.Main {
		t.Errorf("Ida is offered %+v", actions)
	}
}
