package grapple

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

func TestThereIsOneRange(t *testing.T) {
	tb := sit(t).Do("range", "yards=20").Do("access").Against("access", 9).Roll("access", 17)
	tb.Adjust("targets.0.yards=2").Do("access").Against("access", 15)
}

func TestANewPartNeverTakesARemovedOnesPlace(t *testing.T) {
	for list, objective := range map[string]string{
		"machines.0.files": "1:copy:1", "machines.0.weapons": "1:fire:1", "machines.0.sensors": "1:blind:2", "machines": "2:override",
	} {
		sc := sit(t).Scenario
		offered := func() bool { return sheet.Index(System.Objectives(sc), objective) >= 0 }
		before := offered()
		parts := sheet.Of(sc.Target.Stats).Find(list).Field()
		parts.Remove(len(parts.Fields) - 1)
		parts.Add()
		if err := sheet.Of(sc.Target.Stats).Err(); !before || offered() || err != nil {
			t.Errorf("%s: %s is offered before the edit: %t, and after: %t; %v", list, objective, before, offered(), err)
		}
	}
}

func removeTarget(t *testing.T, tb *ruletest.Transcript, place int) {
	t.Helper()
	edited := tb.Game().Clone()
	targets := sheet.Of(edited).Find("targets").Field()
	targets.Add()
	targets.Remove(place)
	if err := tb.Send(view.Adjusting(edited)); err != nil {
		t.Fatal(err)
	}
}

func TestRemovingATargetKeepsTheFacingAndTheTurnOrder(t *testing.T) {
	tb := sit(t).Do("face@2")
	if removeTarget(t, tb, 0); game(tb).latest().Target.ID != 2 {
		t.Errorf("the hacker faces %s, want Machine 2", game(tb).latest().Target.Name)
	}
	tb = holding(sit(t)).Do("wait")
	removeTarget(t, tb, 0)
	wantTurn(t, tb, 2, rule.Hacker)
}

func TestAdjustBringsWhatTheSameChangeWouldInPlay(t *testing.T) {
	for _, c := range []struct {
		claim   string
		changes []string
		holds   func(*State, *Target) bool
	}{
		{"no link, no hold", []string{"targets.0.grip.core=on", "hacker.noTool=on"}, func(_ *State, t *Target) bool { return !t.Grappled() }},
		{"no wireless, no hold", []string{"targets.0.grip.core=on", "targets.0.wired=on"}, func(_ *State, t *Target) bool { return !t.Grappled() }},
		{"a hold has a link", []string{"targets.0.wired=on", "targets.0.grip.core=on"}, func(_ *State, t *Target) bool { return t.Links[0].Direct }},
		{"a loud hold is noticed", []string{"targets.0.grip.access=on"}, func(s *State, _ *Target) bool { return s.Status().Noticed }},
		{"lost HP hurt", []string{"hacker.injury=1"}, func(s *State, _ *Target) bool { return s.Status().Hurt }},
		{"0 HP disables", []string{"targets.0.injury=10"}, func(_ *State, t *Target) bool { return t.Broken }},
		{"a repair restores HP", []string{"targets.0.injury=10", "targets.0.broken="}, func(_ *State, t *Target) bool { return t.Injury == 0 }},
		{"sensors return without control", []string{"targets.0.grip.control=on", "targets.0.grip.off-1=on", "targets.0.grip.control="},
			func(_ *State, t *Target) bool { return !t.Blind(1) }},
	} {
		if s := game(sit(t).Adjust(c.changes...)); !c.holds(s, s.latest().Target) {
			t.Errorf("%s: not so after %v", c.claim, c.changes)
		}
	}
}

func TestAdjustBringsTheHackerBack(t *testing.T) {
	sit(t).Adjust("hacker.injury=10").Refuses("ended", "access").Adjust("hacker.injury=9").Do("access").Asked("access")
}
