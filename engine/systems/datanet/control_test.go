package datanet_test

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
	dn "hackdeck/engine/systems/datanet"
)

func TestReprogramTakesOneTurnOrSix(t *testing.T) {
	for _, c := range []struct {
		kind              dn.UserKind
		skillPlugs, turns int
		toHand            bool
	}{{dn.Plug, 3, 1, false}, {dn.Plug, 0, 6, false}, {dn.Plug, 3, 6, true}, {dn.Operator, 0, 6, false}} {
		h := hacker(c.kind, 0, "stealth 3")
		if h.SkillPlugs, h.Store = c.skillPlugs, programs("retrieval 3"); c.toHand {
			h.Store, h.ToHand = nil, h.Store
		}
		tb := sit(t, scenario(row(), h)).Do("reprogram", "stealth=", "retrieval=on")
		want(t, "the turns taken", game(tb).Turn-1, c.turns)
		want(t, "what runs", ada(tb).Summary(), "Retrieval 3")
	}
}

func TestReprogramKeepsToTheCPUAtUndamagedRatings(t *testing.T) {
	h := hacker(dn.Operator, 0, "armour 4")
	h.CPU, h.Store = 6, programs("stealth 3")
	sit(t, scenario(row(), h)).Adjust("users.hacker-1.armour=1").Refuses("need 7 CPU", "reprogram", "stealth=on")
}

func TestWhileTypingOneCanOnlyWaitOrJackOut(t *testing.T) {
	tb := sit(t, alarmed(scenario(row(files), hacker(dn.Operator, 0, "armour 1")))).Do("reprogram", "armour=")
	tb.Refuses("not on offer", "move@files").Do("wait").Do("wait").Do("wait").Do("wait")
	want(t, "what runs after five turns", ada(tb).Summary(), "Armour 1")
	tb.Do("jack-out")
	want(t, "whether she escaped", game(tb).Progress("escape") == rule.Met, true)
	want(t, "whether silently", game(tb).Progress("silent") == rule.Met, false)
}

func TestRetrievalCopiesItsRatingAndMayFindAPassword(t *testing.T) {
	mail := files
	mail.Unlocks = "gate"
	tb := sit(t, scenario(row(mail, gate()), hacker(dn.Plug, 0, "retrieval 2"))).Do("move@files").Do("steal")
	want(t, "stolen after one action", game(tb).Progress("steal:files") == rule.Met, false)
	tb.Do("steal").Do("move@gate").Done()
	want(t, "stolen after two", game(tb).Progress("steal:files") == rule.Met, true)
}

func TestDataIsRuinedAPointAtATime(t *testing.T) {
	tb := sit(t, scenario(row(files), hacker(dn.Plug, 0))).Do("move@files").Refuses("Retrieval", "steal").Do("corrupt").Do("destroy")
	want(t, "what is intact", game(tb).Nodes[1].Data.Intact(), 1)
	tb.Adjust("users.hacker-1.retrieval=6").Do("steal").Tells(rule.Hacker, "copied 1 of 3").Do("destroy")
	want(t, "whether it is ruined", game(tb).Progress("ruin:files") == rule.Met, true)
}

func TestWhatIsSwitchedStaysUntilItIsReset(t *testing.T) {
	sc := defend(scenario(row(dn.Plan{ID: "camera", Kind: dn.UserNode, Role: dn.Device}, files), hacker(dn.Plug, 0)),
		defender("Sam", dn.Operator, 0, dn.Rounds, "files"))
	tb := sit(t, sc).Do("move@camera").Do("wait").Do("switch@off").Do("wait").Do("move@entry")
	want(t, "what security sees from afar", seenBy(tb, rule.Defender).Progress("off:camera") == rule.Met, false)
	tb.Do("move@camera").Do("wait").Do("reset")
	want(t, "off after a reset", game(tb).Progress("off:camera") == rule.Met, false)

	tb = sit(t, with("revert", sc)).Do("move@camera").Do("wait").Do("switch@off").Do("wait").Do("move@entry")
	want(t, "off after leaving", game(tb).Progress("off:camera") == rule.Met, false)
}

func TestADefenderInANodeDeniesControl(t *testing.T) {
	sc := defend(scenario(row(files), hacker(dn.Plug, 0)), defender("Sam", dn.Operator, 0, dn.Posted, "files"))
	sit(t, sc).Do("move@files").Refuses("Beat the security", "corrupt")
}

func TestVehicles(t *testing.T) {
	tb := sit(t, scenario(row(dn.Plan{ID: "car", Kind: dn.UserNode, Role: dn.Vehicle}), hacker(dn.Plug, 0))).Do("move@car")
	tb.Refuses("specialist", "switch@gps").Refuses("specialist", "switch@targets")
	for i, effect := range strings.Fields("turret missiles handling iff fire comms security locks gps targets") {
		if i == 8 {
			tb.Adjust("users.hacker-1.specialist=on")
		}
		want(t, effect, game(tb.Do("switch@"+effect)).Progress(effect+":car") == rule.Met, true)
	}
	want(t, "the doors, switched twice", game(tb.Do("switch@locks")).Progress("locks:car") == rule.Met, false)
}

func TestCuttingTheNetDumpsThoseBeyond(t *testing.T) {
	sc := scenario(row(hub, files), hacker(dn.Plug, 1), hacker(dn.Operator, 0), hacker(dn.Virus, 0, "stealth 1"))
	sc.Goal.Objectives = []string{"ruin:files"}
	tb := sit(t, sc).Do("move@hub").Do("move@files").Do("move@files")
	want(t, "the warning", warning(tb, "switch@off"), "This cuts off Bo, who will be dumped from the net.")
	tb.Do("switch@off").Tells(rule.Hacker, "Bo is cut off").Refuses("not on offer", "move@entry").Do("move@hub")
	want(t, "a warning of going on", warning(tb, "move@files") != "", true)
	tb.Do("move@files").Tells(rule.Hacker, "Ada is cut off").Refuses("not on offer", "move@entry")
	want(t, "Ada’s CON", ada(tb).CON, 6)
}

func TestSwitchingOffASocketDumpsItsPlug(t *testing.T) {
	sc := defend(scenario(row(dn.Plan{ID: "socket", Kind: dn.UserNode, Role: dn.Socket}, files), hacker(dn.Plug, 1)),
		defender("Sam", dn.Plug, 0, dn.Rounds, "socket"))
	sit(t, sc).Do("move@socket").Do("move@files").Do("switch@off").Tells(rule.Defender, "Sam is cut off")
}
