package e2e

import (
	"testing"

	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

func TestADeviceIsHackedFromTheHomeScreen(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.Sees("cheap door: easy")
	p.Fits()
	p.Accessible()
	p.Shot("devices-home")
	chosen := systems.All[0]
	for _, sys := range systems.All {
		p.Tap("Rule system: " + chosen.Name)
		p.TapOn(".sheet .game.system-" + sys.ID)
		p.Tap("Door")
		p.WaitFor("[data-action]")
		p.Shot("devices-" + sys.ID)
		p.Back()
		chosen = sys
	}
	p.Go("#/quick/crack?device=door&grade=military&intelligence=20&computers=20")
	p.Sees("easy · 100%")
	p.Shot("devices-form")
	p.Tap("Start")
	p.Action("crack")
	p.Tap("Open the door")
	p.Sees("Open the door: done.")
	p.Shot("devices-inside")

	laptop := browser.Open(t, "#/", browser.Size(1280, 800))
	laptop.Fits()
	laptop.Shot("devices-laptop")
}
