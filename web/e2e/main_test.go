// Package e2e tests the built site in Chromium, one file to a feature.
package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }

// realDice has some sides of the run on the screen roll real dice, so that the test decides their luck.
func realDice(p *browser.Phone, sides ...string) {
	p.Tap("Dice and defence")
	for _, side := range sides {
		p.TapOn(`label:has-text("` + side + ` rolls real dice")`)
	}
	p.Tap("Done")
}
