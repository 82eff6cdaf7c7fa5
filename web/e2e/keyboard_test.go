package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

// iOSKeyboard gives the page a keyboard(slid) that acts as iOS's does: it covers 320 px of a page that keeps its size,
// and may slide that page up.
var iOSKeyboard = browser.Before(`{
	const view = Object.assign(new EventTarget(), { scale: 1, offsetTop: 0, height: 740 });
	Object.defineProperty(window, "visualViewport", { value: view });
	globalThis.keyboard = (offsetTop) => Object.assign(view, { offsetTop, height: 420 }).dispatchEvent(new Event("resize"));
}`)

func TestASheetStaysClearOfTheKeyboard(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/quick/crack", iOSKeyboard)
	p.Tap("Start")
	p.Tap("Adjust")
	p.Eval(`[...document.querySelectorAll(".sheet input[type=number]")].at(-1).focus()`)
	for _, slid := range []int{0, 150, 320} {
		p.Eval("keyboard", slid)
		hidden := p.Eval(`() => [document.activeElement, ...document.querySelectorAll(".sheet-head, .sheet .page-dock")].filter((part) => {
			const { top, bottom, left, right } = part.getBoundingClientRect();
			const onTop = part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
			return !onTop || top < visualViewport.offsetTop || bottom > visualViewport.offsetTop + visualViewport.height + 1;
		}).map((part) => part.id || part.className).join()`)
		if hidden != "" {
			t.Errorf("with the page slid up by %d px, these are hidden: %s", slid, hidden)
		}
	}
	p.Shot("keyboard")
}

func TestATapRenewsAWakeLockThatWasRefused(t *testing.T) {
	t.Parallel()
	// Safari grants a page's first lock only during a tap.
	p := browser.Open(t, "#/quick/crack", browser.Before(`{
		let tapped = false;
		addEventListener("click", () => { tapped = true }, true);
		globalThis.locks = 0;
		const request = async () => {
			if (!tapped) throw new DOMException("", "NotAllowedError");
			locks++;
			return { release: () => locks-- };
		};
		Object.defineProperty(navigator, "wakeLock", { value: { request } });
	}`))
	p.Tap("Start")
	p.Reload()
	pageSays(t, p, "locks", 0)
	p.Tap("Adjust")
	pageSays(t, p, "locks", 1)
}
