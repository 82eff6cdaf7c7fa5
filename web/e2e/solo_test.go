package e2e

import (
	"math"
	"strconv"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

func TestAHackGoesToThePlayerAndItsReportComesBack(t *testing.T) {
	t.Parallel()
	gm := browser.Open(t, "#/quick/crack?intelligence=3&computers=2&security=1&firewall=0")
	player := browser.Open(t, "#/", browser.On(gm.Server))
	player.Cached()
	gm.Offline()
	gm.Tap("Start")
	gm.Tap("Share")
	gm.Tap("Send to the hacker")
	gm.Shot("solo-send")
	gm.Accessible()

	player.Go(gm.Value("Link"))
	player.Shot("solo-preview")
	player.Accessible()
	player.Tap("Start")
	realDice(player, "The hacker")
	// A 10 makes 15, for four successes. One is enough to get in, and one more roll earns the rootkit.
	crack := func() {
		player.Action("crack")
		player.Answer("10")
	}
	crack()
	player.Sees("Goal reached")
	player.Shot("solo-summary")
	if undo, _ := player.Button("Undo").IsEnabled(); undo || player.Has("Adjust") || player.Has("GM view") || player.Has("Hacker view") {
		t.Errorf("the player has the GM’s controls: %s", player.Text("#app"))
	}
	player.Lacks("Trace:")
	player.Tap("Play on")
	crack()
	player.Tap("Share")
	player.Shot("solo-report")

	gm.Go(player.Value("Link"))
	gm.Sees("Trace:")
	gm.Shot("solo-read")
	gm.Accessible()
	gm.Tap("Keep the lasting changes")
	gm.Sees("They carry into the next run")
	gm.Tap("Take over the run")
	gm.Continue()
	gm.Sees("GM view")
	gm.Sees("rootkit")
}

func TestSimulateRunsOfflineInAWorkerAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	// Any success gets in, so the goal is met unless a Trace logs the hacker. At d10 + 7 both rolls succeed on 2 to 10,
	// and the Trace is rolled after every try: 0.81 ÷ (1 − 0.1 × 0.9). A bot that Exploits does better, and never worse.
	const crackAlone = 0.81 / 0.91
	p := browser.Open(t, "#/quick/crack?intelligence=4&computers=3&security=1&firewall=0")
	p.Offline()
	p.Eval(`() => {
		const button = (name) => [...document.querySelectorAll("button")].find((b) => b.textContent === name);
		button("Simulate").click();
		button("Cancel").click();
	}`)
	p.Lacks("data-estimate")
	p.Tap("Simulate")
	p.WaitFor("[data-estimate]")
	if estimate, err := strconv.ParseFloat(p.Attr("[data-estimate]", "data-estimate"), 64); err != nil || estimate < crackAlone-0.02 {
		t.Errorf("estimated %v, want at least %.2f: %v", estimate, crackAlone, err)
	}
	p.Accessible()
}

func TestSimulateIncludesScriptsOffline(t *testing.T) {
	t.Parallel()
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			if len(sc.Programs()) == 0 {
				continue
			}
			p := browser.Open(t, "#/scenario/"+sc.ID)
			p.Offline()
			p.Tap("Simulate")
			p.Sees("Custom programs are included")
			// As few as 30 runs have a margin of 18 points.
			estimate, _ := strconv.ParseFloat(p.Attr("[data-estimate]", "data-estimate"), 64)
			title, _ := content.TitleOf(sc.ID)
			if want := title.Estimate.Chance(); math.Abs(estimate-want) > 0.27 {
				t.Errorf("%s is estimated at %v here, and %v natively", sc.Name, estimate, want)
			}
			return
		}
	}
	t.Fatal("no bundled scenario has a script")
}
