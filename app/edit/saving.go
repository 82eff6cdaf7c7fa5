package edit

import (
	"errors"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/format"
	"hackdeck/engine/storage"
)

// forked tells the user that their work was saved under a new ID, and gives the screen that address.
func forked(env *shell.Env, fragment string) {
	env.Warn("This was also changed in another tab, so your version is saved as a copy.")
	env.Readdress(fragment)
}

// saveState is the words under an editor's title.
func saveState(env *shell.Env, err error, form *kit.Form) string {
	switch {
	case err != nil || env.Store.Blocked:
		return "not saved"
	case !form.Valid():
		return "saved, except the field in red"
	}
	return "saved as you type"
}

// unsavedAlert warns that an editor's work is only on screen, and offers it as a file.
func unsavedAlert(env *shell.Env, err error, retry, download func()) g.Node {
	switch {
	case errors.Is(err, format.ErrLargeScenario):
		return kit.Alert("Not saved: " + err.Error() + ". Shorten it to save it.")
	case env.Store.Blocked:
		return kit.Alert("Not saved: "+storage.ErrBlocked.Error()+". Closing this page loses your work.", kit.Button("Download it", download))
	case err != nil:
		return kit.Alert("Not saved: "+err.Error()+". Leaving this page loses your latest changes.",
			kit.Button("Download it", download), kit.Button("Try again", retry))
	}
	return nil
}
