package e2e

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/systems"
	"hackdeck/web/browser"
	"hackdeck/web/site"
)

var record = flag.Bool("record", false, "record "+site.HintsFile+" again")

const hintsPath = "../../" + site.HintsFile

func cores(n int) browser.Option {
	return browser.Before(fmt.Sprintf(`Object.defineProperty(navigator, "hardwareConcurrency", { value: %d })`, n))
}

func readHints(t *testing.T) []site.Hint {
	t.Helper()
	text, err := os.ReadFile(hintsPath)
	if err != nil {
		t.Fatal(err)
	}
	return site.ReadHints(string(text))
}

func pageFunctions(t *testing.T) []string {
	t.Helper()
	files := browser.Build(t, site.Options{})
	for _, name := range files.Paths() {
		if strings.HasPrefix(name, "assets/page-") && strings.HasSuffix(name, ".wasm") {
			names, err := site.Functions(files[name])
			if err != nil {
				t.Fatal(err)
			}
			return names
		}
	}
	panic("the site has no program")
}

// journey is one way to start, and the taps that are likely to follow.
type journey struct {
	start, fragment string
	stored          any // the contents of local storage
	use             func(*browser.Phone)
}

func journeys(t *testing.T) []journey {
	play := func(p *browser.Phone) { timeActions(p, 3) }
	actions := []int{0}
	if *record {
		actions = []int{0, 1, 1, 1, 2} // where these leave a run is up to the dice, so the test does not ask for them
	}
	var runs []journey
	for _, sys := range systems.All {
		for _, n := range actions {
			p := quickRun(t, sys.ID)
			timeActions(p, n)
			runs = append(runs, journey{sys.ID, p.Fragment(), p.Eval("JSON.stringify(localStorage)"), play})
			p.Close()
		}
	}
	return append([]journey{
		{"first", "#/", "{}", func(p *browser.Phone) { p.TapOn(`[href^="#/scenario/"]`); p.Tap("Play here") }},
		{"home", "#/", runs[0].stored, func(p *browser.Phone) { p.TapOn(`[href="#/library"]`) }},
		{"quick", "#/quick/" + systems.All[0].ID, "{}", func(p *browser.Phone) { p.Tap("Start") }},
	}, runs...)
}

// calls makes each journey on a phone with one core, where the page compiles every function for itself. It returns
// the functions in the order of their first calls, and the starts that need each.
func calls(t *testing.T) (order []string, starts map[string][]string) {
	names, starts := pageFunctions(t), map[string][]string{}
	var later []string
	for _, j := range journeys(t) {
		p := browser.New(t, cores(1), browser.Before(fmt.Sprintf("if (location.host) Object.assign(localStorage, %s)", j.stored)))
		for _, compiled := range p.TraceCompiling(func() { p.Go(j.fragment); j.use(p) }) {
			if name := names[compiled.Function]; compiled.BeforeReady {
				order, starts[name] = append(order, name), slices.Compact(append(starts[name], j.start))
			} else {
				later = append(later, name)
			}
		}
		p.Close()
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(append(order, later...), func(name string) bool {
		defer func() { seen[name] = true }()
		return seen[name]
	}), starts
}

func writeHints(t *testing.T, order []string, starts map[string][]string) {
	var hints []site.Hint
	for _, name := range order {
		i := slices.IndexFunc(hints, func(h site.Hint) bool { return slices.Equal(h.Starts, starts[name]) })
		if i < 0 {
			i, hints = len(hints), append(hints, site.Hint{Starts: starts[name]})
		}
		hints[i].Functions = append(hints[i].Functions, name)
	}
	var text strings.Builder
	for _, hint := range hints {
		text.WriteString(hint.String())
	}
	if err := os.WriteFile(hintsPath, []byte(strings.TrimSpace(text.String())+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

// TestHintsCoverEachStart lets the hints age, since a function that they miss costs only a little time.
func TestHintsCoverEachStart(t *testing.T) {
	order, starts := calls(t)
	if *record {
		writeHints(t, order, starts)
	}
	hinted := map[string][]string{}
	for _, hint := range readHints(t) {
		for _, name := range hint.Functions {
			hinted[name] = hint.Starts
		}
	}
	called, missed := map[string]int{}, map[string]int{}
	for name, starts := range starts {
		for _, start := range starts {
			called[start]++
			if !slices.Contains(hinted[name], start) {
				missed[start]++
			}
		}
	}
	if len(called) != 3+len(systems.All) {
		t.Fatalf("Chromium reported compiling only for %v", called)
	}
	for start, n := range called {
		if missed[start] > n/5 {
			t.Errorf("the hints miss %d of the %d functions of the start %q: run ./build.sh hints", missed[start], n, start)
		}
	}
}

func TestWorkersCompileTheFunctionsOfTapsToCome(t *testing.T) {
	names := pageFunctions(t)
	p := browser.New(t, cores(3), browser.Before(`
		window.ended = 0;
		Worker = class extends Worker {
			constructor(url) {
				super(url);
				this.addEventListener("message", () => ended++);
			}
		}`))
	compiled := p.TraceCompiling(func() {
		p.Go("#/")
		p.Eval(`new Promise(function poll(done) { ended === 2 ? done() : setTimeout(poll, 20, done) })`)
		p.Go("#/quick/crack")
		p.Tap("Start")
	})
	const view = "hackdeck/app/table.(*Table).View"
	i := slices.IndexFunc(compiled, func(c browser.Compiled) bool { return names[c.Function] == view })
	if i < 0 || compiled[i].ByPage {
		t.Errorf("no worker compiled %s", view)
	}
}

func TestTheAppDoesNotWaitForItsCompilers(t *testing.T) {
	t.Parallel()
	p := browser.New(t, cores(4))
	for _, name := range browser.Build(t, site.Options{}).Paths() {
		if strings.Contains(name, "compiler.worker") {
			p.Server.Cut(name)
		}
	}
	p.Go("#/quick/crack")
	p.Tap("Start")
	p.WaitFor("[data-action=crack]")
}
