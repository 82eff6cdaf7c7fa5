package table_test

import (
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"hackdeck/app/apptest"
	"hackdeck/app/boards"
	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

type lockBoard struct{}

func (lockBoard) Draw(t kit.Table) g.Node {
	game := t.View().Game.(*lockpick.Game)
	return g.Textf("%d pins, quality %d", game.Pins, game.Quality)
}

func init() {
	systems.All = append(systems.All, lockpick.System)
	boards.All["lockpick"] = kit.Board{New: func() kit.Picture { return lockBoard{} }}
}

var realDice = view.Settings{HackerDice: true, GMDice: true}

func start(t *testing.T, storage storage.Storage, sc *rule.Scenario, settings view.Settings) *apptest.Phone {
	p := apptest.OpenWith(t, storage, "#/")
	play.Start(p.App.Env, sc, settings)
	return p.Repaint()
}

func quick(t *testing.T, values ...string) *apptest.Phone {
	return start(t, storage.Memory{}, ruletest.Quick(t, lockpick.System, values...), realDice)
}

func log(p *apptest.Phone) string { return apptest.Text(p.Find("role=log")) }

func TestARunIsPlayedToItsSummary(t *testing.T) {
	p := quick(t, "pins=1").Sees("Thief’s move").Sees("58%").Lacks("Three pies")
	if !p.Awake {
		t.Error("the screen may sleep in a run")
	}
	p.Act("pick").Sees("Thief’s roll").Answer(6).Sees("The defence’s roll").Answer(1).Sees("Three pies").Tap("Continue").Sees("Goal reached")
	if p.Awake || !strings.Contains(log(p), "Thief sets a pin. Pick: rolled 6 + 3 = 9.") {
		t.Errorf("awake: %t; log: %s", p.Awake, log(p))
	}
	p.Tap("Undo").Sees("1 pins").Tap("Redo").Continue().Tap("Run it again").Sees("1 pins")
}

func TestAReloadReturnsToTheSamePromptAndKeepsUndo(t *testing.T) {
	p := quick(t).Act("pick").Answer(6, 1).Act("pick").Answer(1, 6).Sees("The watch hears")
	again := p.Reload()
	if again.HTML() != p.HTML() {
		t.Errorf("before:\n%s\nafter:\n%s", p.Text(), again.Text())
	}
	again.Tap("Undo").Tap("Undo").Sees("3 pins").Reload().Tap("Redo").Sees("2 pins")
}

func TestTheFreeModifierMovesTheOddsForOneAction(t *testing.T) {
	odds := func(p *apptest.Phone) string {
		chance, _ := apptest.Attr(p.Find("data-action=pick"), "data-odds")
		return chance
	}
	p := quick(t, "skill=3", "quality=2").Tap("Add a modifier").Fill("Reason", "Glare").Fill("Modifier", "-1").Fill("It lasts", "roll").Tap("Add")
	if got := odds(p); got != "0.416666667" { // 15 of 36 win at even skills
		t.Errorf("at −1 the odds are %s", got)
	}
	if got := odds(p.Act("pick").Sees("Glare −1").Answer(6, 1)); got != "0.583333333" {
		t.Errorf("afterwards the odds are %s", got)
	}
}

func TestTheOddsOpenTheSpreadAndEachTermItsRule(t *testing.T) {
	p := quick(t)
	p.Files["rules/lockpick.html"] = `<h2 id="rule-pick">Picking</h2><p>Roll high.</p><h2 id="rule-watch">The watch</h2>`
	p.Tap("58%: the odds of Pick the lock").Sees("Sets a pin 58.3%").Sees("Gets nowhere 13.9%").Sees("Is heard 27.8%")
	if n := strings.Count(p.HTML(), "data-action"); n != 1 {
		t.Errorf("%d actions are live, want only the sheet’s", n)
	}
	p.Tap("Skill 3").Sees("Roll high.").Lacks("The watch").Tap("Close").Sees("How it can go")
}

func TestNothingSecretReachesTheHackersPage(t *testing.T) {
	pages := map[string]bool{}
	for _, quality := range []string{"quality=17", "quality=19"} {
		sc := ruletest.Quick(t, lockpick.System, quality)
		sc.Notes = "The cook is awake."
		p := start(t, storage.Memory{}, sc, realDice).Act("pick").Answer(1, 6, 1).Sees("silent alarm")
		all := p.Tap("GM view").Sees("Pass the phone to the hacker").HTML()
		all += p.Reload().Tap("I am the hacker").HTML()
		for _, sheet := range []string{"The back door", "Journal", "What is known of Pick the lock"} {
			all += p.Reload().Tap(sheet).HTML()
		}
		for _, secret := range []string{"alarm", "cook", "pies", "data-odds", "Adjust"} {
			if strings.Contains(all, secret) {
				t.Errorf("the hacker’s page holds %q", secret)
			}
		}
		pages[all] = true
	}
	if len(pages) != 1 {
		t.Error("the hacker’s page depends on the lock’s quality")
	}
}

func TestTheHackerPassesThePhoneOnlyIfTheGMMakesTheDefencesChoices(t *testing.T) {
	quick(t, "quality=20").PassTo(rule.Hacker).Act("pick").Answer(3).Sees("Thief’s move")
	quick(t, "quality=20").Tap("Dice and defence").Fill("I make the defence’s choices", "on").Tap("Done").
		PassTo(rule.Hacker).Act("pick").Answer(3).
		Lacks("What now?").Tap("Pass the phone to the GM").Lacks("What now?").Tap("I am the GM").Sees("What now?").
		Tap("Let the app choose").Sees("Thief’s move")
}

func TestTheLastRollCanBeCorrected(t *testing.T) {
	p := quick(t).Act("pick").Answer(5, 6).Sees("3 pins").Reload().Tap("Correct the last roll").Sees("The defence’s roll")
	p.Answer(1).Sees("2 pins").Tap("Undo").Sees("3 pins").Lacks("Correct the last roll")
}

func TestAButtonNeedsOnlyWhatTheDiceCanShow(t *testing.T) {
	// A scan must be made by 3 to find anything, and 17 and 18 always fail.
	for skill, want := range map[string]string{"16": "Needs 9 or less", "30": "Needs 16 or less", "8": "No roll is good enough"} {
		apptest.Open(t, "#/quick/intrusion?complexity=4&guardian=0&encryption=0&drill=0&skill="+skill).Tap("Start").Sees(want)
	}
}

func TestAdjustNamesABadValueAndNotesAGoodOne(t *testing.T) {
	quick(t).Tap("Adjust").Fill("Quality", "99").Sees("from 0 to 20").Fill("Quality", "7").Tap("Apply").
		Sees("quality 7").Sees("Quality from 2 to 7")
}

func TestUsersTextStaysText(t *testing.T) {
	sc := ruletest.Quick(t, lockpick.System)
	sc.Hackers[0].Name = `<b>%d</b> "Ülf"`
	if p := start(t, storage.Memory{}, sc, realDice).Act("pick").Answer(6, 1).Sees(`<b>%d</b> "Ülf" sets a pin`); strings.Contains(p.HTML(), "<b>") {
		t.Error("a name became markup")
	}
}

type fullStorage struct {
	storage.Memory
	err error
}

func (s *fullStorage) Set(key, value string) error {
	if s.err != nil {
		return s.err
	}
	return s.Memory.Set(key, value)
}

func TestPlayGoesOnWhenStorageIsFullOrBlocked(t *testing.T) {
	for _, cause := range []error{storage.ErrFull, storage.ErrBlocked} {
		p := start(t, &fullStorage{storage.Memory{}, cause}, ruletest.Quick(t, lockpick.System), realDice)
		p.Act("pick").Answer(6, 1).Sees("Not saved: " + cause.Error()).Tap("Download the run")
		if !strings.Contains(p.Downloads[0].Text, "sets a pin") {
			t.Errorf("the download lacks the last step: %s", p.Downloads[0].Text)
		}
		p.Tap("Back").Tap("The back door").Sees("2 pins")
	}
}

func TestASecondTabFollowsThePlay(t *testing.T) {
	first := quick(t)
	second := first.NewTab(first.Fragment)
	first.Tap("Adjust").Fill("Pins to set", "9").Tap("Apply").Settle()
	second.Sees("9 pins")
}

func TestAnUnreadableRunIsKeptNamedAndExportable(t *testing.T) {
	storage := storage.Memory{"run/new": `{"hackdeck":99,"kind":"run","name":"From the future"}`, "run/bad": `{"hackd`}
	p := start(t, storage, ruletest.Quick(t, lockpick.System), realDice).Tap("Back").Sees("damaged")
	p.Tap("From the future").Sees("newer version").Tap("Export it")
	if !strings.Contains(p.Downloads[0].Text, "From the future") || storage["run/bad"] != `{"hackd` {
		t.Errorf("exported %v, and stored %v", p.Downloads, storage["run/bad"])
	}
	p.Tap("Back").Tap("The back door").Sees("3 pins")
}

func TestDialsAndTheModifierOutlastAReloadAPassAndAnUndo(t *testing.T) {
	p := apptest.Open(t, "#/quick/intrusion").Tap("Start")
	p.Tap("Stealth 0").Fill("Stealth", "2").Tap("Done").Tap("Add a modifier").Fill("Reason", "Tip-off").Fill("Modifier", "3").Fill("It lasts", "roll").Tap("Add")
	p = p.Reload().Sees("Stealth 2").Sees("Tip-off +3")
	p = p.Tap("GM view").Reload().Tap("I am the hacker").Sees("Stealth 2").Sees("Tip-off +3")
	if len(p.Named("Remove Tip-off +3 · one roll"))+len(p.Named("Add a modifier")) > 0 {
		t.Error("the hacker can change the modifier")
	}
	p.Act("scan").Reload().Lacks("Tip-off +3").Tap("Undo").Sees("Tip-off +3")
}

func TestAQuestionForTheGMAloneSaysWhoCannotSeeIt(t *testing.T) {
	p := quick(t, "quality=20").Lacks("can’t see this").Tap("Dice and defence").Fill("I make the defence’s choices", "on").Tap("Done")
	p.Act("pick").Lacks("can’t see this").Answer(3, 6).Sees("What now?").Sees("Thief can’t see this")
}
