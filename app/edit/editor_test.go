package edit_test

import (
	"strings"
	"testing"
	"time"

	"hackdeck/app/apptest"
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
			p.Tap("Done").Sees("Bundled scenario").Holds(format.KindScenario)
			p.Tap("Edit").Fill("GM notes", "first").Tap("Done").Sees(sc.Name + " (copy)").Lacks("cannot be played")
			p.Visit("#/scenario/"+sc.ID).Tap("Edit").Sees("as you left it").Sees("first").Fill("GM notes", "second")
			p.Holds(format.KindScenario, sc.Name+" (copy)")
		}
	}
}

func TestADraftSavesAsTypedAndNamesItsProblem(t *testing.T) {
	p := draftNamed(t, "<b>Café</b> 🙂").Tap("Hackers").Fill("Name", "").Sees("Fill this in.")
	p = p.Reload().Sees("Fill this in.").Lacks("<b>Café</b> 🙂</h1>")
	p.Tap("Done").Sees("cannot be played yet. Hackers › Unnamed hacker › Name")
	if _, disabled := apptest.Attr(p.Named("Play here")[0], "disabled"); !disabled {
		t.Error("a draft can be played")
	}
	p.Visit("#/library").Sees("<b>Café</b> 🙂").Sees("draft")
	p.Tap("<b>Café</b> 🙂").Tap("Fix it").Fill("Name", "Juno").Tap("Done").Tap("Play here").Sees("The goal: Get in")
}

func TestTheEditorUndoesARemoval(t *testing.T) {
	p := apptest.Open(t, porter).Tap("Edit").Tap("Loot").Tap("Remove this prize").Lacks("room 414")
	p.Tap("Story").Fill("Name", "A").Fill("Name", "AB").Tap("Undo").Sees(porterName).Tap("Undo")
	p.Reload().Tap("Loot").Sees("The bookings for room 414")
}

func TestTwoEditorsKeepEachOthersWork(t *testing.T) {
	first := draftNamed(t, "Vault")
	second := first.Reload()
	first.Fill("Name", "Vault A")
	second.App.StorageChanged()
	second.Repaint().Sees("Vault A").Fill("Name", "Vault B")
	first.Fill("Briefing", "typed before the news came").Sees("is saved as a copy")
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

func TestAHackerGoesToTheLibraryAndIntoAnotherScenarioWithTheirMarks(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Hackers").Fill("Name", "Juno").Tap("Save to the library")
	p.Holds(format.KindHacker, "Juno")
	wound := run.FiledMark{Hacker: p.Stored(format.KindHacker)[0].ID, Mark: rule.Mark{Key: "wound", Value: 1, General: true, OnHacker: true, Text: "A burnt hand."}}
	if _, err := p.App.Env.Store.Record("", wound); err != nil {
		t.Fatal(err)
	}
	p.Visit("#/library").Tap("Juno").Sees("A burnt hand.").Tap("Put into a scenario").Tap(porterName).Tap("In place of Odile")
	p.Sees(porterName + " (copy)").Sees("Hacker: Juno").Sees("A burnt hand.")
	p.Tap("Forget").Lacks("A burnt hand.").Tap("Undo").Reload().Sees("A burnt hand.")
	p.Visit(porter).Sees("Hacker: Odile").Lacks("A burnt hand.")
	p.Tap("Edit").Tap("Hackers").Tap("Use a saved hacker").Tap("Juno").Reload().Tap("Done").Sees("Hacker: Juno")
}

func TestEachAdditionIsAStepToUndoHoweverQuick(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Loot").Tap("Add prize").Tap("Add prize").Tap("Add prize")
	for want := 2; want >= 0; want-- {
		if got := len(p.Tap("Undo").Named("New prize")); got != want {
			t.Fatalf("there are %d prizes, want %d", got, want)
		}
	}
	p.Sees("Vault")
}

func TestARefusedNumberLeavesNoStepToUndo(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Goal").Type("Limit of rounds", "1000")
	p.Tap("Undo").Sees("New scenario").Tap("Done").Lacks("within")
}

func TestAPrizeAddedAndRemovedLeavesTheScenarioAsItsLinkHasIt(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Done").Tap("Share")
	link := strings.TrimPrefix(p.Value("Link"), p.Address())
	p.Tap("Close").Tap("Edit").Tap("Loot").Tap("Add prize").Tap("Remove this prize")
	p.Tap("Table rules").Fill("Firewall counts once", "on").Fill("Firewall counts once", "")
	p.Visit(link).Sees("You have this scenario already")
}

func TestChangingABundledScenariosHackerReusesTheCopy(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New hacker").Tap("Crack").Fill("Name", "Juno")
	p.Visit(porter).Tap("Change the hacker").Tap("Juno").Tap("In place of Odile").Sees("Hacker: Juno")
	p.Visit(porter).Tap("Change the hacker").Tap("Juno").Sees("Hacker: Juno")
	p.Holds(format.KindScenario, porterName+" (copy)")
}

func TestABundledRunIsKeptOnce(t *testing.T) {
	p := apptest.Open(t, "#/")
	for range 2 {
		p.Visit(porter).Tap("Play here").Tap("Share").Tap("Keep as a scenario").Holds(format.KindScenario, porterName+" (copy)")
	}
}
