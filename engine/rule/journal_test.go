package rule_test

import (
	"testing"

	"hackdeck/engine/rule"
)

func TestTheNumberNeededIsAsSecretAsTheSumBehindIt(t *testing.T) {
	sum := rule.Sum{rule.Known(16, "Skill", ""), rule.Secret(rule.GMOnly, -4, "Complexity", "")}
	e := rule.Entry{For: rule.Everyone, Rolls: []rule.Rolled{{Name: "Scan", For: rule.Everyone, Result: 8, Sum: sum, Under: true, Spare: 3, Needs: 9}}}
	if seen := e.SeenBy(rule.Hacker, false).Rolls[0]; seen.Needs != 0 || seen.String() != "Scan: rolled 8." {
		t.Errorf("the hacker sees %q, and that it needed %d", seen, seen.Needs)
	}
}
