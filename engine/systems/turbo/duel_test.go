package turbo

import (
	"testing"

	"hackdeck/engine/rule"
)

// duel sets Rook, who adds 12, on Ada, whose initiative is 11.
func duel(t *testing.T, reflex string) table {
	tb := sit(t)
	tb.Do("duel", "name=Rook", "skill=7", "cracking=9", "processor=5", "reflex="+reflex, "suites=3")
	return tb
}

func (tb table) mover() string { return tb.game().Status().Mover }

func TestHigherInitiativeMovesFirst(t *testing.T) {
	tb := duel(t, "5")
	want(t, "initiative", tb.ada().Initiative(), 11)
	want(t, "first against 10", tb.mover(), "Ada")
	tb.Do("strike").Against("strike", 14).Roll("strike", 1).Against("parry", 12).Roll("parry", 1).Pick("loss", "others")
	want(t, "second", tb.mover(), "Rook")
	tb.Do("reload")
	want(t, "Rook’s crashed suites", tb.vault().RivalDown, 1)
	want(t, "rounds", tb.game().Round, 1)
	want(t, "first against 12", duel(t, "7").mover(), "Rook")
}

func TestEachPointOfDamageShutsASuite(t *testing.T) {
	duel(t, "7").Do("strike").Roll("strike", 6).Roll("parry", 3).Pick("fall", "cracking").Done().Do("strike").Against("strike", 7)

	tb := duel(t, "7")
	tb.Do("strike").Roll("strike", 6).Roll("parry", 1).Done().Tells(rule.Hacker, "thrown offline").Do("connect").Asked("connect")
}

func TestTheDefenderPicksWhatFalls(t *testing.T) {
	tb := duel(t, "5")
	tb.Do("strike").Roll("strike", 1).Roll("parry", 2).Pick("loss", "cracking")
	tb.Do("strike").Against("strike", 7).Roll("strike", 1).Roll("parry", 1).Do("wait").Do("reload")
	tb.Do("strike").Roll("strike", 1).Against("parry", 12)
}

func TestTiedInitiativeIsSimultaneous(t *testing.T) {
	tb := duel(t, "6")
	tb.Do("strike").Roll("strike", 6).Roll("parry", 1).Roll("strike", 6).Roll("parry", 1).Done()
	want(t, "Rook beaten", tb.game().Progress("h1/duel") == rule.Met, true)
	want(t, "Ada online", tb.ada().Online, false)

	tb = duel(t, "6")
	tb.Do("wait")
	want(t, "the next to move", tb.mover(), "Rook")
}

func TestAnAlertedHostSendsItsDefender(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[0].Rival = newRival })
	tb.Do("run").Roll("run", 6).Roll("host", 1).Hides(rule.Hacker, "duel")
	tb.suffer("warning").Tells(rule.Hacker, "a duel")
}

func TestAnAlertBringsTheDefenderOutWhateverTheIdentity(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[0].Rival = newRival })
	tb.Do("infiltrate").Roll("infiltrate", 6).Roll("host", 1).Hides(rule.Hacker, "duel")
	tb.Do("crack").Roll("crack", 1).Roll("host", 1).Tells(rule.Hacker, "Alarms go off").Tells(rule.Hacker, "a duel")

	// The evidence keeps the host alert in the next run, where the duel is the first that it knows of the hacker.
	tb = tb.again(tb.Marks())
	want(t, "noticed at the start", tb.game().Status().Noticed, false)
	tb.Do("run").Roll("run", 6).Roll("host", 1).Tells(rule.Hacker, "a duel")
	want(t, "noticed in a duel", tb.game().Status().Noticed, true)
}

func TestAUserWhoTakesFromAnAlertedHostMeetsItsDefender(t *testing.T) {
	take := func(wayIn string) table {
		tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[0].Rival = newRival })
		tb.Adjust("hosts.0.alerted=on", wayIn).Do("take")
		return tb
	}
	take("hackers.0.identity=operator").Tells(rule.Hacker, "a duel")
	take("hosts.0.crashed=on").Hides(rule.Hacker, "a duel")
}
