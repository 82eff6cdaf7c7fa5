package e2e

import (
	"math"
	"strconv"
	"testing"

	"hackdeck/web/browser"
)

// turboWithRealDice starts a run in which the test rolls for both sides.
func turboWithRealDice(t *testing.T, fragment, start string, options ...browser.Option) *browser.Phone {
	t.Helper()
	p := browser.Open(t, fragment, options...)
	p.Tap(start)
	realDice(p, "The hacker", "The GM")
	return p
}

// turboRoll takes an action, and answers with the hacker's die and the host's.
func turboRoll(p *browser.Phone, action, hacker, host string) {
	p.Action(action)
	p.Answer(hacker)
	p.Answer(host)
	p.Continue()
}

func turboPick(p *browser.Phone, label string) { p.TapOn(`[data-answer]:has-text("` + label + `")`) }

func TestTurboOddsAgainstAHostMadeAtTheTable(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/quick/turbo?skill=7&suite=8&processor=7&security=7&barriers=5")
	p.Tap("Start")
	wantOdds := func(want float64) {
		t.Helper()
		got, err := strconv.ParseFloat(p.Attr(`[data-action="run"]`, "data-odds"), 64)
		if err != nil || math.Abs(got-want) > 1e-6 {
			t.Errorf("the odds of run are %v (%v), want %v", got, err, want)
		}
	}
	wantOdds(13.0 / 18)
	p.Shot("turbo-start")
	p.Accessible()

	p.Tap("More")
	p.Action("host")
	p.Fill("Barriers", "7")
	p.Shot("turbo-new-host")
	p.Action("host")
	wantOdds(15.0 / 36)
	p.Tap("More")
	p.TapOn(`[data-action="against"][data-on="camouflage"]`)
	wantOdds(13.0 / 18)
}

func TestTurboScenarioToItsGoalAndOnIntoDowntime(t *testing.T) {
	t.Parallel()
	p := turboWithRealDice(t, "#/scenario/turbo-night-tram", "Play here")
	boardFits(t, p, "turbo-tram")
	turboRoll(p, "run", "1", "6")
	p.Shot("turbo-countermeasure")
	p.Accessible()
	turboPick(p, "Crash")
	turboPick(p, "Registry")
	p.Sees("its backup takes over")
	turboRoll(p, "run", "4", "4")
	p.Sees("The trail leads on to Tram control")
	p.Shot("turbo-trail")
	p.Action("face")
	p.Action("load")
	turboRoll(p, "run", "5", "2")
	p.Sees("Cannery Bridge")

	p.Tap("Play on")
	p.Tap("More")
	p.Shot("turbo-more")
	p.Action("downtime")
	p.Answer("go-ahead")
	p.TapOn(`.turbo-slot:has-text("Tracking")`)
	p.Action("improve")
	p.Answer("2")
	p.Sees("raises Tracking to 6, safe from decay for 5 months")
	p.Action("month")
	p.Sees("safe 4 months")
	boardFits(t, p, "turbo-downtime")
	p.Accessible()
}

func TestTurboDeceivesTheHacker(t *testing.T) {
	t.Parallel()
	p := turboWithRealDice(t, "#/quick/turbo?skill=7&suite=6&processor=7&security=7&barriers=6", "Start", browser.Size(320, 640))
	for _, countermeasure := range []string{"Trojan", "Decoy"} {
		turboRoll(p, "run", "1", "6")
		turboPick(p, "Something else")
		if turboPick(p, countermeasure); countermeasure == "Trojan" {
			turboPick(p, "Search")
		}
	}
	turboRoll(p, "run", "6", "1")
	p.Sees("5 (Trojan)")
	p.Shot("turbo-deceived-gm")

	p.Tap("GM view")
	p.Tap("I am the hacker")
	p.Sees("gets a scrap")
	p.Sees("d6 + 13")
	for _, secret := range []string{"Trojan", "trojan", "Decoy", "Barriers", "against 1", "data-odds", "Goal reached"} {
		p.Lacks(secret)
	}
	p.Shot("turbo-deceived-hacker")
	p.Fits()
}

func TestTurboDuel(t *testing.T) {
	t.Parallel()
	p := turboWithRealDice(t, "#/scenario/turbo-glasshouse", "Play here")
	turboRoll(p, "connect", "6", "1")
	turboRoll(p, "run", "6", "1")
	p.TapOn(`.turbo-host:has-text("Gun towers")`)
	p.TapOn(".turbo-host.faced")
	p.Shot("turbo-host")
	p.Accessible()
	turboRoll(p, "crack", "4", "1")
	p.Sees("Magpie is quicker")
	turboRoll(p, "strike", "5", "3")
	turboPick(p, "Sensors")
	boardFits(t, p, "turbo-duel")
	p.Accessible()
	turboRoll(p, "strike", "5", "3")
	p.Sees("Magpie’s last suite crashes")
}
