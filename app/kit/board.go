package kit

import (
	g "maragu.dev/gomponents"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// Board is how one rule system looks. Its colour is in its style sheet:
//
//	.system-<id> { --accent: light-dark(#…, #…); }
type Board struct {
	Icon Icon

	// New returns the picture at the top of the table. One is made for each run and view, and keeps whatever the
	// viewer has selected on it.
	New func() Picture

	// Threat, if there is one, tells how near the hackers are to being caught, in the system's own steps.
	Threat func(*view.View) Threat

	// Coach is the one thing to teach at a step of Start here. Only the system that it is played in has one.
	Coach func(*view.View) (title, text string)

	// Figure draws what a journal entry asks for with Draw. It is optional, and must cope with any strings at all,
	// since a journal can come from a file.
	Figure func(figure []string) g.Node

	// Target, if there is one, shows the GM a scenario's target, on screen and on paper, in place of the plain list
	// of its values. The scenario may be an unfinished draft.
	Target func(*rule.Scenario) g.Node

	// Editor, if there is one, edits a scenario's target in place of the plain form. It changes the scenario in
	// place, and calls changed each time. program draws a custom program's field, and returns nil for any other.
	Editor func(env *Env, sc *rule.Scenario, changed func(), program func(*sheet.Field) g.Node) Screen
}

// Picture draws a game.
type Picture interface {
	Draw(Table) g.Node
}

// Prompter is a Picture that draws some choices itself.
type Prompter interface {
	// Prompt returns the controls that answer a choice, each with Table.Answer, or nil for the plain list.
	Prompt(Table, *view.Prompt) g.Node
}

// Table is what a Picture draws from and acts through. It shows only what the viewer may see. Its answers change as
// the run goes on, so the body of a sheet asks again at each paint.
type Table interface {
	Env() *Env
	// View is all that the viewer may know: the game as they believe it to be, and the actions that they may start.
	View() *view.View
	// Still reports whether the board is only looked at, as on the table screen. It should then draw no controls.
	Still() bool
	// Actor is the seat whose actions are under the thumb: the one that is wanted, or the hacker picked from a crew.
	// It is never an ally's.
	Actor() rule.Seat
	// Take does what a tap on the action's button does: it acts, or first opens its form or warning.
	Take(rule.Action)
	// Buttons draws the actions that pass a test, with their odds, under their dials. It is for a sheet's body.
	Buttons(test func(rule.Action) bool) g.Node
	// Offer opens a sheet of Buttons.
	Offer(title string, test func(rule.Action) bool)
	// Forecast weighs an action as its button does. Arguments in args override the dials. It is cached until
	// the run changes.
	Forecast(a rule.Action, args rule.Args) (view.Forecast, error)

	// Answer is the attributes that make a button answer the open choice with the option at a place.
	Answer(place int) g.Node
}
