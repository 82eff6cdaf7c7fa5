package e2e

import (
	"math"
	"strconv"
	"testing"

	"hackdeck/web/browser"
)

// grappleWithRealDice starts a quick grapple in which the test rolls for both sides.
func grappleWithRealDice(t *testing.T, query string, options ...browser.Option) *browser.Phone {
	t.Helper()
	p := browser.Open(t, "#/quick/grapple?"+query, options...)
	p.Tap("Start")
	realDice(p, "The hacker", "The GM")
	return p
}

func grappleRolls(p *browser.Phone, results ...string) {
	for _, result := range results {
		p.Answer(result)
	}
	p.Continue()
}

func TestGrappleOddsFollowTheRange(t *testing.T) {
	p := browser.Open(t, "#/quick/grapple?skill=15&defense=12&shield=2&yards=10")
	p.Tap("Start")
	wantOdds := func(want float64) {
		t.Helper()
		got, err := strconv.ParseFloat(p.Attr(`[data-action="access"]`, "data-odds"), 64)
		if err != nil || math.Abs(got-want) > 1e-6 {
			t.Errorf("the odds of access are %v (%v), want %v", got, err, want)
		}
	}
	wantOdds(139.0 / 432)
	p.Shot("grapple-start")
	p.Accessible()

	p.TapOn(".grapple-corner.link")
	p.Action("range")
	p.Fill("Yards", "2")
	p.Action("range")
	// At skill 15, 10 rolls in 216 are critical, and 196 more meet a defence that stops half.
	wantOdds((10 + 196.0/2) / 216)
}

func TestGrappleIsPlayedOnTheSchematic(t *testing.T) {
	p := grappleWithRealDice(t, "skill=16&defense=12&shield=0&yards=2")
	p.Action("access")
	grappleRolls(p, "10", "14")
	p.Sees("Loud hold")
	p.Action("break")
	grappleRolls(p, "12", "10")

	for _, system := range []string{"weapon-1", "core"} {
		p.TapOn(`[data-system="` + system + `"]`)
		grappleRolls(p, "8", "14")
		p.Action("pass")
	}
	p.Sees("2 held")
	p.Sees("Hacking −1")
	p.Shot("grapple-held")
	p.Accessible()

	p.TapOn(`[data-system="core"]`)
	p.Shot("grapple-conditions")
	p.Accessible()
	p.TapOn(`[data-action="afflict"][data-on="hallucinating"]`)
	grappleRolls(p, "7", "12")
	p.Sees("Hallucinating 3:00")
	p.Action("pass")

	p.Action("override")
	grappleRolls(p, "9", "13")
	p.TapText("Take complete control")
	p.Continue()
	p.Sees("Goal reached")
}

func TestGrappleKeepsTheTargetsNumbersFromTheHacker(t *testing.T) {
	p := browser.Open(t, "#/quick/grapple?skill=15&defense=37&shield=0&yards=2", browser.Size(320, 640))
	p.Tap("Start")
	p.Sees("Resists at 37")
	p.Tap("GM view")
	p.Tap("I am the hacker")
	p.TapOn(`[data-system="memory"]`)
	for _, secret := range []string{"at 37", "Logs", "data-odds"} {
		p.Lacks(secret)
	}
	p.Fits()
}

func TestGrappleRemindsTheGMOfTimers(t *testing.T) {
	p := grappleWithRealDice(t, "skill=16&defense=12&shield=0&yards=2")
	p.TapOn(".set-up")
	p.Action("feint")
	grappleRolls(p, "13", "14")
	p.Sees("Feint −3")
	p.Action("access")
	grappleRolls(p, "10", "7")
	p.Action("pass")
	p.Action("seize")
	grappleRolls(p, "8", "14")
	p.Action("pass")
	p.Action("override")
	grappleRolls(p, "9", "13")
	p.TapText("Take complete control")
	p.Tap("Play on")

	p.TapOn(`[data-system="senses"]`)
	p.Action("blind")
	p.Sees("Cameras off")
	p.Sees("Break Free in 0:08")
	p.Shot("grapple-control")
	p.Tap("More")
	p.Action("await")
	p.Sees("may try to break free on turn 14")

	p.Tap("More")
	p.Action("override")
	p.TapText("for a set time")
	p.Shot("grapple-seconds")
	p.Answer("typed")
	p.Tap("More")
	p.Action("skip")
	p.Fill("Turns to skip", "600")
	p.Action("skip")
	p.Sees("comes back to life")
	p.Sees("Turn 74")
}
