package e2e

import (
	"maps"
	"path"
	"strings"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/web/browser"
	"hackdeck/web/site"
)

func TestOneVisitAtAnyPathIsEnoughToWorkOffline(t *testing.T) {
	files := browser.Build(t, site.Options{})
	for _, folder := range []string{"/", "/a/deep/path/"} {
		server := browser.Serve(t, files, folder)
		p := browser.Open(t, "#/", browser.On(server))
		heading := p.Text("h1")
		p.Offline()
		forgetHTTPCache(t, p)
		for _, name := range files.Paths() {
			if name != "sw.js" {
				pageSays(t, p, `fetch("`+name+`").then((r) => r.blob()).then((b) => b.size)`, len(files[name]))
			}
		}
		for _, address := range []string{"index.html", "?from=a-chat#/"} {
			tab := p.NewTab(address)
			tab.Cached()
			if got := tab.Text("h1"); got != heading {
				t.Errorf("offline, %s%s shows %q, want %q", folder, address, got, heading)
			}
		}
	}
}

// forgetHTTPCache leaves the service worker as the only source of files.
func forgetHTTPCache(t *testing.T, p *browser.Phone) {
	t.Helper()
	devTools(t, p, "Network.clearBrowserCache", nil)
}

func devTools(t *testing.T, p *browser.Phone, method string, params map[string]any) map[string]any {
	t.Helper()
	session, err := p.Page.Context().NewCDPSession(p.Page)
	if err != nil {
		t.Fatal(err)
	}
	result, err := session.Send(method, params)
	if err != nil {
		t.Fatal(err)
	}
	return result.(map[string]any)
}

func TestTheAppCanBeInstalled(t *testing.T) {
	p := browser.Open(t, "#/")
	p.Cached()
	if faults := devTools(t, p, "Page.getAppManifest", nil)["errors"].([]any); len(faults) > 0 {
		t.Errorf("the manifest has faults: %v", faults)
	}
	for _, fault := range devTools(t, p, "Page.getInstallabilityErrors", nil)["installabilityErrors"].([]any) {
		if id := fault.(map[string]any)["errorId"]; id != "in-incognito" { // as every test's profile is
			t.Errorf("cannot be installed: %v", id)
		}
	}
}

func TestTheFirstScreenNeedsNoWasm(t *testing.T) {
	p := browser.New(t)
	if err := p.Page.Route("**/assets/*", func(playwright.Route) {}); err != nil { // never answered
		t.Fatal(err)
	}
	p.Visit("#/")
	p.Sees("Hackdeck")
	p.WaitFor("html:not([data-ready]) progress")
	p.Accessible()
	p.Shot("loading")
}

func TestASlowDownloadShowsItsProgress(t *testing.T) {
	t.Parallel()
	p := browser.New(t)
	devTools(t, p, "Network.emulateNetworkConditions", map[string]any{
		"offline": false, "latency": 0, "downloadThroughput": 200_000, "uploadThroughput": -1,
	})
	p.Visit("#/")
	p.WaitFor(`html:not([data-ready]) progress[value^="0.0"]`)
}

func TestACutOffFirstDownloadCanBeTriedAgain(t *testing.T) {
	for _, kind := range []string{".bin", ".js", ".css"} {
		t.Run(kind, func(t *testing.T) {
			p := browser.New(t)
			p.Server.Cut(kind)
			p.Visit("#/import")
			if alert := p.Text("[role=alert]"); !strings.Contains(alert, "cut off") {
				t.Errorf("the alert says %q", alert)
			}
			p.Shot("cut-off")
			p.Server.Cut("")
			p.Tap("Try again")
			if got := p.Fragment(); got != "#/import" {
				t.Errorf("the second try opened %s", got)
			}
		})
	}
}

// Some hosts answer for a missing file with the site's front page.
func TestAProgramThatIsSomeOtherFileCanBeTriedAgain(t *testing.T) {
	files := browser.Build(t, site.Options{})
	wrong := maps.Clone(files)
	for name := range wrong {
		if path.Ext(name) == ".bin" {
			wrong[name] = files["index.html"]
		}
	}
	p := browser.New(t, browser.On(browser.Serve(t, wrong, "/")))
	p.Visit("#/")
	p.Sees("did not load")
	p.Server.Publish(files)
	p.Tap("Try again")
}

func TestAHostMayCompressEverythingAgain(t *testing.T) {
	p := browser.New(t)
	p.Server.Compress()
	p.Go(guardedBy(t, `function afterAction(ctx) { ctx.say("Unpacked twice.", "all") }`))
	p.Offline()
	p.Reload()
	p.Tap("Start")
	p.Action("crack")
	p.Sees("Unpacked twice.")
}

func TestCachingThatWasCutOffFinishesWhenTheConnectionReturns(t *testing.T) {
	p := browser.New(t, browser.Before(`
		const register = navigator.serviceWorker?.register;
		if (register) navigator.serviceWorker.register = async (url) => {
			const registration = await register.call(navigator.serviceWorker, url);
			registration.installing?.addEventListener("statechange", (e) => document.body.dataset.worker = e.target.state);
			return registration;
		}`))
	p.Server.AllowCaching()
	p.Server.Cut("licences.txt")
	p.Go("#/")
	p.WaitFor("[data-worker=redundant]")
	if p.Count("[data-offline]") > 0 {
		t.Error("the page claims to work offline")
	}
	p.Server.Cut("")
	p.Eval(`dispatchEvent(new Event("online"))`)
	p.Cached()
}

func TestTheScriptEngineIsCachedAfterTheInstall(t *testing.T) {
	p := openRig(t, "#/first")
	engine := p.Eval(`hackdeck.assets["script.bin"]`).(string)
	p.Eval(`() => {
		const add = Cache.prototype.add;
		Cache.prototype.add = function (request) {
			return add.call(this, request).finally(() => { document.body.dataset.tried = "" });
		};
	}`)
	p.Server.Cut(engine)
	p.Server.AllowCaching()
	p.WaitFor("[data-tried]")
	pageSays(t, p, `navigator.serviceWorker.ready.then((r) => r.active.state)`, "activated")
	if p.Count("[data-offline]") > 0 {
		t.Error("the page claims to work offline without its script engine")
	}
	p.Server.Cut("")
	p.Eval(`dispatchEvent(new Event("online"))`)
	p.Offline()
	forgetHTTPCache(t, p)
	pageSays(t, p, `fetch("`+engine+`").then((r) => r.ok)`, true)
}

func TestAnOldBrowserIsToldWhichVersionsWillDo(t *testing.T) {
	p := browser.New(t, browser.Before(`
		delete String.prototype.isWellFormed;
		WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("unknown instruction"));`))
	p.Visit("#/")
	p.Sees("at least Chrome 111, Firefox 121, Safari 16.4 or iOS 16.4")
	p.Lacks("cut off")
	p.Shot("too-old")
}

func TestAnInstalledIOSAppSavesFilesThroughTheShareSheet(t *testing.T) {
	p := openRig(t, "#/first", browser.Before(`
		Object.defineProperties(navigator, { userAgent: { value: "iPhone" }, standalone: { value: true } });
		navigator.share = async ({ files: [file] }) => {
			if (window.cancel) throw new DOMException("Share canceled", "AbortError");
			window.shared = file.name + " " + await file.text();
		};`))
	pageSays(t, p, "hackdeck.device.describe().installed", true)
	p.Tap("Download")
	p.Sees("downloaded <nil>")
	pageSays(t, p, "shared", `run.json "é"`)
	p.Eval("window.cancel = true")
	p.Tap("Download")
	p.Sees("the file was not saved")
}

func TestThePolicyBlocksInjectedCode(t *testing.T) {
	p := browser.Open(t, "#/")
	p.Allow("Content Security Policy")
	p.Eval(`() => { document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" })) }`)
	pageSays(t, p, `"ran" in window`, false)
}
