package grapple

import (
	"testing"

	"hackdeck/engine/rule"
)

func TestATargetsProgramReadsLikeATurnWithoutAStruggle(t *testing.T) {
	told := func(action string) string {
		tb := sitWith(t, func(sc *rule.Scenario) {
			sc.Target.Stats.(*Opposition).Machines[0].Programs = []rule.Program{{Name: "Ward", Script: "function onUse() {}"}}
		})
		return holding(tb).Do("wait").Do(action).Text(rule.Hacker)
	}
	if used, passed := told("use@machine1-0"), told("pass"); used != passed {
		t.Errorf("the hacker reads\n%s\nand not\n%s", used, passed)
	}
}
