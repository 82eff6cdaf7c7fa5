package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/web/browser"
)

const journalLog = "[role=log]"

// scanWithRealDice starts a run against no Guardian, in which a scan is one roll of real dice that needs 12.
func scanWithRealDice(t *testing.T, options ...browser.Option) *browser.Phone {
	t.Helper()
	p := browser.Open(t, "#/quick/intrusion?skill=18&complexity=3&guardian=0", options...)
	p.Tap("Start")
	realDice(p, "The hacker")
	return p
}

func scanRolling(p *browser.Phone, total string) {
	p.Action("scan")
	p.Answer(total)
}

func TestATabKilledInMidActionResumesAtItsPrompt(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t)
	scanRolling(p, "9")
	p.Action("scan")
	journal, next := p.Text(journalLog), p.NewBlankTab()
	p.Close()

	next.Go("#/")
	next.TapText("Resume")
	if got := next.Text(journalLog); got != journal {
		t.Errorf("the journal was %q, and is %q", journal, got)
	}
	next.Answer("12")
	next.Sees("rolled 12, needed 12")
	next.Tap("Undo")
	next.Tap("Undo")
	next.Lacks("rolled 9")
}

func TestFullStorageLosesNoStep(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t)
	p.Eval(fillStorage)
	scanRolling(p, "9")
	p.Sees("storage for Hackdeck is full")
	p.Shot("storage-full")
	_, path := p.Download("Download the run")
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	other := browser.Open(t, "#/import", browser.On(p.Server))
	other.Upload("run.json", file)
	other.TapOn(`a[href^="#/run/"]`)
	other.Sees("rolled 9, needed 12")

	p.Eval(`localStorage.removeItem("neighbour")`)
	scanRolling(p, "12")
	p.Lacks("Not saved")
	p.Reload()
	p.Sees("rolled 9, needed 12")
}

func TestPlayGoesOnWithStorageBlocked(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t, browser.Before(`Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("denied", "SecurityError"); },
	})`))
	scanRolling(p, "9")
	p.Sees("blocks storage")
	p.Sees("rolled 9, needed 12")
	if name, _ := p.Download("Download the run"); !strings.HasSuffix(name, "run.json") {
		t.Errorf("the run came as %q", name)
	}
}

func TestGarbageInStorageIsKeptAndCostsNoOtherRun(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t)
	scanRolling(p, "9")
	table := p.Fragment()
	const keys = `["run/x", "scenario/x", "hacker/x", "mark/x", "run/y/z", "stray"].map((key) => "hackdeck:" + key)`
	p.Eval(keys + `.forEach((key) => localStorage.setItem(key, '{"hackdeck":1,\u0000['))`)
	for _, screen := range []string{"#/", "#/library", "#/run/x"} {
		p.Go(screen)
		p.Reload()
		p.Sees("damaged")
	}
	p.Go(table)
	scanRolling(p, "12")
	p.Sees("rolled 9, needed 12")
	if p.Eval(keys+`.every((key) => localStorage.getItem(key) === '{"hackdeck":1,\u0000[')`) != true {
		t.Error("what could not be read was changed")
	}
}

func TestTwoTabsOnOneRunLoseNothing(t *testing.T) {
	t.Parallel()
	first := scanWithRealDice(t)
	second := first.NewTab(first.Fragment())
	scanRolling(first, "9")
	second.Sees("rolled 9, needed 12")
	scanRolling(second, "12")
	first.Sees("rolled 12, needed 12")

	// A tab that was frozen hears nothing of the other's play.
	frozen := first.NewBlankTab()
	if err := frozen.Page.AddInitScript(playwright.Script{Content: new(`addEventListener("storage", (e) => e.stopImmediatePropagation())`)}); err != nil {
		t.Fatal(err)
	}
	frozen.Go(first.Fragment())
	scanRolling(first, "13")
	frozen.Action("scan") // its first tap only brings it up to date
	frozen.Sees("The game has moved on")
	scanRolling(frozen, "14")
	for _, tab := range []*browser.Phone{first, frozen} {
		tab.Reload()
		tab.Sees("rolled 13")
		tab.Sees("rolled 14")
	}
}

func TestADoubleTapOnAnActionOrADieCountsOnce(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t)
	for _, control := range []string{"[data-action=scan]", `[data-answer="16"]`} {
		if err := p.Page.Locator(control).Dblclick(); err != nil {
			t.Fatal(err)
		}
		p.Idle()
	}
	if log := p.Text(journalLog); strings.Count(log, "rolled") != 1 || !strings.Contains(log, "rolled 16") || p.Count("[data-answer], .sheet") > 0 {
		t.Errorf("the table shows %q", p.Text("#app"))
	}
}
