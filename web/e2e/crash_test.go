package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func TestACrashLeadsBackToTheLastSave(t *testing.T) {
	t.Parallel()
	for _, cause := range []string{"Panic", "Overflow"} {
		t.Run(cause, func(t *testing.T) {
			p := openRig(t, "#/first")
			p.Allow("panic", ".go:", "stack size")
			p.Fill("Name", "kit")
			p.Tap("Save")
			if err := p.Button(cause).Click(); err != nil {
				t.Fatal(err)
			}
			p.WaitFor("html:not([data-ready]) [role=alert]")
			p.Accessible()
			p.Shot("crash")
			p.Tap("Back to the last save")
			p.Sees("Screen first")
			p.Sees("saved=KIT.")
		})
	}
}

func TestACrashNamesItsLine(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first", browser.Before(`{
		window.printed = "";
		console.log = (line) => { printed += line };
	}`))
	if err := p.Button("Panic").Click(); err != nil {
		t.Fatal(err)
	}
	p.Sees("Hackdeck stopped")
	pageSays(t, p, `/rig\/main\.go:[1-9]/.test(printed)`, true)
}

func TestAScreenThatAlwaysCrashesCanBeLeft(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Allow("panic", ".go:")
	p.Visit("#/broken")
	p.Sees("Hackdeck stopped")
	p.Tap("Go to the home screen")
	if got := p.Fragment(); got != "#/" {
		t.Errorf("arrived at %s", got)
	}
}
