package e2e

import (
	"strings"
	"testing"

	"hackdeck/engine/systems"
	"hackdeck/web/browser"
	"hackdeck/web/site"
)

func nextRig(t *testing.T) site.Files {
	t.Helper()
	return browser.Build(t, site.Options{Page: rigPackage, Salt: "next"})
}

// takeUpdate taps Update, and waits for the page that replaces this one.
func takeUpdate(p *browser.Phone) {
	p.Eval(`document.body.dataset.old = ""`)
	p.Tap("Update")
	p.WaitFor("html[data-ready] body:not([data-old])")
}

func TestAnUpdateIsOfferedAndNeverForced(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Cached()
	old := p.Text("#build")
	other := p.NewTab("#/first")
	other.Tap("Add")
	if p.Has("Update") || other.Has("Update") {
		t.Fatal("an update is offered before there is one")
	}

	p.Server.Publish(nextRig(t))
	p.Eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.Sees("Update")
	p.Server.Stop()
	p.Reload()
	if got := p.Text("#build"); got != old {
		t.Errorf("a reload changed the build to %s unasked", got)
	}

	takeUpdate(p)
	p.Cached()
	next := p.Text("#build")
	if next == old || p.Has("Update") {
		t.Errorf("after the update the build is %s, and was %s", next, old)
	}

	// The other tab plays on, and can still load its own version's programs.
	other.Tap("Add")
	other.Sees("rolls=2 ")
	forgetHTTPCache(t, other)
	pageSays(t, other, `Promise.all(Object.values(hackdeck.assets).map((a) => fetch(a))).then((r) => r.every((r) => r.ok))`, true)
	takeUpdate(other)
	if got := other.Text("#build"); got != next {
		t.Errorf("the other tab updated to %s, want %s", got, next)
	}
}

func TestAnUpdateClearsOutOnlyItsOwnOldFiles(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Cached()
	p.Eval(`caches.open("another site").then((cache) => cache.put("theirs", new Response("kept")))`)
	old := p.Eval(`hackdeck.assets["page.bin"]`).(string)
	p.Server.Publish(nextRig(t))
	p.LookForUpdate()
	takeUpdate(p)
	pageSays(t, p, `caches.match("`+old+`").then(Boolean)`, false)
	pageSays(t, p, `caches.match("theirs").then((r) => r.text())`, "kept")
}

func TestAHalfDownloadedUpdateLeavesTheOldVersionWorking(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*browser.Server){
		"cut off": func(s *browser.Server) { s.Cut(".bin") },
		"half uploaded": func(s *browser.Server) {
			mixed := site.Files{}
			for name, content := range nextRig(t) {
				if strings.HasSuffix(name, ".bin") {
					content = content[:len(content)/2]
				}
				mixed[name] = content
			}
			s.Publish(mixed)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := openRig(t, "#/first")
			p.Cached()
			old := p.Text("#build")
			p.Server.Publish(nextRig(t))
			spoil(p.Server)
			p.Allow("integrity")
			p.LookForUpdate()

			p.Reload()
			p.Tap("Add")
			p.Sees("rolls=1 ")
			if got := p.Text("#build"); got != old || p.Has("Update") {
				t.Fatalf("the build is %s, was %s, or a broken update is offered", got, old)
			}

			p.LookForUpdate() // lets the reload's own attempt fail
			p.Server.Cut("")
			p.Server.Publish(nextRig(t))
			p.LookForUpdate()
			p.Server.Stop()
			takeUpdate(p)
			if p.Text("#build") == old {
				t.Error("the mended update did not arrive")
			}
		})
	}
}

// Firefox ends a long install. Here a cut download ends it.
func TestThePageFetchesWhatAnUpdatesInstallCouldNot(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Cached()
	old := p.Text("#build")
	p.Server.Publish(nextRig(t))
	p.Server.CutOnce(".bin")
	p.LookForUpdate()
	p.Sees("Update")
	p.Server.Stop()
	forgetHTTPCache(t, p)
	takeUpdate(p)
	p.Cached()
	if p.Text("#build") == old {
		t.Error("the update did not arrive")
	}
}

func TestARunOutlivesAnUpdateTakenInAnotherTab(t *testing.T) {
	t.Parallel()
	p := quickRun(t, systems.All[0].ID)
	p.Cached()
	timeActions(p, 1)
	journal := p.Text("[role=log]")
	p.Eval(`document.body.dataset.old = ""`)

	home := p.NewTab("#/")
	p.Server.Publish(browser.NextRelease(t))
	home.LookForUpdate()
	p.Server.Stop()
	takeUpdate(home)
	if p.Count("[data-old]") == 0 {
		t.Error("the update reloaded a run")
	}
	p.Reload()
	if got := p.Text("[role=log]"); got != journal {
		t.Errorf("the new version shows the journal as %q, want %q", got, journal)
	}
}

func TestAnOldPageStartsItsOwnScriptWorkerAfterAnUpdate(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, guardedBy(t, `function afterAction(ctx) { ctx.say("Still here.", "all") }`), countWorkers)
	p.Tap("Start")
	p.Cached()
	p.Reload() // the run has its scripts' hooks on record, so this page has not needed the worker yet
	if n := p.Eval("scriptWorkers"); n != 0 {
		t.Fatalf("%v script workers started before the update", n)
	}

	home := p.NewTab("#/")
	p.Server.Publish(browser.NextRelease(t))
	home.LookForUpdate()
	p.Server.Stop()
	takeUpdate(home)
	forgetHTTPCache(t, p)

	p.Action("crack")
	p.Sees("Still here.")
	p.Reload()
	p.Sees("Still here.")
}
