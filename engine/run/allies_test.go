package run_test

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

var (
	ada  = view.Ally{ID: "a", Name: "Ada", Level: 9}
	bram = view.Ally{ID: "b", Name: "Bram", Level: 12}

	helpOfTheFirstAlly = skill.Help + "@" + skill.SeatID(rule.Ally)
)

func setAllies(t *testing.T, tb *ruletest.Transcript, allies ...view.Ally) {
	t.Helper()
	ok(t, tb.Send(view.Input{Kind: view.SetAllies, Allies: allies}))
}

func TestOnlyAnAllyOffersHelpAndThatSpoilsNoTap(t *testing.T) {
	tb := sit(t)
	setAllies(t, tb, bram)
	tb.Live = true
	offer := view.Input{Kind: view.OfferHelp, Number: int(rule.Ally), Offer: view.Offer{What: "Holds the torch", Level: 11, For: rule.Hacker}}
	revision := tb.View(rule.Hacker).Revision
	refused(t, tb.Run, rule.Hacker, offer, "only an ally")
	refused(t, tb.Run, rule.Ally+1, offer, "no such seat")
	refused(t, tb.Run, rule.Ally, view.Input{Kind: view.Act, Command: pick}, "the hackers’ to do")
	ok(t, tb.Apply(rule.Ally, revision, offer))
	ok(t, tb.Apply(rule.Hacker, revision, view.Input{Kind: view.Act, Command: pick}))
	if got := tb.View(rule.GM).Story.Allies[0].Offer; got != offer.Offer {
		t.Errorf("the GM is offered %v", got)
	}
}

func TestAnOfferThatCrossesAMoveStillArrives(t *testing.T) {
	tb := sit(t)
	setAllies(t, tb, bram)
	revision, offer := tb.View(rule.Ally).Revision, view.Offer{What: "Holds the torch", Level: 11, For: rule.Hacker}
	tb.Do("pick")
	ok(t, tb.Apply(rule.Ally, revision, view.Input{Kind: view.OfferHelp, Number: int(rule.Ally), Offer: offer}))
	if got := tb.View(rule.GM).Story.Allies[0].Offer; got != offer {
		t.Errorf("the GM is offered %v", got)
	}
	tb.Roll("pick", 3)
}

func TestTheRollOfAnAllyWhoHasLeftDoesNotComeBack(t *testing.T) {
	for way, leave := range map[view.Kind]func(*ruletest.Transcript){
		view.Redo:    func(tb *ruletest.Transcript) { ok(t, tb.Press(view.Undo)) },
		view.Correct: func(tb *ruletest.Transcript) { tb.Roll(skill.RollID, 10) },
		view.Undo:    func(tb *ruletest.Transcript) { ok(t, tb.Press(view.End)) },
	} {
		for _, staying := range [][]view.Ally{nil, {ada}} {
			tb := sit(t)
			setAllies(t, tb, bram, ada)
			leave(tb.Do(helpOfTheFirstAlly))
			setAllies(t, tb, staying...)
			ok(t, tb.Press(way))
			if p := tb.View(rule.Hacker).Prompt; p != nil {
				t.Errorf("with the allies %v, %s asks seat %d for Bram's roll", staying, way, p.By)
			}
		}
	}
}
