package e2e

import (
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

var smallPhone = browser.Size(360, 640)

// roomy checks that the board has its box, and that every move and the toolbar are in sight beside it.
func roomy(t *testing.T, p *browser.Phone) {
	t.Helper()
	p.Fits()
	if p.Eval(`document.querySelector(".board").clientHeight >= 176`) != true {
		t.Errorf("the board is squeezed at: %s", p.Text("#app"))
	}
	for _, part := range []string{"h1", ".board", "#dock > :is(.moves, .keys)", "#dock > :last-child", ".toolbar"} {
		p.InSight(part)
	}
}

func TestASmallPhoneHasRoomForTheBoardAndTheMoves(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", smallPhone)
	for _, sys := range systems.All {
		p.Go("#/scenario/" + content.Scenarios(sys)[0].ID)
		p.Tap("Play here")
		addModifier(p, "Under fire", "-2")
		roomy(t, p)
	}
	p.Go("#/quick/intrusion")
	p.Tap("Start")
	realDice(p, "The hacker")
	p.Action("scan")
	roomy(t, p)
}

func TestALongNameLeavesTheTableAsItIs(t *testing.T) {
	t.Parallel()
	long := strings.TrimSpace(strings.Repeat("Kessler ", 25))
	p := browser.Open(t, "#/quick/crack?device=server&grade=military&name="+long, smallPhone)
	p.Tap("Start")
	addModifier(p, long, "-1")
	p.TapOn("#dock [data-action]")
	p.Shot("long-name")
	roomy(t, p)
}

func TestNewsFadesAndLeavesTheTopBarFree(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, longHack)
	p.Tap("Start")
	p.TapOn(".story")
	p.Tap("End the run")
	p.Tap("End the run")
	for range 2 {
		p.Tap("Copy the recap")
		p.Sees("Copied.")
		if p.Eval(`document.querySelector(".notice").getBoundingClientRect().top >= document.querySelector(".top").getBoundingClientRect().bottom`) != true {
			t.Error("the notice covers the top bar")
		}
		p.Eval(`document.querySelector(".notice").getAnimations().forEach((fading) => fading.finish())`)
		if p.Has("Dismiss") {
			t.Error("the news has not faded")
		}
	}
}

func TestSoundIsOffUntilSwitchedOnAndPlaysOnlyForNews(t *testing.T) {
	t.Parallel()
	countNotes := browser.Before(`window.notes = 0;
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };`)
	p := browser.Open(t, longHack, countNotes)
	p.Tap("Start")
	tv := p.NewTab("#/screen")
	tv.WaitFor(".screen-stage")
	hear := func(on *browser.Phone, when string, want bool) {
		t.Helper()
		if heard := on.Eval(`() => { const any = notes > 0; notes = 0; return any; }`); heard != want {
			t.Errorf("%s, a sound played: %v", when, heard)
		}
	}
	crack := func() { browser.Changes(func() { p.Action("crack") }, tv) }
	crack()
	hear(p, "by default", false)
	p.Tap("Dice and defence")
	p.TapOn(`label:has-text("Sound and vibration")`)
	p.Tap("Done")
	hear(p, "on a repaint", false)
	crack()
	hear(p, "on a roll", true)
	hear(tv, "on a screen with its own switch off", false)
	tv.Tap("Sound")
	browser.Changes(func() { p.Tap("Undo") }, tv)
	hear(p, "on undo", false)
	hear(tv, "on the screen, on undo", false)
	p.Reload()
	hear(p, "on loading", false)
	tv.WaitFor(".screen-stage")
	crack()
	hear(p, "after a reload", true)
	hear(tv, "on the screen", true)
}

func TestLootOpensAtItsTopFromASheetThatWasScrolled(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/intrusion-night-ferry", browser.Size(360, 400))
	p.Tap("Play here")
	p.TapOn(".story")
	p.TapOn(`.sheet [aria-label^="Show "]`)
	p.InSight(".loot-reveal > .eyebrow")
}
