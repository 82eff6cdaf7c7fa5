package intrusion_test

import (
	"slices"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

var realDice = view.Settings{HackerDice: true, GMDice: true}

// server is skill 20 against Complexity 4, undefended unless the values say otherwise, with a goal that is never met.
func server(t *testing.T, values ...string) (*rule.Scenario, *intrusion.Node) {
	sc := ruletest.Quick(t, intrusion.System, append([]string{"skill=20", "complexity=4", "guardian=0"}, values...)...)
	target := sc.Target.Stats.(*intrusion.Target)
	sc.Goal.Objectives, target.Order = []string{"server:plant", "server:overheat"}, intrusion.AskTheGM
	return sc, &target.Systems[0]
}

// climb takes so many rungs from Denied, after a scan that finds enough and that no defender notices.
func climb(p *apptest.Phone, rungs int) *apptest.Phone {
	if p.Act("scan").Answer(3); len(p.All("data-answer")) > 0 {
		p.Answer(18)
	}
	for range rungs {
		p.Act("invade").Answer(3)
	}
	return p
}

func more(p *apptest.Phone, action string) *apptest.Phone { return p.Tap("More").Act(action) }

func TestAScanShowsTheNumberThatFindsSomething(t *testing.T) {
	sc, _ := server(t) // 20 − 4, and a vulnerability takes 3 to spare
	p := apptest.Play(t, sc, realDice).Sees("Needs 13 or less").Act("scan").Sees("Needs 13 or less (skill 16)")
	for key, want := range map[string]string{"13": "key good", "14": "key"} {
		if class, _ := apptest.Attr(p.Find("data-answer="+key), "class"); class != want {
			t.Errorf("the key for %s is %q, want %q", key, class, want)
		}
	}
	sc.Switches = []string{"generous"}
	apptest.Play(t, sc, realDice).Sees("Needs 16 or less")
}

func TestLesserAttacksAreTapped(t *testing.T) {
	sc, node := server(t)
	node.Advantage, node.Level = "Night vision", 5
	p := climb(apptest.Play(t, sc, realDice), 2)
	more(p, "slowdown").Fill("Program to slow", "Cameras").Act("slowdown").Answer(16).Sees("Slowdown (Cameras): 3 seconds slower")
	more(p, "database").Answer(16).Sees("rolled 16 against 16").Sees("cracks the database")
	more(p, "instability").Answer(12, 2, 1).Sees("Instability: 2 levels down, −1 to use, 1 second slower").Sees("Night vision: level 3")
	p.Tap("More").Tap("End the instability").Lacks("Night vision: level")
}

func TestRestartCorruptionAndOverheatingAreTapped(t *testing.T) {
	sc, node := server(t)
	node.Implant = true
	p := climb(apptest.Play(t, sc, realDice), 3)
	more(p, "restart").Tap("Go ahead").Answer(10).Sees("Back in 4 minutes").Act("wait").Sees("4:00")
	more(climb(p, 4), "corrupt").Tap("Go ahead").Answer(16).Sees("The goal is out of reach").Tap("Play on").Sees("Server corrupted")
	more(p, "restore").Sees("restored from its backup")
	climb(p, 4).Act("overheat").Tap("Go ahead").Answer(12, 11).Sees("3d burning, ignoring DR: 11 damage").Sees("burnt out")
}

func TestAFirewallIsRestarted(t *testing.T) {
	p := climb(apptest.Play(t, content.Scenarios(intrusion.System)[0], realDice), 3).Tap("Quay gateway")
	more(p, "reboot").Tap("Go ahead").Sees("Back in 30 seconds").Sees("no contact")
	more(p, "clock").Fill("Minutes", "0").Fill("Seconds", "30").Act("clock").Sees("Quay gateway is back up")
}

func TestOnlyTheAttackThatTheGoalNeedsIsUnderTheThumb(t *testing.T) {
	p := climb(apptest.Play(t, content.Scenarios(intrusion.System)[1], realDice), 3)
	if climb(p, 4).Sees("in Greenhouse as Administrator"); len(p.All("data-action=database")) > 0 {
		t.Error("the greenhouse's database is offered as if it were the goal")
	}
	p.Act("connect").Act("scan").Answer(3, 18, 18).Act("invade").Answer(3).Act("invade").Answer(3)
	p.Act("database").Answer(3, 18, 18).Sees("Goal reached")
}

func TestARootkitOutlastsATotalShutdownAndTheRun(t *testing.T) {
	sc, _ := server(t, "guardian=4")
	p := more(climb(apptest.Play(t, sc, realDice), 4), "rootkit").Answer(16, 3).Tap("Total Shutdown").Tap("DDOS")
	p.Sees("Expelled −2").Sees("Back in 4 minutes").Sees("hidden too well").Act("wait").Act("reenter").Sees("as Administrator")
	p.Tap("Quick Intrusion").Tap("End the run").Tap("End the run").Tap("Run it again").Act("reenter").Sees("as Administrator")
}

func TestACounterScanIsDefendedAgainst(t *testing.T) {
	// The Guardian is at 10 + 3 + 3 for the matchup, and the hacker at 20.
	for roll, ending := range map[int]string{10: "keeps the counter-scan out", 11: "Traced"} {
		sc, _ := server(t, "guardian=4")
		p := apptest.Play(t, sc, realDice).Act("scan").Answer(3, 3).Tap("Counter-scan").Tap("DDOS").Tap("Stop and defend")
		p.Tap("Crack Worm").Tap("Reset the accounts").Answer(6, roll).Sees(ending).Sees("Hacker is outside.")
	}
}

func TestThreeGuardiansRunEveryCountermeasure(t *testing.T) {
	sc, node := server(t)
	node.Guardians = []int{2, 2, 3}
	p := apptest.Play(t, sc, realDice).Act("scan").Answer(9, 18, 18, 9).Tap("Every countermeasure").Tap("DDOS")
	p.Answer(10, 12, 12, 5).Sees("−3 for Hacker").Sees("finds 2 vulnerabilities") // made by 7, against the best by 4
}

func TestProgramsRunOnBothSides(t *testing.T) {
	sc, node := server(t)
	sample := func(name string) []rule.Program {
		all := content.Samples(intrusion.System)
		return []rule.Program{all[slices.IndexFunc(all, func(s content.Sample) bool { return s.Name == name })].Program}
	}
	sc.Hackers[0].Stats.(*intrusion.Hacker).Custom, node.Custom = sample("Zero-day"), sample("Black ICE")
	p := more(apptest.Play(t, sc, realDice), rule.Use).Answer(2).Sees("uses Zero-day").Sees("2 vulnerabilities")
	p.Act("invade").Answer(18, 5).Sees("5 injury")
}

func TestTheHackersPageIsTheSameWhateverTheNumbers(t *testing.T) {
	page := func(values ...string) string {
		sc, _ := server(t, values...)
		p := apptest.Play(t, sc, view.Settings{HackerDice: true}).PassTo(rule.Hacker)
		p.Act("scan").Answer(6).Sees("3 vulnerabilities").Act("invade").Answer(5).Act("invade").Answer(17)
		return p.Tap("Server").HTML()
	}
	if a, b := page("complexity=5"), page("complexity=2", "encryption=2"); a != b {
		t.Errorf("the pages differ:\n%s\n%s", a, b)
	}
}
