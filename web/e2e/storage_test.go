package e2e

import (
	"strings"
	"testing"

	"hackdeck/web/browser"
)

// fillStorage is another site on the origin, which takes all the space that is left.
const fillStorage = `() => {
	let filler = "";
	for (let size = 1 << 22; size >= 1; size >>= 1) {
		try { localStorage.setItem("neighbour", filler + "x".repeat(size)); filler += "x".repeat(size); } catch {}
	}
}`

func TestADeletedScenarioComesBackAfterARestart(t *testing.T) {
	t.Parallel()
	for shot, screen := range map[string]browser.Option{"deleted-phone": browser.Size(360, 640), "deleted-laptop": browser.Size(1280, 800)} {
		const name = "Zoë and the very long night at the vault"
		p := browser.Open(t, "#/library", screen)
		p.Tap("New scenario")
		p.TapText("Crack")
		p.Fill("Name", name)
		p.Go("#/library")
		p.Fill("Search", "zoe")
		p.Tap("More for " + name)
		p.Tap("Delete")
		p.Reload()
		if err := p.Button("Restore " + name).ScrollIntoViewIfNeeded(); err != nil {
			t.Fatal(err)
		}
		presentable(p, shot)
		p.Tap("Restore " + name)
		p.Lacks("Recently deleted")
		p.Tap("More for " + name)
	}
}

func TestUnsavedPlayIsSavedWhenAnotherTabFreesSpace(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t)
	table := p.Fragment()
	p.Eval(fillStorage)
	scanRolling(p, "9")
	p.Go("#/")
	p.Sees("not saved")
	presentable(p, "unsaved-home")
	p.Go("#/library")
	p.Sees("nearly used up")
	presentable(p, "unsaved-library")
	other := p.NewTab("#/")
	other.Eval(`localStorage.removeItem("neighbour")`)
	other.Sees("1 action")
	p.Lacks("not saved")
	other.Go(table)
	other.Sees("rolled 9, needed 12")
}

func TestTwoTabsThatTapAtOnceLoseNeitherTap(t *testing.T) {
	t.Parallel()
	first := scanWithRealDice(t)
	first.Action("scan")
	second := first.NewTab(first.Fragment())
	// Each tab taps at the signal, and until it has, hears nothing of the other's save.
	const tapAtSignal = `(total) => {
		window.signal = new BroadcastChannel("tap");
		const deaf = (event) => event.stopImmediatePropagation();
		addEventListener("storage", deaf, true);
		window.signal.onmessage = () => {
			document.querySelector('[data-answer="' + total + '"]').click();
			removeEventListener("storage", deaf, true);
		};
	}`
	first.Eval(tapAtSignal, "9")
	second.Eval(tapAtSignal, "12")
	first.Eval(`new BroadcastChannel("tap").postMessage("")`)
	first.Sees("rolled 9, needed 12")
	second.Sees("rolled 12, needed 12")
	list := first.NewTab("#/")
	list.Sees("(this tab)")
	if !strings.Contains(first.Text("#app")+second.Text("#app"), "another tab") {
		t.Error("neither tab says that its play goes on as a run of its own")
	}
	for tab, roll := range map[*browser.Phone]string{first: "rolled 9", second: "rolled 12"} {
		tab.Reload()
		tab.Sees(roll)
	}
}
