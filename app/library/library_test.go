package library_test

import (
	"testing"
	"time"

	"hackdeck/app/apptest"
	"hackdeck/app/kit"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
)

const (
	porter     = "#/scenario/crack-night-porter"
	porterName = "The night porter"
)

func draftNamed(t *testing.T, name string) *apptest.Phone {
	return apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Fill("Name", name)
}

// cramped is storage that can be made to refuse writes.
type cramped struct {
	storage.Memory
	full bool
}

func (c *cramped) Set(key, value string) error {
	if c.full {
		return storage.ErrFull
	}
	return c.Memory.Set(key, value)
}

func TestEveryBundledScenarioIsShownAndEditedAsACopy(t *testing.T) {
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			p := apptest.Open(t, "#/scenario/"+sc.ID).Sees(sc.Target.Name).Sees(sc.Hackers[0].Name).Tap("Edit").Sees("your own copy")
			for _, part := range []string{"Hackers", "Target", "Goal", "Loot", "Table rules"} {
				p.Tap("Next: " + part).Lacks("has a problem")
			}
			p.Tap("Done").Sees(sc.Name + " (copy)").Lacks("cannot be played")
			p.Holds(format.KindScenario, sc.Name+" (copy)")
		}
	}
}

func TestADraftSavesAsTypedAndNamesItsProblem(t *testing.T) {
	p := draftNamed(t, "<b>Café</b> 🙂").Tap("Goal").Fill("In a few words", "").Sees("Fill this in.")
	p = p.Reload().Sees("Fill this in.").Lacks("<b>Café</b> 🙂</h1>")
	p.Tap("Done").Sees("cannot be played yet. Goal › In a few words")
	if _, disabled := apptest.Attr(p.Named("Play here")[0], "disabled"); !disabled {
		t.Error("a draft can be played")
	}
	p.Visit("#/library").Sees("<b>Café</b> 🙂").Sees("draft")
	p.Tap("<b>Café</b> 🙂").Tap("Mend it").Fill("In a few words", "get in").Tap("Done").Tap("Play here").Sees("The goal: get in")
}

func TestAGoalsWordsFollowItsObjectiveUntilTheyAreWritten(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Grapple").Tap("Goal")
	wantWords := func(want string) {
		t.Helper()
		if got := p.Value("In a few words"); got != want {
			t.Errorf("the goal reads %q, want %q", got, want)
		}
	}
	p.Fill("Objective", "1:copy:1")
	wantWords("Copy Logs from Robot")
	p = p.Reload().Tap("Goal").Fill("Objective", "1:disable")
	wantWords("Disable Robot")
	p.Fill("In a few words", "stop it").Fill("Objective", "1:override")
	wantWords("stop it")
}

func TestTheEditorUndoesARemoval(t *testing.T) {
	p := apptest.Open(t, porter).Tap("Edit").Tap("Loot").Tap("Remove this prize").Lacks("room 414")
	p.Clock = p.Clock.Add(time.Minute)
	p.Tap("Story").Fill("Name", "A").Fill("Name", "AB").Tap("Undo").Sees(porterName).Tap("Undo")
	p.Reload().Tap("Loot").Sees("The bookings for room 414")
}

func TestTwoEditorsKeepEachOthersWork(t *testing.T) {
	first := draftNamed(t, "Vault")
	second := first.Reload()
	first.Fill("Name", "Vault A")
	second.App.StorageChanged()
	second.Repaint().Sees("Vault A").Fill("Name", "Vault B")
	first.Fill("Briefing", "typed before the news came").Sees("goes on as a copy")
	first.Clock = first.Clock.Add(time.Minute)
	first.Fill("GM notes", "more")
	first.Holds(format.KindScenario, "Vault A (this tab)", "Vault B")
}

func TestAFullStoreOffersTheDraftAsAFile(t *testing.T) {
	storage := &cramped{Memory: storage.Memory{}}
	p := apptest.OpenWith(t, storage, porter).Tap("Edit")
	storage.full = true
	p.Fill("Name", "Rescued").Sees("Not saved").Tap("Download it")
	apptest.Open(t, "#/import").Upload("x", p.Downloads[0].Text).Sees("Rescued")
	storage.full = false
	p.Tap("Try again").Lacks("Not saved").Holds(format.KindScenario, "Rescued")
}

func TestSearchRenameDuplicateDeleteAndUndo(t *testing.T) {
	p := draftNamed(t, "Vault").Visit("#/library")
	p.Tap("More for Vault").Tap("Rename").Fill("Name", " ").Tap("Save").Sees("needs a name").Fill("Name", "Bank").Tap("Save")
	p.Tap("More for Bank").Tap("Duplicate")
	p.Holds(format.KindScenario, "Bank (copy)", "Bank")
	p.Tap("More for Bank").Tap("Delete").Tap("More for Bank (copy)").Tap("Delete")
	p.Holds(format.KindScenario)
	p.Tap("Undo").Tap("Restore Bank").Lacks("Just deleted")
	p.Holds(format.KindScenario, "Bank (copy)", "Bank")
	p.Fill("Search", "COPY crack").Sees("Scenarios · 1").Fill("Search", "grapple").Sees("None matches")
}

func TestAHackerGoesToTheLibraryAndIntoAnotherScenarioWithTheirMarks(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Hackers").Fill("Name", "Juno").Tap("Save to the library")
	p.Holds(format.KindHacker, "Juno")
	wound := run.FiledMark{Hacker: p.Stored(format.KindHacker)[0].ID, Mark: rule.Mark{Key: "wound", OnHacker: true, Text: "A burnt hand."}}
	if err := p.App.Env.Store.ChangeMarks(nil, []run.FiledMark{wound}); err != nil {
		t.Fatal(err)
	}
	p.Visit("#/library").Tap("Juno").Sees("A burnt hand.").Tap("Put into a scenario").Tap(porterName)
	p.Sees(porterName + " (copy)").Sees("Hacker: Juno").Sees("A burnt hand.")
	p.Tap("Forget").Lacks("A burnt hand.").Tap("Undo").Reload().Sees("A burnt hand.")
	p.Visit(porter).Sees("Hacker: Odile").Lacks("A burnt hand.")
	p.Tap("Edit").Tap("Hackers").Tap("Use a saved hacker").Tap("Juno").Reload().Tap("Done").Sees("Hacker: Juno")
}

func TestAQuickStartIsKeptOnce(t *testing.T) {
	p := apptest.Open(t, "#/quick/crack").Tap("Keep as a scenario").Sees("Play here").Tap("Play here")
	p.Tap("Share").Tap("Keep as a scenario").Sees("here already").Sees("Resume the run")
	if n := len(p.Stored(format.KindScenario)); n != 1 || !p.Persisted {
		t.Errorf("%d scenarios, persistence asked for: %v", n, p.Persisted)
	}
}

func TestTheLibraryRemindsAndExplains(t *testing.T) {
	p := draftNamed(t, "Vault").Visit("#/library").Lacks("Back up now").Lacks("seven days").Sees("1 KB of 5 MB")
	p.Clock = p.Clock.Add(6 * 24 * time.Hour)
	p.Visit("#/library").Sees("no backup of 1 item").Tap("Back up now").Lacks("Back up now")
	apptest.Open(t, "#/import").Upload("x", p.Downloads[0].Text).Sees("Imported 1 scenario.").Holds(format.KindScenario, "Vault")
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
