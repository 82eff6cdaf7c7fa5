package e2e

import (
	"math"
	"strconv"
	"testing"

	"hackdeck/web/browser"
)

const crackQuick = "#/quick/crack?intelligence=4&computers=3&security=5&firewall=2&updated=1"

func crackWithRealDice(p *browser.Phone, start string) {
	p.Tap(start)
	realDice(p, "The hacker", "The GM")
}

// crackRolls takes an action, and answers it and any Trace.
func crackRolls(p *browser.Phone, action string, results ...string) {
	p.Action(action)
	for _, result := range results {
		p.Answer(result)
	}
	p.Continue()
}

func TestCrackQuickStart(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, crackQuick)
	p.Shot("crack-form")
	crackWithRealDice(p, "Start")
	for action, want := range map[string]float64{"crack": 0.5, "exploit": 0} {
		got, err := strconv.ParseFloat(p.Attr(`[data-action="`+action+`"]`, "data-odds"), 64)
		if err != nil || math.Abs(got-want) > 1e-6 {
			t.Errorf("the odds of %s are %v (%v), want %v", action, got, err, want)
		}
	}
	p.TapOn(".crack-key.security")
	p.Sees("Exploit, untraced")
	p.Press("Escape")
	p.Shot("crack-start")

	p.Action("crack")
	p.Shot("crack-keypad")
	p.Answer("8")
	p.Answer("1")
	p.Sees("Firewall 2 Stopped 2")
	p.Sees("Security 2 of 5")
	p.Shot("crack-logged")
	p.Accessible()

	p.Tap("GM view")
	p.Tap("I am the hacker")
	p.Sees("Headway on 1 roll")
	for _, secret := range []string{"Logged", "logs", "Trace", "Updated", "of 5", "Firewall 2", "data-odds"} {
		p.Lacks(secret)
	}
	p.Shot("crack-hacker")
	p.Accessible()

	p.Action("crack")
	p.Tap("Count successes")
	p.Shot("crack-count")
	p.Answer("5")
	p.Continue()
	p.Sees("Goal reached")
	p.Lacks("logs")
	p.Shot("crack-won")
	p.Tap("Hacker view")
	p.Tap("I am the GM")
	p.Sees("Got there, but traced")
}

func TestCrackRootkitLastsUntilRemoved(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, crackQuick, browser.Size(320, 640), browser.Light())
	crackWithRealDice(p, "Start")
	p.TapOn(".crack-key.security")
	p.Sees("Crack, untraced")
	p.Shot("crack-table")
	p.Accessible()
	p.Press("Escape")
	crackRolls(p, "crack", "10", "5")
	crackRolls(p, "crack", "10", "5")
	p.Tap("Play on")
	p.Sees("3 more for a rootkit")
	p.Shot("crack-deeper")
	p.Fits()
	crackRolls(p, "crack", "10", "5")
	p.Tap("More")
	p.Action("remove")
	p.Tap("More")
	p.Action("disconnect")
	p.Answer("go-ahead")

	p.Tap("Run it again")
	p.Sees("Rootkit removed")
	p.Tap("GM view")
	p.Tap("I am the hacker")
	p.Lacks("removed")
	p.Shot("crack-again")
	p.Action("enter")
	p.Sees("nothing answers")
}

func TestCrackScenariosToTheirGoals(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/crack-night-porter")
	inHackerView := func(name string) {
		p.Shot(name + "-gm")
		p.Tap("GM view")
		p.Tap("I am the hacker")
		p.Shot(name + "-hacker")
	}
	open := func(scenario string) {
		p.Go("#/scenario/" + scenario)
		p.Tap("I am the GM") // the hacker still has the phone
	}
	p.Offline()

	crackWithRealDice(p, "Play here")
	crackRolls(p, "exploit", "9", "1")
	inHackerView("crack-porter")
	p.Sees("Security 2 of 3") // its numbers are open
	crackRolls(p, "exploit", "7")
	p.Sees("Nineteen guests")

	open("crack-coroners-drafts")
	crackWithRealDice(p, "Play here")
	crackRolls(p, "crack", "8", "5")
	crackRolls(p, "decrypt", "10")
	p.Sees("Encryption 1 4 of 6")
	inHackerView("crack-coroner")
	p.Lacks("sea water")
	crackRolls(p, "decrypt", "6")
	p.Sees("sea water")

	open("crack-window-left-open")
	crackWithRealDice(p, "Play here")
	crackRolls(p, "crack", "10", "1")
	p.Shot("crack-window")
	for range 3 {
		crackRolls(p, "crack", "10", "1")
	}
	p.Sees("plant a rootkit")
	crackRolls(p, "decrypt", "10")
	inHackerView("crack-window")
	p.Eval(`document.documentElement.style.fontSize = "200%"`)
	p.Fits()
	p.Shot("crack-large-text")
	crackRolls(p, "decrypt", "10")
	p.Continue()
	p.Sees("Goal reached")
}
