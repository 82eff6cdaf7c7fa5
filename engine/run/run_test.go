package run_test

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

func sit(t *testing.T, values ...string) *ruletest.Transcript {
	return ruletest.Sit(t, lockpick.System, ruletest.Quick(t, lockpick.System, values...))
}

func lock(tb *ruletest.Transcript) *lockpick.Game { return tb.Game().(*lockpick.Game) }

func setPin(tb *ruletest.Transcript) *ruletest.Transcript {
	return tb.Do("pick").Roll("pick", 6).Roll("hold", 1)
}
func fumble(tb *ruletest.Transcript) *ruletest.Transcript {
	return tb.Do("pick").Roll("pick", 1).Roll("hold", 6)
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestUndoGoesBackFiftyActionsAndRedoForward(t *testing.T) {
	tb := sit(t, "pins=100")
	for range 70 {
		setPin(tb)
	}
	journal := tb.Text(rule.GM)
	for range 50 {
		ok(t, tb.Press(view.Undo))
	}
	if pins, told := lock(tb).Pins, strings.Count(tb.Text(rule.GM), "sets a pin"); pins != 80 || told != 20 {
		t.Errorf("after 20 actions, %d pins are left and %d are told of", pins, told)
	}
	for tb.View(rule.GM).Can.Redo {
		ok(t, tb.Press(view.Redo))
	}
	if tb.Text(rule.GM) != journal {
		t.Error("redo brought back another journal")
	}
}

func TestANewActionEndsRedo(t *testing.T) {
	tb := setPin(sit(t))
	ok(t, tb.Press(view.Undo))
	fumble(tb).Pick("watch", "jam").Hides(rule.GM, "sets a pin")
	if tb.View(rule.GM).Can.Redo {
		t.Error("the undone action can still be redone")
	}
}

func TestUndoAndRetryRollsTheSameAppDice(t *testing.T) {
	tb := sit(t, "skill=20", "pins=50")
	ok(t, tb.Set(view.Settings{}))
	results := map[int]bool{}
	for range 20 {
		roll := func() int {
			entries := tb.Do("pick").Entries(rule.GM, 1)
			return entries[0].Rolls[0].Result
		}
		first := roll()
		ok(t, tb.Press(view.Undo))
		if again := roll(); again != first {
			t.Fatalf("rolled %d, and after undo %d", first, again)
		}
		results[first] = true
	}
	if len(results) < 4 {
		t.Errorf("twenty rolls showed only %v", results)
	}
}

func TestDiceCanChangeHandsAtAnyRoll(t *testing.T) {
	tb := sit(t, "skill=20").Do("pick")
	ok(t, tb.Modify(-2))
	ok(t, tb.Against("pick", 18).Press(view.LeaveToApp))
	tb.Asked("hold")
	ok(t, tb.Set(view.Settings{HackerDice: true}))
	tb.Done().Do("pick").Against("pick", 20).Roll("pick", 1).Done()
}

func TestAnAnswerThatTheDiceCannotShowIsRefused(t *testing.T) {
	tb := sit(t).Do("pick")
	if tb.Answer(7) == nil || tb.Answer(0) == nil {
		t.Error("a d6 showed 7 or 0")
	}
	tb.Asked("pick")
}

func TestTheHackerIsNotAskedOrToldWhatIsSecret(t *testing.T) {
	tb := sit(t, "skill=0", "quality=20").As(rule.Hacker)
	if f := tb.Forecast("pick"); f.Exact || len(f.Outcomes) > 0 || len(f.Rolls) != 1 {
		t.Errorf("the hacker is forecast %+v", f)
	}
	tb.Do("pick").Roll("pick", 6).Done().Hides(rule.Hacker, "alarm")
	if entries := tb.Entries(rule.Hacker, 2); len(entries[0].Rolls) != 1 || !entries[0].Rolls[0].Partial {
		t.Errorf("the hacker is shown the rolls %+v", entries[0].Rolls)
	}
}

func TestLootIsHiddenUntilItIsWon(t *testing.T) {
	tb := sit(t, "pins=1")
	if story := tb.View(rule.Hacker).Story; len(story.Loot)+len(story.Unwon) > 0 {
		t.Errorf("the hacker reads %+v", story)
	}
	if story := setPin(tb).View(rule.Hacker).Story; len(story.Loot) != 1 || !tb.State().Closed() {
		t.Errorf("at the goal the hacker reads %+v", story)
	}
}

func TestOnlyTheGMLearnsThatAnUntracedGoalWasSpoiled(t *testing.T) {
	sc := ruletest.Quick(t, lockpick.System, "pins=1")
	sc.Goal.Untraced = true
	tb := setPin(fumble(ruletest.Sit(t, lockpick.System, sc)).Pick("watch", "alarm"))
	if !tb.View(rule.GM).Tally.Spoiled || tb.View(rule.Hacker).Tally.Spoiled || tb.Referee.Won(tb.State()) {
		t.Error("the goal must be spoiled, for the GM’s eyes only")
	}
}

func TestALimitEndsTheRunButTheTableCanPlayOn(t *testing.T) {
	sc := ruletest.Quick(t, lockpick.System, "pins=2")
	sc.Goal.Limit = 1
	tb := setPin(ruletest.Sit(t, lockpick.System, sc)).Refuses("ended", "pick")
	ok(t, tb.Press(view.PlayOn))
	if setPin(tb); tb.State().Ended != rule.Late || !tb.State().Closed() {
		t.Errorf("got %+v, want the goal still missed", tb.State())
	}
}

func TestAdjustIsNotedForTheGMAndCanBeUndone(t *testing.T) {
	tb := sit(t, "quality=2").Adjust("lock.quality=9").
		Tells(rule.GM, "The GM adjusts Lock › Quality from 2 to 9.").Hides(rule.Hacker, "adjusts")
	if ok(t, tb.Press(view.Undo)); lock(tb).Quality != 2 {
		t.Errorf("after undo the quality is %d", lock(tb).Quality)
	}
	if tb.Send(view.Adjusting(&lockpick.Game{Pins: -1})) == nil {
		t.Error("an impossible game was taken")
	}
}

func TestMarksCarryOnlyBetweenTheSameParties(t *testing.T) {
	first := fumble(sit(t, "skill=3")).Pick("watch", "jam")
	ruletest.Sit(t, lockpick.System, first.Scenario, first.Marks()...).Tells(rule.Hacker, "jammed").Do("pick").Against("pick", 2)
	first.Scenario.Hackers[0].ID = "another"
	stranger := fumble(sit(t, "skill=3")).Pick("watch", "jam").Marks()
	ruletest.Sit(t, lockpick.System, first.Scenario, stranger...).Do("pick").Against("pick", 3)
}

func TestTheAppTakesOverTheDefenceInMidAction(t *testing.T) {
	tb := fumble(sit(t))
	ok(t, tb.Set(view.Settings{AppDefends: true}))
	tb.Done().Tells(rule.Hacker, "jams the lock")
}

func TestASoloRunCannotTakeBackARollOrLeaveTheHackersView(t *testing.T) {
	sc := sit(t).Scenario
	r, err := run.New(run.Start{System: lockpick.System, Scenario: sc, Settings: view.Settings{Solo: true}})
	ok(t, err)
	ok(t, ruletest.Send(r, rule.Hacker, view.Input{Kind: view.Act, Command: pick}))
	if v := r.View(rule.GM); v.Seat != rule.Hacker || v.Can.Undo || v.Prompt != nil {
		t.Errorf("asked for the GM's view, a solo run gives %+v", v)
	}
	refused(t, r, rule.GM, view.Adjusting(r.State().Game), "only the hackers")
	refused(t, r, rule.Hacker, view.Input{Kind: view.Set}, "only the GM")
}
