package library

import (
	"slices"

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
	used    int
	items   []save.Item
	unsaved bool // some run has steps that found no room
}

func safetyOf(env *shell.Env, all []save.Item) safety {
	return safety{env, env.Store.Exposure(all), env.Store.Used(), all, slices.ContainsFunc(all, func(it save.Item) bool { return it.Unsaved })}
}

// Keeping is the library's card on space and backups, for another screen. It reads the store, so keep it between paints.
func Keeping(env *shell.Env) kit.Screen {
	var all []save.Item
	for _, kind := range []string{format.KindScenario, format.KindTarget, format.KindHacker, format.KindProgram, format.KindRun} {
		all = append(all, env.Store.List(kind)...)
	}
	s := safetyOf(env, all)
	return kit.ViewFunc(s.card)
}

// backUp hands the user everything as one file.
func backUp(env *shell.Env) bool {
	contents := env.Store.Contents()
	backup, err := env.Store.Backup()
	if env.Failed(err) || !share.JSON(env, "hackdeck "+env.Browser.Now().Format("2006-01-02"), format.KindBackup, backup) {
		return false
	}
	env.Store.NoteBackup(contents)
	env.Tell("Check that the file was saved, and keep it somewhere other than this device. Import restores it.")
	return true
}

func (s *safety) backUp() {
	if backUp(s.env) {
		s.Exposure = s.env.Store.Exposure(s.items)
	}
}

func (s *safety) filled() float64 { return float64(s.used) / storage.Capacity }

// warnings go above the shelves, and only when something needs doing.
func (s *safety) warnings() g.Node {
	return g.Group{
		g.If(s.env.Store.Blocked, kit.Alert(kit.Sentence(storage.ErrBlocked.Error())+" Back up before you close this page.")),
		CutOffWarning(s.env),
		UnsavedWarning(s.env, s.unsaved),
		g.If(s.filled() > nearlyFull, kit.Alert("The space is nearly used up. Back up, then delete some old runs.")),
		g.If(s.Due, kit.Div("callout", h.P(g.Text(s.atRisk())), kit.Button("Back up now", s.backUp))),
		IOSWarning(s.env),
	}
}

func (s *safety) atRisk() string {
	switch {
	case s.BackedUp == 0:
		return "Nothing here has been backed up yet."
	case s.Covered:
		// Most browsers never say whether a download was saved.
		return "Your last backup was made " + stored.Ago(s.env, s.BackedUp) + ". If you have that file, it holds everything here."
	case s.Changed == 0:
		return "Your last backup was made " + stored.Ago(s.env, s.BackedUp) + ", and may lack some of what is here."
	}
	return rule.Count(s.Changed, "item is", "items are") + " new or changed since your backup " + stored.Ago(s.env, s.BackedUp) + "."
}

func (s *safety) card() g.Node {
	persistent := s.env.Browser.Device().Persistent
	promise := "The browser may clear this site’s data if the device runs short of space."
	if persistent {
		promise = "The browser has agreed to keep this site’s data."
	}
	return kit.Div("card keeping",
		kit.Eyebrow("Keeping it safe"),
		kit.Line("Space used", stored.Kilobytes(s.used)+" of 5 MB"),
		kit.Bar(s.filled()),
		g.If(!s.Due && len(s.items) > 0, kit.Note(s.atRisk())),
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

// UnsavedWarning says what to do if any run has steps that found no room. Otherwise it is nothing.
func UnsavedWarning(env *shell.Env, unsaved bool) g.Node {
	return g.If(unsaved, kit.Alert("Storage is full, so some play is not saved and will be lost if this page closes. Delete something in the library to make room, or back up.",
		kit.Button("Back up with the unsaved play", func() { backUp(env) })))
}

// CutOffWarning says so if the page was closed in the middle of a restore. Otherwise it is nothing.
func CutOffWarning(env *shell.Env) g.Node {
	return g.If(env.Store.RestoreCutOff(), kit.Alert("A restore was cut off, so some of the backup may be missing. Import the same file again to finish. You will get no duplicates.",
		kit.Row(h.A(h.Class("button"), h.Href("#/import"), g.Text("Finish the restore")), kit.Button("Leave it", env.Store.DismissCutOff))))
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
			h.P(g.Text("Safari does not delete the data of an app on the Home Screen. That app has its own storage, and starts empty.")),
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
