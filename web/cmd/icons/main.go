// Icons redraws the PNG icons from web/public/icons/icon.svg. Run it from the top of the repository. The PNGs are
// committed, so that a build needs no browser.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/web/browser"
)

const dir = "web/public/icons/"

// An icon that the phone cuts to shape has a solid ground, and a margin that keeps the die out of the cut.
var icons = []struct {
	name         string
	size, margin int
	ground       string
}{
	{"icon-48.png", 48, 0, "none"}, // for the tab: Chromium would draw an SVG on the page's thread, while it starts
	{"icon-192.png", 192, 0, "none"},
	{"icon-512.png", 512, 0, "none"},
	{"maskable-512.png", 512, 48, "#0b0e14"},
	{"apple-touch-icon.png", 180, 0, "#0b0e14"},
}

func main() {
	if err := draw(); err != nil {
		log.Fatal(err)
	}
}

func draw() error {
	svg, err := os.ReadFile(dir + "icon.svg")
	if err != nil {
		return err
	}
	chromium, stop, err := browser.Launch()
	if err != nil {
		return err
	}
	defer stop()
	page, err := chromium.NewPage()
	if err != nil {
		return err
	}
	for _, icon := range icons {
		html := fmt.Sprintf(`<body style="margin: %dpx; background: %s">%s`, icon.margin, icon.ground, svg)
		if err := cmp.Or(page.SetViewportSize(icon.size, icon.size), page.SetContent(html)); err != nil {
			return err
		}
		shot := playwright.PageScreenshotOptions{Path: new(dir + icon.name), OmitBackground: new(true)}
		if _, err := page.Screenshot(shot); err != nil {
			return err
		}
	}
	return nil
}
