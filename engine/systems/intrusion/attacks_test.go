package intrusion

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

func TestEachAttacksAccessAndModifier(t *testing.T) {
	const barred = 99
	for attack, modifiers := range map[string][4]int{
		"slowdown":    {0, +2, +4, +6},
		"database":    {barred, -4, -2, 0},
		"instability": {barred, 0, +2, +4},
		"plant":       {barred, barred, -10, -10},
		"restart":     {barred, barred, -3, -3},
		"corrupt":     {barred, barred, barred, -5},
		"overheat":    {barred, barred, barred, -2},
		"rootkit":     {barred, barred, barred, 0},
	} {
		sit(t).Refuses("Needs", attack)
		for i, modifier := range modifiers {
			tb := inside(t, accessLevels[i+1].ID, "complexity=5", "guardian=4")
			if modifier == barred {
				tb.Refuses("Needs", attack)
				continue
			}
			tb.Do(attack, "stealth=1").Against(attack, 15+modifier).Roll(attack, 18).Against("detect", 9)
		}
	}
	inside(t, "admin", "complexity=1").Do("overheat").Against("overheat", 16)
	switched(t, harshOverheating, "complexity=5").Adjust("systems.server.access=admin").Do("overheat").Against("overheat", 8)
}

func TestAFoiledAttackIsHarderUntilItLands(t *testing.T) {
	tb := inside(t, "user", "guardian=4")
	win(tb.Do("database").Roll("database", 5))
	want(t, "cracked", tb.Game().Progress("server:database") == rule.Met, false)
	win(tb.Do("database").Against("database", 10).Roll("database", 5))
	tb.Do("slowdown").Against("slowdown", 18).Roll("slowdown", 18).Roll("detect", 18)
	tb.Do("database").Against("database", 8).Roll("database", 8).Roll("detect", 18)
	want(t, "cracked", tb.Game().Progress("server:database") == rule.Met, true)
	tb.Do("database").Against("database", 12)
}

func TestExpulsionEndsEffectsButNotPlantedVulnerabilities(t *testing.T) {
	tb := inside(t, "user", "guardian=4").Adjust("systems.server.planted=1", "systems.server.foiled.database=2")
	tb.Do("slowdown").Roll("slowdown", 10).Roll("detect", 18)
	lose(tb.Do("database").Roll("database", 5))
	want(t, "effects", len(here(tb).Effects), 0)
	want(t, "foiled", here(tb).Foiled, Foiled{})
	want(t, "planted", here(tb).Planted, 1)
}

func TestTheBestSlowdownCountsUntilItIsDropped(t *testing.T) {
	tb := inside(t, "guest").Do("slowdown").Roll("slowdown", 11).Tells(rule.Hacker, "by 2 seconds").Do("slowdown").Roll("slowdown", 14)
	tb.Do("slowdown", "program=the cameras").Roll("slowdown", 10)
	want(t, "the system", here(tb).Effects[0], Effect{Seconds: 2})
	want(t, "one program", here(tb).Effects[1], Effect{Program: "the cameras", Seconds: 3})
	want(t, "effects left", len(here(tb.Do("drop@0")).Effects), 1)
}

func TestInstabilityIsSpentInSteps(t *testing.T) {
	unstable := func(level string) *ruletest.Transcript {
		return inside(t, "user").Adjust("systems.server.advantage=Night vision", "systems.server.level="+level).Do("instability").Roll("instability", 10)
	}
	want(t, "from level 5", here(unstable("5").Roll("levels", 3).Done()).LevelNow(), 2)
	want(t, "from level 3", here(unstable("3").Roll("levels", 3).Done()).LevelNow(), 1)
	want(t, "shared out", here(unstable("5").Roll("levels", 1).Roll("penalty", 1)).Effects[0], Effect{Unstable: true, Levels: 1, Penalty: 1, Seconds: 1})
}

func TestPlantedVulnerabilitiesServeAnyone(t *testing.T) {
	for margin, planted := range map[int]int{0: 1, 4: 1, 5: 2, 10: 3} {
		tb := inside(t, "privileged", "skill=24").Do("plant").Against("plant", 24-9).Roll("plant", 15-margin)
		stranger := scenario(t)
		stranger.ID, stranger.Target.ID, stranger.Hackers[0].ID = "later", tb.Scenario.Target.ID, "stranger"
		tb = ruletest.Sit(t, System, stranger, tb.Marks()...).Do("invade").Roll("invade", 10)
		want(t, "left", here(tb).Planted, planted-1)
	}
}

func TestARestartCostsAccessButNoPenalty(t *testing.T) {
	tb := inside(t, "privileged").Do("slowdown").Roll("slowdown", 9).Do("restart").Roll("restart", 13)
	tb.Tells(rule.GM, "down for 4 minutes").Hides(rule.Hacker, "4 minutes").Refuses("down", "scan")
	want(t, "access", here(tb).Access, Denied)
	want(t, "effects", len(here(tb).Effects), 0)
	want(t, "clock", game(tb.Do("wait")).Clock, 240)
	tb.Do("scan").Against("scan", 12)
}

func TestCorruptionLastsUntilRestored(t *testing.T) {
	inside(t, "admin").Do("corrupt").Roll("corrupt", 12).Do("clock", "minutes=9999").Refuses("corrupted", "scan").Do("restore@1").Do("scan")
}

func TestOverheatingBurnsAnImplantsOwner(t *testing.T) {
	overheated := func(margin int) *ruletest.Transcript {
		return inside(t, "admin").Adjust("systems.server.implant=on").Do("overheat").Roll("overheat", 15-margin)
	}
	want(t, "ruin", here(overheated(1).Done()).Ruin, BurntOut)
	want(t, "dice by 2", overheated(2).Asked("burn").Roll.Dice.Count, 1)
	overheated(7).Roll("burn", 11).Tells(rule.Hacker, "3d burning, ignoring DR: 11")
	inside(t, "admin").Do("overheat").Roll("overheat", 5).Done()
}

func TestARootkitOutlastsExpulsionUnlessItIsFound(t *testing.T) {
	for search, access := range map[int]Access{4: Denied, 5: Administrator} {
		tb := lose(inside(t, "admin", "guardian=4").Do("rootkit").Roll("rootkit", 13)).Against("search", 4).Roll("search", search)
		tb = ruletest.Sit(t, System, tb.Hides(rule.Hacker, "remove").Scenario, tb.Marks()...).Hides(rule.Hacker, "remove")
		want(t, "access", here(tb.Do("reenter@1").Done()).Access, access)
	}
}

func TestTheBetterOfTwoRootkitsCounts(t *testing.T) {
	tb := inside(t, "admin").Do("rootkit").Roll("rootkit", 10).Do("rootkit").Roll("rootkit", 15).Hides(rule.Hacker, "earlier")
	want(t, "after a worse one", here(tb).RootkitMargin, 6)
	want(t, "after a better one", here(tb.Do("rootkit").Roll("rootkit", 8)).RootkitMargin, 8)
	tb.Adjust("systems.server.rootkit=removed").Do("rootkit").Roll("rootkit", 15)
	want(t, "once the better one is removed", here(tb).RootkitMargin, 1)
}
