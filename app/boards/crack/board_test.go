package crack_test

import (
	"math"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/boards/crack"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	rules "hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

func start(t *testing.T, query string) *apptest.Phone {
	return apptest.Open(t, "#/quick/crack?"+query).Tap("Start")
}

func TestChartAndTableGiveTheChancesOfAccess(t *testing.T) {
	// Half of all Cracks get in, and each passes the Trace nine times in ten: 0.45 + 0.45² + 0.45³ in three rolls.
	p := start(t, "intelligence=4&computers=3&security=1&firewall=2&updated=1")
	p.Sees("Crack 88%").Sees("74% untraced").Sees("Can’t get through")
	p.TapOn(p.Find("class=crack-outlook")).Sees("87.5%").Sees("74.4%")
}

func TestTheChancesCountStandingModifiers(t *testing.T) {
	// At d10 + 7 a third success takes a 6. At +2 it takes a 4, so three Cracks all miss 0.3³ of the time.
	tb := ruletest.Sit(t, rules.System, ruletest.Quick(t, rules.System, "security=1", "firewall=2"))
	for _, m := range []view.Modifier{{Label: "Coffee", Value: 2}, {Label: "Luck", Value: 5, Lasts: view.OneRoll}} {
		if err := tb.AddModifier(m); err != nil {
			t.Fatal(err)
		}
	}
	if got := crack.Outlooks(tb.View(rule.GM))[0].Within[2]; math.Abs(got-0.973) > 1e-9 {
		t.Errorf("the chance within three rolls is %v", got)
	}
}

func TestOnlyTheGMSeesTheHuntAfterALog(t *testing.T) {
	tb := ruletest.Sit(t, rules.System, ruletest.Quick(t, rules.System, "security=9"))
	level := func(seat rule.Seat) int { return crack.Board.Threat(tb.View(seat)).Level }
	if tb.Do("exploit").Roll("exploit", 9).Roll("trace", 9); level(rule.GM) != 0 || level(rule.Hacker) != 0 {
		t.Error("an Exploit is not quiet")
	}
	if tb.Do("crack").Roll("crack", 5).Roll("trace", 1); level(rule.GM) != 2 || level(rule.Hacker) != 1 {
		t.Errorf("the GM sees %d, and the hacker %d", level(rule.GM), level(rule.Hacker))
	}
}

func TestDisconnectingIsUnderMoreAndAsksFirst(t *testing.T) {
	p := start(t, "").Lacks(`data-action="disconnect"`).Tap("More").Act("disconnect").Sees("This ends the run").Lacks("disconnects")
	p.Tap("Go ahead").Sees("Hacker disconnects")
}

func TestHackersBoardIsTheSameForAnyTarget(t *testing.T) {
	board := func(query string) string {
		page := start(t, query).Tap("GM view").Tap("I am the hacker").Sees("Firewall Unknown").HTML()
		return page[strings.Index(page, `class="crack"`):]
	}
	if a, b := board("security=0&firewall=0"), board("security=99&firewall=50&updated=1"); a != b {
		t.Errorf("the pages differ:\n%s\n%s", a, b)
	}
}

func TestExtremeNumbersCanBeDrawn(t *testing.T) {
	for query, standing := range map[string]string{
		"intelligence=0&computers=0&security=0&firewall=0":     "Security 0 of 1",
		"intelligence=50&computers=50&security=99&firewall=50": "Security 0 of 99",
	} {
		page := start(t, query).Sees(standing).HTML()
		for _, flaw := range []string{"NaN", "Inf\"", `width="-`, `height="-`} {
			if strings.Contains(page, flaw) {
				t.Errorf("%s draws %s", query, flaw)
			}
		}
	}
}
