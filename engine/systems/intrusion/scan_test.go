package intrusion

import (
	"strconv"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

func TestAnUnnoticedScanFindsOneForEachFullThree(t *testing.T) {
	for margin, found := range map[int]int{0: 0, 2: 0, 3: 1, 6: 2} {
		tb := sit(t).Do("scan").Against("scan", 12).Roll("scan", 12-margin).Done()
		want(t, "found", here(tb).Vulnerabilities, found)
		tb = switched(t, generousScans).Do("scan").Roll("scan", 12-margin)
		want(t, "found with the switch", here(tb).Vulnerabilities, found+1)
	}
	sit(t).Do("scan").Roll("scan", 11).Tells(rule.Hacker, "must succeed by 3")
	want(t, "a failure with the switch", here(switched(t, generousScans).Do("scan").Roll("scan", 13)).Vulnerabilities, 0)
}

func TestTechLevel(t *testing.T) {
	for tl, modifier := range map[int]int{8: +5, 9: 0, 11: -10} {
		sit(t).Adjust("hacker.tl=9", "systems.server.tl="+strconv.Itoa(tl)).Do("scan").Against("scan", 12+modifier)
	}
	sit(t).Adjust("systems.server.tl=6").Refuses("under TL7", "scan").As(rule.Hacker).Refuses("under TL7", "scan")
}

func TestContactIsRequired(t *testing.T) {
	sit(t).Adjust("systems.server.contact=none").Refuses("no contact", "scan")
}

func TestScanModifiers(t *testing.T) {
	sit(t, "encryption=3").Do("scan").Against("scan", 10)
	sit(t, "drill=3").Do("scan").Against("scan", 13)
	sit(t).Adjust("systems.server.hardening=3").Do("scan").Against("scan", 9)

	sc := scenario(t)
	hacker(sc).Programs = []Program{{Kind: ScanDrill, Complexity: 2}, {Kind: ScanDrill, Complexity: 4}, {Kind: InvasionDrill, Complexity: 6}}
	ruletest.Sit(t, System, sc).Do("scan").Against("scan", 14)
}

func TestStealthCostsBothSidesButNotInTheContest(t *testing.T) {
	tb := sit(t, "guardian=4").Do("scan", "stealth=3").Against("scan", 9).Roll("scan", 16).Against("detect", 7)
	meet(tb, "port", "worm").Against("contest", 16).Roll("contest", 10).Against("counter", 10)
}

func TestNobodyRollsDetectionUnderThree(t *testing.T) {
	sit(t, "guardian=4").Do("scan", "stealth=8").Roll("scan", 4).Done()
}

func TestAHopelessScanFailsIfSecretAndIsRefusedIfOpen(t *testing.T) {
	tb := switched(t, generousScans, "skill=6").Odds(0, "scan").Do("scan").Roll("scan", 3)
	want(t, "found", here(tb).Vulnerabilities, 0)

	sc := scenario(t, "skill=6")
	sc.OpenStats = true
	ruletest.Sit(t, System, sc).Refuses("under 3", "scan")
}

func TestNoResultShowsBeforeDetectionIsSettled(t *testing.T) {
	sit(t, "guardian=4").Do("scan").Roll("scan", 5).Hides(rule.GM, "finds").Roll("detect", 11).Tells(rule.Hacker, "finds 2")
}

func TestOddsOfAScan(t *testing.T) {
	sit(t).Odds(3./8, "scan")
	for _, order := range []string{"order=ask", "order="} {
		sit(t, "guardian=4").Adjust(order).Odds(960409./1889568, "scan")
	}
	sit(t, "guardian=4").Adjust("order=watch").Odds(3./8, "scan")
	sit(t, "skill=18", "complexity=5", "guardian=4", "encryption=3", "drill=4").Odds(19386803./30233088, "scan")
}

func TestTheLadderIsClimbedInOrder(t *testing.T) {
	tb := sit(t, "guardian=4", "encryption=4").Refuses("Scan for", "invade").Adjust("systems.server.vulnerabilities=4")
	for i, skill := range []int{10, 8, 6, 4} {
		tb.Do("invade").Against("invade", skill).Roll("invade", skill).Done()
		want(t, "access", here(tb).Access, Access(i+1))
		want(t, "vulnerabilities", here(tb).Vulnerabilities, 3-i)
	}
}

func TestAFailedInvasionBurnsItsVulnerabilityAndAlerts(t *testing.T) {
	tb := inside(t, "guest", "guardian=4").Adjust("systems.server.vulnerabilities=2").Do("invade").Roll("invade", 9)
	tb.Pick("countermeasure", "port").Pick("defence", "worm").Roll("contest", 5).Roll("counter", 15).Done()
	want(t, "vulnerabilities", here(tb).Vulnerabilities, 1)
	want(t, "access", here(tb).Access, Guest)
}

func TestExpulsionsAddUpUntilPrivileged(t *testing.T) {
	tb := inside(t, "user", "skill=22", "guardian=4").Adjust("systems.server.vulnerabilities=2")
	for _, skill := range []int{18, 16, 14} {
		lose(tb.Do("scan").Against("scan", skill).Roll("scan", 5)).Done()
	}
	want(t, "access", here(tb).Access, Denied)
	want(t, "vulnerabilities", here(tb).Vulnerabilities, 0)

	tb = ruletest.Sit(t, System, tb.Scenario, tb.Marks()...).Adjust("systems.server.access=user", "systems.server.vulnerabilities=1")
	tb.Do("invade").Against("invade", 22-6-4-6).Roll("invade", 6)
	want(t, "marks", len(tb.Marks()), 0)
	tb.Do("scan").Against("scan", 18)
}

func TestAnActivityNeedsOnlyItsAccess(t *testing.T) {
	sc := scenario(t, "guardian=4")
	server(sc).Activities = []Activity{{"file", "Open the file", "privileged"}}
	tb := ruletest.Sit(t, System, sc)
	want(t, "activities seen at Denied", len(believed(tb).Here(rule.Hacker).Activities), 0)
	tb.Adjust("systems.server.access=user").Refuses("Needs Privileged", "perform@file")
	tb.Adjust("systems.server.access=privileged").Do("perform@file").Done()
	want(t, "reached", tb.Game().Progress("server:file") == rule.Met, true)
}

func TestAnAndroidsBrainIsHalfItsIQ(t *testing.T) {
	sc := scenario(t)
	server(sc).Implant = true
	if err := sheet.Of(target(sc)).Find("systems.0.iq").Field().Set("11"); err != nil {
		t.Fatal(err)
	}
	want(t, "Complexity", server(sc).Complexity, 5)
}

func TestAModifierCountsTowardsTheLeastSkill(t *testing.T) {
	for modifier, refused := range map[int]bool{-9: false, -10: true} {
		sc := scenario(t) // the scan is at 12
		sc.OpenStats = true
		tb, scan := ruletest.Sit(t, System, sc), view.Input{Kind: view.Act, Command: rule.Command{Seat: rule.Hacker, Action: "scan"}}
		want(t, "the modifier's refusal", tb.Modify(modifier), nil)
		want(t, "refused beforehand", tb.Send(scan) != nil, refused)
		want(t, "refused at the dice", ruletest.Sit(t, System, sc).Do("scan").Modify(modifier) != nil, refused)
	}
}

func TestAFailedInvasionCountsAsNoticedWhoeverIsThere(t *testing.T) {
	for _, tb := range []*ruletest.Transcript{sit(t), sit(t, "guardian=4").Adjust("order=watch")} {
		tb.Adjust("systems.server.vulnerabilities=1").Do("invade").Roll("invade", 18).Done().Tells(rule.Hacker, "sets off an alarm")
		want(t, "noticed", tb.Game().Status().Noticed, true)
		want(t, "noticed, as the hacker believes", believed(tb).Status().Noticed, true)
	}
}
