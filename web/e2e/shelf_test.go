package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func TestAFormMakesAProgramForTheShelf(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/programs/new")
	_ = p.Field("Name").PressSequentially("XYZ") // the first letter gives the page its own address, and must not take the focus
	if name, _ := p.Field("Name").InputValue(); len(name) != len("Co-processorXYZ") {
		t.Errorf("typing left %q", name)
	}
	p.Tap("No code")
	p.Shot("program-starters")
	p.TapText("On a success")
	p.Reload()
	p.Fits()
	p.Accessible()
	p.Shot("program-form")
	p.Tap("Test")
	p.Sees("It works.")
	p.Tap("Open the script")
	p.Shot("program-script")
	p.Go("#/library")
	p.Sees("Honey trap")
	p.Accessible()
	p.Shot("program-shelf")
	p.TapText("Honey trap")
	p.Sees("Open the script")
	_ = p.Page.SetViewportSize(1366, 768)
	p.Shot("program-form-laptop")
}
