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
	t.Parallel()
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

	p.TapOn(".grapple-hacker.shown")
	p.Action("range")
	p.Fill("Yards", "2")
	p.Action("range")
	// At skill 15, 10 rolls in 216 are critical, and 196 more meet a defence that stops half.
	wantOdds((10 + 196.0/2) / 216)
}

func TestGrappleIsPlayedOnTheSchematic(t *testing.T) {
	t.Parallel()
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
	p.Sees("2 systems held")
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
	t.Parallel()
	p := browser.Open(t, "#/quick/grapple?skill=15&defense=37&shield=0&yards=2", browser.Size(320, 640))
	p.Tap("Start")
	p.Tap("Robot unaware")
	p.Sees("37")
	p.Tap("Close")
	p.Tap("GM view")
	p.Tap("I am the hacker")
	p.TapOn(`[data-system="memory"]`)
	for _, secret := range []string{"at 21", ">37<", "Logs", "data-odds"} {
		p.Lacks(secret)
	}
	p.Fits()
}

func TestGrappleRemindsTheGMOfTimers(t *testing.T) {
	t.Parallel()
	p := grappleWithRealDice(t, "skill=16&defense=12&shield=0&yards=2")
	p.TapOn(".grapple-hacker.shown")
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
	p.Answer("go-ahead")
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

// boardFits checks, on the smallest phone and on a laptop, that the board needs no scrolling, and that its text and
// its buttons are large enough.
func boardFits(t *testing.T, p *browser.Phone, shot string) {
	t.Helper()
	for _, size := range [][2]int{{1440, 900}, {1024, 768}, {390, 844}, {360, 640}} {
		p.Resize(size[0], size[1])
		faults := p.Eval(`() => {
			const board = document.querySelector(".board"), shown = (all) => [...board.querySelectorAll(all)].filter((e) => e.offsetWidth > 1);
			return [
				...(board.scrollHeight > board.clientHeight || board.scrollWidth > board.clientWidth ? [board] : []),
				...shown("button").filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44),
				...shown("span").filter((e) => parseFloat(getComputedStyle(e).fontSize) < 12),
			].map((e) => e.className).join(", ");
		}`)
		if faults != "" {
			t.Errorf("%s at %v: overflowing or too small: %s", shot, size, faults)
		}
		p.Shot(shot + "-" + strconv.Itoa(size[0]))
	}
}

func TestGrappleCrewSplitsUp(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/grapple-last-ambulance", laptop)
	p.Tap("Play here")
	realDice(p, "The hacker", "The GM")
	tv := p.Popup("Table screen", 1920, 1080)
	boardFits(t, p, "grapple-crew-start")
	p.Action("face")
	for range 2 {
		p.Action("access")
		grappleRolls(p, "3")
	}
	for range 2 {
		p.Action("break")
		grappleRolls(p, "14", "8")
	}
	p.Action("seize")
	grappleRolls(p, "5", "15")
	tv.Sees("fighting back")
	tv.Shot("grapple-crew-screen")
	tv.Accessible()
	if tv.Count(".board button") > 0 {
		t.Error("the table screen's board has buttons")
	}
	p.Tap("GM view")
	p.Tap("I am the hacker")
	boardFits(t, p, "grapple-crew-trouble")
	p.Accessible()
}
