package turbo

import (
	"slices"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

// first is the first Main action in a seat's view, as Do names it.
func (tb table) first(seat rule.Seat) string {
	actions := tb.View(seat).Actions
	a := actions[slices.IndexFunc(actions, func(a rule.Action) bool { return a.Placement == rule.Main })]
	if a.Warning != "" {
		tb.t.Errorf("%s leads to the goal, yet asks first", a.Label)
	}
	if a.On != "" {
		return a.ID + "@" + a.On
	}
	return a.ID
}

// follow checks that an action comes first for the hacker and the GM alike, and takes it.
func (tb table) follow(action string) *ruletest.Transcript {
	tb.t.Helper()
	want(tb.t, "the hacker's first action", tb.first(rule.Hacker), action)
	want(tb.t, "the GM's first action", tb.first(rule.GM), action)
	return tb.Do(action)
}

func TestTheFirstActionLeadsThroughTheGlasshouse(t *testing.T) {
	tb := table{ruletest.Sit(t, System, unscripted()[2]), t}
	tb.follow("connect").Roll("connect", 6).Roll("domain", 1)
	tb.follow("run").Roll("run", 6).Roll("host", 1)
	tb.follow("face@doors")
	tb.follow("infiltrate").Roll("infiltrate", 6).Roll("host", 1).Stands("doors/operator", rule.Met)
	tb.follow("face@towers")
	tb.follow("crack").Roll("crack", 6).Roll("host", 3)
	tb.Do("withdraw") // Magpie, who is quicker
	tb.follow("crack").Roll("crack", 6).Roll("host", 3).Pick("salvage", "whole").Stands("towers/crash", rule.Met)
}

func TestTheGuideStaysWithTheHostThatThePlayerPicks(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { sc.Goal.Objectives = []string{"h1/full", "h2/crash"} })
	want(t, "at the Vault", tb.first(rule.Hacker), "run")
	tb.Do("face@h2")
	want(t, "at the Annex", tb.first(rule.Hacker), "crack")
}

func TestAnIdentityThatIsEnoughIsUsed(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { sc.Goal.Objectives = []string{"h1/full"} })
	tb.Do("infiltrate").Roll("infiltrate", 3).Roll("host", 2) // 17 against 14
	tb.follow("take").Stands("h1/full", rule.Met)
}

func TestAnEmergencyComesBeforeTheGoal(t *testing.T) {
	tb := sit(t)
	tb.suffer("spawn")
	tb.follow("purge")
}

func TestWhatGivesUpTheLinkOrAnIdentityAsksFirst(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { sc.Goal.Objectives = []string{"h1/all"} })
	tb.Do("infiltrate").Roll("infiltrate", 3).Roll("host", 2)
	for _, action := range []string{"disconnect", "downtime", "face@h2"} {
		if a, _ := tb.Action(action); a.Warning == "" || a.Placement == rule.Main {
			t.Errorf("%s does not ask first, or is under the thumb", action)
		}
	}
}
