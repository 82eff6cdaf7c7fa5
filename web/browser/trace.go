package browser

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/mxschmitt/playwright-go"
)

// Compiled is a WebAssembly function that Chromium compiled because it was called.
type Compiled struct {
	Function    int  // its place in site.Functions
	ByPage      bool // and not by a worker
	BeforeReady bool
}

// TraceCompiling lists in order the functions that are compiled while the app starts and is used. Chromium makes one
// trace at a time, so the test must not be parallel.
func (p *Phone) TraceCompiling(startAndUse func()) []Compiled {
	p.t.Helper()
	p.must(chromium.StartTracing(playwright.BrowserStartTracingOptions{
		Page: p.Page, Categories: []string{"v8.wasm", "blink.user_timing"},
	}))
	startAndUse()
	text, err := chromium.StopTracing()
	p.must(err)

	type event struct {
		Name     string
		Pid, Tid int
		Ts       float64
		Args     struct {
			Function int `json:"func_index"`
		}
	}
	var trace struct{ TraceEvents []event }
	p.must(json.Unmarshal(text, &trace))
	events := trace.TraceEvents
	slices.SortFunc(events, func(a, b event) int { return cmp.Compare(a.Ts, b.Ts) })
	ready := slices.IndexFunc(events, func(e event) bool { return e.Name == "ready" })
	if ready < 0 {
		p.t.Fatal("the app did not start during the trace")
	}
	imports := int(p.number("WebAssembly.Module.imports(hackdeck.program).length")) // Chromium numbers these first
	var all []Compiled
	for i, e := range events {
		if e.Name == "wasm.CompileLazy" && e.Pid == events[ready].Pid {
			all = append(all, Compiled{e.Args.Function - imports, e.Tid == events[ready].Tid, i < ready})
		}
	}
	return all
}
