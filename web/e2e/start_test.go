package e2e

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hackdeck/engine/systems"
	"hackdeck/web/browser"
	"hackdeck/web/site"
)

// The budgets, in bytes.
const (
	firstScreenBudget = 60_000
	beforeTapsBudget  = 2_600_000 // gzipped
)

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

// downloads measures what a first visit fetches: for the first screen as it is, and before taps work gzipped.
func downloads(t testing.TB, files site.Files) (firstScreen, beforeTaps int) {
	t.Helper()
	server := browser.Serve(t, files, "/")
	p := browser.Open(t, "#/", browser.On(server))
	defer p.Close()
	for _, name := range server.Requests() {
		content := files[cmp.Or(name, "index.html")]
		if !strings.HasPrefix(name, "assets/") {
			firstScreen += len(content)
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(content) // a bytes.Buffer cannot fail
		_ = w.Close()
		beforeTaps += packed.Len()
	}
	return firstScreen, beforeTaps
}

func TestAFirstVisitKeepsToItsByteBudgets(t *testing.T) {
	firstScreen, beforeTaps := downloads(t, browser.Build(t, site.Options{}))
	if firstScreen > firstScreenBudget {
		t.Errorf("the first screen takes %d bytes, over its budget of %d", firstScreen, firstScreenBudget)
	}
	if beforeTaps > beforeTapsBudget {
		t.Errorf("%d gzipped bytes come before taps work, over the budget of %d", beforeTaps, beforeTapsBudget)
	}
}

func BenchmarkDownloads(b *testing.B) {
	var firstScreen, beforeTaps, floorBeforeTaps int
	for b.Loop() {
		firstScreen, beforeTaps = downloads(b, browser.Build(b, site.Options{}))
		_, floorBeforeTaps = downloads(b, floor(b))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(firstScreen)/1e3, "first-screen-KB")
	b.ReportMetric(float64(beforeTaps)/1e6, "gzip-MB")
	b.ReportMetric(float64(floorBeforeTaps)/1e6, "floor-gzip-MB")
}

// timedStart starts a page, and returns the time until taps work.
type timedStart func(throttled bool) time.Duration

// compareStarts reports the median of each start, and its ratio to the floor's. All take turns, so that a busy spell
// on the machine slows them alike.
func compareStarts(b *testing.B, startFloor timedStart, starts map[string]timedStart) {
	const rounds = 21 // single starts differ by a fifth
	for _, speed := range []string{"4×", "unthrottled"} {
		b.Run(speed, func(b *testing.B) {
			var least []time.Duration
			times := map[string][]time.Duration{}
			for b.Loop() {
				for range rounds {
					least = append(least, startFloor(speed == "4×"))
					for name, start := range starts {
						times[name] = append(times[name], start(speed == "4×"))
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(browser.Median(least), "floor-ms")
			for name, times := range times {
				b.ReportMetric(browser.Median(times), name+"-ms")
				b.ReportMetric(browser.Median(times)/browser.Median(least), name+"-×floor")
			}
		})
	}
}

// BenchmarkColdStart opens the home screen in a new profile, from a server on this machine.
func BenchmarkColdStart(b *testing.B) {
	start := func(files site.Files) timedStart {
		server := browser.Serve(b, files, "/")
		return func(throttled bool) time.Duration {
			p := browser.New(b, browser.On(server))
			defer p.Page.Context().Close()
			return p.TimeStart("#/", throttled)
		}
	}
	compareStarts(b, start(floor(b)), map[string]timedStart{"home": start(browser.Build(b, site.Options{}))})
}

// BenchmarkWarmStart reopens each system's quick run after one action, with the server stopped. The floor comes from
// the browser's HTTP cache.
func BenchmarkWarmStart(b *testing.B) {
	start := func(p *browser.Phone) timedStart {
		fragment := p.Fragment()
		p.Close() // an open tab would lend the new one its compiled code
		return func(throttled bool) time.Duration {
			tab := p.NewBlankTab()
			defer tab.Close()
			return tab.TimeStart(fragment, throttled)
		}
	}
	starts := map[string]timedStart{}
	for _, system := range systems.All {
		p := quickRun(b, system.ID)
		// A run that the dice have paused or ended would start sooner, with no odds to work out.
		for timeActions(p, 1); p.Count("[data-odds]") == 0; {
			control, _ := chooseMove(p, 0)
			p.TapOn(control)
		}
		p.Offline()
		starts[system.ID] = start(p)
	}
	compareStarts(b, start(browser.Open(b, "#/", browser.On(browser.Serve(b, floor(b), "/")))), starts)
}

// BenchmarkFirstTap times Start on the quick-start form, at 4× throttle, in a page that has been open for a second.
func BenchmarkFirstTap(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for range 7 {
			p := browser.New(b)
			p.TimeStart("#/quick/"+systems.All[0].ID, true)
			times = append(times, p.TimeTap(".page-dock .primary"))
			_ = p.Page.Context().Close()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(times), "ms")
}
