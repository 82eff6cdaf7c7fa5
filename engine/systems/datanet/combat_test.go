package datanet_test

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	dn "hackdeck/engine/systems/datanet"
)

// duel has a hacker share the entry with Sam, an operator of skill 0 who acts after them.
func duel(t *testing.T, h *dn.Hacker, sams ...string) *ruletest.Transcript {
	t.Helper()
	return sit(t, defend(scenario(row(files), h), defender("Sam", dn.Operator, 0, dn.Posted, "entry", sams...)))
}

func TestArmourWearsAway(t *testing.T) {
	tb := duel(t, hacker(dn.Plug, 1, "armour 5", "hack-attack 2"), "head-hunt 3").Odds(15.0/36, "attack@defender-Sam")
	tb.Do("attack@defender-Sam").Against("attack", 3).Roll("attack", 1).Against("defend", 3).Roll("defend", 3)
	want(t, "Ada’s programs", ada(tb).Summary(), "Armour 3, Hack-Attack 2")
	want(t, "the alarm", game(tb).Alarm, true)
}

func TestAPlugTakesTheRestOnCON(t *testing.T) {
	tb := duel(t, hacker(dn.Plug, 0, "armour 1", "hack-attack 4", "stealth 3"), "head-hunt 6")
	tb.Do("attack@defender-Sam").Roll("attack", 1).Roll("defend", 6)
	want(t, "Ada’s programs", ada(tb).Summary(), "Stealth 3")
	want(t, "her CON", ada(tb).CON, 4)

	next := ruletest.Sit(t, dn.System, tb.Scenario, tb.Marks()...)
	want(t, "her programs in the next run", ada(next).Summary(), "Armour 1, Hack-Attack 4, Stealth 3")
	want(t, "her CON in the next run", ada(next).CON, 4)

	tb.Do("attack@hacker-1").Roll("attack", 1).Against("defend", 0).Roll("defend", 3).Tells(rule.Hacker, "dies")
	want(t, "whether the run is over", tb.State().Closed(), true)
}

func TestAnOperatorLosesOnlyRunningPrograms(t *testing.T) {
	h := hacker(dn.Operator, 1, "armour 1", "hack-attack 3", "stealth 4")
	h.Store = programs("retrieval 2")
	tb := duel(t, h, "head-hunt 6").Do("attack@defender-Sam").Roll("attack", 1).Roll("defend", 6)
	want(t, "Ada’s programs", ada(tb).Summary(), "Stealth 1")
	want(t, "her Retrieval", ada(tb).Rating(dn.Retrieval), 2)
	want(t, "whether she is hurt", game(tb).Status().Hurt, false)
}

func TestAVirusLosesProgramsAtRandomUntilItIsErased(t *testing.T) {
	virus := hacker(dn.Virus, 2, "hack-attack 1", "stealth 2", "retrieval 2")
	tb := duel(t, virus, "head-hunt 6")
	duel(t, virus).Refuses("cannot jack out", "jack-out").Refuses("cannot reprogram", "reprogram")
	tb.Do("attack@defender-Sam").Against("attack", 3).Roll("attack", 1).Roll("defend", 2).Roll("spill", 2)
	want(t, "its programs", ada(tb).Summary(), "Stealth 1")
	tb.Do("wait").Refuses("No attack program", "attack@defender-Sam").Do("wait")
	tb.Do("attack@hacker-1").Roll("attack", 1).Roll("defend", 1)
	want(t, "its presence", ada(tb).Presence, dn.Erased)
}

func TestTheUnarmedDealNoDamage(t *testing.T) {
	duel(t, hacker(dn.Plug, 0, "hack-attack 1")).Do("attack@defender-Sam").Roll("attack", 1).Roll("defend", 6).Tells(rule.Hacker, "does no damage")
}

func TestPlugsThenVirusesThenOperators(t *testing.T) {
	tb := sit(t, scenario(row(), hacker(dn.Operator, 6), hacker(dn.Virus, 0, "stealth 1"), hacker(dn.Plug, 0)))
	for _, name := range []string{"Cy", "Bo", "Ada", "Cy"} {
		want(t, "the mover", game(tb).Status().Mover, name)
		tb.Do("wait")
	}
	want(t, "the more skilled", game(sit(t, scenario(row(), hacker(dn.Plug, 1), hacker(dn.Plug, 2)))).Status().Mover, "Bo")
}

func TestSimultaneousExchangesUseTheRatingsFromBefore(t *testing.T) {
	sc := defend(scenario(row(), hacker(dn.Plug, 1, "hack-attack 6")), defender("Sam", dn.Plug, 1, dn.Posted, "entry", "head-hunt 3"))
	tb := sit(t, sc).Do("attack@defender-Sam").Roll("attack", 1).Roll("defend", 2)
	tb.Do("attack@hacker-1").Against("attack", 4).Roll("attack", 4).Roll("defend", 1)
	tb.Do("attack@defender-Sam").Roll("attack", 1).Against("defend", 2)

	target(sc).Defenders[0].CON = 1
	sit(t, sc).Do("attack@defender-Sam").Roll("attack", 6).Roll("defend", 1).Tells(rule.Hacker, "dies").Against("attack", 4)
}

func TestOneExchangePerPair(t *testing.T) {
	sc := scenario(row(gate("head-hunt 3")), hacker(dn.Plug, 0, "hack-attack 3"))
	firstBlows := func() *ruletest.Transcript {
		return sit(t, sc).Do("sneak@gate").Roll("attack", 1).Roll("defend", 1).Do("attack@gate").Roll("attack", 1).Roll("defend", 1)
	}
	want(t, "who attacks next", firstBlows().Asked("attack").By, rule.Defender)
	with("one-exchange", sc)
	firstBlows().Done()
}

func TestASecurityNodeNeedsOnePointMoreThanItsPrograms(t *testing.T) {
	tb := sit(t, scenario(row(gate("patrol 2"), files), hacker(dn.Plug, 0, "hack-attack 1"))).Do("sneak@gate")
	tb.Do("attack@gate").Roll("attack", 2).Roll("defend", 1).Refuses("Beat the security", "switch@off")
	tb.Do("attack@gate").Roll("attack", 1).Against("defend", 0).Roll("defend", 1).Tells(rule.Hacker, "broken open")
	tb.Do("move@files").Do("sneak@gate").Do("attack@gate").Roll("attack", 1).Roll("defend", 1)
	tb.Do("switch@off").Do("move@files").Do("move@gate").Do("move@entry").Done()
}

func TestADefenderFightsOrLendsSkill(t *testing.T) {
	sc := defend(scenario(row(gate("head-hunt 3")), hacker(dn.Plug, 0, "hack-attack 5")), defender("Sam", dn.Operator, 2, dn.Posted, "gate", "head-hunt 3"))
	tb := sit(t, sc).Do("sneak@gate").Against("attack", 5).Roll("attack", 1).Roll("defend", 1)
	tb.Do("attack@hacker-1").Against("attack", 5).Roll("attack", 1).Roll("defend", 1)
	tb.Do("wait").Against("attack", 3).Roll("attack", 3).Roll("defend", 1)
	tb.Do("lend").Do("wait").Against("attack", 5)
}

func TestStandByOperatorsEnterAfterTwoDice(t *testing.T) {
	sc := defend(scenario(row(gate(), dn.Plan{ID: "desk", Kind: dn.UserNode}), hacker(dn.Plug, 0)),
		defender("Sam", dn.Operator, 0, dn.Standby, ""), defender("Lee", dn.Operator, 0, dn.OffDuty, ""))
	tb := sit(t, sc).Do("wait").Do("wait").Do("wait").Do("sneak@gate").Roll("arrival", 3+4).Done().Hides(rule.Hacker, "Sam")
	for game(tb).Status().Turn == rule.Hacker {
		tb.Do("wait")
	}
	want(t, "the turn", game(tb).Turn, 11)
	tb.Refuses("not on offer", "enter@gate").Do("enter@desk")
	want(t, "the mover", game(tb).Status().Mover, "Ada")
}

func TestATraceLeadsHome(t *testing.T) {
	hunted := func(kind dn.UserKind) *ruletest.Transcript {
		sc := defend(scenario(row(files), hacker(kind, 2, "stealth 1", "armour 6")),
			defender("Sam", dn.Operator, 1, dn.Posted, "files", "trace 3", "hack-attack 2"))
		tb := sit(t, alarmed(sc)).Do("move@files").Do("trace@hacker-1").Against("trace", 4).Roll("trace", 1).Against("evade", 3).Roll("evade", 2)
		want(t, "traced on a tie", ada(tb).Traced, false)
		tb.Do("wait").Do("trace@hacker-1").Roll("trace", 1).Roll("evade", 1)
		return tb.Do("wait").Do("move@entry").Do("wait").Do("strike@hacker-1").Roll("attack", 2).Roll("defend", 1)
	}
	want(t, "the operator", ada(hunted(dn.Operator)).Presence, dn.Wrecked)
	want(t, "the plug’s CON", ada(hunted(dn.Plug)).CON, 4)
}

func TestAttacksOnSomebodyPluggedInHurtDirectly(t *testing.T) {
	tb := sit(t, defend(scenario(row(), hacker(dn.Plug, 0, "hack-attack 2")), defender("Clerk", dn.Plug, 0, dn.Bystander, "entry")))
	want(t, "the warning", warning(tb, "attack@defender-Clerk"), "This could kill Clerk. A fight sounds the alarm, and it stays on for the rest of the run.")
	tb.Do("attack@defender-Clerk").Roll("attack", 3).Roll("defend", 3).Tells(rule.Hacker, "4 CON left")
	want(t, "the mover", game(tb).Status().Mover, "Ada")
}

func TestAMoveThatCouldKillSaysSo(t *testing.T) {
	// The worst exchange is 6 + Head-Hunt against 1 + 2, and 2 of it lands on Hack-Attack.
	for hunt, lethal := range map[string]bool{"head-hunt 4": false, "head-hunt 5": true} {
		tb := sit(t, scenario(row(gate(hunt)), hacker(dn.Plug, 0, "hack-attack 2")))
		want(t, "a warning of "+hunt, warning(tb, "sneak@gate") != "", lethal)
		want(t, "a warning of the unknown", warning(tb.As(rule.Hacker), "sneak@gate") != "", true)
	}
}

func TestCustomProgramsDealDamageByTheRules(t *testing.T) {
	g := game(sit(t, scenario(row(), hacker(dn.Plug, 0, "armour 2")))).Clone().(*dn.Game)
	want(t, "the error", g.Damage(rule.NewPlay(nil), "users.hacker-1", 3), nil)
	want(t, "CON", g.Users[0].CON, 5)
	want(t, "an error for the alarm", g.Damage(rule.NewPlay(nil), "alarm", 3) != nil, true)
}

func TestABeatenOperatorIsForcedOut(t *testing.T) {
	sc := defend(scenario(row(files), hacker(dn.Plug, 0, "hack-attack 4", "retrieval 3")), defender("Sam", dn.Operator, 0, dn.Posted, "files", "armour 2"))
	tb := sit(t, sc).Do("move@files").Do("attack@defender-Sam").Roll("attack", 1).Roll("defend", 4).Do("wait").Refuses("Beat the security", "steal")
	tb.Do("attack@defender-Sam").Roll("attack", 1).Roll("defend", 4).Tells(rule.Hacker, "forced out").Do("steal").Tells(rule.Hacker, "copied all the data")
}

func TestABystandersProgramsDoNothing(t *testing.T) {
	clerk := func(kind dn.UserKind) *ruletest.Transcript {
		sc := defend(scenario(row(), hacker(dn.Plug, 0, "hack-attack 2")), defender("Clerk", kind, 1, dn.Bystander, "entry", "armour 6", "head-hunt 6"))
		tb := sit(t, sc).Do("attack@defender-Clerk").Roll("attack", 1).Against("defend", 1).Roll("defend", 6).Tells(rule.Hacker, "does no damage")
		return tb.Do("attack@defender-Clerk").Roll("attack", 3).Roll("defend", 2)
	}
	want(t, "a plug’s CON", game(clerk(dn.Plug)).Users[1].CON, 4)
	want(t, "an operator", game(clerk(dn.Operator)).Users[1].Presence, dn.ForcedOut)
}

func TestATiedUserFallsOnlyOnce(t *testing.T) {
	for kind, fall := range map[dn.UserKind]string{dn.Plug: "dies", dn.Virus: "is erased", dn.Operator: "is forced out"} {
		sc := defend(scenario(row(), hacker(kind, 1, "hack-attack 6")), defender("Sam", kind, 1, dn.Posted, "entry", "head-hunt 1"))
		tb := sit(t, sc).Do("attack@defender-Sam").Roll("attack", 6).Roll("defend", 1).Roll("attack", 1).Roll("defend", 6).Done()
		want(t, "how often Sam "+fall, strings.Count(tb.Text(rule.GM), fall), 1)
	}
}
