package e2e

import (
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/web/browser"
)

const darkPage, lightPage = "rgb(9, 12, 18)", "rgb(244, 246, 250)"

func wantPage(t *testing.T, p *browser.Phone, when, want string) {
	t.Helper()
	if got := p.Eval(`getComputedStyle(document.body).backgroundColor`); got != want {
		t.Errorf("%s the page is %s, want %s", when, got, want)
	}
}

func TestTheThemeIsDarkUntilAnotherIsChosen(t *testing.T) {
	t.Parallel()
	p := browser.New(t)
	if err := p.Page.EmulateMedia(playwright.PageEmulateMediaOptions{ColorScheme: playwright.ColorSchemeLight}); err != nil {
		t.Fatal(err)
	}
	p.Go("#/")
	wantPage(t, p, "on a light device", darkPage)
	p.Tap("Settings")
	p.Tap("As the device")
	wantPage(t, p, "following a light device", lightPage)
	p.Reload()
	wantPage(t, p, "after a reload", lightPage)
	p.Tap("Dark")
	wantPage(t, p, "with the dark theme", darkPage)
	wantPage(t, browser.Open(t, "#/", browser.Light()), "with the light theme", lightPage)
}

func TestTheTypefacesLoadAfterTheFirstScreenAndWorkOffline(t *testing.T) {
	t.Parallel()
	const loaded = `async () => (await Promise.all([...document.fonts].map((font) => font.loaded))).map((font) => font.family).join()`
	p := browser.Open(t, "#/")
	p.Offline()
	late := `performance.getEntriesByType("resource").filter((r) => r.name.endsWith(".woff2") && r.startTime > performance.getEntriesByName("ready")[0].startTime).length`
	if n := p.Eval(late); n != 2 {
		t.Errorf("%v typefaces were asked for after the first screen, want 2", n)
	}
	p.Reload()
	if got := p.Eval(loaded); got != `Inter,"JetBrains Mono"` && got != "Inter,JetBrains Mono" {
		t.Errorf("offline, the typefaces are %v", got)
	}
	p.Accessible()
}
