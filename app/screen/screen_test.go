package screen_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/screen"
	"hackdeck/engine/rule"
	"hackdeck/engine/storage"
)

const resting = "The next hack will show here"

func entries(p *apptest.Phone) string {
	n, _ := apptest.Attr(p.Find("role=log"), "data-entries")
	return n
}

func TestItFollowsWhicheverRunTheGMHasOpen(t *testing.T) {
	gm := apptest.Open(t, "#/quick/crack").Tap("Start").Act("crack")
	if gm.Tap("Table screen"); gm.Opened != screen.Link || len(gm.Broadcasts) != 1 {
		t.Fatalf("the GM opened %q, and had sent %q with no screen open", gm.Opened, gm.Broadcasts)
	}
	tv := gm.NewTab(gm.Opened).Settle().Sees("move")
	before := entries(tv)
	if gm.Act("crack").Settle(); entries(tv) == before || !tv.Awake {
		t.Errorf("after an action the screen has %s entries, and is awake: %t", entries(tv), tv.Awake)
	}

	gm, tv = gm.Reload(), tv.Reload()
	hacker := gm.PassTo(rule.Hacker).Settle()
	if entries(tv) != entries(hacker) {
		t.Errorf("after both reloaded, the screen has %s entries and the hacker %s", entries(tv), entries(hacker))
	}
	gm.Tap("Hacker view").Settle()
	tv.Lacks(resting) // the curtain is down, and the run is still open
	gm.Tap("I am the GM").Visit("#/").Settle()
	tv.Sees(resting)
	gm.Visit("#/scenario/intrusion-night-ferry").Tap("Play here").Settle()
	tv.Sees("The night ferry")

	other := gm.NewTab("#/scenario/turbo-night-tram")
	other.Clock = gm.Clock
	other.Tap("Play here").Settle()
	tv.Lacks("The night ferry")
	other.Visit("#/").Settle()
	tv.Sees("The night ferry")
}

// watched notes which keys are read.
type watched struct {
	storage.Memory
	read []string
}

func (w *watched) Get(key string) (string, bool) {
	w.read = append(w.read, key)
	return w.Memory.Get(key)
}

func TestItGetsOnlyTheHackersViewAndHasNoWayOut(t *testing.T) {
	local := &watched{Memory: storage.Memory{}}
	gm := apptest.OpenWith(t, local, "#/scenario/intrusion-magistrate").Tap("Play here").Act("scan")
	notes := gm.App.Env.Store.Bundled("intrusion-magistrate").Notes[:30]
	local.read = nil
	tv := gm.NewTab(screen.Link)
	gm.Repaint()
	tv.Repaint().Sees("The Magistrate").Lacks("href").Lacks("data-action").Lacks("data-answer")
	if sent := strings.Join(gm.Broadcasts, ""); strings.Contains(sent, notes) || strings.Contains(sent, `"actions":[`) {
		t.Errorf("the screen was sent %s", sent)
	}
	if read := strings.Join(local.read, " "); strings.Contains(read, "run/") {
		t.Errorf("the screen read %s", read)
	}
	if tv.Tap("Full screen"); !tv.FullScreen {
		t.Error("it did not go to full screen")
	}
}

func TestWithASecurityPlayerItShowsOnlyWhatBothSidesKnow(t *testing.T) {
	gm := apptest.Open(t, "#/scenario/datanet-depot").Tap("Play here")
	sc := gm.App.Env.Store.Bundled("datanet-depot")
	tv := gm.NewTab(screen.Link).Settle().Sees(sc.Hackers[0].Name)
	gm.PassTo(rule.Defender).Settle()
	tv.Sees(sc.Name).Lacks(sc.Hackers[0].Name).Lacks("manifests and get out")

	// The security player is still in the room while the hackers have the phone.
	gm.Tap("Security view").Tap("Hacker view").Tap("I am the hacker").Settle()
	tv.Lacks(sc.Hackers[0].Name)
}
