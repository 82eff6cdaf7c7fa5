package e2e

import (
	"fmt"
	"testing"

	"hackdeck/web/browser"
)

func TestStartHereIsWonByItsFirstMoves(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", browser.Size(360, 640))
	p.Tap("Start here")
	for taps := 0; p.Count("[data-ended=won]") == 0 || p.Has("Continue"); taps++ {
		p.Shot(fmt.Sprint("tutorial-", taps))
		switch taps {
		case 2:
			p.Back()
			p.Tap("Start here")
		case 5:
			p.Reload()
			p.Accessible()
		case 12:
			t.Fatalf("twelve taps have not won it:\n%s", p.Text("#app"))
		}
		if p.Has("Continue") {
			p.Tap("Continue")
			continue
		}
		p.InSight("#coach")
		p.InSight(".result > .entry:last-child > .sentence")
		if p.Count("#more") > 0 {
			p.InSight("#more")
		} else {
			p.InSight(p.Eval(`"[data-answer='" + [...document.querySelectorAll("[data-answer]")].at(-1).dataset.answer + "']"`).(string))
		}
		p.TapOn("[data-action], [data-answer]")
	}
	p.Shot("tutorial-won")
	p.Tap("See the GM’s side")
	p.Sees("a firewall all along")
	p.Shot("tutorial-end")
	p.Accessible()
	p.Tap("Done")
	p.Tap("Library")
	p.Sees("Runs · 0")
}
