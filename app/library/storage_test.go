package library_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
	"hackdeck/engine/storage"
)

// limited is storage with a quota, once one is set.
type limited struct {
	storage.Memory
	quota int
}

func (l *limited) Set(key, value string) error {
	after := storage.Memory{key: value}.Used() + l.Used()
	if old, exists := l.Memory[key]; exists {
		after -= storage.Memory{key: old}.Used()
	}
	if l.quota > 0 && after > l.quota {
		return storage.ErrFull
	}
	return l.Memory.Set(key, value)
}

// withUnsavedPlay is a full store with a long scenario called Vault, at the table of a run with two unsaved actions.
func withUnsavedPlay(t *testing.T) (*apptest.Phone, *limited) {
	local := &limited{Memory: storage.Memory{}}
	p := apptest.OpenWith(t, local, "#/library").Tap("New scenario").Tap("Crack").Fill("Name", "Vault").Fill("Briefing", strings.Repeat("Get in. ", 2000))
	p.Visit("#/quick/crack?intelligence=1&computers=0&firewall=4").Tap("Start").Act("crack")
	local.quota = local.Used()
	return p.Act("crack").Act("crack"), local
}

func TestUnsavedPlayIsMarkedUntilDeletingMakesRoom(t *testing.T) {
	p, _ := withUnsavedPlay(t)
	p.Visit("#/").Sees("3 actions").Sees("just now not saved").Reload().Sees("1 action")
	p.Visit("#/library").Sees("just now not saved").Tap("More for Vault").Tap("Delete").Lacks("not saved")
	p.Reload().Sees("3 actions").Sees("Recently deleted")
}

func TestUnsavedPlayIsSavedWhenAnotherTabMakesRoom(t *testing.T) {
	p, _ := withUnsavedPlay(t)
	other := p.Sees("Not saved").Reload().Visit("#/library").Tap("More for Vault").Tap("Delete")
	p.App.StorageChanged()
	p.Repaint().Lacks("Not saved")
	other.Reload().Sees("3 actions")
}

func TestABackupThatDoesNotFitLetsTheUserPick(t *testing.T) {
	p, local := withUnsavedPlay(t)
	backup := p.Visit("#/").Tap("Back up with the unsaved play").Downloads[0].Text
	run := p.Stored(format.KindRun)[0].Name
	p = apptest.OpenWith(t, &limited{storage.Memory{}, local.quota}, "#/import").Upload("backup", backup)
	p.Sees("too large for the space left").Sees("1 of 2 items picked").Holds(format.KindScenario)
	p.Fill(run, "on").Tap("Import these").Sees("still too much").Holds(format.KindScenario)
	p.Fill("Vault", "").Tap("Import these").Sees("Imported 1 run").Sees("1 item in it was not imported")
	p.Visit("#/").Sees("3 actions")
}

func TestARestoreThatWasCutOffSaysSo(t *testing.T) {
	p := apptest.OpenWith(t, storage.Memory{"restoring": ""}, "#/").Sees("A restore was cut off")
	p.Visit("#/library").Sees("A restore was cut off").Tap("Leave it").Reload().Lacks("cut off")
}

func TestRecentlyDeletedOutlastsARestartUntilItIsEmptied(t *testing.T) {
	p := draftNamed(t, "Vault").Visit("#/library").Tap("More for Vault").Tap("Delete").Holds(format.KindScenario)
	p = p.Visit("#/").Reload().Visit("#/library").Sees("Recently deleted").Tap("Restore Vault").Holds(format.KindScenario, "Vault")
	p.Tap("More for Vault").Tap("Delete").Tap("Delete Vault for good").Tap("Cancel").Sees("Recently deleted")
	p.Tap("Delete all for good").Tap("Delete for good").Reload().Lacks("Vault")
}

func TestACancelledDownloadIsNoBackup(t *testing.T) {
	p := draftNamed(t, "Vault").Visit("#/library")
	p.CancelDownloads = true
	p.Tap("Back up everything").Reload().Sees("Nothing here has been backed up")
	p.CancelDownloads = false
	p.Tap("Back up everything").Reload().Sees("If you have that file, it holds everything here")
}

func TestSearchIgnoresCaseAndAccents(t *testing.T) {
	p := draftNamed(t, "Zoë’s Кладовая in Łódź").Fill("Briefing", "Go quietly").Visit("#/library")
	for _, search := range []string{"zoe", "ZOË", "zoe\u0308", "zoe's", "lodz", "кладов", "crack QUIETLY"} {
		p.Fill("Search", search).Sees("Scenarios · 1")
	}
	p.Fill("Search", "zoe vault").Sees("Scenarios · 0")
}
