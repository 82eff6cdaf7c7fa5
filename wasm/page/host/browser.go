//go:build js

package host

import (
	"errors"
	"syscall/js"
	"time"

	"hackdeck/app/kit"
	"hackdeck/engine/storage"
)

var _ kit.Browser = (*Browser)(nil)

// Build is the fingerprint of the site's files.
func (b *Browser) Build() string { return b.glue.Get("build").String() }

// Storage is the page's local storage.
func (b *Browser) Storage() storage.Storage { return localStorage{b.glue.Get("storage")} }

// Device is what the browser can do and has done.
func (b *Browser) Device() kit.Device { return b.device }

func (b *Browser) readDevice() {
	d := b.ask("describe")
	b.device = kit.Device{
		IOS:         d.Get("ios").Bool(),
		Installed:   d.Get("installed").Bool(),
		CanShare:    d.Get("canShare").Bool(),
		Persistent:  d.Get("persistent").Bool(),
		Offline:     d.Get("offline").Bool(),
		UpdateReady: d.Get("updateReady").Bool(),
	}
}

// Now is the time on the device's clock.
func (b *Browser) Now() time.Time { return time.Now() }

// Address is the site's URL without a fragment.
func (b *Browser) Address() string { return b.ask("address").String() }

// Go moves to a fragment.
func (b *Browser) Go(fragment string) { b.move("go", fragment) }

// Replace moves to a fragment without a new step in the history.
func (b *Browser) Replace(fragment string) { b.move("replace", fragment) }

func (b *Browser) move(how, fragment string) {
	b.glue.Get("route").Call(how, fragment)
	b.moved = true
}

// Fetch reads one of the site's files.
func (b *Browser) Fetch(path string) (string, error) {
	text, err := Await(b.ask("read", path))
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

// Download hands the user a file.
func (b *Browser) Download(name, mediaType, text string) error {
	if _, err := Await(b.ask("download", name, mediaType, text)); err != nil {
		return errors.New("the file was not saved")
	}
	return nil
}

// Copy puts text on the clipboard.
func (b *Browser) Copy(text string) error {
	if _, err := Await(b.ask("copy", text)); err != nil {
		return errors.New("this browser does not let Hackdeck use the clipboard")
	}
	return nil
}

// Share opens the phone's share sheet.
func (b *Browser) Share(title, link string) { b.ask("share", title, link) }

// Print prints the screen as the next paint leaves it.
func (b *Browser) Print() { b.ask("print") }

// StripAccents takes the accents off letters.
func (b *Browser) StripAccents(text string) string { return b.ask("stripAccents", text).String() }

// KeepAwake stops the screen from dimming, or lets it.
func (b *Browser) KeepAwake(on bool) { b.ask("keepAwake", on) }

// Persist asks the browser not to evict the app's storage.
func (b *Browser) Persist() { b.ask("persist") }

// Update switches to the version that is waiting, and reloads.
func (b *Browser) Update() { b.glue.Call("update") }

// ask calls a function of web/src/device.ts.
func (b *Browser) ask(function string, args ...any) js.Value {
	return b.glue.Get("device").Call(function, args...)
}
