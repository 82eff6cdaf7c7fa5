package simulate_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/systems"
)

func TestAGeneratedScenarioSimulatesAsPromisedForAWoundedHacker(t *testing.T) {
	p := apptest.Open(t, "#/generate/turbo")
	hacker := content.Scenarios(systems.All.Find("turbo"))[0].Hackers[0]
	burnt := run.FiledMark{Hacker: hacker.ID, Mark: rule.Mark{OnHacker: true, Key: "processor", Value: 2, Text: "Burnt.", For: rule.Everyone}}
	if _, err := p.App.Env.Store.Record("", burnt); err != nil {
		t.Fatal(err)
	}
	estimate := func() string { return apptest.Text(p.Find("data-estimate")) }
	p.Tap("hard").Tap("Generate")
	promised := estimate()
	if p.Tap("Keep it").Sees("Processor is down 2").Tap("Simulate"); estimate() != promised {
		t.Errorf("Generate said\n%s\nand Simulate says\n%s", promised, estimate())
	}
}

func TestAScenarioIsTunedToTheWholeCrew(t *testing.T) {
	p := apptest.Open(t, "#/generate/intrusion").Fill("Bram", "on").Tap("hard").Tap("Generate")
	p.Sees("reach the goal: hard").Lacks("nearest").Tap("Keep it").Sees("Wren").Sees("Bram")
}
