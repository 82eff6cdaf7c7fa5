package run_test

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

func TestAModifierStandsUntilItIsRemoved(t *testing.T) {
	tb := sit(t, "skill=3", "quality=2", "pins=3")
	ok(t, tb.AddModifier(view.Modifier{Label: "Under fire", Value: -2, For: rule.Everyone}))
	tb.Tells(rule.Hacker, "Under fire: −2 to").Odds(10.0/36, "pick") // a d6 must beat another by 2
	for range 2 {
		tb.Do("pick").Against("pick", 1).Roll("pick", 3).Against("hold", 2).Roll("hold", 2)
	}
	ok(t, tb.Send(view.Input{Kind: view.RemoveModifier}))
	tb.Odds(21.0/36, "pick")
}

func TestAModifierForOneRollWaitsForItsOwnersRoll(t *testing.T) {
	tb := sit(t, "skill=3", "quality=2", "pins=3")
	ok(t, tb.AddModifier(view.Modifier{Label: "Rust", Value: 3, On: rule.Defender, Lasts: view.OneRoll}))
	tb.Do("pick").Against("pick", 3).Roll("pick", 3).Against("hold", 5).Roll("hold", 1)
	tb.Do("pick").Roll("pick", 3).Against("hold", 2)
}

func TestASecretModifierIsNotInThePlayersView(t *testing.T) {
	tb := sit(t, "skill=3")
	before := asJSON(tb.View(rule.Hacker))
	ok(t, tb.AddModifier(view.Modifier{Label: "Sabotage", Value: -1}))
	ok(t, tb.Send(view.Input{Kind: view.Note, Text: "Sabotage, by the porter."}))
	if after := asJSON(tb.View(rule.Hacker)); after != before {
		t.Errorf("the hacker's view went from %s to %s", before, after)
	}
	tb.Do("pick").Against("pick", 2)
	if shown := asJSON(tb.View(rule.Hacker)); strings.Contains(shown, "Sabotage") {
		t.Errorf("the hacker is shown %s", shown)
	}
}

func TestWhatTheGMDoesInMidActionLeavesEarlierDiceAlone(t *testing.T) {
	tb := sit(t, "skill=3", "quality=2", "pins=3")
	ok(t, tb.AddModifier(view.Modifier{Label: "Good light", Value: 1, For: rule.Everyone}))
	tb.Do("pick").Roll("pick", 2) // 6 in all
	ok(t, tb.AddModifier(view.Modifier{Label: "Under fire", Value: -2, For: rule.Everyone}))
	ok(t, tb.Send(view.Input{Kind: view.Tell, Text: "Shots, 100% real."}))
	refused(t, tb.Run, rule.GM, view.Input{Kind: view.RemoveModifier}, "dice have been rolled with it")
	tb.Tells(rule.Hacker, "Shots, 100% real.").Roll("hold", 3).Tells(rule.GM, "sets a pin") // against 5
	if n := strings.Count(tb.Text(rule.Hacker), "Shots"); n != 1 {
		t.Errorf("the line is in the journal %d times", n)
	}
	tb.Do("pick").Against("pick", 2)
}

func TestAModifierOnAHackersNextRollIsNobodyElses(t *testing.T) {
	tb := sit(t, "skill=3")
	setAllies(t, tb, bram)
	ok(t, tb.AddModifier(view.Modifier{Label: "Good light", Value: 2, On: rule.Hacker, Roll: rule.FirstRoll, For: rule.Everyone}))
	tb.Do(helpOfTheFirstAlly).Against(skill.RollID, 12).Roll(skill.RollID, 10)
	tb.Do("pick").Against("pick", 3+2+1)
}
