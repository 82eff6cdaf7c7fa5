package library

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
)

// nearlyFull is the share of the space past which the library warns.
const nearlyFull = 0.85

// safety is how safe the library is: from a full store, a lost device, and a browser that tidies up.
type safety struct {
	env *shell.Env
	save.Exposure
	used, items int
}

// backUp hands the user everything as one file.
func backUp(env *shell.Env) bool {
	backup, err := env.Store.Backup()
	if env.Failed(err) {
		return false
	}
	share.JSON(env, "hackdeck "+env.Browser.Now().Format("2006-01-02"), format.KindBackup, backup)
	env.Store.NoteBackup()
	env.Tell("Keep the file somewhere other than this device. Import restores it.")
	return true
}

func (s *safety) backUp() {
	if backUp(s.env) {
		s.Exposure = s.env.Store.Exposure(nil)
	}
}

func (s *safety) filled() float64 { return float64(s.used) / storage.Capacity }

// warnings go above the shelves, and only when something needs doing.
func (s *safety) warnings() g.Node {
	return g.Group{
		g.If(s.env.Store.Blocked, kit.Alert(kit.Sentence(storage.ErrBlocked.Error())+" Back up before you close this page.")),
		g.If(s.filled() > nearlyFull, kit.Alert("The space is nearly used up. Back up, then delete some old runs.")),
		g.If(s.Due, kit.Div("callout", h.P(g.Text(s.atRisk())), kit.Button("Back up now", s.backUp))),
		IOSWarning(s.env),
	}
}

func (s *safety) atRisk() string {
	switch {
	case s.BackedUp == 0:
		return "You have no backup of " + rule.Count(s.items, "item", "items") + "."
	case s.Changed == 0:
		return "Nothing has changed since your backup " + stored.Ago(s.env, s.BackedUp) + "."
	}
	return rule.Count(s.Changed, "item has", "items have") + " changed since your backup " + stored.Ago(s.env, s.BackedUp) + "."
}

func (s *safety) card() g.Node {
	persistent := s.env.Browser.Device().Persistent
	promise := "The browser may clear this site’s data if the device runs short of space."
	if persistent {
		promise = "The browser has agreed to keep this site’s data."
	}
	return kit.Div("card keeping",
		kit.Eyebrow("Keeping it safe"),
		kit.Line("Space used", fmt.Sprintf("%d KB of 5 MB", (s.used+1023)>>10)),
		kit.Bar(s.filled()),
		g.If(!s.Due && s.items > 0, kit.Note(s.atRisk())),
		kit.Note(promise),
		kit.Row(
			kit.Button("Back up everything", s.backUp),
			g.If(!persistent, kit.Button("Ask the browser to keep it", func() {
				s.env.Browser.Persist()
				s.env.Tell("Asked. Browsers tend to agree once the app is installed or bookmarked.")
			})),
		),
	)
}

// IOSWarning is shown in Safari, to whoever has something to lose. Elsewhere it is nothing.
func IOSWarning(env *shell.Env) g.Node {
	device := env.Browser.Device()
	return g.If(device.IOS && !device.Installed, kit.Div("callout",
		h.P(g.Text("Safari deletes a site’s data after seven days without a visit. Install Hackdeck to keep yours.")),
		kit.Button("How to install", func() { explainIOS(env) })))
}

func explainIOS(env *shell.Env) {
	step := func(text string) g.Node { return h.Li(g.Text(text)) }
	env.Show("Install Hackdeck", func() g.Node {
		return kit.Div("reference",
			h.P(g.Text("An app on the Home Screen is spared the seven-day deletion. It has storage of its own, and starts empty.")),
			h.Ol(
				step("Back up here, and save the file."),
				step("Tap Safari’s Share button, then Add to Home Screen."),
				step("Open Hackdeck from the Home Screen, and import the file."),
			),
			h.P(g.Text("Links will still open in Safari. To get one into the app, copy it and paste it under Import.")),
			kit.Primary("Back up now", func() { backUp(env) }),
		)
	})
}
