package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// showSettings chooses who rolls real dice, and who plays the defence.
func (t *Table) showSettings() {
	var draft view.Settings
	form := kit.Form{ID: "table-", Changed: func() { t.send(view.Input{Kind: view.Set, Settings: draft}) }}
	hadSecurity := t.view.Settings.SecurityPlayer
	t.env.Show("Dice and defence", func() g.Node {
		draft = t.view.Settings
		s := new(sheet.Sheet)
		if t.view.Seat == rule.Defender {
			s.Flag("gm", "Security rolls real dice", &draft.GMDice)
		} else {
			s.Flag("hacker", "The hacker rolls real dice", &draft.HackerDice).Explain("Otherwise the app rolls. You can change this at any roll.")
		}
		if t.isGM() {
			s.Flag("gm", "The GM rolls real dice", &draft.GMDice).Explain("The app still makes a secret roll if stopping for it would tip a player off.")
		}
		if draft.HackerDice || draft.GMDice {
			s.Flag("every", "Ask for every die", &draft.EveryDie).Explain("Even for small things, such as a random pick.")
		}
		if t.isGM() {
			s.Flag("app", "The app plays the defence", &draft.AppDefends).Explain("It decides for the target, knowing only what the target knows.")
		}
		if t.isGM() && !draft.AppDefends {
			s.Flag("decides", "I make the defence’s choices", &draft.GMDecides).
				Explain("Otherwise the app makes them during a player’s move. A player who has to wait for you may guess why.")
		}
		if hadSecurity {
			s.Flag("security", "A player holds the security seat", &draft.SecurityPlayer).Explain("The table screen shows only what both sides know.")
		}
		return kit.Stack(form.View(s), t.env.SoundSwitch(), kit.Button("Done", t.env.Close))
	})
}

// showAdjust lets the GM edit a copy of the game, which then replaces it in one step.
func (t *Table) showAdjust() {
	if t.view.Prompt != nil {
		t.env.Failed(rule.Refusal("Finish this action first, or undo it."))
		return
	}
	// The copy is of this revision, so it cannot wipe out a move that a player makes meanwhile.
	form, draft, revision := kit.Form{ID: "adjust-", Draft: true}, t.view.Game.Clone(), t.view.Revision
	apply := func() {
		if !t.env.Failed(t.source.Send(revision, view.Adjusting(draft))) {
			t.env.Close()
		}
	}
	t.env.Show("Adjust", func() g.Node {
		return kit.Stack(
			kit.Note("Change any value. Only you see it in the journal."),
			form.View(sheet.Of(draft)),
			kit.Dock(kit.Primary("Apply", apply, g.If(!form.Valid(), h.Disabled()))),
		)
	})
}
