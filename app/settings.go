package app

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/library"
	"hackdeck/app/shell"
	"hackdeck/app/tutorial"
	"hackdeck/engine/sheet"
)

// themeKey is where the theme is stored. web/src/theme.ts reads it there, before the app has started.
const themeKey = "theme"

var themes = []sheet.Option{{ID: "dark", Label: "Dark"}, {ID: "light", Label: "Light"}, {ID: "device", Label: "As the device"}}

// settings is how the app looks and sounds on this device, and how safe its library is.
type settings struct {
	env     *shell.Env
	keeping kit.Screen
}

func newSettings(env *shell.Env) *settings { return &settings{env, library.Keeping(env)} }

// StorageChanged implements kit.Watcher.
func (s *settings) StorageChanged() { s.keeping = library.Keeping(s.env) }

// View implements kit.Screen.
func (s *settings) View() g.Node {
	offline := s.env.Browser.Device().Offline
	return kit.MainPage("#/settings", kit.Top("", "Settings", "For this device", g.If(offline, kit.Tag(kit.Good, "Works offline", kit.IconTick))),
		kit.Card("Theme", s.themes()),
		kit.Card("", s.env.SoundSwitch()),
		s.keeping.View(),
		kit.Div("listing",
			kit.LinkTile("Import", "A backup, a scenario, or a character from GCS", "#/import"),
			startHere(s.env),
			kit.LinkTile("About", "Version "+Version+", credits and licences", "#/about"),
		),
	)
}

func (s *settings) themes() g.Node {
	storage := s.env.Browser.Storage()
	chosen, _ := storage.Get(themeKey)
	return h.Div(h.Class("segments"), h.Role("group"), h.Aria("label", "Theme"), g.Map(themes, func(theme sheet.Option) g.Node {
		return kit.Tap("tab", func() { s.env.Failed(storage.Set(themeKey, theme.ID)) }, kit.Pressed(theme.ID == cmp.Or(chosen, themes[0].ID)), g.Text(theme.Label))
	}))
}

func startHere(env *shell.Env) g.Node {
	return kit.Tap("tile", func() { tutorial.Start(env) }, kit.Once(), described("Start here", "Learn the app by pulling one job"), kit.IconNext)
}
