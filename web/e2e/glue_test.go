package e2e

import (
	"os"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"hackdeck/engine/format"
	"hackdeck/engine/storage"
	"hackdeck/web/browser"
	"hackdeck/web/site"
)

const rigPackage = "./web/e2e/rig"

// openRig opens the test app of ./rig, which runs on the real glue.
func openRig(t *testing.T, fragment string, options ...browser.Option) *browser.Phone {
	t.Helper()
	server := browser.Serve(t, browser.Build(t, site.Options{Page: rigPackage}), "/rig/")
	return browser.Open(t, fragment, append(options, browser.On(server))...)
}

// pageSays fails the test unless a JavaScript expression has a value.
func pageSays(t *testing.T, p *browser.Phone, expression string, want any) {
	t.Helper()
	if got := p.Eval(expression); got != want {
		t.Errorf("%s is %v, want %v", expression, got, want)
	}
}

func focusIsOn(t *testing.T, p *browser.Phone, name string) {
	t.Helper()
	pageSays(t, p, "document.activeElement.ariaLabel ?? document.activeElement.textContent", name)
}

func TestTapsAndKeysReachTheApp(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Tap("Node")
	p.Press("Enter")
	p.Press("Space")
	p.Sees("rolls=3 ")
	focusIsOn(t, p, "Node")

	p.Tap("Why")
	p.Tap("Add")
	p.Sees("Because of 4")

	p.Tap("Vanish")
	focusIsOn(t, p, "Roll")

	p.Tap("Reveal")
	focusIsOn(t, p, "Far")
	pageSays(t, p, "scrollY > 0", true)
	p.Tap("Add")
	focusIsOn(t, p, "Add")
}

func TestADoubleTapRollsOnce(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Tap("Roll")
	p.Tap("Roll")
	p.Sees("rolls=2 ")

	for _, name := range []string{"Roll", "Add"} {
		if err := p.Button(name).Dblclick(); err != nil {
			t.Fatal(err)
		}
	}
	p.Sees("rolls=5 ")

	// Safari gives both halves of a double tap the number 1.
	p.Eval(`() => {
		for (const type of ["pointerdown", "click", "pointerdown", "click"]) {
			const touch = new PointerEvent(type, { bubbles: true, detail: 1, pointerType: "touch" });
			document.querySelector("[data-once]").dispatchEvent(touch);
		}
	}`)
	p.Sees("rolls=6 ")
}

func TestAFieldIsTheUsersWhileTheyType(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Fill("Name", "mra")
	for _, key := range []string{"ArrowLeft", "ArrowLeft", "a", "i"} {
		p.Press(key)
	}
	p.Sees("name=MAIRA ")
	if got := p.Value("Name"); got != "maira" {
		t.Errorf("the field holds %q while it is typed in", got)
	}
	p.Tap("Agree")
	p.Choose("Die", "d10")
	const form = "(f => [f[0].value, f[2].checked, f[3].value].join())(document.forms[0])"
	pageSays(t, p, form, "MAIRA,true,d10")

	p.Fill("Name", "kit")
	p.Press("Enter")
	p.Sees("sent KIT")
	pageSays(t, p, form, ",false,d6")
	focusIsOn(t, p, "Name")

	// Safari does not move the focus to a tapped button.
	p.Fill("Note", "late")
	p.Eval(`document.querySelector("[data-once]").click()`)
	p.Sees("noted late")
	p.Sees("rolls=1 ")
}

func TestFilesComeAndGoWhole(t *testing.T) {
	p := openRig(t, "#/first")
	p.Upload("a.bin", []byte("\xef\xbb\xbf\xff!"))
	p.Sees(`a.bin 5 "\ufeff\xff!"`)
	pageSays(t, p, `document.querySelector("[type=file]").value`, "")

	p.Eval(`(size) => {
		const input = document.querySelector("[type=file]"), chosen = new DataTransfer();
		chosen.items.add(new File([new Uint8Array(size)], "big"));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change", { bubbles: true }));
	}`, format.MaxFile+1)
	p.Sees(`big 20971521 ""`)

	name, path := p.Download("Download")
	if content, err := os.ReadFile(path); name != "run.json" || string(content) != `"é"` {
		t.Errorf("downloaded %s holding %s (%v)", name, content, err)
	}
	p.Tap("Copy")
	pageSays(t, p, "navigator.clipboard.readText()", p.Server.URL)
}

func TestAWaitingAppDropsTapsAndKeepsTyping(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Eval(`() => { window.fetch = () => new Promise((done) => { window.answer = () => done(new Response("ok")) }) }`)
	for _, control := range []playwright.Locator{p.Button("Fetch"), p.Button("Add")} {
		if err := control.Click(); err != nil {
			t.Fatal(err)
		}
		p.WaitFor("#app[aria-busy=true]")
	}
	if err := p.Field("Name").PressSequentially("kit"); err != nil {
		t.Fatal(err)
	}
	p.Eval("answer()")
	p.Idle()
	p.Sees("ok <nil>")
	p.Sees("rolls=0 name=KIT ")
}

func TestStorageKeepsToItsOwnKeys(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	other := p.NewTab("#/first")
	p.Eval(`localStorage.setItem("name", "another site's")`)
	p.Fill("Name", "kit")
	p.Tap("Save")
	p.Sees("<nil> [name]")
	pageSays(t, p, `localStorage["hackdeck:name"] + ", " + localStorage.name`, "KIT, another site's")
	other.Sees("heard another tab")
	other.Sees("saved=KIT.")

	p.Eval(`() => {
		for (let size = 1 << 23; size > 0; size >>= 1) {
			try { localStorage.name += "x".repeat(size) } catch {}
		}
	}`)
	p.Fill("Name", "a longer name")
	p.Tap("Save")
	p.Sees(storage.ErrFull.Error())
	p.Sees("saved=KIT.")
}

func TestBlockedStorageIsAnErrorAndNoCrash(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first", browser.Before(
		`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("No", "SecurityError") } })`))
	p.Tap("Save")
	p.Sees(storage.ErrBlocked.Error() + " []")
}

func TestTheScreenStaysAwakeAfterBeingHidden(t *testing.T) {
	t.Parallel()
	p := openRig(t, "#/first")
	p.Eval(`() => { window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release() {} }) }`)
	p.Tap("Stay awake")
	p.Tap("Stay awake")
	pageSays(t, p, "locks", 1)
	p.Eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	pageSays(t, p, "locks", 2)
}
