package grapple_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	board "hackdeck/app/boards/grapple"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/grapple"
	"hackdeck/engine/view"
)

var realDice = view.Settings{HackerDice: true, GMDice: true}

// phone is a table, with the taps that these tests repeat.
type phone struct{ *apptest.Phone }

func play(t *testing.T, sc *rule.Scenario, settings view.Settings) phone {
	return phone{apptest.Play(t, sc, settings)}
}

// quick is Hacking 15 against a robot with IQ 12, unless the values say otherwise.
func quick(t *testing.T, values ...string) *rule.Scenario {
	return ruletest.Quick(t, grapple.System, values...)
}

func (p phone) more() *apptest.Phone { return p.TapOn(p.Find("id=more")) }

// seize gets a loud hold with a critical, and takes some systems while the target fights on.
func (p phone) seize(systems ...string) {
	p.Act("access").Answer(3).Act("pass")
	for _, name := range systems {
		p.Tap(name).Answer(4, 16).Act("pass")
	}
}

func TestHeldSystemsAreCommandedAndReleased(t *testing.T) {
	p := play(t, quick(t), realDice)
	p.seize("Legs", "Gun")
	p.Sees("Hacking −1").Tap("Legs").Act("steer").Answer(8, 12).Tap("Change Posture").Sees("on a Change Posture").Sees("Hacker’s move")
	p.Tap("Gun").Act("fire").Answer(9, 12).Sees("All-Out Attack").Tap("Move and Attack").Sees("forced attack at 14")
	p.Tap("Legs").Act("release").Tap("Go ahead").Sees("Legs Seize").Sees("Gun Held").Lacks("systems held").Sees("Turn 6")
	p.Tap("Loud hold").Act("leave").Tap("Go ahead").Sees("No access").Lacks("Held")
}

func TestFilesAreCopiedInTheirOwnTime(t *testing.T) {
	p := play(t, quick(t), realDice)
	p.seize("Memory")
	p.Act("copy").Sees("Memory Copy 0:05").Act("wait").Act("pass").Sees("Memory Copy 0:04")
	p.more().Act("skip").Act("skip").Sees("The copy of “Logs” is complete").Sees("Turn 8")
}

func TestTheWayToTheGoalIsUnderTheThumb(t *testing.T) {
	sc := quick(t)
	sc.Goal.Objectives = []string{"1:copy:1"}
	p := play(t, sc, realDice)
	p.seize()
	for _, want := range []string{"Seize Memory", "Copy “Logs”", "Hold on for a turn"} {
		first := p.Find("data-action")
		if !strings.HasPrefix(apptest.Text(first), want) {
			t.Fatalf("the first action is %q, want %s", apptest.Text(first), want)
		}
		if p.TapOn(first); want == "Seize Memory" {
			p.Answer(4, 16).Act("pass")
		}
	}
}

func TestASubtleHoldIsNoticedAndGoesLoud(t *testing.T) {
	p := play(t, quick(t), realDice)
	p.Tap("Loud").Tap("Subtle").Tap("Done").Sees("Needs 13 or less").Act("access").Answer(3).Sees("Robot unaware").Sees("Hacker’s move")
	p.Tap("Subtle hold").Act("alert").Sees("notices the hack").Lacks("unaware")
	p.Tap("Robot").Sees("To break free 12").Tap("Close")
	p.Tap("Subtle hold").Act("loud").Tap("Go ahead").Sees("Loud hold").Sees("−4 DX, −4 IQ")
	p.Tap("Robot").Sees("To break free 8").Tap("Close")
	p.more().Act("wait").Act("break").Answer(4, 12).Sees("breaks free").Sees("No access")
}

func TestAWiredTargetWithARival(t *testing.T) {
	p := play(t, content.Scenarios(grapple.System)[2], realDice)
	p.Sees("Magpie defends it: Hacking 16").Tap("Notary").Sees("or a command 16").Tap("Close")
	p.more().Act("lend").Lacks("defends it").Sees("no link").Tap("Notary").Sees("or a command 12").Tap("Close")
	p.Act("plug").Tap("Yes, plugged in").Act("access").Answer(3).Act("pass")
	p.Tap("Loud hold").Act("unplug").Tap("Go ahead").Sees("loses the hold").Sees("no link")
}

func TestADisabledTargetIsRepaired(t *testing.T) {
	p := play(t, quick(t), realDice)
	p.seize("Core")
	p.Act("override").Answer(9, 13).Tap("Disable it until repaired").Tap("Play on").Sees("Disabled until repaired")
	p.more().Act("repair").Act("repair").Answer(13).Sees("The repair of Robot fails")
	p.more().Act("repair").Fill("Electronics Repair", "13").Act("repair").Answer(13).Lacks("Disabled until repaired")
}

func TestAPlayerAloneHacksFromTheGMsRange(t *testing.T) {
	p := play(t, quick(t, "yards=10"), view.Settings{Solo: true, HackerDice: true})
	p.Sees("10 yards").Lacks("Yards").Sees("Skill 11").Act("access").Answer(12).Sees("finds no way in").Sees("10 yards")
}

func TestProgramsRunOnBothSides(t *testing.T) {
	sc := quick(t)
	sc.Hackers[0].Stats.(*grapple.Hacker).Programs = []rule.Program{{Name: "Spike", Script: `function onUse(ctx) { ctx.damage("foe", 3) }`}}
	sc.Target.Stats.(*grapple.Opposition).Machines[0].Programs = []rule.Program{{Name: "Barb", Script: `function onUse(ctx) { ctx.damage("foe", 2) }`}}
	p := play(t, sc, realDice)
	p.more().Act("use").Sees("It has 7 HP").Act("access").Answer(3)
	p.more().Act("use").Sees("Hacker: HP 8").Sees("Hacker: shock −2").Sees("Contest at 8")
}

func TestTheHackersPageIsTheSameWhateverTheDefence(t *testing.T) {
	page := func(defence string) string {
		p := play(t, quick(t, defence), view.Settings{HackerDice: true}).PassTo(rule.Hacker)
		return p.Act("access").Answer(3).Tap("Core").HTML()
	}
	if weak, strong := page("defense=5"), page("defense=18"); weak != strong {
		t.Errorf("the pages differ:\n%s\n%s", weak, strong)
	}
}

func TestTheBoardAndTheRollShareOneRange(t *testing.T) {
	p := play(t, quick(t), realDice)
	p.Tap("No access").Act("range").Fill("Yards", "20").Act("range").Sees("20 yards").Sees("Needs 9 or less")
	p.Tap("No access").Act("range").Fill("Yards", "2").Act("range").Sees("2 yards").Sees("Needs 15 or less")
}

func TestTheBoardShowsTheHackerInPlay(t *testing.T) {
	sc := quick(t)
	sc.Hackers = append(sc.Hackers, rule.Character{Name: "Ida", Stats: &grapple.Hacker{Skill: 13, IQ: 12, HP: 10}})
	p := play(t, sc, realDice)
	p.Tap("Ida").Act("access").Answer(3).Sees("Ida Loud hold has acted").Sees("Hacker No access")
	p.Act("access").Answer(3).Sees("Break Free of Ida").Act("pass")
	p.Tap("Ida").Tap("Legs").Answer(4, 16).Sees("Legs Ida")
}

func TestACrewIsSentToBothMachines(t *testing.T) {
	p := play(t, content.Scenarios(grapple.System)[3], realDice)
	for _, want := range []string{"Switch to Sentry", "Gain access"} {
		first := p.Find("data-action")
		if !strings.HasPrefix(apptest.Text(first), want) {
			t.Fatalf("Sunniva's first action is %q, want %s", apptest.Text(first), want)
		}
		p.TapOn(first)
	}
	p.Answer(3).Sees("Tam’s move").Sees("Sunniva At Sentry").Sees("Wheels").Find("data-action=access")
}

func TestTheThreatRisesAsTheMachineNoticesAndFightsBack(t *testing.T) {
	tb := ruletest.Sit(t, grapple.System, quick(t))
	wantLevel := func(want int) {
		t.Helper()
		if got := board.Board.ThreatIn(tb.View(rule.Hacker)).Level; got != want {
			t.Errorf("the threat is %d, want %d", got, want)
		}
	}
	tb.Do("access", "subtle=on").Roll("access", 3)
	wantLevel(0)
	tb.Do("loud")
	wantLevel(1)
	tb.Do("wait").Do("break").Roll("break", 12).Roll("hold", 8)
	wantLevel(2)
	tb.Do("wait").Do("pass")
	wantLevel(1)
}

func TestManyWeaponsShareABlock(t *testing.T) {
	sc := quick(t)
	robot := &sc.Target.Stats.(*grapple.Opposition).Machines[0]
	for id := 2; id <= 8; id++ {
		robot.Weapons = append(robot.Weapons, grapple.Weapon{Part: grapple.Part{ID: id, Name: "Gun " + grapple.On(id)}, Skill: 12})
	}
	p := play(t, sc, realDice)
	p.seize()
	p.Sees("0 of 8 held").Tap("Weapons").Tap("Seize Gun 7").Answer(4, 16).Act("pass").Sees("1 of 8 held")
	p.Tap("Weapons").Sees("Release Gun 7").Act("fire")
}

func TestTheTableScreenHasNoControls(t *testing.T) {
	tv := play(t, content.Scenarios(grapple.System)[3], realDice).NewTab("#/screen").Settle().Sees("Wheels")
	if len(tv.Named("Wheels"))+len(tv.Named("Ambulance"))+len(tv.Named("No access")) > 0 {
		t.Error("the board on the table screen has buttons")
	}
}
