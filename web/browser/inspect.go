package browser

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// Shot writes the screen to <name>.png in the directory $HACKDECK_SHOTS. Without that it does nothing.
func (p *Phone) Shot(name string) {
	p.t.Helper()
	if dir := os.Getenv("HACKDECK_SHOTS"); dir != "" {
		_, err := p.Page.Screenshot(playwright.PageScreenshotOptions{Path: new(filepath.Join(dir, name+".png"))})
		p.must(err)
	}
}

// Accessible fails the test on each axe violation on the screen, in the dark theme and the light.
func (p *Phone) Accessible() {
	p.t.Helper()
	if p.Eval(`"axe" in window`) == false {
		axe, err := os.ReadFile(npmFile("axe-core/axe.min.js"))
		p.must(err)
		p.Eval("() => {" + string(axe) + "\n}")
	}
	defer p.Eval(`(theme) => { document.documentElement.dataset.theme = theme }`, p.Attr("html", "data-theme"))
	for _, theme := range []string{"dark", "light"} {
		violations := p.Eval(`async (theme) => {
			// A paint in the meantime would put the phone's own theme back.
			const root = document.documentElement;
			const wear = () => root.dataset.theme === theme || (root.dataset.theme = theme);
			const keep = new MutationObserver(wear);
			keep.observe(root, { attributeFilter: ["data-theme"] });
			wear();
			// The themes differ only in colour, so the other rules are checked once.
			const runOnly = theme === "light" ? ["color-contrast", "link-in-text-block"] : undefined;
			const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) });
			keep.disconnect();
			return violations.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html + "\n" + n.failureSummary));
		}`, theme)
		for _, violation := range violations.([]any) {
			p.t.Errorf("%s, %s theme: %s", p.Fragment(), theme, violation)
		}
	}
}

// Fits fails the test if the screen scrolls sideways.
func (p *Phone) Fits() {
	p.t.Helper()
	if over := p.number(`(e => e.scrollWidth - e.clientWidth)(document.documentElement)`); over > 0 {
		p.t.Errorf("%s is %v px too wide", p.Fragment(), over)
	}
}

// InSight fails the test if an element is scrolled out of its box, even in part.
func (p *Phone) InSight(selector string) {
	p.t.Helper()
	shown := p.number(`(selector) => new Promise((measured) => new IntersectionObserver(
		([element]) => measured(element.intersectionRatio)).observe(document.querySelector(selector)))`, selector)
	if shown < 0.95 {
		p.t.Errorf("only %.0f%% of %s is in sight", 100*shown, selector)
	}
}

// Throttle slows the tab's processor four times, to that of a modest phone.
func (p *Phone) Throttle() {
	p.t.Helper()
	session, err := p.Page.Context().NewCDPSession(p.Page)
	p.must(err)
	_, err = session.Send("Emulation.setCPUThrottlingRate", map[string]any{"rate": 4})
	p.must(err)
}

// TimeTap taps the first match of a CSS selector, and returns the time until the new screen is laid out. The wait
// for the display's next frame is left out.
func (p *Phone) TimeTap(selector string) time.Duration {
	p.t.Helper()
	return milliseconds(p.number(`async (selector) => {
		const app = document.getElementById("app");
		const control = [...app.querySelectorAll(selector)].find((c) => !c.matches(":disabled, [inert] *"));
		await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
		const start = performance.now();
		control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
		await null;
		if (app.hasAttribute("aria-busy")) {
			await new Promise((idle) => new MutationObserver(idle).observe(app, { attributeFilter: ["aria-busy"] }));
		}
		app.getBoundingClientRect();
		return performance.now() - start;
	}`, selector))
}

// TimeStart loads the app in a blank tab, and returns the time from the navigation until taps work.
func (p *Phone) TimeStart(fragment string) time.Duration {
	p.t.Helper()
	const pause = 500 * time.Millisecond
	time.Sleep(pause) // Chromium is still busy making the tab
	p.Visit(fragment)
	time.Sleep(pause) // any script that waited for the start would slow it
	return milliseconds(p.number(`new Promise((ready) => new PerformanceObserver((marks) => {
		for (const mark of marks.getEntriesByName("ready")) ready(mark.startTime);
	}).observe({ type: "mark", buffered: true }))`))
}

// Memory is the size of the Go program's memory in bytes. It never shrinks.
func (p *Phone) Memory() int {
	p.t.Helper()
	return int(p.number("hackdeck.memory.buffer.byteLength"))
}

// Median is the middle one of some times, in milliseconds.
func Median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}

func (p *Phone) number(script string, arg ...any) float64 {
	p.t.Helper()
	result := p.Eval(script, arg...)
	if whole, ok := result.(int); ok {
		return float64(whole)
	}
	return result.(float64)
}

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }
