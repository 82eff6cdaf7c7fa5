package grapple_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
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
	p.Tap("Legs").Act("release").Sees("1 held").Sees("No penalty").Sees("Turn 6")
	p.Tap("Loud hold").Act("leave").Tap("Go ahead").Sees("No access").Sees("0 held")
}

func TestFilesAreCopiedInTheirOwnTime(t *testing.T) {
	p := play(t, quick(t), realDice)
	p.seize("Memory")
	p.Act("copy").Sees("Copying Logs 0:05").Act("wait").Act("pass").Sees("Copying Logs 0:04")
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
	p.Tap("Loud").Tap("Subtle").Tap("Done").Sees("Needs 13 or less").Act("access").Answer(3).Sees("Unaware").Sees("Hacker’s move")
	p.Tap("Subtle hold").Act("alert").Sees("notices the hack").Lacks("Unaware").Sees("Break Free 12")
	p.Tap("Subtle hold").Act("loud").Sees("Loud hold").Sees("DX −4, IQ −4").Sees("Break Free 8")
	p.more().Act("wait").Act("break").Answer(4, 12).Sees("breaks free").Sees("No access")
}

func TestAWiredTargetWithARival(t *testing.T) {
	p := play(t, content.Scenarios(grapple.System)[2], realDice)
	p.Sees("Magpie lends 16").Sees("Resists at 16")
	p.more().Act("lend").Sees("Resists at 12").Sees("no link")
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
	p.more().Act("use").Sees("HP 7").Act("access").Answer(3)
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
	p.Tap("Ida").Act("access").Answer(3).Sees("Ida has acted").Sees("Ida has a hold").Sees("No access")
	p.Act("access").Answer(3).Sees("Break Free of Ida").Act("pass")
	p.Tap("Ida").Tap("Legs").Answer(4, 16).Sees("Legs Ida").Sees("0 held")
}
