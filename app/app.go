// Package app is Hackdeck's screens: state in, HTML out, taps back. It needs no browser to run.
package app

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
)

// App is the whole application. All its methods must be called from one goroutine.
type App struct{ browser kit.Browser }

// New returns an app that shows nothing until Open is called.
func New(browser kit.Browser) *App { return &App{browser: browser} }

// Open shows the screen that a URL fragment names.
func (a *App) Open(fragment string) {}

// StorageChanged tells the app that another tab wrote to storage.
func (a *App) StorageChanged() {}

// Paint draws the current screen.
func (a *App) Paint() *kit.Frame { return kit.Paint(h.Main(h.H1(g.Text("Hackdeck")))) }
