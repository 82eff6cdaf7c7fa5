package table_test

import (
	"testing"

	"hackdeck/app/apptest"
)

func scanning(t *testing.T, values string) *apptest.Phone {
	return apptest.Open(t, "#/quick/intrusion?complexity=4&encryption=0&drill=0&"+values).Tap("Start").
		Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Tap("Done")
}

// Skill 16 against Complexity 4 is 12, and a scan must be made by 3.
func TestTheButtonThePadTheJournalAndTheSheetNameOneNumber(t *testing.T) {
	const needs = "9 or less (skill 12)"
	p := scanning(t, "guardian=0&skill=16").Sees("Needs " + needs).Lacks("may react")
	p.TapOn(p.Find("class=odds")).Sees("Effective skill 12").Sees("make it by 3").Sees("at most 9").Tap("Close")
	p.Act("scan").Sees("Needs " + needs).Answer(8).Sees("rolled 8, needed " + needs + ".")
	p.Act("scan").Answer(11).Sees("rolled 11, needed " + needs + ", only a bare success.")
	lines := p.All("class=why")
	p.TapOn(lines[len(lines)-1]).Sees("Effective skill 12").Sees("at most 9")
}

// 3d6 show 9 or less in 81 of 216 throws.
func TestAButtonSaysWhenOtherRollsMoveItsChance(t *testing.T) {
	p := scanning(t, "guardian=4&skill=16").Sees("(skill 12), and the target may react")
	p.TapOn(p.Find("class=odds")).Sees("The first roll alone would make it 37.5%")
}
