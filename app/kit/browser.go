package kit

import (
	"time"

	"hackdeck/engine/storage"
)

// Browser is all that the screens need from the world outside. Its methods are called on the app's one
// goroutine. Those that wait for the browser block that goroutine, never the page.
type Browser interface {
	Storage() storage.Storage
	Pictures() PictureStore
	Device() Device
	Now() time.Time

	// Address is the site's URL without a fragment, which is how every shared link starts.
	Address() string
	// Go moves to a fragment such as "#/library". The app hears of it through Open, before the next paint.
	Go(fragment string)
	// Replace is Go without a new step in the history.
	Replace(fragment string)

	// Fetch reads one of the site's own files, such as "rules/intrusion.html".
	Fetch(path string) (string, error)
	// Download hands the user a file. It fails if the file was certainly not saved, as when the user closes the share
	// sheet. Success is less certain: a browser does not say what became of a download.
	Download(name, mediaType, text string) error
	Copy(text string) error
	// Share opens the phone's share sheet.
	Share(title, link string)
	Print()
	// StripAccents turns "zoë" into "zoe". The browser has the Unicode tables for it, which would swell the page.
	StripAccents(text string) string

	// Evaluate is a rule.Evaluator. The script worker starts at its first call, or at WarmScripts.
	Evaluate(request string) (string, error)
	WarmScripts()

	KeepAwake(on bool)
	ToggleFullScreen()

	// OpenWindow opens a fragment in a window of its own, or brings forward the one that it opened before.
	OpenWindow(fragment string) error
	// Broadcast sends a message to the app's other windows in this browser, whose screens hear it as a Listener.
	Broadcast(message string)

	// Persist asks the browser not to evict the app's storage.
	Persist()
	// Update switches to the version that is waiting, and reloads.
	Update()

	// Simulate starts a bot.Job off the main thread, and calls hear on the app's goroutine with each bot.Report, or
	// with "" if the worker ends. Call stop when no more are wanted.
	Simulate(job string, hear func(report string)) (stop func())

	// After runs f on the app's goroutine once a wait is over, and repaints.
	After(wait time.Duration, f func())
}

// Device is what the browser can do and has done. The app is repainted when it changes.
type Device struct {
	IOS         bool
	Installed   bool // running from the home screen
	CanShare    bool
	Persistent  bool // storage will not be evicted
	Offline     bool // everything is cached
	UpdateReady bool
}
