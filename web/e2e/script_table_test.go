package e2e

import (
	"strings"
	"testing"
	"time"

	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

// countWorkers keeps the number of script workers that the page has started in scriptWorkers.
var countWorkers = browser.Before(`{
	globalThis.scriptWorkers = 0;
	globalThis.Worker = class extends Worker {
		constructor(url) {
			super(url);
			if (String(url).includes("script.worker")) scriptWorkers++;
		}
	};
}`)

// guardedBy is the link to a Crack quick start whose target has programs, named Trap A, Trap B and so on.
func guardedBy(t testing.TB, scripts ...string) string {
	t.Helper()
	sys := systems.All.Find("crack")
	sc := ruletest.Quick(t, sys, "security=9")
	sc.Identify(format.NewID)
	for i, script := range scripts {
		program := rule.Program{Name: "Trap " + string(rune('A'+i)), Rating: 1, Script: script}
		if _, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, false), program); err != nil {
			t.Fatal(err)
		}
	}
	document, err := format.ScenarioDocument(systems.All, sc)
	if err != nil {
		t.Fatal(err)
	}
	fragment, err := link.Fragment(document)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestTheTableGoesOnWithoutProgramsThatFail(t *testing.T) {
	p := browser.Open(t, guardedBy(t,
		runaway,
		`function beforeRoll() { "x".repeat(1e9) }`,
		`function afterAction() { while (true); }`,
	))
	alerted := func(words string) {
		t.Helper()
		if got := p.Text("[role=alert]"); !strings.Contains(got, words) {
			t.Fatalf("the table says %q, want %q", got, words)
		}
	}
	p.Tap("Start")
	alerted("“Trap A” failed: it took too long")
	p.Tap("Go on without it")
	alerted("“Trap B” failed: it used too much memory")
	p.Tap("Go on without it")
	p.Action("crack")
	alerted("“Trap C” failed at line 1: it ran for too long")
	p.Shot("program-failed")
	p.Fits()
	journal := p.Text("[role=log]")
	p.Reload()
	alerted("“Trap C” failed")
	if after := p.Text("[role=log]"); after != journal {
		t.Errorf("a reload changed the journal from\n%s\nto\n%s", journal, after)
	}
	p.Tap("Go on without it")
	p.Action("crack")
	if p.Count("[role=alert]") > 0 {
		t.Errorf("the table still says %q", p.Text("[role=alert]"))
	}
}

func TestScriptsStartOnlyWhenNeededAndWorkOffline(t *testing.T) {
	p := browser.Open(t, "#/quick/crack", countWorkers)
	p.Tap("Start")
	p.Action("crack")
	p.Offline()
	p.Go(guardedBy(t, `function afterAction(ctx) {
		ctx.say("Firewall " + ctx.get("self.firewall") + " holds.");
		ctx.condition({ label: "Tarred", on: "hacker", modifier: -1, actions: 2 });
	}`))
	p.Sees("may contain scripts")
	p.Lacks("Trap A")
	if n := p.Eval("scriptWorkers"); n != 0 {
		t.Fatalf("%v script workers started before Start", n)
	}
	p.Tap("Start")
	p.Action("crack")
	p.Sees("Trap A: Firewall ")
	p.Sees("Tarred: −1 to the hacker’s rolls, for 2 actions")
	p.Shot("program-condition")
	if n := p.Eval("scriptWorkers"); n != 1 {
		t.Errorf("%v script workers started, want 1", n)
	}
}

func TestASimulationIncludesScripts(t *testing.T) {
	p := browser.Open(t, guardedBy(t, `function afterAction(ctx) { ctx.set("foe.successes", 0) }`))
	p.Tap("Start")
	p.Go("#/library")
	p.TapText("Quick Crack")
	p.Tap("Simulate")
	// One roll cannot make the nine successes, and the program wipes them after each.
	if chance := p.Attr("[data-estimate]", "data-estimate"); chance != "0" {
		t.Errorf("the estimate is %s, want 0", chance)
	}
}

func TestAnEstimateIsTheSameOnAnyNumberOfCores(t *testing.T) {
	link := guardedBy(t, `function afterAction(ctx) { if (ctx.dice("D6+1") > 5) ctx.add("foe.successes", -1) }`)
	estimate := func(cores string) string {
		p := browser.Open(t, link, browser.Before(`Object.defineProperty(navigator, "hardwareConcurrency", { value: `+cores+` })`))
		p.Tap("Start")
		p.Go("#/library")
		p.TapText("Quick Crack")
		p.Tap("Simulate")
		return p.Text("[data-estimate]")
	}
	if one, three := estimate("1"), estimate("3"); one != three || !strings.Contains(one, "2,000") {
		t.Errorf("one worker says\n%s\nand three say\n%s", one, three)
	}
}

func TestTheScriptEnginesDownloadIsShownAndCanFail(t *testing.T) {
	p := browser.Open(t, guardedBy(t, `function afterAction(ctx) { ctx.say("Seen") }`), browser.Before(`{
		const real = fetch;
		globalThis.fetch = (url, ...rest) => /script[^/]*\.bin/.test(url) && !globalThis.cutOff
			? new Promise((_, reject) => { globalThis.cutOff = reject; })
			: real(url, ...rest);
	}`))
	p.Eval(`[...document.querySelectorAll("button")].find((b) => b.textContent === "Start").click()`)
	p.WaitFor(".engine-loading")
	p.Shot("engine-loading")
	p.Eval(`cutOff(new TypeError("Failed to fetch"))`)
	p.Sees("could not be downloaded")
	p.Lacks("Go on without it")
	p.Shot("engine-missing")
	p.Tap("Try again")
	p.Action("crack")
	p.Sees("Trap A: Seen")
}

// BenchmarkScriptHook times calls from the page to the worker and back: one that starts the worker, a hook once it is
// warm, and the whole wait for a script that hangs.
func BenchmarkScriptHook(b *testing.B) {
	p := browser.Open(b, "#/")
	call := func(script string) time.Duration {
		took := p.Eval(`async (script) => {
			const request = JSON.stringify({ script, hook: "afterAction", program: { name: "Black ICE", rating: 2 }, given: [true, 4] });
			const start = performance.now();
			await hackdeck.sandbox.evaluate(request).catch(() => {});
			return Math.round((performance.now() - start) * 1000);
		}`, script)
		return time.Duration(took.(int)) * time.Microsecond
	}
	const ice = `function afterAction(ctx) {
		if (!ctx.get("self.logged")) return;
		ctx.memory.hits = (ctx.memory.hits ?? 0) + 1;
		ctx.say("Something follows the log home.");
		ctx.damage("foe", ctx.dice("d6") + ctx.program.rating);
	}`
	cold := call(ice)
	var warm []time.Duration
	for b.Loop() {
		warm = append(warm, call(ice))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cold.Seconds()*1000, "cold-ms")
	b.ReportMetric(browser.Median(warm), "warm-ms")
	b.ReportMetric(call(`function afterAction() { const t = []; for (let i = 0; i < 19000; i++) t.push("row " + i) }`).Seconds()*1000, "full-fuel-ms")
	b.ReportMetric(call(runaway).Seconds()*1000, "hang-ms")
}
