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
	beforeTapsBudget  = 2_200_000 // gzipped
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

// compareStarts reports the median start of the app and of the floor. They take turns, so that a busy spell on
// the machine slows both.
func compareStarts(b *testing.B, startApp, startFloor func() time.Duration) {
	const rounds = 7
	var app, least []time.Duration
	for b.Loop() {
		for range rounds {
			app, least = append(app, startApp()), append(least, startFloor())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(app), "ms")
	b.ReportMetric(browser.Median(least), "floor-ms")
	b.ReportMetric(browser.Median(app)/browser.Median(least), "×floor")
}

// BenchmarkColdStart opens the home screen in a new profile, at 4× throttle, from a server on this machine.
func BenchmarkColdStart(b *testing.B) {
	start := func(files site.Files) func() time.Duration {
		server := browser.Serve(b, files, "/")
		return func() time.Duration {
			p := browser.New(b, browser.On(server))
			defer p.Page.Context().Close()
			return p.TimeStart("#/")
		}
	}
	compareStarts(b, start(browser.Build(b, site.Options{})), start(floor(b)))
}

// BenchmarkWarmStart reopens a saved run, at 4× throttle, with the server stopped. The floor comes from the
// browser's HTTP cache.
func BenchmarkWarmStart(b *testing.B) {
	start := func(p *browser.Phone) func() time.Duration {
		fragment := p.Fragment()
		p.Close() // an open tab would lend the new one its compiled code
		return func() time.Duration {
			tab := p.NewBlankTab()
			defer tab.Close()
			return tab.TimeStart(fragment)
		}
	}
	p := quickRun(b, systems.All[0].ID)
	timeActions(p, 1)
	p.Offline()
	compareStarts(b, start(p), start(browser.Open(b, "#/", browser.On(browser.Serve(b, floor(b), "/")))))
}
