package e2e

import "testing"

func TestANewScreenStartsAtItsHeading(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Eval(`scrollTo(0, 40)`)
	p.Tap("Second")
	focusIsOn(t, p, "Screen second")
	pageSays(t, p, "scrollY", 0)
	pageSays(t, p, "document.title", "Screen second · Hackdeck")
	p.Back()
	p.Sees("Screen first")

	p.Tap("Redirect")
	p.Sees("Screen second")
	p.Back()
	p.Sees("Screen first")

	p.Go("#/typed")
	p.Sees("Screen typed")
}

func TestBackAndEscapeCloseASheet(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Tap("Second")
	p.Tap("Open sheet")
	focusIsOn(t, p, "Sheet")
	p.Press("Escape")
	p.Lacks("Sheet 1")
	focusIsOn(t, p, "Open sheet")

	p.Tap("Open sheet")
	p.Tap("Deeper")
	p.Back()
	p.Sees("Sheet 1")
	p.Back()
	p.Lacks("Sheet 1")
	p.Sees("Screen second")
	p.Back()
	p.Sees("Screen first")
}

func TestASheetLeavesNoStepInTheHistory(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ taps, backs []string }{
		"closed":             {[]string{"Close", "Open sheet", "Close"}, []string{"first"}},
		"closed, then left":  {[]string{"Close", "Open sheet", "Leave"}, []string{"second", "first"}},
		"replaced":           {[]string{"Swap"}, []string{"first"}},
		"replaced, and left": {[]string{"Swap", "Second"}, []string{"third", "first"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := openRig(t, "#/first")
			for _, button := range append([]string{"Second", "Open sheet"}, c.taps...) {
				p.Tap(button)
			}
			p.Reload()
			for _, screen := range c.backs {
				p.Eval("history.back()")
				p.Sees("Screen " + screen)
			}
		})
	}
}
