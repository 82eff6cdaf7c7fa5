package intrusion

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

func TestASystemAdjustedOutOfActionDropsTheHacker(t *testing.T) {
	for _, change := range []string{"down=30", "ruin=corrupted", "ruin=burnt", "access=denied"} {
		tb := inside(t, "user").Do("slowdown").Roll("slowdown", 10).Adjust("systems.server." + change)
		want(t, "access after "+change, here(tb).Access, Denied)
		want(t, "effects after "+change, len(here(tb).Effects), 0)
	}
	tb := sit(t).Adjust("systems.server.down=30", "systems.server.access=admin")
	want(t, "access given while it is down", here(tb).Access, Denied)
}

func TestAScriptThatTakesASystemDownDropsTheHacker(t *testing.T) {
	sc := scenario(t)
	hacker(sc).Custom = []rule.Program{{Name: "Crash", Script: `function onUse(ctx) { ctx.set("foe.down", 30) }`}}
	tb := ruletest.Sit(t, System, sc).Adjust("systems.server.access=user").Do("use@hacker-0").Done()
	want(t, "seconds down", here(tb).Down, 30)
	want(t, "access", here(tb).Access, Denied)
}

func TestAdjustingToPrivilegedLiftsTheExpulsionPenalty(t *testing.T) {
	tb := sit(t).Adjust("systems.server.expulsions=2", "systems.server.access=user")
	want(t, "at User", here(tb).ExpulsionPenalty(), -4)
	want(t, "at Privileged", here(tb.Adjust("systems.server.access=privileged")).ExpulsionPenalty(), 0)
}

func TestARootkitGivenByAdjustCanBeUsed(t *testing.T) {
	tb := ruletest.Sit(t, System, behind(t, []string{"a"}, firewall("a"))).Adjust("systems.server.rootkit=installed")
	want(t, "access", here(tb.Do("reenter@2")).Access, Administrator)
}

func TestAdjustKeepsBothSummariesInStep(t *testing.T) {
	tb := win(scanned(sit(t, "guardian=4"))).Adjust("noticed=")
	want(t, "noticed, as the hacker believes", believed(tb).Status().Noticed, false)
	want(t, "noticed, once traced", tb.Adjust("hacker.breached=guest").Game().Status().Noticed, true)
}
