package e2e

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"hackdeck/web/browser"
)

// sidewaysPhoto is 4,000 by 3,000 pixels, with an Exif block that says to turn it a quarter, and a place name.
func sidewaysPhoto(t *testing.T) []byte {
	picture := image.NewGray(image.Rect(0, 0, 4000, 3000))
	draw.Draw(picture, image.Rect(0, 0, 2000, 3000), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, nil); err != nil {
		t.Fatal(err)
	}
	const exif = "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00Harbour Street"
	return slices.Concat([]byte{0xff, 0xd8, 0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file.Bytes()[2:])
}

// storedPictures is a script's view of the pictures' database, after it has run a statement on it.
func storedPictures(p *browser.Phone, statement string) string {
	return p.Eval(`async () => {
		const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
		const db = await done(indexedDB.open("hackdeck"));
		const store = (name) => db.transaction(name, "readwrite").objectStore(name);
		` + statement + `;
		return (await done(store("pictures").getAll())).map((bytes) => new TextDecoder("latin1").decode(bytes)).join();
	}`).(string)
}

func TestAPhotoBecomesAHandoutThatIsRevealedAndTravels(t *testing.T) {
	t.Parallel()
	const shown = ".loot-reveal .picture img[src^='blob:']"
	p := browser.Open(t, porterPage)
	p.Tap("Edit")
	p.Tap("Loot")
	p.Fill("What the hacker finds", "To: **security**\nSubject: Room 414\n\n| Night | Guest |\n|---|--:|\n| Tuesday | E. Voss |")
	p.Upload("notes.txt", []byte("<svg><script>alert(1)</script></svg>"))
	p.Sees("it is not a picture")
	p.Upload("IMG_0042.jpg", sidewaysPhoto(t))
	p.WaitFor(".picture img[src^='blob:']")
	p.Tap("Add modifier")
	presentable(p, "loot-editor")
	if stored := storedPictures(p, ""); stored == "" || strings.Contains(stored, "Exif") || strings.Contains(stored, "Harbour") {
		t.Errorf("the stored picture starts %.80q", stored)
	}
	p.Tap("Done")
	file := downloaded(t, p, "Export")

	other := browser.Open(t, "#/import", browser.On(p.Server), browser.Size(1280, 800))
	other.Upload("scenario.json", file)
	other.TapOn("[href^='#/scenario/']")
	other.Tap("Play here")
	other.Shot("loot-laptop")
	tv := other.NewTab("#/screen")
	tv.WaitFor(".screen-stage")
	other.Tap("Show The bookings for room 414")
	other.WaitFor(shown)
	tv.WaitFor(shown)
	tv.Shot("loot-screen")
	tv.InSight(".reveal-name")
	size := other.Eval(`async (s) => { const img = document.querySelector(s); await img.decode(); return img.naturalWidth + "×" + img.naturalHeight; }`, shown)
	if size != "1200×1600" {
		t.Errorf("the picture is %v", size)
	}
	other.Shot("loot-reveal-laptop")
	other.Back()
	other.Sees("Loot won: 1")

	p.Tap("Play here")
	p.TapOn(".story")
	p.Tap("Show The bookings for room 414")
	p.WaitFor(shown)
	p.InSight(".reveal-name")
	presentable(p, "loot-reveal")
	p.InSight(".loot-reveal + .row")
	storedPictures(p, `await done(store("pictures").clear())`)
	p.Reload()
	p.Tap("Loot won: 1")
	p.Sees("This picture has not reached this device.")
}

func TestMarkdownRendersOfflineAndLoadsNothing(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.Cached()
	p.Offline()
	p.Go(porterPage)
	p.Tap("Edit")
	p.Fill("Briefing", "# Orders\n**Quietly**, now.\n    Cabin  9\n<b>raw</b> ![x](https://example.org/x.png) [a](javascript:alert(1)) [b](#/library)")
	p.Tap("Done")
	p.WaitFor(".briefing strong")
	if text := p.Text(".briefing"); !strings.Contains(text, "now.\n") || !strings.Contains(text, "<b>raw</b>") {
		t.Errorf("the briefing reads %q", text)
	}
	if n := p.Count(".briefing :is(b, img, h1, pre, a:not([href^='https://']))"); n != 0 {
		t.Errorf("the briefing has %d elements that it must not", n)
	}
	p.Eval(`window.bold = document.querySelector(".briefing strong"), 0`)
	p.Tap("Share")
	if p.Eval(`window.bold.isConnected`) != true {
		t.Error("a repaint replaced the text")
	}
}

func TestOnlyAPictureThatNothingHasNamedForAWeekIsRemoved(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.WaitFor("html[data-swept]")
	storedPictures(p, `for (const [letter, text] of [["a", "named"], ["b", "old"], ["c", "fresh"]]) {
			await done(store("pictures").put(new TextEncoder().encode(text).buffer, letter.repeat(64)));
			if (text !== "fresh") await done(store("unused").put(Date.now() - 8 * 24 * 3600 * 1000, letter.repeat(64)));
		}
		localStorage.setItem("hackdeck:device/note", JSON.stringify("a".repeat(64)))`)
	p.Reload()
	p.WaitFor("html[data-swept]")
	if left := storedPictures(p, ""); left != "named,fresh" {
		t.Errorf("what is left is %q", left)
	}
}
