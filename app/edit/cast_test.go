package edit_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
	"hackdeck/engine/systems"
)

func withMara(t *testing.T) (p *apptest.Phone, id string) {
	p = draftNamed(t, "Vault").Tap("Hackers").Type("Name", "Mara").Lacks("new hacker").Tap("Save to the library")
	return p.Holds(format.KindHacker, "Mara"), p.Stored(format.KindHacker)[0].ID
}

func TestTypingOverAHackerKeepsThem(t *testing.T) {
	p, mara := withMara(t)
	p.Type("Name", "Bob").Sees("Mara stays in your library").Tap("Save to the library").Lacks("No, rename")
	p.Holds(format.KindHacker, "Bob", "Mara").Tap("Done").Sees("Hacker: Bob")
	p.Visit("#/hacker/" + mara).Sees("Mara").Lacks("Bob")
}

func TestARenamedHackerKeepsTheirID(t *testing.T) {
	p, mara := withMara(t)
	p.Type("Name", "Mara Voss").Tap("No, rename Mara").Lacks("new hacker").Holds(format.KindHacker, "Mara Voss")
	p.Visit("#/hacker/" + mara).Sees("Mara Voss").Sees("also apply in “Vault”")
}

func TestANameTypedBackOrUndoneLeavesNoNewHacker(t *testing.T) {
	p, _ := withMara(t)
	p.Fill("Name", "Mar").Fill("Name", "Mara").Lacks("new hacker").Holds(format.KindHacker, "Mara")
	p.Fill("Name", "Bob").Sees("new hacker")
	p.Tap("Story").Tap("Hackers").Lacks("new hacker").Holds(format.KindHacker, "Bob", "Mara")

	p, _ = withMara(t)
	p.Fill("Name", "Bob").Tap("Undo").Holds(format.KindHacker, "Mara").Tap("Done").Sees("Hacker: Mara")
}

func TestATargetIsEditedAloneAndPickedForAScenario(t *testing.T) {
	for _, sys := range systems.All {
		p := apptest.Open(t, "#/library").Tap("New target").Tap(sys.Name).Sees("New target").Holds(format.KindTarget, "New target")
		id := p.Stored(format.KindTarget)[0].ID
		p.Visit("#/library").Tap("New scenario").Tap(sys.Name).Tap("Target").Tap("Use a saved target").Tap("New target")
		p.Tap("Done").Sees("Target: New target").Find("href=#/target/" + id)
		if sys.ID != "crack" {
			continue
		}
		page := p.Fragment
		p.Visit("#/target/"+id+"/edit").Sees("also apply in “New scenario”").Fill("Name", "Pomona").Tap("Undo").Sees("New target")
		p.Fill("Name", "Corvid").Visit(page).Sees("Target: Corvid")
	}
}

func TestAGURPSHackerHasASheetForEachSystem(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New hacker").Tap("Intrusion").Fill("Name", "Mara").Fill("Computer Hacking", "19")
	if skill := p.Tap("Grapple sheet").Value("Computer Hacking"); skill != "19" {
		t.Errorf("her skill in Grapple is %s, want 19", skill)
	}
	if skill := p.Fill("Computer Hacking", "21").Reload().Value("Computer Hacking"); skill != "21" {
		t.Errorf("her skill in Intrusion is %s, want 21", skill)
	}
	p.Visit("#/scenario/grapple-loader").Tap("Change the hacker").Sees("Intrusion and Grapple")
	p.Holds(format.KindHacker, "Mara")
}

func TestAStandInIsListedOnlyOnceItIsSomebody(t *testing.T) {
	p, _ := withMara(t)
	p.Holds(format.KindTarget).Tap("Target").Fill("Name", "Corvid").Holds(format.KindTarget, "Corvid")
	p.Visit("#/library").Tap("New scenario").Tap("Crack").Tap("Hackers").Tap("Use a saved hacker").Tap("Mara").Tap("In place of Hacker")
	p.Tap("Target").Tap("Use a saved target").Tap("Corvid").Holds(format.KindHacker, "Mara").Holds(format.KindTarget, "Corvid")
	p.Tap("Undo").Tap("Undo").Reload().Tap("Done").Lacks("Mara").Sees("Play here")
}
