package crack_test

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
)

func TestAHackersButtonHasThePoolThatIsAskedFor(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9, Updated: true}, "pool").As(rule.Hacker)
	offered := tb.Forecast("exploit").Rolls[0].Dice.Count
	if asked := tb.Do("exploit").Asked("exploit").Roll.Dice.Count; offered != 7-5 || asked != 7-5 {
		t.Errorf("the button says %d dice and the roll takes %d, want 2", offered, asked)
	}
}

func TestBeingLoggedIsBeingNoticed(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9, Trace: true}).Do("exploit").Type("exploit", 0).Type("trace", 0)
	if !tb.Game().Status().Noticed || tb.Game().SeenBy(rule.Hacker).Status().Noticed {
		t.Error("the GM alone knows that an Exploit was logged")
	}
	if !tb.Do("crack").Type("crack", 0).Game().SeenBy(rule.Hacker).Status().Noticed {
		t.Error("the hacker knows that a Crack is obvious")
	}
}

func TestAdjustingTheTotalPlantsARootkit(t *testing.T) {
	tb := sit(t, crack.Target{Security: 3, Encryption: 1})
	tb.Adjust("hacker.successes=6").Stands("rootkit", rule.Pending).Adjust("hacker.successes=7").Stands("rootkit", rule.Met)
}

func TestAdjustBringsBackAHackerWhoLeft(t *testing.T) {
	tb := sit(t, crack.Target{Security: 2, Trace: true}, "trace-once").Do("crack").Type("crack", 0).Do("disconnect").Type("trace", 1)
	tb.Adjust("hacker.gone=").Do("crack").Type("crack", 6).Asked("trace")
}

func TestARemovedRootkitDoesNotBringTheOneTraceForward(t *testing.T) {
	tb := sit(t, crack.Target{Security: 9, Trace: true}, "trace-once").Adjust("target.rootkit=removed")
	tb.Do("exploit").Type("exploit", 1).Done()
}

func TestTheCoronersICEDoesNotWarnTheHacker(t *testing.T) {
	heard := func(successes int) *ruletest.Transcript {
		return ruletest.Sit(t, crack.System, content.Scenarios(crack.System)[1]).Do("crack").Type("crack", 0).Type("trace", successes)
	}
	logged := heard(0)
	if err := logged.Answer(4); err != nil {
		t.Fatal(err)
	}
	logged.Tells(rule.GM, "strike for 6 damage")
	if a, b := logged.Text(rule.Hacker), heard(1).Text(rule.Hacker); a != b {
		t.Errorf("logged:\n%s\nunlogged:\n%s", a, b)
	}
}
