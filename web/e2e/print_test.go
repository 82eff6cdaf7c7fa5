package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

// a4Width is the width of A4 inside the sheet's margins, in CSS pixels.
const a4Width = 703

// smallestText names any text that is laid out under 9 pt, which is 12 px. A drawing's text counts as it is scaled.
const smallestText = `() => [...document.querySelectorAll(".scenario *")]
	.filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim()))
	.map((e) => [e.textContent.slice(0, 30), parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)])
	.filter(([, px]) => px < 12)
	.join("; ")`

// printsOn checks that the open scenario's sheet can be read, and how many pages it takes. With $HACKDECK_SHOTS set,
// it keeps the PDFs there.
func printsOn(t *testing.T, p *browser.Phone, name string, pages int) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	screen := *p.Page.ViewportSize()
	must(p.Page.SetViewportSize(a4Width, 1000))
	must(p.Page.EmulateMedia(playwright.PageEmulateMediaOptions{Media: playwright.MediaPrint}))
	p.Sees("GM notes")
	p.Fits() // or the browser would shrink the whole page
	if small := p.Eval(smallestText); small != "" {
		t.Errorf("%s has text under 9 pt: %v", name, small)
	}
	for _, paper := range []string{"A4", "Letter"} {
		pdf, err := p.Page.PDF(playwright.PagePdfOptions{Format: &paper})
		must(err)
		if got := bytes.Count(pdf, []byte("/Type /Page\n")); got != pages {
			t.Errorf("%s takes %d pages of %s, want %d", name, got, paper, pages)
		}
		if dir := os.Getenv("HACKDECK_SHOTS"); dir != "" {
			must(os.WriteFile(filepath.Join(dir, name+"-"+paper+".pdf"), pdf, 0o644))
		}
	}
	must(p.Page.EmulateMedia(playwright.PageEmulateMediaOptions{Media: playwright.MediaScreen}))
	must(p.Page.SetViewportSize(screen.Width, screen.Height))
}

func TestEveryBundledScenarioPrintsOnOnePage(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, porterPage)
	p.Shot("scenario")
	for _, sys := range systems.All {
		for _, title := range content.Titles(sys) {
			p.Go("#/scenario/" + title.ID)
			p.TapText("For the GM’s eyes")
			p.Fits()
			p.TapText("For the GM’s eyes")
			printsOn(t, p, title.ID, 1)
		}
	}
}

// The prose fills a page and a little more, so two pages hold the rest only if no column is left blank.
func TestALongScenarioPrintsOnASecondPageAtFullSize(t *testing.T) {
	t.Parallel()
	const tenWords = "The clerk keeps the sealed ledger under the bench tonight. "
	p := browser.Open(t, "#/scenario/intrusion-magistrate")
	p.Tap("Edit")
	p.Fill("Briefing", strings.Repeat(tenWords, 36))
	p.Fill("GM notes", strings.Repeat(tenWords, 58))
	p.Tap("Done")
	p.WaitFor(".scenario")
	printsOn(t, p, "long-magistrate", 2)
}
