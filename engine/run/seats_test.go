package run_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/systems/datanet"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

var pick = rule.Command{Seat: rule.Hacker, Action: "pick"}

func everything(t *testing.T, r *run.Run) string {
	t.Helper()
	text, err := json.Marshal([]any{r.View(rule.GM), r.Seating})
	ok(t, err)
	return string(text)
}

// refused checks that an input is turned down for a reason, and changes nothing.
func refused(t *testing.T, r *run.Run, seat rule.Seat, in view.Input, why string) {
	t.Helper()
	before := everything(t, r)
	if err := ruletest.Send(r, seat, in); err == nil || !strings.Contains(err.Error(), why) {
		t.Errorf("%s by seat %d: got %v, want a refusal that says %q", in.Kind, seat, err, why)
	}
	if everything(t, r) != before {
		t.Errorf("the refused %s changed the run", in.Kind)
	}
}

func TestAnInputThatIsNotTheSeatsIsRefused(t *testing.T) {
	tb := sit(t)
	odd := pick
	odd.Args = rule.Args{"skill": "99"}
	for why, in := range map[string]view.Input{
		"only the GM can give a modifier":     {Kind: view.AddModifier, Modifier: ruletest.OnFirstRoll(30)},
		"only the GM can remove":              {Kind: view.RemoveModifier},
		"only the GM can write":               {Kind: view.Tell, Text: "The door opens."},
		"only the GM can settle":              {Kind: view.Settle},
		"only the GM can change the allies":   {Kind: view.SetAllies},
		"not yours to set":                    {Kind: view.Act, Command: odd},
		"somebody else’s move":                {Kind: view.Act, Command: rule.Command{Seat: rule.GM, Action: "pick"}},
		"only the GM can adjust":              view.Adjusting(tb.Game()),
		"only the GM can change that setting": {Kind: view.Set, Settings: view.Settings{AppDefends: true}},
		"none of your actions takes":          {Kind: view.SetDials, Dials: rule.Args{"stealth": "1"}},
		"not being asked":                     {Kind: view.Answer, Number: 6},
		"no input":                            {Kind: "cheat"},
	} {
		refused(t, tb.Run, rule.Hacker, in, why)
	}
	for _, seat := range []rule.Seat{rule.Onlooker, rule.Defender, rule.Hacker + 1} {
		refused(t, tb.Run, seat, view.Input{Kind: view.Act, Command: pick}, "no such seat")
	}
	refused(t, tb.Run, rule.GM, view.Input{Kind: view.AddModifier, Modifier: ruletest.OnFirstRoll(31)}, "from -30 to 30")

	tb.Do("pick").Roll("pick", 1)
	refused(t, tb.Run, rule.Hacker, view.Input{Kind: view.Answer, Number: 1}, "not being asked") // the GM's die
	refused(t, tb.Run, rule.Hacker, view.Input{Kind: view.LeaveToApp}, "not being asked")
}

func TestARepeatedOrLateInputIsRefused(t *testing.T) {
	tb := sit(t, "skill=20", "pins=9")
	ok(t, tb.Set(view.Settings{}))
	tap, seen := view.Input{Kind: view.Act, Command: pick}, tb.View(rule.Hacker).Revision
	ok(t, tb.Apply(rule.Hacker, seen, tap))
	for _, between := range []view.Kind{view.HandOver, view.Undo} { // after Undo the view is as it was, but for its revision
		ok(t, tb.Press(between))
		if err := tb.Apply(rule.Hacker, seen, tap); !errors.Is(err, run.ErrStale) {
			t.Errorf("after %s the same tap gave %v", between, err)
		}
	}
}

func TestASecretStepNeitherShowsNorSpoilsATap(t *testing.T) {
	tb := sit(t)
	before, _ := json.Marshal(tb.View(rule.Hacker))
	seen := tb.View(rule.Hacker).Revision
	tb.Adjust("lock.quality=9")
	if after, _ := json.Marshal(tb.View(rule.Hacker)); string(after) != string(before) {
		t.Errorf("the hacker's view went from\n%s\nto\n%s", before, after)
	}
	ok(t, tb.Apply(rule.Hacker, seen, view.Input{Kind: view.Act, Command: pick}))
}

// noticed is an Intrusion run in which the Guardian has noticed a scan, and the GM decides for the defence.
func noticed(t *testing.T) *ruletest.Transcript {
	tb := ruletest.Sit(t, intrusion.System, ruletest.Quick(t, intrusion.System, "skill=16", "guardian=4"))
	ok(t, tb.Set(view.Settings{HackerDice: true, GMDice: true, GMDecides: true}))
	return tb.Do("scan").Roll("scan", 9).Roll("detect", 5)
}

func TestTwoSecretChoicesCanBeMadeInEitherOrder(t *testing.T) {
	for _, order := range [][2]rule.Seat{{rule.GM, rule.Hacker}, {rule.Hacker, rule.GM}} {
		tb := noticed(t)
		views := map[rule.Seat]*view.View{rule.GM: tb.View(rule.GM), rule.Hacker: tb.View(rule.Hacker)}
		if gm := views[rule.GM]; gm.Prompt.ID != "countermeasure" || gm.AlsoWanted != rule.Hacker || views[rule.Hacker].Prompt.ID != "defence" {
			t.Fatalf("the GM is asked %+v, and the hacker %+v", gm.Prompt, views[rule.Hacker].Prompt)
		}
		picks := map[rule.Seat]string{rule.GM: "port", rule.Hacker: "ddos"}
		for _, seat := range order {
			for i, o := range views[seat].Prompt.Options {
				if o.ID == picks[seat] {
					ok(t, tb.Apply(seat, views[seat].Revision, view.Input{Kind: view.Answer, Number: i}))
				}
			}
		}
		tb.Against("contest", 16+3) // DDOS is strong against a port redirect
	}
}

func TestAPlayerIsNotKeptWaitingForTheDefenceUnlessTheGMAsks(t *testing.T) {
	tb := sit(t, "skill=0", "quality=20")
	tb.As(rule.Hacker).Do("pick").Roll("pick", 1).Done()

	ok(t, tb.As(rule.GM).Set(view.Settings{HackerDice: true, GMDecides: true}))
	tb.As(rule.Hacker).Do("pick").Roll("pick", 1).Asked("watch")
	if v := tb.View(rule.Hacker); v.Prompt != nil || v.Wanted != rule.GM {
		t.Errorf("the hacker is asked %+v, and waits for seat %d", v.Prompt, v.Wanted)
	}
}

func TestAPlayerUndoesOnlyTheirOwnStepsSinceThePhoneReachedThem(t *testing.T) {
	undo := view.Input{Kind: view.Undo}
	tb := sit(t, "skill=20", "pins=9").Adjust("lock.quality=3")
	refused(t, tb.Run, rule.Hacker, undo, "no step of your own")

	tb.As(rule.Hacker).Do("pick").Roll("pick", 6)
	ok(t, tb.Press(view.Undo))
	refused(t, tb.Run, rule.Hacker, undo, "no step of your own")
	ok(t, tb.Press(view.Redo))

	ok(t, tb.Press(view.HandOver))
	refused(t, tb.Run, rule.Hacker, undo, "no step of your own")
	ok(t, tb.As(rule.GM).Press(view.Undo))
	refused(t, tb.Run, rule.Hacker, view.Input{Kind: view.Redo}, "no step of your own")
	if lock(tb).Quality != 3 || lock(tb).Pins != 9 {
		t.Errorf("the lock is %+v, want it adjusted and untouched", lock(tb))
	}
}

func TestSecurityCannotUndoTheHackersMoves(t *testing.T) {
	tb := ruletest.Sit(t, datanet.System, ruletest.Quick(t, datanet.System))
	ok(t, tb.Set(view.Settings{}))
	tb.As(rule.Hacker).Do("sneak@gate")
	refused(t, tb.Run, rule.Defender, view.Input{Kind: view.Undo}, "no step of your own")
}

func TestAtALiveTableUndoAndEndingAreTheGMs(t *testing.T) {
	tb := sit(t, "skill=20", "pins=9")
	tb.Live = true
	tb.As(rule.Hacker).Do("pick").Roll("pick", 6)
	refused(t, tb.Run, rule.Hacker, view.Input{Kind: view.Undo}, "only the GM")
	refused(t, tb.Run, rule.Hacker, view.Input{Kind: view.End}, "only the GM")
	refused(t, tb.Run, rule.Hacker, view.Input{Kind: view.Correct}, "no dice of yours") // the result has been seen
	ok(t, tb.As(rule.GM).Press(view.Correct))

	// The lock's roll is secret, and the player is watching, so the app makes it although the GM rolls real dice.
	tb.Roll("pick", 5).Done()
}

func TestUndoGivesTheModifierBack(t *testing.T) {
	tb := sit(t, "skill=3")
	ok(t, tb.Modify(-2))
	ok(t, tb.Press(view.HandOver))
	tb.As(rule.Hacker).Do("pick").Against("pick", 1).Roll("pick", 6)
	ok(t, tb.Press(view.Undo))
	tb.Do("pick").Against("pick", 1).Roll("pick", 6).Do("pick").Against("pick", 3)
}

func TestTheLastDieCanBeCorrectedAndTheOthersStay(t *testing.T) {
	tb := sit(t, "skill=3", "quality=2", "pins=3").Do("pick").Roll("pick", 1)
	ok(t, tb.Press(view.Correct))
	tb.Roll("pick", 4).Roll("hold", 1).Done() // 7 against 3
	ok(t, tb.Press(view.Correct))
	tb.Hides(rule.GM, "sets a pin").Roll("hold", 5).Done() // 7 against 7
	if lock(tb).Pins != 3 || tb.State().Moves != 1 {
		t.Errorf("after a tie there are %d pins and %d moves", lock(tb).Pins, tb.State().Moves)
	}
	ok(t, tb.Press(view.Undo))
	if v := tb.View(rule.GM); v.Prompt != nil || v.Can.Undo || v.Can.Correct {
		t.Errorf("Undo must take back the whole action, and leaves %+v", v.Can)
	}
}

func TestEndingInMidActionLeavesTheJournalAndTheGameAgreed(t *testing.T) {
	tb := ruletest.Sit(t, intrusion.System, ruletest.Quick(t, intrusion.System, "skill=16", "guardian=4"))
	tb.Do("scan").Roll("scan", 9).Roll("detect", 18) // made by 3: one vulnerability
	tb.Do("invade").Roll("invade", 16).Tells(rule.Hacker, "That vulnerability is gone")
	ok(t, tb.Press(view.End))
	ok(t, tb.Press(view.PlayOn))
	if a, _ := tb.Done().Action("invade"); a.Why == "" || !tb.Game().Status().Noticed {
		t.Errorf("the vulnerability is still there, or nothing was noticed:\n%s", tb.Text(rule.GM))
	}
}

func TestAViewDoesNotGrowWithTheJournal(t *testing.T) {
	tb := ruletest.Sit(t, lockpick.System, ruletest.Quick(t, lockpick.System, "skill=20", "pins=200"))
	for range 100 {
		setPin(tb)
	}
	if v := tb.View(rule.Hacker); len(v.Latest) != view.Window || v.Entries != 101 {
		t.Errorf("the view holds %d of %d entries", len(v.Latest), v.Entries)
	}
}
