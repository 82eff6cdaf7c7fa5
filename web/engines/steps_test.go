//go:build engines && linux

package engines

import (
	"bytes"
	"fmt"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"hackdeck/content"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
	"hackdeck/web/site"
)

// TestEngines takes the same steps in each engine and theme. Offline comes last, because it stops the server.
func TestEngines(t *testing.T) {
	broker := browser.Relay(t)
	t.Setenv("HACKDECK_RELAYS", broker.URL())
	files := browser.Build(t, site.Options{})
	for _, engine := range []struct {
		name  string
		start func(t *testing.T, theme string) driver
	}{{"webkit", startWebKit}, {"firefox", startFirefox}} {
		for _, theme := range []string{"dark", "light"} {
			t.Run(engine.name+"-"+theme, func(t *testing.T) {
				server := browser.Serve(t, files, "/games/hackdeck/")
				server.AllowCaching()
				tab := engine.start(t, theme)
				step := func(name string, take func(phone)) {
					t.Run(name, func(t *testing.T) { take(phone{tab, t, server}) })
				}
				staysOnThisMachine(phone{tab, t, server})
				step("home", func(p phone) { openHome(p, theme) })
				step("boards", drawEveryBoard)
				step("run", playARun)
				step("link", openALink)
				step("simulate", simulate)
				step("scripts", stopRunawayScripts)
				t.Run("live", func(t *testing.T) { // in browsers of its own, since a table stays live
					playLive(phone{engine.start(t, theme), t, server}, phone{engine.start(t, theme), t, server}, broker)
				})
				step("offline", workOffline)
			})
		}
	}
}

func openHome(p phone, theme string) {
	p.open("#/settings")
	p.tap("As the device")
	p.follow("#/")
	page := map[string]string{"dark": "rgb(9, 12, 18)", "light": "rgb(244, 246, 250)"}[theme]
	want := fmt.Sprintf("%d by %d, %s", width, height, page)
	if got := ask[string](p, `() => innerWidth + " by " + innerHeight + ", " + getComputedStyle(document.body).backgroundColor`); got != want {
		p.t.Errorf("the screen is %s, want %s", got, want)
	}
	p.look("home")
	for _, screen := range []string{"library", "import", "rules/crack", "generate/datanet"} {
		p.follow("#/" + screen)
		p.look(strings.ReplaceAll(screen, "/", "-"))
	}
}

func drawEveryBoard(p phone) {
	p.open("#/")
	for _, sys := range systems.All {
		p.follow("#/scenario/" + content.Scenarios(sys)[0].ID)
		p.look(sys.ID + "-scenario")
		p.tap("Play here")
		p.look(sys.ID + "-board")
		p.tap("Adjust") // before the move, which may win loot and have it cover the table
		p.look(sys.ID + "-adjust")
		p.tap("Close")
		p.tapOn(".dock [data-action]", "")
		p.look(sys.ID + "-moved")
		p.follow("#/scenario/" + content.Scenarios(sys)[0].ID)
		p.tap("Edit")
		p.look(sys.ID + "-editor")
	}
}

// playARun rolls d10 + 7 against Security 5 and Firewall 2. A 10 gains three, and on a 5 the Trace misses.
func playARun(p phone) {
	p.open("#/quick/crack?intelligence=4&computers=3&security=5&firewall=2&updated=1")
	p.look("form")
	p.tap("Start")
	p.tap("Dice and defence")
	p.tap("The hacker rolls real dice")
	p.tap("The GM rolls real dice")
	p.look("sheet")
	ask[any](p, `() => history.back()`)
	p.waitFor("#app:not(:has(.sheet)) .table")

	answer := func(die int) { p.tapOn(fmt.Sprintf(`[data-answer="%d"]`, die), "") }
	p.tapOn("[data-action=crack]", "")
	p.look("keypad")
	answer(10)
	before := p.text("#app")
	p.reload()
	if after := p.text("#app"); after != before {
		p.t.Errorf("a reload in mid-action changed the table from\n%s\nto\n%s", before, after)
	}
	answer(5)
	p.sees("3 of 5")
	p.tapOn("[data-action=crack]", "")
	answer(10)
	answer(5)
	p.sees("Goal reached")
	p.look("won")
}

func openALink(p phone) {
	p.open("#/quick/crack?security=4")
	p.tap("Start")
	p.tap("Share")
	p.look("qr")
	shared := ask[string](p, `() => document.getElementById("link").value`)
	if scanned := scanQR(p); scanned != shared {
		p.t.Errorf("scanned %q, want %q", scanned, shared)
	}
	p.tap("Copy the link") // which needs the tap's user activation
	p.sees("Link copied")

	p.open(shared)
	p.look("opened")
	p.tap("Start")
	p.sees("0 of 4")
}

func scanQR(p phone) string {
	shot, err := p.screenshot()
	p.must(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	p.must(err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	p.must(err)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	p.must(err)
	return result.GetText()
}

func simulate(p phone) {
	estimate := func() float64 {
		p.tap("Simulate")
		p.waitFor("[data-estimate]")
		return ask[float64](p, `() => Number(document.querySelector("[data-estimate]").dataset.estimate)`)
	}
	// Any success gets in, unless a Trace logs the hacker first. At d10 + 7 both rolls succeed on 2 to 10, which makes
	// 0.81 ÷ (1 − 0.1 × 0.9) by Crack alone. A bot that Exploits does better, and never worse.
	const crackAlone = 0.81 / 0.91
	p.open("#/quick/crack?intelligence=4&computers=3&security=1&firewall=0")
	if chance := estimate(); chance < crackAlone-0.02 {
		p.t.Errorf("estimated %v, want at least %.2f", chance, crackAlone)
	}

	p.follow("#/scenario/crack-coroners-drafts")
	estimate()
	p.look("histogram")

	// Here the bots' worker starts a script worker of its own. One roll cannot make the nine successes, and the
	// program wipes them after each.
	p.follow(guardedBy(p.t, `function afterAction(ctx) { ctx.set("foe.successes", 0) }`))
	p.tap("Save to the library")
	if chance := estimate(); chance != 0 {
		p.t.Errorf("with a script, estimated %v, want 0", chance)
	}
	p.sees("Custom programs are included")
}

// guardedBy is the link to a Crack scenario whose target has Security 9 and a custom program.
func guardedBy(t *testing.T, script string) string {
	sys := systems.All.Find("crack")
	sc := ruletest.Quick(t, sys, "security=9")
	sc.Identify(format.NewID)
	_, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, false), rule.Program{Name: "Trap", Rating: 1, Script: script})
	must(t, err)
	document, err := format.ScenarioDocument(systems.All, sc)
	must(t, err)
	fragment, err := link.Fragment(document)
	must(t, err)
	return fragment
}

func onUse(body string) string { return "function onUse(ctx) {\n" + body + "\n}" }

// stopRunawayScripts tests each script straight after the last, and the first while the worker is still starting.
func stopRunawayScripts(p phone) {
	const limit = 3000 // milliseconds
	// Which limit comes first depends on the engine's stack and speed.
	const overflow = "nested too deeply|nesting depth|too much memory|took too long"
	p.open("#/programs/new")
	for _, c := range []struct{ name, script, why string }{
		{"a runaway regular expression", onUse(`/^(?=(a+)+$)/.test("a".repeat(60) + "!")`), "took too long"},
		{"a huge power", onUse(`7n ** 99999999n`), "took too long"},
		{"an endless loop", onUse(`while (true) {}`), "ran for too long"},
		{"recursion", onUse(`onUse(ctx)`), "recursion"},
		{"a huge string", onUse(`"x".repeat(1e9)`), "too much memory"},
		{"a heap that grows", onUse(`const all = []; for (;;) all.push(new ArrayBuffer(1e7))`), overflow},
		{"deeply nested code", strings.Repeat("[", 15000) + strings.Repeat("]", 15000), overflow},
		{"deeply nested data", onUse(`JSON.parse("[".repeat(1e6) + "]".repeat(1e6))`), overflow},
	} {
		p.paste("Script", c.script)
		wait := ask[struct{ Took, Frozen int }](p, `async () => {
			const start = Date.now();
			let [last, frozen] = [start, 0];
			[...document.querySelectorAll("button")].find((b) => b.textContent === "Test").click();
			do {
				await new Promise((tick) => setTimeout(tick, 10));
				[last, frozen] = [Date.now(), Math.max(frozen, Date.now() - last)];
			} while (document.querySelector("[aria-busy]"));
			return { took: last - start, frozen };
		}`)
		got, _, _ := strings.Cut(p.text("[role=alert]"), "\n")
		p.t.Logf("%s: %d ms, with the page still for at most %d: %s", c.name, wait.Took, wait.Frozen, got)
		if wait.Took > limit || wait.Frozen > limit/3 {
			p.t.Errorf("%s was not stopped in time with the page alive", c.name)
		}
		if !regexp.MustCompile(c.why).MatchString(got) {
			p.t.Errorf("%s: the editor says %q, want %q", c.name, got, c.why)
		}
	}
	p.rests() // an engine may let go of a worker without stopping it
	p.look("runaway")
	runAScript(p)
}

func runAScript(p phone) {
	p.paste("Script", onUse(`console.log("made " + 6 * 7)`))
	p.tap("Test")
	p.sees("made 42")
}

func workOffline(p phone) {
	p.open("#/")
	p.waitFor(`html[data-offline="ready"]`)
	p.server.Stop()
	playARun(p)
	simulate(p)
	p.open("#/programs/new")
	runAScript(p)
}
