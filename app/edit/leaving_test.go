package edit_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
	"hackdeck/engine/sheet"
	"hackdeck/engine/storage"
)

const question = "Discard your changes?"

var tooLong = strings.Repeat("x", sheet.MaxText+1)

func TestEveryWayOutOfTheEditorAsksAboutARefusedValue(t *testing.T) {
	for way, leave := range map[string]func(*apptest.Phone){
		"Done":        func(p *apptest.Phone) { p.Tap("Done") },
		"the arrow":   func(p *apptest.Phone) { p.Tap("Back") },
		"the address": func(p *apptest.Phone) { p.Visit("#/library") },
	} {
		t.Run(way, func(t *testing.T) {
			p := draftNamed(t, "Vault").Tap("Goal").Fill("In a few words", tooLong).Tap("Loot")
			editor := p.Fragment
			leave(p)
			p.Sees(question).Sees("“In a few words” is not saved: it takes at most 200 characters.").Tap("Keep editing")
			if got := p.Tap("Goal").Value("In a few words"); got != tooLong || p.Fragment != editor {
				t.Errorf("at %s the field holds %q", p.Fragment, got)
			}
			leave(p)
			if p.Tap("Discard").Lacks(question).Fragment == editor {
				t.Error("Discard did not leave")
			}
		})
	}
}

func TestLeavingAsksWhileTheStoreIsFull(t *testing.T) {
	for _, kind := range []string{format.KindScenario, format.KindHacker} {
		local := &cramped{Memory: storage.Memory{}}
		p := apptest.OpenWith(t, local, "#/library").Tap("New " + kind).Tap("Crack")
		local.full = true
		p.Fill("Name", "Rescued").Tap("Back").Sees("Your latest changes are not saved").Tap("Keep editing")
		local.full = false
		p.Tap("Try again").Tap("Back").Lacks(question).Holds(kind, "Rescued")
	}
}

func TestAScriptThatIsTooLongHoldsItsSheetOpen(t *testing.T) {
	p := draftNamed(t, "Vault").Tap("Target").Tap("Add custom program").Tap("Edit and test")
	p.Fill("Script", strings.Repeat(" ", sheet.MaxScript+1)).Tap("Done").Sees("at most 32 KB").Sees(question)
	p.Tap("Discard").Tap("Done").Sees("Play here")
}

func TestAnotherTabsEditDoesNotWipeARefusedValue(t *testing.T) {
	p := draftNamed(t, "Vault").Fill("Name", tooLong)
	p.Reload().Fill("Briefing", "from the other tab")
	p.App.StorageChanged()
	if got := p.Repaint().Value("Name"); got != tooLong {
		t.Errorf("the field holds %q", got)
	}
}

func TestAnEditorSavesAsSoonAsAnotherTabMakesRoom(t *testing.T) {
	for _, kind := range []string{format.KindScenario, format.KindHacker} {
		local := &cramped{Memory: storage.Memory{}}
		p := apptest.OpenWith(t, local, "#/library").Tap("New " + kind).Tap("Crack")
		local.full = true
		p.Fill("Name", "Rescued").Sees("Not saved")
		local.full = false
		p.App.StorageChanged()
		p.Repaint().Lacks("Not saved").Holds(kind, "Rescued")
	}
}
