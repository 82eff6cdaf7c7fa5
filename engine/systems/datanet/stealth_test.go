package datanet_test

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	dn "hackdeck/engine/systems/datanet"
)

func TestOddsOfPassingUnseen(t *testing.T) {
	for _, c := range []struct {
		values []string
		odds   float64
	}{
		{[]string{"skill=2", "stealth=3", "headhunt=5", "patrol=1"}, 5.0 / 6},
		{[]string{"skill=0", "stealth=1", "headhunt=0", "patrol=0"}, 21.0 / 36},
		{[]string{"skill=0", "stealth=3", "headhunt=4", "patrol=3", "attack=0"}, 15.0 / 36},
		{[]string{"skill=6", "stealth=0", "headhunt=0", "patrol=0"}, 0},
		{[]string{"skill=6", "stealth=6", "headhunt=6", "patrol=6"}, 1},
	} {
		tb := sit(t, ruletest.Quick(t, dn.System, c.values...)).Odds(c.odds, "sneak@gate")
		a, _ := tb.Action("sneak@gate")
		want(t, "its place", a.Placement, rule.Main)
	}
}

func TestQuickStartEndsAtTheDataNode(t *testing.T) {
	tb := sit(t, ruletest.Quick(t, dn.System)).Refuses("not on offer", "move@files")
	tb.Do("sneak@gate").Roll("stealth", 3).Roll("watch", 3).Do("move@files").Tells(rule.Hacker, "Goal reached")
}

func TestTheNodeAddsPatrolOrHalfHeadHunt(t *testing.T) {
	for bonus, running := range map[int][]string{0: nil, 2: {"patrol 1", "head-hunt 5"}, 3: {"patrol 3", "head-hunt 4"}} {
		sit(t, scenario(row(gate(running...)), hacker(dn.Plug, 2, "stealth 3"))).
			Do("sneak@gate").Against("stealth", 5).Roll("stealth", 1).Against("watch", bonus)
	}
}

func TestOnlyPeopleAddSkillToStealth(t *testing.T) {
	sc := defend(scenario(row(gate("patrol 1")), hacker(dn.Virus, 4, "stealth 3")),
		defender("Sam", dn.Operator, 2, dn.Posted, "gate"), defender("Worm", dn.Virus, 5, dn.Posted, "gate"))
	sit(t, sc).Do("sneak@gate").Against("stealth", 3).Roll("stealth", 1).Against("watch", 3)
}

func TestMovesCrossRoutingNodesAndStopAtTheRest(t *testing.T) {
	tb := sit(t, scenario(row(hub, dn.Plan{ID: "spur", Kind: dn.RoutingNode}, files, gate()), hacker(dn.Plug, 0)))
	tb.Refuses("not on offer", "sneak@gate").Do("move@files").Done()
	want(t, "the turn", game(tb).Turn, 2)
}

func TestAHiddenPatrolStopsAMoveAndStealthInStoreIsNoHelp(t *testing.T) {
	h := hacker(dn.Plug, 6)
	h.Store = programs("stealth 6")
	tb := sit(t, defend(scenario(row(hub, files), h), defender("Rover", dn.Virus, 0, dn.Posted, "hub", "patrol 1")))
	tb.As(rule.Hacker).Do("move@files").Done().Tells(rule.Defender, "Ada is spotted at once in Hub")
	want(t, "the alarm", game(tb).Alarm, true)
}

func TestAStealthTieIsNeitherPastNorSeen(t *testing.T) {
	sc := scenario(row(gate(), files), hacker(dn.Plug, 0, "stealth 1"))
	tb := sit(t, sc).Do("sneak@gate").Roll("stealth", 2).Roll("watch", 3).Refuses("not on offer", "move@files")
	want(t, "the alarm", game(tb).Alarm, false)
	tb.Do("sneak@gate").Roll("stealth", 3).Roll("watch", 3).Do("move@files").Do("sneak@gate").Asked("stealth")

	sit(t, with("node-wins-ties", sc)).Do("sneak@gate").Roll("stealth", 2).Roll("watch", 3).Tells(rule.Hacker, "alarm sounds")
}

func TestDetectionBringsOneAttackAndOnlyTheWayBack(t *testing.T) {
	tb := sit(t, scenario(row(gate("head-hunt 2"), files), hacker(dn.Plug, 0, "stealth 1", "hack-attack 2")))
	tb.Do("sneak@gate").Roll("stealth", 1).Roll("watch", 6).Against("attack", 2).Roll("attack", 3).Roll("defend", 3).Done()
	tb.Refuses("not on offer", "move@files").Do("move@entry").Done()
}

func TestAPasswordGivesPassageAndNotControl(t *testing.T) {
	lock := gate("head-hunt 6")
	lock.Password = true
	sit(t, scenario(row(lock, files), hacker(dn.Plug, 0))).Do("move@gate").Done().Refuses("Beat the security", "switch@off").Do("move@files")
}

func TestAOneWayNodeChecksOnlyOneWay(t *testing.T) {
	lock := gate()
	lock.FreeFrom = "entry"
	sit(t, scenario(row(lock, files), hacker(dn.Plug, 0, "stealth 1"))).Do("move@gate").Do("move@files").Do("sneak@gate").Asked("stealth")
}

func TestAPatrolThatArrivesForcesARollWhichSecurityNeverSees(t *testing.T) {
	sc := defend(scenario(row(files), hacker(dn.Plug, 1, "stealth 2")), defender("Rover", dn.Operator, 1, dn.Rounds, "files", "patrol 2"))
	tb := sit(t, sc).Do("wait").Do("move@entry").Roll("stealth", 4)
	want(t, "who rolls", tb.Against("watch", 3).Asked("watch").By, rule.GM)
	tb.Roll("watch", 3).Tells(rule.Hacker, "misses Ada").Hides(rule.Defender, "Ada")
}

func TestAHackersPatrolStopsDefendersAfterTheAlarm(t *testing.T) {
	sc := defend(scenario(row(hub, files), hacker(dn.Plug, 0, "patrol 2")), defender("Sam", dn.Operator, 0, dn.Posted, "files"))
	tb := sit(t, alarmed(sc)).Do("move@hub").Do("sneak@entry").Tells(rule.Hacker, "Sam is spotted at once in Hub")
	want(t, "Sam’s node", game(tb).Users[1].At, 1)
}

func TestECM(t *testing.T) {
	for link, modifier := range map[dn.Link]int{dn.Wire: 0, dn.Beam: -2, dn.OwnSignal: 0} {
		h := hacker(dn.Plug, 0, "stealth 3", "hack-attack 4")
		h.Link = link
		sc := scenario(row(gate("head-hunt 1"), dn.Plan{ID: "ecm", Kind: dn.UserNode, Role: dn.Jammer, ECM: 2}), h)
		target(sc).ECM = 1 // only the strongest counts
		sit(t, sc).Do("sneak@gate").Against("stealth", 3+modifier).Roll("stealth", 1).Roll("watch", 6).
			Roll("attack", 1).Against("defend", 4+modifier)
		sit(t, sc).Do("sneak@gate").Roll("stealth", 6).Roll("watch", 1).Do("move@ecm").Do("switch@off").
			Do("sneak@gate").Against("stealth", 3+modifier/2)
	}
}

func TestEachSideKeepsItsSecrets(t *testing.T) {
	bought := dn.Plan{ID: "lock", Kind: dn.SecurityNode, Programs: programs("patrol 5"), Intel: true}
	tb := sit(t, scenario(row(gate("patrol 2"), bought), hacker(dn.Plug, 0, "stealth 3"))).As(rule.Hacker)
	want(t, "a node not met", seenBy(tb, rule.Hacker).Nodes[1].Summary(), "")
	want(t, "a node bought", seenBy(tb, rule.Hacker).Nodes[2].Summary(), "Patrol 5")
	want(t, "whether odds are shown", tb.Forecast("sneak@gate").Exact, false)
	tb.As(rule.GM).Do("sneak@gate").Roll("stealth", 6).Roll("watch", 1)
	want(t, "a node met", seenBy(tb, rule.Hacker).Nodes[1].Summary(), "Patrol 2")
	want(t, "security’s journal", tb.Text(rule.Defender), "")
	want(t, "the users that security sees", len(seenBy(tb, rule.Defender).Users), 0)
	tb.Do("sneak@lock").Roll("stealth", 1).Roll("watch", 6)
	want(t, "where security sees Ada", seenBy(tb, rule.Defender).Users[0].At, 2)
}
