package turbo

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// resting is Ada in downtime with only Search 4 and Dossiers 10.
func resting(t *testing.T, edits ...func(*rule.Scenario)) table {
	tb := sit(t, append(edits, func(sc *rule.Scenario) { sheetOf(sc).Suites = []Owned{{"search", 4, 1}, {"dossiers", 10, 1}} })...)
	tb.Do("downtime")
	return tb
}

func TestPricesDouble(t *testing.T) {
	for i, price := range []string{"$500", "$1,000", "$2,000", "$4,000", "$8,000", "$16,000", "$32,000", "$64,000", "$128,000", "$256,000"} {
		want(t, "a price", Dollars(Price(i+1)), price)
	}
}

func TestDecay(t *testing.T) {
	tb := resting(t)
	tb.Do("month").Roll("decay", 4).Roll("decay", 10).Done()
	want(t, "Search after a 4", tb.suite("search").Rating, 4)
	tb.Do("month").Roll("decay", 5).Roll("decay", 10)
	want(t, "Search after a 5", tb.suite("search").Rating, 3)
	want(t, "Dossiers after a 10", tb.suite("dossiers").Rating, 10)
	resting(t, with(noDecay)).Do("month").Done()
}

func TestImproving(t *testing.T) {
	tb := resting(t)
	tb.Refuses("above 10", "improve@dossiers").Do("improve@search").Roll("program", 2).Roll("decay", 1).Done().Tells(rule.Hacker, "was 16, and had to beat 8")
	tb = tb.again(tb.Marks())
	want(t, "Search in the next run", tb.suite("search"), Suite{Rating: 5, Safe: 8, Running: 1, Sheet: 4})
	tb.Do("downtime")
	for range 8 {
		tb.Do("month").Roll("decay", 10).Done()
	}
	tb.Do("month").Roll("decay", 10).Roll("decay", 10).Tells(rule.Hacker, "Search decays to 4")
}

func TestBuyingAndCoding(t *testing.T) {
	tb := resting(t, with(noDecay))
	tb.Refuses("already at 4", "buy", "suite=search", "rank=4").Odds(4.0/6, "buy", "suite=eyesats", "rank=8").
		Do("buy", "suite=eyesats", "rank=8").Roll("program", 2).Tells(rule.Hacker, "never works").
		Do("code", "suite=eyesats", "rank=8").Roll("program", 3)
	want(t, "dollars", tb.ada().Spent, 64_000+32_000)
	want(t, "time", tb.View(rule.GM).Tally.Time, "3 months")

	elsewhere := scene(func(sc *rule.Scenario) { sc.Hackers, sc.Target.ID = tb.Scenario.Hackers, "another" })
	tb.Scenario = elsewhere
	want(t, "Eyesats at another target", tb.again(tb.Marks()).suite("eyesats").Rating, 8)
}

func TestDowntimeFollowsAGoal(t *testing.T) {
	tb := sit(t, with(noDecay))
	tb.Do("face@h2").Do("infiltrate").Roll("infiltrate", 6).Roll("host", 1).Tells(rule.Hacker, "Goal reached")
	if err := tb.Press(view.PlayOn); err != nil {
		t.Fatal(err)
	}
	tb.Do("downtime").Do("month").Tells(rule.Hacker, "Month 1 passes")
}

func TestAPoorerImprovementKeepsTheLongerSafety(t *testing.T) {
	tb := resting(t, with(noDecay))
	tb.Do("improve@search").Roll("program", 6).Do("improve@search").Roll("program", 1) // 20 against 8, then 15 against 10
	want(t, "months safe", tb.suite("search").Safe, 12)
}
