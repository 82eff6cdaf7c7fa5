package turbo_test

import (
	"testing"

	"hackdeck/app/apptest"
	board "hackdeck/app/boards/turbo"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/turbo"
	"hackdeck/engine/view"
)

// play opens a run at 13 against 13, once a test has changed its scenario.
func play(t *testing.T, edit func(*rule.Scenario, *turbo.Target)) *apptest.Phone {
	sc := ruletest.Quick(t, turbo.System, "skill=7", "suite=6", "processor=7", "security=7", "barriers=6")
	edit(sc, sc.Target.Stats.(*turbo.Target))
	return apptest.Play(t, sc, view.Settings{HackerDice: true, GMDice: true})
}

func brutal(_ *rule.Scenario, target *turbo.Target) { target.Hosts[0].Force = 9 }

// suffer fails a roll, and picks the host's answer.
func suffer(p *apptest.Phone, countermeasure string) *apptest.Phone {
	return p.Act("run").Answer(1, 2).Tap(countermeasure)
}

func TestTheRigIsHarmedPurgedAndRepaired(t *testing.T) {
	p := play(t, brutal)
	suffer(p, "Erase").Tap("Search").Sees("Search down to 5")
	suffer(p, "Worms").Sees("Memory 1/4")
	suffer(p, "Overload").Tap("Processor").Sees("Processor 6")
	suffer(p, "Derezz").Sees("Derezzed")
	suffer(p, "Psycho").Sees("Brainwashed")
	suffer(p, "Spawn").Act("purge").Sees("Memory 1/5").Lacks("Derezzed").Sees("Overloaded")
	more(p, "downtime").Tap("Go ahead").Act("repair").Sees("Processor 7").Lacks("Overloaded").Act("month").Lacks("Brainwashed")
}

func TestADecoyReadsAsAWarningAndBadLuck(t *testing.T) {
	page := func(countermeasure string, hostsDie int) string {
		p := suffer(play(t, brutal), countermeasure).Act("run").Answer(6, hostsDie)
		return p.Tap("GM view").Tap("I am the hacker").Sees("gets a scrap").Act("audit").HTML()
	}
	warned := page("Warning", 5)
	if fooled, traced := page("Decoy", 1), page("Tracer", 4); fooled != warned || traced != warned {
		t.Errorf("the pages differ:\n%s\n%s\n%s", warned, fooled, traced)
	}
}

func TestTheTimerCutsTheHackerOff(t *testing.T) {
	p := play(t, func(_ *rule.Scenario, target *turbo.Target) { target.Connected, target.Domain.Timer = false, 2 })
	p.Act("connect").Answer(1, 5).Sees("Cut off in 2") // 14 against 13
	more(p, "wait").Sees("Cut off in 1")
	more(p, "wait").Sees("hunter-killers arrive").Sees("Offline")
}

func TestATeamTakesTurns(t *testing.T) {
	p := play(t, func(sc *rule.Scenario, _ *turbo.Target) {
		sc.Hackers = append(sc.Hackers, rule.Character{Name: "Bo", Stats: turbo.System.NewHacker()})
	})
	p.Act("run").Answer(2, 1).Sees("Bo’s move").Sees("Memory 3/5").Sees("Round 1")
	p.Act("run").Answer(2, 1).Sees("Hacker’s move").Sees("Memory 1/5").Sees("Round 2")
}

func TestProgramsRunOnBothSides(t *testing.T) {
	const strike = `function onUse(ctx) { ctx.damage("foe", 1) }`
	p := play(t, func(sc *rule.Scenario, target *turbo.Target) {
		sc.Hackers[0].Stats.(*turbo.HackerSheet).Programs = []rule.Program{{Name: "Spike", Script: strike}}
		target.Hosts[0].Programs = []rule.Program{{Name: "Barb", Script: strike}}
	})
	p.Sees("Memory 2/5").Tap("Spike").Act("use").Sees("Damage 1/5")
	suffer(p, "Barb").Sees("The Search suite crashes").Sees("Offline")
}

func TestTheGMPicksWhatADefenderLoses(t *testing.T) {
	p := start(t).Tap("Host 1").Act("duel").Act("duel")
	p.Act("strike").Answer(5, 1).Sees("The sysop loses 1 suite").Tap("Give up Cracking").Sees("2/3 suites, no Cracking").Sees("d6 + 5")
	p.Act("reload").Sees("3/3 suites").Lacks("no Cracking")
}

func TestDowntimeShowsOnTheHackersSheet(t *testing.T) {
	p := apptest.Open(t, "#/scenario/turbo-night-tram").Tap("Edit").Tap("Hackers").Tap("Save to the library").Tap("Done").Tap("Play here")
	more(p, "downtime").Tap("Go ahead").Tap("Tracking 5").Act("improve") // 13 and any die beat 10
	p.Visit("#/library").Tap("Ines").Sees("Ines’s Tracking is now 6 (+1)")
}

func TestOnlyTheGMsMeterKnowsOfATracer(t *testing.T) {
	tb := ruletest.Sit(t, turbo.System, ruletest.Quick(t, turbo.System))
	wantLevels := func(hacker, gm int) {
		t.Helper()
		if h, g := board.Board.ThreatIn(tb.View(rule.Hacker)).Level, board.Board.ThreatIn(tb.View(rule.GM)).Level; h != hacker || g != gm {
			t.Errorf("the threat is %d to the hacker and %d to the GM, want %d and %d", h, g, hacker, gm)
		}
	}
	wantLevels(0, 0)
	tb.Adjust("hosts.0.force=9").Do("run").Roll("run", 1).Roll("host", 6).Pick("countermeasure", "tracer")
	wantLevels(1, 2)
	tb.Do("duel")
	wantLevels(2, 2)
}

func TestTheGMSwapsATraitAtTheBarrier(t *testing.T) {
	p := start(t).Tap("Security 7 + Barriers 6").Sees("Domain Security 7")
	p.Act("against").Sees("Security 7 + Complexity 5")
}

func TestHostsThatDoNotFitAreListed(t *testing.T) {
	p := play(t, func(_ *rule.Scenario, target *turbo.Target) {
		for _, name := range []string{"B", "C", "D", "E"} {
			site := target.Hosts[0]
			site.ID, site.Name = name, "Host "+name
			target.Hosts = append(target.Hosts, site)
		}
	})
	p.Lacks("Host D").Tap("2 more").Tap("Switch to Host D").Sees("Host C").Sees("Host E").Lacks("Host B")
}

func TestTheTableScreenHasNoControls(t *testing.T) {
	tv := start(t).NewTab("#/screen").Settle().Sees("Search")
	if len(tv.Named("Search"))+len(tv.Named("Host 1"))+len(tv.Named("Online"))+len(tv.Named("Difficulty unknown")) > 0 {
		t.Error("the board on the table screen has buttons")
	}
}
