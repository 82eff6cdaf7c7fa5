package scenario_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
)

// edited is a new scenario of a system, changed in the store, on its page.
func edited(t *testing.T, system string, change func(*save.ScenarioFile)) *apptest.Phone {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap(system).Tap("Done")
	file, err := p.App.Env.Store.OpenScenario(p.Stored(format.KindScenario)[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	change(file)
	if err := file.Save(); err != nil {
		t.Fatal(err)
	}
	return p.Reload()
}

// wantFolded checks that some words are on the page only under "For the GM’s eyes", and that it is shut.
func wantFolded(t *testing.T, p *apptest.Phone, words string) {
	t.Helper()
	inside := strings.Count(apptest.Text(p.Find("class=stack secrets")), words)
	if all := strings.Count(p.Text(), words); inside == 0 || all != inside {
		t.Errorf("%q is on the page %d times, and in the fold %d times", words, all, inside)
	}
	if open, _ := apptest.Attr(p.Find("class=fold reveal"), "aria-expanded"); open != "false" {
		t.Error("the fold is open")
	}
}

func TestSecretMarksAreFoldedOnTheScenariosPageAndTheHackers(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Tap("Hackers").Fill("Name", "Juno").Tap("Save to the library")
	hacker := p.Stored(format.KindHacker)[0].ID
	_, err := p.App.Env.Store.Record("",
		run.FiledMark{Hacker: hacker, Mark: rule.Mark{Key: "tracer", Value: 1, General: true, OnHacker: true, Text: "A Tracer follows."}},
		run.FiledMark{Hacker: hacker, Mark: rule.Mark{Key: "wound", Value: 1, General: true, OnHacker: true, Text: "A burnt hand.", For: rule.Hackers}},
	)
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"#/scenario/" + p.Stored(format.KindScenario)[0].ID, "#/hacker/" + hacker} {
		wantFolded(t, p.Visit(page).Sees("A burnt hand."), "A Tracer follows.")
		if strings.Contains(apptest.Text(p.Find("class=stack secrets")), "A burnt hand.") {
			t.Errorf("%s folds away what the hacker knows", page)
		}
	}
}

func TestTheTargetsProgramsAreFolded(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Tap("Target")
	p.Tap("Add custom program").Tap("Edit and test").Fill("Name", "Tar pit").Tap("Done").Tap("Done")
	wantFolded(t, p, "Tar pit")
}

func TestADraftNamesNoIDAndIsNotOfferedToTheHacker(t *testing.T) {
	p := edited(t, "Datanet", func(f *save.ScenarioFile) { f.Goal.Objectives = []string{"reach:gone"} })
	p.Sees("Something no longer in the target › Objective: Choose one from the list.").Lacks("reach:gone")
	p.Lacks("Send to the hacker").Tap("Share").Lacks("Send to the hacker").Tap("Close")
	if text := p.Tap("Fix it").Sees("Choose one from the list.").Text(); strings.Contains(text, "reach:gone") {
		t.Errorf("the editor shows an ID: %s", text)
	}
}

func TestANameCannotReverseTheAppsWords(t *testing.T) {
	p := edited(t, "Crack", func(f *save.ScenarioFile) { f.Hackers[0].Name, f.Goal.Text = "Ju\u202eno", "get\u202e in" })
	p.Sees("Hacker: Juno").Lacks("\u202e").Tap("Play here").Sees("The goal: get in")
	if strings.Contains(p.Text(), "\u202e") {
		t.Errorf("the table holds an override: %q", p.Text())
	}
}
