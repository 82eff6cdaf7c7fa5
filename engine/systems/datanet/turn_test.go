package datanet_test

import (
	"testing"

	"hackdeck/engine/rule"
	dn "hackdeck/engine/systems/datanet"
)

func TestASlowReprogramTakesSixRoundsWithOrWithoutTheAlarm(t *testing.T) {
	for _, alarm := range []bool{false, true} {
		for limit, late := range map[int]bool{6: true, 7: false} {
			h := hacker(dn.Operator, 0)
			h.Store = programs("retrieval 2")
			sc := scenario(row(files), h)
			sc.Goal, target(sc).Alarm = rule.Goal{Text: "get there", Objectives: []string{"reach:files"}, Limit: limit}, alarm
			tb := sit(t, sc).Do("reprogram", "retrieval=on")
			for ada(tb).Typing > 0 {
				tb.Do("wait")
			}
			want(t, "the rounds used", game(tb).Rounds(), 6)
			want(t, "whether time is up", tb.State().Closed(), late)
		}
	}
}

func TestARoundIsUsedOnceEveryHackerHasActed(t *testing.T) {
	tb := sit(t, scenario(row(), hacker(dn.Plug, 1), hacker(dn.Plug, 0)))
	want(t, "after Ada", game(tb.Do("wait")).Rounds(), 0)
	want(t, "after Bo", game(tb.Do("wait")).Rounds(), 1)
	want(t, "after Bo alone has had a third", game(tb.Do("jack-out").Do("wait").Do("wait")).Rounds(), 3)
}

func TestAdjustBringsBackALoneHackerInTheirPlaceInTheOrder(t *testing.T) {
	for kind, turn := range map[dn.UserKind]int{dn.Plug: 2, dn.Operator: 1} {
		sc := alarmed(defend(scenario(row(files), hacker(dn.Operator, 1)), defender("Sam", kind, 0, dn.Posted, "files")))
		sc.Goal.Objectives = []string{"reach:files"}
		tb := sit(t, sc)
		if kind == dn.Plug {
			tb.Do("wait")
		}
		tb.Do("jack-out").Adjust("users.hacker-1.presence=")
		want(t, "whether the run is over", tb.State().Closed(), false)
		want(t, "the mover", game(tb).Status().Mover, "Sam")
		want(t, "Sam’s turn", game(tb).Turn, turn)
		tb.Do("wait")
		want(t, "the mover", game(tb).Status().Mover, "Ada")
		want(t, "Ada’s turn", game(tb).Turn, 2)
	}
}

func armedEntry(running ...string) []dn.Plan {
	return []dn.Plan{{ID: "entry", Kind: dn.UserNode, Entry: true, Programs: programs(running...)}, files}
}

func TestAnArmedEntryChecksAHackerBeforeTheirFirstAction(t *testing.T) {
	sc := scenario(armedEntry("patrol 2"), hacker(dn.Plug, 0, "stealth 2"))
	tb := sit(t, sc).Refuses("not on offer", "move@files").Refuses("not on offer", "wait").Odds(15.0/36, "sneak@entry")
	tb.Do("sneak@entry").Roll("stealth", 4).Against("watch", 2).Roll("watch", 3)
	want(t, "the rounds used by the check", game(tb).Rounds(), 0)
	want(t, "the rounds used after a move", game(tb.Do("move@files")).Rounds(), 1)

	tied := sit(t, sc).Do("sneak@entry").Roll("stealth", 3).Roll("watch", 3).Refuses("not on offer", "move@files")
	want(t, "the rounds used by a second try", game(tied.Do("sneak@entry").Roll("stealth", 4).Roll("watch", 3)).Rounds(), 1)

	sit(t, sc).Do("sneak@entry").Roll("stealth", 1).Roll("watch", 3).Tells(rule.Defender, "alarm").Refuses("not on offer", "move@files")

	target(sc).Nodes[0].Password = true
	sit(t, sc).Do("move@files").Done()
}

func TestAGuardPostedInTheEntryChecksToo(t *testing.T) {
	sc := defend(scenario(row(files), hacker(dn.Plug, 0, "stealth 2")), defender("Sam", dn.Operator, 1, dn.Posted, "entry", "patrol 2"))
	sit(t, sc).Refuses("not on offer", "move@files").Do("sneak@entry").Roll("stealth", 1).Against("watch", 3)
}
