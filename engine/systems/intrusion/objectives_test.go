package intrusion

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

func TestBurningOutTheOnlyFirewallPutsTheGoalOutOfReach(t *testing.T) {
	burn := func(via []string, walls ...Node) *ruletest.Transcript {
		return ruletest.Sit(t, System, behind(t, via, walls...)).Adjust("systems.a.access=admin").Do("overheat").Roll("overheat", 3)
	}
	burn([]string{"a"}, firewall("a")).Tells(rule.Hacker, "The goal is out of reach").Stands("a:overheat", rule.Met)
	burn([]string{"a", "b"}, firewall("a"), firewall("b")).Hides(rule.GM, "out of reach").Stands("server:admin", rule.Pending)
}

func TestARestartOnlyDelays(t *testing.T) {
	tb := ruletest.Sit(t, System, behind(t, []string{"a"}, firewall("a"))).Adjust("systems.a.access=privileged").Do("reboot")
	tb.Stands("server:admin", rule.Pending).Do("wait").Stands("a:restart", rule.Met).Hides(rule.GM, "out of reach")
	want(t, "what the hacker believes, outside again", believed(tb).Progress("server:admin"), rule.Pending)
	tb.Adjust("systems.a.access=privileged", "systems.server.access=user").Do("reboot").Do("wait")
	want(t, "and of a system that they have been in", believed(tb).Progress("server:admin"), rule.Pending)
}

func TestStatesLapseAndDeedsStay(t *testing.T) {
	tb := inside(t, "admin")
	for _, attack := range []string{"database", "slowdown", "rootkit"} {
		tb.Do(attack).Roll(attack, 5).Stands("server:"+attack, rule.Met)
	}
	tb.Stands("server:instability", rule.Pending).Do("drop@0").Stands("server:slowdown", rule.Pending)
	tb.Adjust("systems.server.rootkit=removed").Stands("server:rootkit", rule.Pending)
	tb.Do("corrupt").Roll("corrupt", 5).Stands("server:corrupt", rule.Met).Stands("server:admin", rule.OutOfReach)
	tb.Do("restore@1").Stands("server:corrupt", rule.Pending).Stands("server:database", rule.Met)
}

func TestALevelUnderSkillThreeIsOutOfReach(t *testing.T) {
	// Skill 14 against Complexity 4 invades at 4 for Privileged, and at 2 for Administrator.
	sc := scenario(t, "skill=14")
	hacker(sc).Programming, hacker(sc).Programs = 0, nil
	tb := ruletest.Sit(t, System, sc).Stands("server:privileged", rule.Pending).Stands("server:admin", rule.OutOfReach)
	tb.Tells(rule.GM, "out of reach").Hides(rule.Hacker, "out of reach")
	// A Logic Drill of Complexity 2 can then be written, for +1.
	tb.Adjust("hacker.programming=12").Stands("server:admin", rule.Pending)
}
