package apptest

import (
	"errors"
	"fmt"
	"time"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"

	"hackdeck/app/kit"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/script"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
)

// Browser is a kit.Browser that records what is asked of it.
type Browser struct {
	Fragment  string
	Has       kit.Device
	Clock     time.Time
	Files     map[string]string // what Fetch finds
	Downloads []Download
	Album     Pictures
	Copied    string
	Awake     bool
	NoEngine  bool // the script engine cannot be downloaded

	PlainHTTP       bool // so there is no WebCrypto
	CancelDownloads bool // as a user does who closes the share sheet

	Broadcasts []string
	Opened     string // the fragment of the last window that it opened

	Persisted, FullScreen bool

	sandbox script.Sandbox
	storage storage.Storage
	windows *windows
	timers  []func()
	moved   bool
	later   chan func()
}

// Download is a file that the app handed to the user.
type Download struct{ Name, Text string }

func newBrowser(storage storage.Storage) *Browser {
	return &Browser{
		storage: storage, later: make(chan func(), 1024), Files: map[string]string{}, Album: Pictures{},
		Clock: time.Date(2030, time.March, 1, 20, 0, 0, 0, time.UTC),
	}
}

// Storage implements kit.Browser.
func (b *Browser) Storage() storage.Storage { return b.storage }

// Device implements kit.Browser.
func (b *Browser) Device() kit.Device { return b.Has }

// Now implements kit.Browser. Each call is a millisecond later.
func (b *Browser) Now() time.Time {
	b.Clock = b.Clock.Add(time.Millisecond)
	return b.Clock
}

// StripAccents implements kit.Browser.
func (b *Browser) StripAccents(text string) string {
	return runes.Remove(runes.In(unicode.Mn)).String(norm.NFD.String(text))
}

// Address implements kit.Browser.
func (b *Browser) Address() string { return "https://example.org/hackdeck/" }

// Go implements kit.Browser.
func (b *Browser) Go(fragment string) { b.Fragment, b.moved = fragment, true }

// Replace implements kit.Browser.
func (b *Browser) Replace(fragment string) { b.Go(fragment) }

// Fetch implements kit.Browser.
func (b *Browser) Fetch(path string) (string, error) {
	if text, ok := b.Files[path]; ok {
		return text, nil
	}
	return "", fmt.Errorf("%s is not on the site", path)
}

// Download implements kit.Browser.
func (b *Browser) Download(name, _, text string) error {
	if b.CancelDownloads {
		return errors.New("the file was not saved")
	}
	b.Downloads = append(b.Downloads, Download{name, text})
	return nil
}

// Copy implements kit.Browser.
func (b *Browser) Copy(text string) error {
	b.Copied = text
	return nil
}

// Share implements kit.Browser.
func (b *Browser) Share(_, _ string) {}

// Print implements kit.Browser.
func (b *Browser) Print() {}

// Evaluate implements kit.Browser.
func (b *Browser) Evaluate(request string) (string, error) {
	if b.NoEngine {
		return "", rule.ErrNoEngine
	}
	return b.sandbox.Evaluate(request)
}

// WarmScripts implements kit.Browser.
func (b *Browser) WarmScripts() {}

// KeepAwake implements kit.Browser.
func (b *Browser) KeepAwake(on bool) { b.Awake = on }

// Persist implements kit.Browser.
func (b *Browser) Persist() { b.Persisted = true }

// Update implements kit.Browser.
func (b *Browser) Update() {}

// Simulate implements kit.Browser. The job is done at once, and its reports wait for the next repaint.
func (b *Browser) Simulate(job string, hear func(string)) (stop func()) {
	send := func(report string) { b.Later(func() { hear(report) }) }
	bot.Workshop{Systems: systems.All, Evaluate: b.Evaluate, Send: send}.Do(job)
	return func() {}
}

// Later runs f at the next repaint.
func (b *Browser) Later(f func()) { b.later <- f }
