package programs_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems"
)

func saveHacker(t *testing.T, p *apptest.Phone, name string) (link string) {
	sys := systems.All[0]
	file := p.App.Env.Store.NewHacker(&format.Profile{System: sys.ID, Character: rule.Character{Name: name, Stats: sys.NewHacker()}})
	if err := file.Save(); err != nil {
		t.Fatal(err)
	}
	return "#/hacker/" + file.ID
}

func TestProgramsStandOnAShelfInTheLibrary(t *testing.T) {
	p := apptest.Open(t, "#/programs/new").Holds(format.KindProgram).Fill("Name", "Moth").Fill("What it does", "Eats wool")
	p.Visit("#/programs/new").Fill("Name", "Wasp").Visit("#/library")
	p.Fill("Search", "wool").Sees("Moth").Lacks("Wasp").Fill("Search", "")
	p.Tap("More for Wasp").Tap("Rename").Fill("Name", "Hornet").Tap("Save")
	p.Tap("More for Hornet").Tap("Duplicate").Sees("Hornet (copy)")
	p.Tap("More for Moth").Tap("Export")
	apptest.Open(t, "#/import").Upload("moth.json", p.Downloads[0].Text).Sees("Imported 1 program").Tap("Moth").Sees("ctx.program.rating")
	if p.Visit("#/library").Tap("More for Moth").Tap("Delete"); len(p.Stored(format.KindProgram)) != 2 {
		t.Error("it is still on the shelf")
	}
	if p.Tap("Undo"); len(p.Stored(format.KindProgram)) != 3 {
		t.Error("it is not back")
	}
	p.Tap("New program").Sees("Script")
}

func TestEveryHolderSeesAnEditAndCarriesAProgramOnce(t *testing.T) {
	p := apptest.Open(t, "#/")
	wren, mara := saveHacker(t, p, "Wren"), saveHacker(t, p, "Mara")
	p.Visit("#/programs/new").Fill("Name", "Moth").Tap("Put it on…").Tap("Wren").Sees("Carried by Wren")
	p.Tap("Put it on…").Tap("Wren").Sees("carries that program already")
	p.Visit(mara).Tap("Add custom program").Tap("Take one from the library").Tap("Moth")
	p.Tap("Edit and test").Sees("Carried by").Fill("Script", "// from Mara’s page").Tap("Done")
	p.Tap("Add custom program").Tap("Take one from the library").Tap("Moth").Sees("carries that program already")
	p.Visit(wren).Tap("Edit and test").Sees("// from Mara’s page").Holds(format.KindProgram, "Moth")
}

func TestEditingAProgramInAScenarioMakesNoVariantOfItsHolder(t *testing.T) {
	sc := content.Scenarios(systems.All.Find("crack"))[0]
	p := apptest.Open(t, "#/scenario/"+sc.ID).Tap("Edit").Tap("Target").Tap("Add custom program").Tap("Start from a template").Tap("Tar pit")
	targets := len(p.Stored(format.KindTarget))
	p.Fill("Name", "Tar").Fill("Rating", "3").Fill("Name", "Pitch").Tap("Done").Holds(format.KindProgram, "Pitch")
	if got := len(p.Stored(format.KindTarget)); got != targets {
		t.Errorf("%d targets have become %d", targets, got)
	}
	p.Reload().Tap("Target").Sees("Pitch").Sees("Rating 3")
}

func TestTwoTabsKeepEachOthersEdits(t *testing.T) {
	first := apptest.Open(t, "#/programs/new").Fill("Name", "First")
	second := first.NewTab(first.Fragment)
	first.Fill("Script", "// from the first")
	second.Fill("Name", "Second").Sees("// from the first") // before it has heard of the change
	first.App.StorageChanged()
	first.Fill("Script", "// one").Holds(format.KindProgram, "Second")
	second.Fill("Script", "// two").Sees("is saved as a copy").Reload().Sees("// two")
	first.Reload().Sees("// one")
}

func TestAFormWritesTheScriptAndComesBackUntilThatIsEdited(t *testing.T) {
	p := apptest.Open(t, "#/programs/new").Tap("No code").Tap("+2 to rolls, three uses").Fill("Bonus or penalty", "4")
	reports(t, p, "status", "+4 Lucky break")
	reports(t, p.Fill("Uses", "500"), "alert", "Uses")
	p.Fill("Uses", "2").Fill("It acts", "use").Fill("A line in the journal", `<b>"); boom("</b>`)
	reports(t, p, "status", `Lucky break: <b>"); boom("</b>`, "Uses left: 1")
	if p = p.Reload(); p.Value("Bonus or penalty") != "4" {
		t.Error("the form has not come back")
	}
	script := strings.TrimPrefix(p.Tap("Open the script").Sees("function onUse").Value("Script"), "\n")
	p.Tap("Back to the form").Tap("Open the script").Fill("Script", "// mine\n"+script).Lacks("Back to the form").Reload().Sees("// mine")
}

func TestAFormWithOneSystemsRollsIsNotPutOnAnother(t *testing.T) {
	sc := content.Scenarios(systems.All.Find("crack"))[0]
	p := apptest.Open(t, "#/programs/new").Tap("No code").Tap("+2 to rolls, three uses").Fill(systems.All[0].Rolls[0].Label, "on")
	p.Tap("Put it on…").Tap(sc.Name).Tap(sc.Hackers[0].Name).Sees("rolls that Crack does not have")
}
