//go:build engines && linux

package engines

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hackdeck/web/browser"
)

// phone uses the app as a person would, in any engine. Its methods fail the test when they cannot do as asked.
type phone struct {
	driver
	t      *testing.T
	server *browser.Server
}

// call runs a JavaScript function in the page, and reads its value into result, which may be nil.
func (p phone) call(result any, function string, args ...any) error {
	list, err := json.Marshal(append([]any{}, args...))
	if err != nil {
		return err
	}
	value, err := p.evaluate(fmt.Sprintf(`(async () => JSON.stringify(await (%s)(...%s) ?? null))()`, function, list))
	if err != nil {
		return err
	}
	return decode(json.RawMessage(value), result)
}

// ask calls a function that is expected to work first time.
func ask[T any](p phone, function string, args ...any) (result T) {
	p.t.Helper()
	p.must(p.call(&result, function, args...))
	return result
}

// until waits for a function to return something true.
func (p phone) until(function string, args ...any) {
	p.t.Helper()
	p.must(retry(func() error {
		var met bool
		if err := p.call(&met, "(...args) => !!("+function+")(...args)", args...); err != nil || met {
			return err
		}
		return fmt.Errorf("still waiting for %s of %v", function, args)
	}))
}

func (p phone) waitFor(selector string) {
	p.t.Helper()
	p.until(`(selector) => document.querySelector(selector)`, selector)
}

func (p phone) sees(text string) {
	p.t.Helper()
	p.until(`(text) => document.body.innerText.replace(/\s+/g, " ").toLowerCase().includes(text.toLowerCase())`, text)
}

func (p phone) text(selector string) string {
	p.t.Helper()
	return ask[string](p, `(selector) => document.querySelector(selector)?.innerText`, selector)
}

// idle waits until the app is running and is not waiting for anything, and fails the test if the page has had an error.
func (p phone) idle() {
	p.t.Helper()
	p.waitFor("html[data-ready] #app:not([aria-busy])")
	for _, problem := range ask[[]string](p, `() => {
		if (!window.problems) {
			window.problems = [];
			addEventListener("error", (event) => problems.push(event.message));
			addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
			addEventListener("securitypolicyviolation", (event) => problems.push("broke " + event.violatedDirective));
		}
		return problems.splice(0);
	}`) {
		p.t.Errorf("in the browser: %s", problem)
	}
}

// open loads the app afresh, at a fragment or a whole link.
func (p phone) open(link string) {
	p.t.Helper()
	if strings.HasPrefix(link, "#") {
		link = p.server.URL + link
	}
	p.must(p.navigate("about:blank"))
	p.must(p.navigate(link))
	p.idle()
}

// follow changes the fragment, as a link within the app does.
func (p phone) follow(fragment string) {
	p.t.Helper()
	ask[any](p, `(fragment) => new Promise((moved) => {
		addEventListener("hashchange", () => moved(), { once: true });
		location.hash = fragment;
	})`, fragment)
	p.idle()
}

func (p phone) reload() {
	p.t.Helper()
	p.must(p.refresh())
	p.idle()
}

// tap taps the control whose whole label or text is name.
func (p phone) tap(name string) {
	p.t.Helper()
	p.tapOn("button, a, summary, label", name)
}

// tapOn taps the first match of a selector that has a name, or any name if that is empty. Nothing may cover it.
func (p phone) tapOn(selector, name string) {
	p.t.Helper()
	var at struct{ X, Y int }
	p.must(retry(func() error {
		return p.call(&at, `async (selector, name) => {
			const names = (c) => [c.getAttribute("aria-label"), c.textContent.trim(), c.querySelector(".title")?.textContent];
			const control = [...document.querySelectorAll(selector)]
				.find((c) => !c.matches(":disabled, [inert] *") && c.getClientRects().length > 0 && (!name || names(c).includes(name)));
			if (!control) throw new Error("nothing to tap: " + (name || selector));
			control.scrollIntoView({ block: "center" });
			const moving = document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity);
			await Promise.allSettled(moving.map((a) => a.finished));
			// However soon this follows the last tap, it is not the second half of a double tap.
			addEventListener("click", (click) => Reflect.defineProperty(click, "detail", { value: 1 }), { capture: true, once: true });
			const box = control.getBoundingClientRect();
			const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
			const top = document.elementFromPoint(x, y);
			if (!control.contains(top)) throw new Error((name || selector) + " is covered by " + top?.cloneNode().outerHTML);
			return { x, y };
		}`, selector, name)
	}))
	p.must(p.perform(object{"id": "finger", "type": "pointer", "actions": []object{
		{"type": "pointerMove", "x": at.X, "y": at.Y},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}))
	p.idle()
}

// paste replaces the text of a labelled field.
func (p phone) paste(label, text string) {
	p.t.Helper()
	ask[any](p, `(label, text) => {
		const field = [...document.querySelectorAll("label")].find((l) => l.textContent === label).control;
		field.focus();
		field.select();
		document.execCommand("insertText", false, text);
	}`, label, text)
	p.idle()
}

// rests waits for the browser to go a second with next to no work.
func (p phone) rests() {
	p.t.Helper()
	p.must(retry(func() error {
		before := p.ticks()
		time.Sleep(time.Second)
		if used := p.ticks() - before; used > 5 {
			return fmt.Errorf("the browser is still using %d%% of a processor", used)
		}
		return nil
	}))
}

// look fails the test if the screen scrolls sideways, or has a field that iOS would zoom in on.
// If $HACKDECK_SHOTS names a folder, it puts a picture there.
func (p phone) look(name string) {
	p.t.Helper()
	for _, flaw := range ask[[]string](p, `async () => {
		await Promise.all(document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity).map((a) => a.finished));
		const fields = [...document.querySelectorAll("input:not([type=checkbox], [type=radio]), select, textarea")];
		const small = fields.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16);
		const wide = [...document.querySelectorAll("html, main, .stage, .dock, .sheet-body")].filter((e) => e.scrollWidth > e.clientWidth);
		return [...small.map((field) => "small text in " + field.id), ...wide.map((e) => (e.className || e.tagName) + " is too wide")];
	}`) {
		p.t.Errorf("%s: %s", name, flaw)
	}
	if dir := os.Getenv("HACKDECK_SHOTS"); dir != "" {
		png, err := p.screenshot()
		p.must(err)
		engineAndTheme := strings.Split(p.t.Name(), "/")[1]
		p.must(os.WriteFile(filepath.Join(dir, engineAndTheme+"-"+name+".png"), png, 0o644))
	}
}

// must fails the test on an error, and says what was on the screen.
func (p phone) must(err error) {
	p.t.Helper()
	if err != nil {
		screen, _ := p.evaluate(`location.href.slice(0, 120) + "\n" + document.body.innerText.replace(/\n+/g, " | ")`)
		p.t.Fatalf("%v\non the screen: %s", err, screen)
	}
}
