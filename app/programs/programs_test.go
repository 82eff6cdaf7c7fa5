package programs_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems"
)

func reports(t *testing.T, p *apptest.Phone, role string, words ...string) {
	t.Helper()
	got := apptest.Text(p.Tap("Test").Find("role=" + role))
	for _, want := range words {
		if !strings.Contains(got, want) {
			t.Fatalf("Test says %q, want %q in it", got, want)
		}
	}
	if n := len(p.All("role=status")) + len(p.All("role=alert")); n != 1 {
		t.Fatalf("the page has %d verdicts", n)
	}
}

func TestTheProgramEditorTestsEveryHook(t *testing.T) {
	p := apptest.Open(t, "#/programs/new")
	reports(t, p, "status", "+1 Co-processor")
	p.Fill("Script", `
		const beforeRoll = () => ({ label: "Lag", value: -2 });
		function afterAction(ctx) { ctx.say("Seen") }
		function onUse(ctx) { console.log("rating", ctx.program.rating); ctx.memory.n = 1 }`)
	if len(p.All("role=status")) > 0 {
		t.Error("the last script's verdict still stands")
	}
	reports(t, p, "status", "−2 Lag", "Co-processor: Seen", "console: rating 1", `remembers {"n":1}`)
	reports(t, p.Fill("Script", "function afterAction(ctx) {\n  console.log('so far')\n  ctx.boom()\n}"), "alert", "line 3", "3 | ctx.boom()", "so far")
	reports(t, p.Fill("Script", strings.Repeat(" ", 40_000)), "alert", "at most 32 KB")
	reports(t, p.Fill("Script", "").Fill("Name", ""), "status", "does nothing yet")
}

func TestANewProgramIsNotLost(t *testing.T) {
	p := apptest.Open(t, "#/programs/new").Fill("Script", "// mine").Reload().Sees("// mine")
	p.Tap("Templates").Tap("Tripwire").Lacks("// mine").Tap("Undo").Reload().Sees("// mine")
}

func TestLeavingWithAScriptThatIsTooLongAsksFirst(t *testing.T) {
	long := "//" + strings.Repeat("x", 40_000)
	p := apptest.Open(t, "#/programs/new").Fill("Script", long).Visit("#/").Sees("at most 32 KB").Tap("Keep editing")
	if !strings.Contains(apptest.Text(p.Field("Script")), long) {
		t.Error("the script has gone from its field")
	}
}

func TestAProgramIsTestedOnAndGivenToAnyHolder(t *testing.T) {
	for _, sys := range systems.All {
		sc := content.Scenarios(sys)[0]
		holders := trial.Holders(sys, sc)
		holder := holders[len(holders)-1].Label
		p := apptest.Open(t, "#/programs/new").Fill("Name", "Mine").Fill("Script", `function onUse(ctx) { ctx.say(ctx.program.side) }`)
		reports(t, p.Tap("Try it against").Tap(sc.Name).Tap(holder), "status", "Mine: defender")
		p.Tap("Values and rolls").Sees("self.").Sees(sys.Rolls[0].Label).Tap("Close")
		p.Tap("Put it on…").Tap(sc.Name).Tap(holder).Sees("now carries it")

		store := p.App.Env.Store
		file, err := store.OpenScenario(store.List(format.KindScenario)[0].ID)
		if err != nil || len(file.Target.Programs()) != 1 || file.Target.Programs()[0].Name != "Mine" {
			t.Errorf("%s: the copy does not hold the program: %v", sys.Name, err)
		}
	}
}

func TestAProgramIsGivenToASavedHackerAndEditedThere(t *testing.T) {
	p, sys := apptest.Open(t, "#/"), systems.All[0]
	file := p.App.Env.Store.NewHacker(&format.Profile{System: sys.ID, Character: rule.Character{Name: "Wren", Stats: sys.NewHacker()}})
	if err := file.Save(); err != nil {
		t.Fatal(err)
	}
	p.Visit("#/programs/new").Tap("Put it on…").Tap("Wren").Visit("#/hacker/" + file.ID).Tap("Edit and test")
	reports(t, p.Fill("Script", `const beforeRoll = () => 3`), "status", "+3 Co-processor")
	p.Reload().Tap("Edit and test").Sees("() => 3")
}

func TestAProgramIsEditedInsideAScenario(t *testing.T) {
	p, sys := apptest.Open(t, "#/"), systems.All.Find("crack")
	sc := content.Scenarios(sys)[0]
	p.Visit("#/scenario/" + sc.ID).Tap("Edit").Tap("Target").Tap("Add custom program").Tap("Edit and test")
	reports(t, p.Tap("Templates").Tap("Tar pit"), "status", `"depth":1`)
	p.Reload().Tap("Target").Sees("Tar pit")
}

func TestANewProgramStartsFromATemplate(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Tap("Hackers").Tap("Add custom program")
	reports(t, p.Tap("Start from a template").Tap("Co-processor"), "status", "+1 Co-processor")
	p.Tap("Done").Sees("Co-processor").Lacks("Start from a template")
}
