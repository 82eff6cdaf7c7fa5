package e2e

import (
	"fmt"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

var laptop = browser.Size(1440, 900)

// fills checks that the table screen neither scrolls nor cuts off its board.
func fills(t *testing.T, tv *browser.Phone) {
	t.Helper()
	tv.Eval(`() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))`)
	if tv.Eval(`(e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)(document.documentElement)`) == true {
		t.Error("the table screen scrolls")
	}
	tv.InSight(".screen-stage > *")
	tv.InSight(".screen-turn")
}

func TestTheTableScreenFollowsEverySystemOffline(t *testing.T) {
	t.Parallel()
	gm := browser.Open(t, "#/quick/crack", laptop)
	gm.Offline()
	gm.Tap("Start")
	tv := gm.Popup("Table screen", 1280, 720)
	for _, sys := range systems.All {
		sc := content.Scenarios(sys)[2]
		gm.Go("#/scenario/" + sc.ID)
		tv.Sees("The next hack will show here")
		gm.Tap("Play here")
		tv.Sees(sc.Name)
		browser.Changes(func() {
			for gm.TapOn("#dock [data-action]:enabled"); gm.Count("[data-answer]:enabled") > 0; {
				gm.Answer("")
			}
		}, tv)
		for _, size := range [][2]int{{1920, 1080}, {1280, 720}} {
			tv.Resize(size[0], size[1])
			fills(t, tv)
			tv.Shot(fmt.Sprint("screen-", sys.ID, "-", size[0]))
		}
		tv.Lacks(sc.Notes[:20])
	}
	tv.Accessible()
	entries := tv.Entries()
	gm.Reload()
	tv.Reload()
	tv.WaitFor(`[data-entries="` + entries + `"]`)
	if tv.Count("a, [data-action], [data-answer]") > 0 {
		t.Error("the table screen has a link or a move")
	}
}

func TestTheCurtainHoldsThroughBackAndInEveryTab(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/intrusion-magistrate")
	notes := p.NewTab("#/scenario/intrusion-magistrate")
	p.Tap("Play here")
	p.Tap("GM view")
	p.Accessible()
	p.Tap("I am the hacker")
	notes.Sees("This page is for the GM")
	second := p.NewTab(p.Fragment())
	second.Reload()
	second.Sees("Hacker view")
	p.Back()
	p.Sees("This page is for the GM")
	p.Lacks("For the GM’s eyes")
	p.Shot("curtain")
	p.Tap("I am the GM")
	p.Sees("For the GM’s eyes")
	second.Sees("GM view")
}

func TestDigitsAndEnterAnswerTheDicePad(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/quick/intrusion?skill=16&complexity=4&guardian=0", laptop)
	p.Tap("Start")
	realDice(p, "The hacker")
	p.Action("scan")
	for _, key := range []string{"2", "5", "Enter", "1", "2", "Enter"} { // no three dice show 25
		p.Press(key)
	}
	p.Sees("rolled 12")
	p.Tap("Correct the last roll")
	p.Press("6")
	p.Press("Enter")
	p.Sees("rolled 6")
	p.Lacks("rolled 12")
}
