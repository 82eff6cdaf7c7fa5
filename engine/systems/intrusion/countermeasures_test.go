package intrusion

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/sheet"
)

// scanned is a guarded scan that was made by 6, before detection.
func scanned(tb *ruletest.Transcript) *ruletest.Transcript { return tb.Do("scan").Roll("scan", 6) }

func TestMatchups(t *testing.T) {
	defences := []string{"stack", "worm", "ddos"}
	for counter, row := range map[string][3]int{"comms": {+3, -3, 0}, "restore": {0, +3, -3}, "port": {-3, 0, +3}} {
		printed := row
		if counter == "restore" {
			printed = [3]int{0, -3, +3}
		}
		for i, defence := range defences {
			meet(scanned(sit(t, "guardian=4")), counter, defence).Against("contest", 16+row[i])
			meet(scanned(switched(t, printedMatchups, "guardian=4")), counter, defence).Against("contest", 16+printed[i])
		}
	}
}

func TestTheContestTakesItsDrillAndOnlyBySwitchComplexity(t *testing.T) {
	sc := scenario(t, "guardian=4", "drill=6")
	hacker(sc).Programs = append(hacker(sc).Programs, Program{Kind: WormDrill, Complexity: 4})
	meet(scanned(ruletest.Sit(t, System, sc)), "port", "worm").Against("contest", 18)
	meet(scanned(ruletest.Sit(t, System, sc)), "comms", "ddos").Against("contest", 16)
	meet(scanned(switched(t, complexContests, "guardian=4")), "port", "worm").Against("contest", 12)
}

func TestTheContestsYieldReplacesTheScans(t *testing.T) {
	for lead, found := range map[int]int{0: 0, 1: 1, 2: 1, 3: 2, 6: 3} {
		tb := meet(scanned(sit(t, "guardian=4")), "port", "worm").Roll("contest", 16-lead).Roll("counter", 10).Done()
		want(t, "found", here(tb).Vulnerabilities, found)
		want(t, "expulsions", here(tb).Expulsions, 0)
	}
	tb := win(sit(t, "guardian=4").Do("scan").Roll("scan", 13))
	want(t, "found after a failed scan", here(tb).Vulnerabilities, 0)
}

func TestTheCountermeasureStaysHiddenUntilBothHaveChosen(t *testing.T) {
	scanned(sit(t, "guardian=4")).Roll("detect", 3).Pick("countermeasure", "port").Hides(rule.Hacker, "redirects").
		Pick("defence", "ddos").Tells(rule.Hacker, "Security redirects the ports, but DDOS beats that: +3 for Hacker.")
}

func TestCommunicationsShutdownIsNoUseAtTheKeyboard(t *testing.T) {
	ask := scanned(sit(t, "guardian=4").Adjust("systems.server.contact=keyboard")).Roll("detect", 3).Asked("countermeasure")
	want(t, "its place", sheet.Index(ask.Options, cutComms), -1)
	want(t, "contested", ask.Even, 2)
}

func TestStandingOrders(t *testing.T) {
	tb := scanned(sit(t, "guardian=4").Do("order", "order=watch")).Roll("detect", 3).Done().Hides(rule.Hacker, "notice")
	want(t, "found", here(tb).Vulnerabilities, 2)
	want(t, "noticed", tb.Game().Status().Noticed, true)
	want(t, "noticed, as the hacker believes", believed(tb).Status().Noticed, false)

	tb = scanned(sit(t, "guardian=4").Do("order", "order=")).Roll("detect", 3)
	want(t, "the die", tb.Asked("countermeasure").Roll.Dice.Sides, 3)
	tb.Roll("countermeasure", 3).Pick("defence", "stack").Against("contest", 19)
}

func TestTotalShutdown(t *testing.T) {
	tb := meet(scanned(sit(t, "guardian=4")), "shutdown", "worm").Done().Refuses("down", "scan")
	tb.Do("clock", "minutes=3", "seconds=59").Refuses("down", "scan").Do("clock", "minutes=0", "seconds=1")
	tb.Do("scan").Against("scan", 10)
}

func TestEveryDefenderRollsAndTheBestCounts(t *testing.T) {
	sc := scenario(t)
	server(sc).Guardians, server(sc).Person = []int{4, 2}, 13
	tb := scanned(ruletest.Sit(t, System, sc))
	tb.Against("detect", 10).Roll("detect", 11).Against("detect", 8).Roll("detect", 8).Against("detect", 13).Roll("detect", 14)
	want(t, "all at once, with two Guardians", sheet.Index(tb.Asked("countermeasure").Options, allAtOnce), -1)
	tb.Pick("countermeasure", "port").Pick("defence", "worm").Roll("contest", 12)
	tb.Roll("counter", 12).Roll("counter", 5).Roll("counter", 13).Done()
	want(t, "found, 4 against 3", here(tb).Vulnerabilities, 1)
}

func TestThreeGuardiansMeetOnlyAScanWithEverything(t *testing.T) {
	sc := scenario(t)
	server(sc).Guardians = []int{3, 3, 3}
	for _, defence := range Defences {
		tb := scanned(ruletest.Sit(t, System, sc)).Roll("detect", 18).Roll("detect", 18)
		meet(tb, "all", defence.ID).Against("contest", 13)
	}
	tb := ruletest.Sit(t, System, sc).Adjust("systems.server.access=guest").Do("slowdown").Roll("slowdown", 9)
	ask := tb.Roll("detect", 3).Roll("detect", 3).Roll("detect", 3).Asked("countermeasure")
	want(t, "its place against an attack", sheet.Index(ask.Options, allAtOnce), -1)
}

func TestPressingOnThroughACounterScan(t *testing.T) {
	for roll, access := range map[int]Access{9: Guest, 10: Denied} {
		tb := meet(scanned(sit(t, "guardian=4")), "counterscan", "worm").Pick("counterscan", "press")
		tb.Against("counterscan", 10+3-4).Roll("counterscan", roll).Done()
		want(t, "found", here(tb).Vulnerabilities, 2)
		want(t, "the hacker's access", here(tb).Access, access)
		want(t, "the system's, as the hacker knows it", believed(tb).Hackers[0].Breached, access)
	}
}

func TestDefendingAgainstACounterScan(t *testing.T) {
	for roll, traced := range map[int]bool{10: false, 11: true} {
		tb := meet(scanned(sit(t, "guardian=4")), "counterscan", "worm").Pick("counterscan", "defend").Pick("probe", "ddos")
		want(t, "a counter-scan in reply", sheet.Index(tb.Asked("guard").Options, counterScan), -1)
		tb.Pick("guard", "port").Against("counterscan", 10+3+3).Roll("counterscan", 10).Against("guard", 16).Roll("guard", roll).Done()
		want(t, "traced", tb.Game().Status().Traced, traced)
		want(t, "found", here(tb).Vulnerabilities, 0)
	}
}

func TestHoldingBackLetsTheActionGoAhead(t *testing.T) {
	tb := meet(scanned(sit(t, "guardian=4")), holdBack, "worm").Done().Tells(rule.Hacker, "Security holds back")
	want(t, "found", here(tb).Vulnerabilities, 2)
}

func TestTheJournalSaysWhyABareScanFoundSomething(t *testing.T) {
	win(sit(t, "guardian=4").Do("scan").Roll("scan", 11)).Tells(rule.Hacker, "a bare success is enough")
	win(scanned(sit(t, "guardian=4"))).Hides(rule.Hacker, "a bare success is enough")
}
