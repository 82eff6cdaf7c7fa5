package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hackdeck/engine/systems"
	"hackdeck/web/browser"
	"hackdeck/web/site"
)

// The budgets, in bytes from a host that compresses nothing.
const (
	firstScreenBudget = 60_000
	beforeTapsBudget  = 2_600_000
	offlineBudget     = 7_500_000
)

// release is the site as it is published.
func release(t testing.TB) site.Files { return browser.Build(t, site.Options{Smallest: true}) }

// floor is a bare page with a program that does nothing: the least that any Go page costs.
func floor(b *testing.B) site.Files {
	b.Helper()
	program := filepath.Join(b.TempDir(), "floor.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", program, "./testdata/floor")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err := cmp.Or(err, build.Run()); err != nil {
		b.Fatal(err)
	}
	files := site.Files{}
	for name, source := range map[string]string{
		"index.html":          "testdata/floor/index.html",
		"assets/floor.wasm":   program,
		"assets/wasm_exec.js": filepath.Join(strings.TrimSpace(string(goRoot)), "lib/wasm/wasm_exec.js"),
	} {
		if files[name], err = os.ReadFile(source); err != nil {
			b.Fatal(err)
		}
	}
	return files
}

// downloads is what a first visit fetches, in bytes.
type downloads struct{ firstScreen, beforeTaps, offline int }

func firstVisit(t testing.TB) (d downloads) {
	t.Helper()
	files := release(t)
	server := browser.Serve(t, files, "/")
	p := browser.Open(t, "#/", browser.On(server))
	defer p.Close()
	requested := server.Requests()
	afterwards := p.Eval(`performance.getEntriesByType("resource")
		.filter((file) => file.startTime > performance.getEntriesByName("ready")[0].startTime).map((file) => file.name)`).([]any)
	for _, name := range requested {
		size := len(files[cmp.Or(name, "index.html")])
		if !strings.HasPrefix(name, "assets/") {
			d.firstScreen += size
		}
		if !slices.Contains(afterwards, any(server.URL+name)) {
			d.beforeTaps += size
		}
	}
	for _, content := range files { // every one is cached
		d.offline += len(content)
	}
	return d
}

func TestAFirstVisitKeepsToItsByteBudgets(t *testing.T) {
	t.Parallel()
	d := firstVisit(t)
	t.Logf("%+v", d)
	if d.firstScreen > firstScreenBudget {
		t.Errorf("the first screen takes %d bytes, over its budget of %d", d.firstScreen, firstScreenBudget)
	}
	if d.beforeTaps > beforeTapsBudget {
		t.Errorf("%d bytes come before taps work, over the budget of %d", d.beforeTaps, beforeTapsBudget)
	}
	if d.offline > offlineBudget {
		t.Errorf("offline use takes %d bytes, over its budget of %d", d.offline, offlineBudget)
	}
}

func BenchmarkDownloads(b *testing.B) {
	var d downloads
	for b.Loop() {
		d = firstVisit(b)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(d.firstScreen)/1e3, "first-screen-KB")
	b.ReportMetric(float64(d.beforeTaps)/1e6, "before-taps-MB")
	b.ReportMetric(float64(d.offline)/1e6, "offline-MB")
}

// timedStart starts a page, and returns the time until taps work.
type timedStart func() time.Duration

// compareStarts reports the floor's median start, and the slowest of the others'. All take turns, so that a busy spell
// on the machine slows them alike.
func compareStarts(b *testing.B, startFloor timedStart, starts ...timedStart) {
	const rounds = 9 // single starts differ by a fifth
	var least []time.Duration
	times := make([][]time.Duration, len(starts))
	for b.Loop() {
		for range rounds {
			least = append(least, startFloor())
			for i, start := range starts {
				times[i] = append(times[i], start())
			}
		}
	}
	slowest := 0.0
	for _, times := range times {
		slowest = max(slowest, browser.Median(times))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(least), "floor-ms")
	b.ReportMetric(slowest, "ms")
	b.ReportMetric(slowest/browser.Median(least), "×floor")
}

// BenchmarkColdStart opens the home screen in a new profile, from a server on this machine.
func BenchmarkColdStart(b *testing.B) {
	start := func(files site.Files) timedStart {
		server := browser.Serve(b, files, "/")
		return func() time.Duration {
			p := browser.New(b, browser.On(server))
			defer p.Page.Context().Close()
			return p.TimeStart("#/")
		}
	}
	compareStarts(b, start(floor(b)), start(release(b)))
}

// BenchmarkWarmStart reopens each system's quick run after one action, with the server stopped. The floor comes from
// the browser's HTTP cache.
func BenchmarkWarmStart(b *testing.B) {
	start := func(p *browser.Phone) timedStart {
		fragment := p.Fragment()
		p.Close() // an open tab would lend the new one its compiled code
		return func() time.Duration {
			tab := p.NewBlankTab()
			defer tab.Close()
			return tab.TimeStart(fragment)
		}
	}
	var starts []timedStart
	for _, system := range systems.All {
		p := quickRun(b, system.ID, browser.On(browser.Serve(b, release(b), "/")))
		// A run that the dice have paused or ended would start sooner, with no odds to work out.
		for timeActions(p, 1); p.Count("[data-odds]") == 0; {
			control, _ := chooseMove(p, 0)
			p.TapOn(control)
		}
		p.Offline()
		starts = append(starts, start(p))
	}
	compareStarts(b, start(browser.Open(b, "#/", browser.On(browser.Serve(b, floor(b), "/")))), starts...)
}

// BenchmarkFirstTap times Start on the quick-start form, at 4× throttle, in a page that has been open for a second.
func BenchmarkFirstTap(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for range 5 {
			p := browser.Open(b, "#/quick/"+systems.All[0].ID)
			time.Sleep(time.Second)
			p.Throttle()
			times = append(times, p.TimeTap(".page-dock .primary"))
			_ = p.Page.Context().Close()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(times), "ms")
}
