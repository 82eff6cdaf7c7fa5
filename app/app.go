// Package app is Hackdeck's screens: state in, HTML out, taps back. It needs no browser to run.
package app

import (
	"strings"

	"hackdeck/app/boards"
	"hackdeck/app/hosting"
	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/relay"
	"hackdeck/app/shell"
	"hackdeck/app/table"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
)

// App is the whole application. All its methods must be called from one goroutine.
type App struct {
	// Env is what the screens share.
	Env *shell.Env

	screen   kit.Screen
	fragment string
	resumed  bool        // a live table has had its chance to go on
	holder   save.Holder // when the screen was opened
}

// New returns an app that shows nothing until Open is called.
func New(browser kit.Browser, net relay.Network) *App {
	store := save.NewStore(browser.Storage(), systems.All, browser.Now)
	store.Bundled = func(id string) *rule.Scenario { return content.Find(systems.All, id) }
	store.AllBundled = func() []*rule.Scenario { return content.All(systems.All) }
	store.Evaluate = browser.Evaluate
	direct := func(source table.Source) table.Source { return source }
	env := &kit.Env{Browser: browser, Boards: boards.All, TermLists: termLists}
	return &App{Env: &shell.Env{Env: env, Store: store, Net: net, Hosting: hosting.New(env, store, net, Version), Between: direct}}
}

// Open shows the screen that a URL fragment names.
func (a *App) Open(fragment string) {
	if a.Env.MayOpen(a.screen, fragment) {
		a.show(fragment)
	}
}

func (a *App) show(fragment string) {
	if leaver, ok := a.screen.(kit.Leaver); ok {
		leaver.Leave()
	}
	a.Env.Moving()
	a.screen, a.fragment, a.holder = guarded(a.Env, fragment), fragment, a.Env.Store.Holder()
	if !a.resumed && !forPlayers(a.Env, fragment) {
		a.resumed = true
		play.ResumeHosting(a.Env)
	}
}

// StorageChanged tells the app that another tab wrote to storage, or freed some.
func (a *App) StorageChanged() {
	a.Env.Store.Reconcile()
	a.Env.Hosting.StorageChanged()
	if a.Env.Store.Holder() != a.holder && !forPlayers(a.Env, a.fragment) {
		a.show(a.fragment) // the device has changed hands, in another tab
		return
	}
	a.refresh()
}

// Heard gives the app a message that another of its windows has broadcast.
func (a *App) Heard(message string) {
	if listener, ok := a.screen.(kit.Listener); ok {
		listener.Heard(message)
	}
}

func (a *App) refresh() {
	if watcher, ok := a.screen.(kit.Watcher); ok {
		watcher.StorageChanged()
	}
}

// Paint draws the current screen. Whatever has just happened may have made room, so it first saves what found none.
func (a *App) Paint() *kit.Frame {
	if a.Env.Store.SaveUnsaved() {
		a.refresh()
	}
	if names := a.Env.Store.TakeEvicted(); len(names) > 0 {
		a.Env.Warn("Storage was full. To save your work, Recently deleted no longer keeps “" + strings.Join(names, "”, “") + "”.")
	}
	return a.Env.Paint(a.screen)
}
