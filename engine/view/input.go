package view

import (
	"encoding/json"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Input is one thing that a seat does. Its Kind says which of the other fields it uses.
type Input struct {
	Kind     Kind            `json:"kind"`
	Command  rule.Command    `json:"command,omitzero"`
	Number   int             `json:"number,omitzero"`
	Dials    rule.Args       `json:"dials,omitempty"`
	Settings Settings        `json:"settings,omitzero"`
	Game     json.RawMessage `json:"game,omitempty"`
	Text     string          `json:"text,omitzero"`
	Modifier Modifier        `json:"modifier,omitzero"`
	Allies   []Ally          `json:"allies,omitempty"`
	Offer    Offer           `json:"offer,omitzero"`

	Settlement *Settlement `json:"settlement,omitzero"`
}

// Kind is a kind of input.
type Kind string

// The kinds of input.
const (
	Act        Kind = "act"         // start the Command
	Answer     Kind = "answer"      // reply to the prompt with the Number: real dice, an option's place, or a number
	Count      Kind = "count"       // reply to a Countable roll with the Number of successes
	LeaveToApp Kind = "leave"       // have the app roll the dice, or make the defence's choice
	Correct    Kind = "correct"     // take back the real dice that were entered last
	SetDials   Kind = "dials"       // set some Dials
	Set        Kind = "settings"    // change the Settings
	Adjust     Kind = "adjust"      // replace the Game
	Undo       Kind = "undo"        // take back the last action, with whatever the app did in reply
	Redo       Kind = "redo"        // bring back what Undo took
	End        Kind = "end"         // stop the run short
	PlayOn     Kind = "play-on"     // reopen a run that has ended
	UseControl Kind = "control"     // use the one of Story.Controls whose place is the Number
	Skip       Kind = "skip-script" // go on without the custom program that failed
	Retry      Kind = "retry"       // run that program once more
	ShowLoot   Kind = "show-loot"   // give the hackers the loot whose Place is the Number, or show it to them again
	Continue   Kind = "continue"    // take revealed loot off the table screen
	HandOver   Kind = "hand-over"   // pass the phone, so that its next holder cannot undo what came before

	AddModifier    Kind = "add-modifier"    // put the Modifier in force
	RemoveModifier Kind = "remove-modifier" // lift the one of View.Modifiers whose place is the Number
	Tell           Kind = "tell"            // put the Text in the journal, for everyone
	Note           Kind = "note"            // the same, for the GM alone
	SetAllies      Kind = "allies"          // replace the Allies
	OfferHelp      Kind = "offer"           // make or clear the Offer of the ally whose seat is the Number
	Settle         Kind = "one-roll"        // end the run by the Settlement; the Number is the 3d6, or 0 for the app's
)

// LineSheet lays out a line that the GM writes in the journal.
func LineSheet(text *string) *sheet.Sheet {
	const longest = 1000
	s := new(sheet.Sheet)
	s.Bind(sheet.Field{Key: "line", Label: "The line", Kind: sheet.Prose, Max: longest}, func() string { return *text }, func(typed string) { *text = typed })
	return s
}

// Adjusting is the input that replaces the game with an edited copy.
func Adjusting(edited rule.Game) Input {
	text, _ := json.Marshal(edited) // a game is plain data
	return Input{Kind: Adjust, Game: text}
}

// Sender is the seat that an input comes from, where one device plays every seat of the view's side.
func (v *View) Sender(in Input) rule.Seat {
	switch {
	case !v.Seat.IsHacker():
		return v.Seat
	case in.Kind == Act && in.Command.Seat.IsHacker():
		return in.Command.Seat
	}
	return max(v.Wanted, rule.Hacker)
}
