package lockpick_test

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
)

func TestATieGetsNowhereAndALossIsHeard(t *testing.T) {
	ruletest.Sit(t, lockpick.System, ruletest.Quick(t, lockpick.System, "skill=3", "quality=2")).
		Odds(21.0/36, "pick").
		Do("pick").Roll("pick", 2).Roll("hold", 3).Done().
		Do("pick").Roll("pick", 1).Roll("hold", 3).Pick("watch", "jam").
		Do("pick").Against("pick", 2)
}

func TestConformance(t *testing.T) {
	ruletest.Suite{
		System:   lockpick.System,
		Actions:  []string{"pick"},
		Outcomes: []rule.Outcome{lockpick.Set, lockpick.Stuck, lockpick.Heard},
	}.Run(t)
}
