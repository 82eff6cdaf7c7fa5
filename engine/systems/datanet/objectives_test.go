package datanet_test

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	dn "hackdeck/engine/systems/datanet"
)

func TestTheVansIFFMustBeOffWhenTheDoorsOpen(t *testing.T) {
	tb := sit(t, content.Scenarios(dn.System)[1]).Adjust("users.hacker-1.at=drive")
	tb.Do("switch@iff").Do("switch@iff").Do("switch@locks").Hides(rule.GM, "Goal reached")
	tb.Do("switch@iff").Tells(rule.Hacker, "Goal reached")
}

func TestJackingOutEmptyHandedIsNoCleanExit(t *testing.T) {
	depot := content.Scenarios(dn.System)[0]
	sit(t, depot).Do("jack-out").Hides(rule.GM, "Loot won")
	sit(t, depot).Adjust("nodes.files.copied=4").Do("jack-out").Tells(rule.Hacker, "Loot won: A clean exit")
}

func TestAShotStaysFiredWhenTheNodeGoesBackToNormal(t *testing.T) {
	sc := with("revert", scenario(row(dn.Plan{ID: "car", Kind: dn.UserNode, Role: dn.Vehicle}), hacker(dn.Plug, 0)))
	sit(t, sc).Do("move@car").Do("switch@fire").Do("switch@locks").Stands("control:car", rule.Met).Do("move@entry").
		Stands("fire:car", rule.Met).Stands("reach:car", rule.Met).Stands("locks:car", rule.Pending).Stands("control:car", rule.Pending).
		Stands("gps:car", rule.OutOfReach)
}

func TestDataThatCannotBeCopiedIsOutOfReach(t *testing.T) {
	thief := func() *rule.Scenario { return scenario(row(files), hacker(dn.Plug, 0, "retrieval 1")) }
	sit(t, thief()).Do("move@files").Do("corrupt").Stands("steal:files", rule.OutOfReach).Stands("ruin:files", rule.Pending)
	sit(t, thief()).Do("move@files").Do("steal").Do("corrupt").Stands("steal:files", rule.Pending)
	sit(t, thief()).Adjust("users.hacker-1.retrieval=0").Stands("steal:files", rule.OutOfReach)
}

func TestAGateThatNoDieCanBeatCutsOffWhatIsBehindIt(t *testing.T) {
	behind := func(guard string, running ...string) *rule.Scenario {
		return scenario(row(gate(guard), files), hacker(dn.Plug, 0, running...))
	}
	// A 6 and a program of 1 beat a 1 and a program of 5, and only tie with a program of 6.
	sit(t, behind("patrol 5", "stealth 1")).Stands("reach:files", rule.Pending).Stands("control:gate", rule.OutOfReach)
	sit(t, behind("patrol 6", "stealth 1")).Stands("reach:files", rule.OutOfReach)
	sit(t, behind("head-hunt 5", "hack-attack 1")).Stands("reach:files", rule.Pending)
	tb := sit(t, behind("head-hunt 6", "hack-attack 1")).Stands("reach:files", rule.OutOfReach)
	want(t, "what the hacker believes of an unseen gate", tb.Game().SeenBy(rule.Hacker).Progress("reach:files"), rule.Pending)
	tb.Adjust("nodes.gate.password=on").Stands("reach:files", rule.Pending)
}

func TestNobodyEscapesOnceAPlugIsDead(t *testing.T) {
	tb := sit(t, scenario(row(files), hacker(dn.Plug, 0), hacker(dn.Plug, 0)))
	tb.Adjust("alarm=on").Stands("silent", rule.OutOfReach).Stands("escape", rule.Pending)
	tb.Adjust("users.hacker-2.con=0").Stands("escape", rule.OutOfReach).Stands("reach:files", rule.Pending)
}
