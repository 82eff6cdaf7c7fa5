package library_test

import (
	"testing"
	"time"

	"hackdeck/app/apptest"
	"hackdeck/app/kit"
	"hackdeck/engine/format"
)

func draftNamed(t *testing.T, name string) *apptest.Phone {
	return apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Fill("Name", name)
}

func TestSearchRenameDuplicateDeleteAndUndo(t *testing.T) {
	p := draftNamed(t, "Vault").Visit("#/library")
	p.Tap("More for Vault").Tap("Rename").Fill("Name", " ").Tap("Save").Sees("needs a name").Fill("Name", "Bank").Tap("Save")
	p.Tap("More for Bank").Tap("Duplicate")
	p.Holds(format.KindScenario, "Bank (copy)", "Bank")
	p.Tap("More for Bank").Tap("Delete").Tap("More for Bank (copy)").Tap("Delete")
	p.Holds(format.KindScenario)
	p.Tap("Undo").Tap("Restore Bank").Lacks("Recently deleted")
	p.Holds(format.KindScenario, "Bank (copy)", "Bank")
	p.Fill("Search", "COPY crack").Sees("Scenarios · 1").Fill("Search", "grapple").Sees("Nothing here matches")
}

func TestAQuickStartIsKeptOnce(t *testing.T) {
	p := apptest.Open(t, "#/quick/crack").Tap("Keep as a scenario").Sees("Play here").Tap("Play here")
	p.Tap("Share").Tap("Keep as a scenario").Sees("You already had it").Sees("Resume the run")
	if n := len(p.Stored(format.KindScenario)); n != 1 || !p.Persisted {
		t.Errorf("%d scenarios, persistence asked for: %v", n, p.Persisted)
	}
}

func TestTheLibraryRemindsAndExplains(t *testing.T) {
	p := draftNamed(t, "Vault").Visit("#/library").Lacks("Back up now").Lacks("seven days").Sees("1 KB of 5 MB")
	p.Clock = p.Clock.Add(6 * 24 * time.Hour)
	p.Visit("#/library").Sees("Nothing here has been backed up").Tap("Back up now").Lacks("Back up now")
	apptest.Open(t, "#/import").Upload("x", p.Downloads[0].Text).Sees("Imported 1 scenario").Holds(format.KindScenario, "Vault")
	p.Has = kit.Device{IOS: true}
	p.Repaint().Sees("seven days").Tap("How to install").Sees("Add to Home Screen")
}

func TestADamagedItemIsNamedAndExported(t *testing.T) {
	p := draftNamed(t, "Vault")
	key := "scenario/" + p.Stored(format.KindScenario)[0].ID
	text, _ := p.Storage().Get(key)
	_ = p.Storage().Set(key, text[:len(text)-9])
	p = p.Reload().Sees("cannot be opened").Visit("#/library").Tap("Vault").Sees("damaged").Tap("Export it")
	apptest.Open(t, "#/import").Upload("x", p.Downloads[0].Text).Tap("Vault").Sees("damaged")
}

func TestARunSaysWhoPlayedItAgainstWhat(t *testing.T) {
	p := apptest.Open(t, "#/scenario/intrusion-night-ferry")
	target := p.App.Env.Store.Bundled("intrusion-night-ferry").Target.Name
	p.Tap("Play here")
	for _, page := range []string{"#/", "#/library"} {
		p.Visit(page).Sees("Resume · Wren vs " + target + " · Intrusion · 0 actions · just now")
	}
}

func TestATargetIsExportedAndImportedAgain(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Target").Fill("Name", "Corvid").Visit("#/library").Tap("More for Corvid").Tap("Export without the history")
	other := apptest.Open(t, "#/import").Upload("x", p.Downloads[0].Text).Sees("Imported 1 scenario, 1 hacker, 1 target.")
	other.Holds(format.KindTarget, "Corvid").Holds(format.KindScenario, "Vault")
}
