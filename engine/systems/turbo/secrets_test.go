package turbo

import (
	"testing"

	"hackdeck/engine/rule"
)

func TestWaitingForATrojansSuiteTellsNothing(t *testing.T) {
	tb := sit(t)
	tb.Adjust("hosts.0.force=9").Do("run").Roll("run", 1).Roll("host", 6)
	before := tb.Text(rule.Hacker)
	tb.Pick("countermeasure", "trojan").Asked("victim")
	want(t, "the hacker’s journal while the suite is picked", tb.Text(rule.Hacker), before)
}

func TestAnImprovisedHostDoesNotCountHiddenOnes(t *testing.T) {
	alone := sit(t, func(sc *rule.Scenario) {
		targetOf(sc).Hosts, sc.Goal.Objectives = targetOf(sc).Hosts[:1], []string{anyFull}
	})
	hidden := sit(t, func(sc *rule.Scenario) {
		targetOf(sc).Hosts[1].After, sc.Goal.Objectives = "h1", []string{anyFull}
	})
	alone.Do("host")
	hidden.Do("host")
	want(t, "the view with a hidden host", hidden.view(), alone.view())
}

func TestATeammatesIdentityDoesNotShowADecoy(t *testing.T) {
	view := func(countermeasure string) string {
		tb := sit(t, withBo, func(sc *rule.Scenario) { targetOf(sc).Hosts[1].After = "h1" })
		tb.Adjust("hackers.1.identity=operator")
		tb.suffer(countermeasure).Do("take").Tells(rule.Hacker, "leads on to Annex")
		return tb.view()
	}
	want(t, "the view with a Decoy", view("decoy"), view("warning"))
}
