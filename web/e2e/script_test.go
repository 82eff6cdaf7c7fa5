package e2e

import (
	"strings"
	"testing"

	"hackdeck/web/browser"
)

func onUse(body string) string { return "function onUse(ctx) {\n" + body + "\n}" }

// runaway is a regular expression that backtracks for ages. The lookahead keeps it from goja's linear matcher.
const runaway = `/^(?=(a+)+$)/.test("a".repeat(60) + "!")`

// TestEveryHostileScriptIsContained must run in a browser: natively, the scripts that hang wasm pass or end the process.
func TestEveryHostileScriptIsContained(t *testing.T) {
	p := browser.Open(t, "#/programs/new")
	p.Tap("Test")
	p.WaitFor("[role=status]")
	p.Fits()
	p.Accessible()
	for _, c := range []struct{ name, script, why string }{
		{"an endless loop", onUse(`while (true) {}`), "line 2: it ran for too long"},
		{"an endless loop as it loads", `for (;;) try { for (;;); } catch {}`, "ran for too long"},
		{"recursion", onUse(`onUse(ctx)`), "recursion"},
		{"a runaway regular expression", onUse(runaway), "took too long"},
		{"a huge power, while compiling", onUse(`7n ** 99999999n`), "took too long"},
		{"a huge string", onUse(`"x".repeat(1e9)`), "too much memory"},
		{"a heap that grows", onUse(`const all = []; for (;;) all.push(new ArrayBuffer(1e7))`), "too much memory"},
		{"deeply nested code", strings.Repeat("[", 15000) + strings.Repeat("]", 15000), "nested too deeply"},
		{"deeply nested data", onUse(`JSON.parse("[".repeat(9000) + "]".repeat(9000))`), "nested too deeply"},
		{"a throw", onUse(`throw new Error("<b>no charge</b>")`), "line 2: Error: <b>no charge</b>"},
		{"a throw that cannot be read", onUse(`throw { toString() { for (;;); } }`), "cannot be read"},
		{"a malformed answer", `const beforeRoll = () => ({ value: "lots" })`, "beforeRoll returns"},
		{"a giant answer", `const beforeRoll = () => ({ value: 1, label: "x".repeat(1e6) })`, "too large"},
		{"a reach for the network", onUse(`fetch("index.html")`), "fetch is not defined"},
		{"a reach for storage", onUse(`localStorage.clear()`), "localStorage is not defined"},
		{"a script past the limit", "//" + strings.Repeat("x", 32<<10), "at most 32 KB"},
	} {
		p.Fill("Script", c.script)
		p.Tap("Test")
		if got := p.Text("[role=alert]"); !strings.Contains(got, c.why) {
			t.Errorf("%s: the editor says %q, want %q", c.name, got, c.why)
		}
	}
	p.Fill("Script", onUse(`console.log(Date.now(), new Date().getTimezoneOffset(), typeof self)`))
	p.Tap("Test")
	if got := p.Text("[role=status]"); !strings.Contains(got, "0 0 undefined") {
		t.Errorf("afterwards the editor says %q", got)
	}
}

func TestAScriptThatUsesAllItsLimitsRuns(t *testing.T) {
	p := browser.Open(t, "#/programs/new")
	p.Fill("Script", onUse(`const t = []; for (let i = 0; i < 19000; i++) t.push("row " + i); for (let i = 0; i < 29; i++) ctx.dice("d6", "x" + i)`))
	p.Tap("Test")
	p.Sees("It works.")
	p.Shot("program-limits")
}

func TestThePageLivesWhileAScriptHangs(t *testing.T) {
	p := browser.Open(t, "#/programs/new")
	p.Fill("Script", onUse(runaway))
	frames := p.Eval(`async () => {
		[...document.querySelectorAll("button")].find((b) => b.textContent === "Test").click();
		let frames = 0;
		for (; !document.querySelector("[role=alert]"); frames++) await new Promise(requestAnimationFrame);
		return frames;
	}`)
	if frames.(int) < 5 {
		t.Errorf("the page drew %d frames while it waited", frames)
	}
}
