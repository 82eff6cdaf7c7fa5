package crack_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
)

func start(t *testing.T, query string) *apptest.Phone {
	return apptest.Open(t, "#/quick/crack?"+query).Tap("Start")
}

func TestChartAndTableGiveTheChancesOfAccess(t *testing.T) {
	// Half of all Cracks get in, and each passes the Trace nine times in ten: 0.45 + 0.45² + 0.45³ in three rolls.
	p := start(t, "intelligence=4&computers=3&security=1&firewall=2&updated=1")
	p.Sees("Crack 88%").Sees("74% untraced").Sees("Cannot progress")
	p.TapOn(p.Find("class=crack-outlook")).Sees("87.5%").Sees("74.4%")
}

func TestHackersBoardIsTheSameForAnyTarget(t *testing.T) {
	board := func(query string) string {
		page := start(t, query).Tap("GM view").Tap("I am the hacker").Sees("Firewall unknown").HTML()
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
