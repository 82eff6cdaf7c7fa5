package turbo

import (
	"strconv"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

func TestProcessorCapsASuite(t *testing.T) {
	sit(t).Adjust("hackers.0.processor=6").Do("crack").Against("crack", 7+6)
}

func TestSuccessesAreTheDifferenceOfTheTotals(t *testing.T) {
	tb := sit(t)
	tb.Do("run").Against("run", 14).Roll("run", 4).Against("host", 12).Roll("host", 3).Done().Tells(rule.Hacker, "a full answer")
	want(t, "the roll", totals(tb.Transcript), "18 against 15, giving up 3 successes")
	want(t, "a full answer", tb.game().Progress("h1/full") == rule.Met, true)
	want(t, "everything", tb.game().Progress("h1/all") == rule.Met, false)
}

func TestLevels(t *testing.T) {
	for successes, level := range []Level{Nothing, Scrap, Scrap, Full, Full, Everything, Everything, Everything} {
		want(t, strconv.Itoa(successes), levelOf(successes), level)
	}
}

func TestQuickStartOddsMatchACountOfTheDice(t *testing.T) {
	ruletest.Sit(t, System, ruletest.Quick(t, System, "skill=7", "suite=8", "processor=7", "security=7", "barriers=5")).Odds(13.0/18, "run")
	for _, v := range [][5]int{{0, 1, 0, 0, 0}, {3, 10, 2, 10, 10}, {20, 10, 10, 0, 0}, {5, 4, 9, 6, 3}} {
		wins := 0
		for dice := range 36 {
			if v[0]+min(v[1], v[2])+dice/6 > v[3]+v[4]+dice%6 {
				wins++
			}
		}
		var values []string
		for i, p := range System.Quick {
			values = append(values, p.ID+"="+strconv.Itoa(v[i]))
		}
		ruletest.Sit(t, System, ruletest.Quick(t, System, values...)).Odds(float64(wins)/36, "run")
	}
}

func TestATie(t *testing.T) {
	tb := sit(t)
	tb.Do("run").Roll("run", 1).Roll("host", 3).Done().Tells(rule.Hacker, "ties with")
	want(t, "what a tie wins", tb.vault().Real.Won, Nothing)
	sit(t, with(tiesSucceed)).Odds(30.0/36, "run").Do("run").Roll("run", 1).Roll("host", 3).Tells(rule.Hacker, "a scrap")
}

func TestModifiersAndOtherTraits(t *testing.T) {
	sit(t).Do("modifiers", "language=on", "icons=on", "failures=on").Do("run").Roll("run", 1).Against("host", 15)
	sit(t).Do("modifiers", "tools=on", "inside=on", "team=on", "mind=on").Do("run").Roll("run", 1).Against("host", 8)
	for _, trait := range []string{"complexity", "camouflage", "speed"} {
		sit(t).Adjust("hosts.0."+trait+"=0").Do("against@"+trait).Do("run").Roll("run", 1).Against("host", 7)
	}
}

func TestTheSecondFailureMakesAHostHarder(t *testing.T) {
	tb := sit(t)
	tb.suffer("warning").Odds(26.0/36, "run")
	tb.suffer("warning").Odds(21.0/36, "run")
}

func TestAHostFromTwoNumbers(t *testing.T) {
	sit(t).Do("host", "security=3", "barriers=8", "name=Docks", "scenery=Cranes of light.").
		Tells(rule.Hacker, "switches to Docks. Cranes of light.").Do("run").Roll("run", 1).Against("host", 11)
}

func TestOnlyTheSuiteCalledForWinsAHostAndLeadsOn(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[1].After = "h1" })
	tb.Do("run@search").Roll("run", 6).Roll("host", 1).Hides(rule.Hacker, "Annex")
	want(t, "hosts in sight", len(tb.seen().Hosts), 1)
	tb.Do("run").Roll("run", 6).Roll("host", 1).Tells(rule.Hacker, "leads on to Annex")
	want(t, "hosts in sight", len(tb.seen().Hosts), 2)
}

func TestStealthMode(t *testing.T) {
	sneak := func(edits ...func(*rule.Scenario)) *ruletest.Transcript {
		return sit(t, edits...).Adjust("hosts.0.barriers=4").Do("sneak", "hours=6").Do("run@search")
	}
	tb := sneak().Roll("run", 2).Against("hide", 11).Roll("hide", 3).Roll("host", 1).Done().Tells(rule.Hacker, "stays hidden")
	want(t, "the roll", totals(tb), "13 against 12, giving up 1 success")
	want(t, "time", tb.View(rule.GM).Tally.Time, "6 hours, 2 rounds")
	tb.Do("wait").Roll("hide", 1).Roll("host", 5).Asked("countermeasure")

	tb = sneak(with(stealthAdds)).Roll("run", 2).Roll("hide", 3).Roll("host", 1).Do("wait").Done()
	want(t, "with the switch", totals(tb), "16 against 12, giving up 4 successes")
	tb = sneak().Roll("run", 1).Roll("hide", 4).Roll("host", 4).Done()
	want(t, "a failure while hidden", totals(tb), "12 against 15, winning by 3")
	sneak().Roll("run", 6).Roll("hide", 1).Roll("host", 3).Pick("countermeasure", "erase").Pick("victim", "search").
		Tells(rule.Hacker, "a full answer").Tells(rule.Hacker, "Search down to 2").Do("wait").Done()
}

func TestAnIdentityNeedsNoMoreRollsUntilTheHackerLeaves(t *testing.T) {
	for die, who := range map[int]string{1: "a basic user", 3: "an operator", 5: "a superuser"} {
		sit(t).Do("infiltrate").Roll("infiltrate", die).Roll("host", 2).Tells(rule.Hacker, "logged in to Vault as "+who)
	}
	tb := sit(t)
	tb.Do("infiltrate").Roll("infiltrate", 3).Roll("host", 2).Do("take").Done()
	want(t, "what an operator takes", tb.vault().Real.Won, Full)
	tb.Do("face@h2").Do("face@h1").Refuses("not on offer", "take")
}

func TestCracking(t *testing.T) {
	tb := sit(t)
	tb.Do("face@h2").Do("crack").Roll("crack", 6).Roll("host", 1).Pick("salvage", "whole").
		Tells(rule.Hacker, "Annex crashes").Tells(rule.Hacker, "Alarms go off").
		Do("take").Tells(rule.Hacker, "picks everything")
	want(t, "the roll", totals(tb.Transcript), "20 against 15, giving up 5 successes")
	want(t, "alert in the next run", tb.again(tb.Marks()).game().Hosts[1].Alerted, true)

	tb = sit(t)
	tb.Do("crack").Roll("crack", 3).Roll("host", 1).Done().Do("crack").Roll("crack", 3).Roll("host", 1)
	want(t, "the default at 8 damage on Integrity 5", tb.Asked("salvage").Default, 1)
	tb.Pick("salvage", "ruined").Do("take").Tells(rule.Hacker, "picks a scrap")
}

func TestConnecting(t *testing.T) {
	tb := sit(t)
	tb.Adjust("domain.timer=2").Do("disconnect").Odds(33.0/36, "connect").
		Do("connect").Against("connect", 13).Roll("connect", 1).Against("domain", 9).Roll("domain", 6).Done().
		Refuses("not on offer", "run").
		Do("connect").Roll("connect", 1).Roll("domain", 4).Do("wait").Hides(rule.Hacker, "hunter").
		Do("wait").Tells(rule.Hacker, "hunter-killers arrive")
	want(t, "online", tb.ada().Online, false)
}

func TestMemoryLimitsCopiesAndOperations(t *testing.T) {
	tb := sit(t)
	for range 6 {
		tb.Do("load@search")
	}
	tb.Refuses("Memory is full", "load@dossiers").Do("unload@search").Do("load@dossiers")
	want(t, "rounds", tb.game().Round, 7)

	tb = sit(t, func(sc *rule.Scenario) { sheetOf(sc).Memory = 3 })
	for _, action := range []string{"run", "run@search", "run@cracking"} {
		tb.Do(action).Roll("run", 6).Roll("host", 1)
	}
	tb.Do("face@h2").Do("run").Roll("run", 6).Roll("host", 1).Tells(rule.Hacker, "the oldest operation ends").Do("stop@search/h1")
	want(t, "operations", len(tb.ada().Operations), 2)

	if System.Sheet(scene(func(sc *rule.Scenario) { sheetOf(sc).Suites[0].Loaded = 8 })).Err() == nil {
		t.Error("a sheet loads ten copies into Memory 9")
	}
}

func TestTheBotLooksForATrailOnlyWhereOneCanStart(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[1].After = "h1" })
	tb.Do("host")
	move := System.Bot.Move(tb.Referee.BotView(tb.State(), rule.Hacker))
	want(t, "the bot’s move", move.Action+"@"+move.On, "face@h1")
}
