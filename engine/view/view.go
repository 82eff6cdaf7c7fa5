// Package view is what passes between a run and a seat: a View goes out, and an Input comes back. Both are plain data
// that survives JSON, so a screen works the same beside the run, in another window or on another device.
package view

import (
	"slices"

	"hackdeck/engine/rule"
)

// View is all that a seat may know of a run. It is never changed once it is made.
type View struct {
	System string `json:"system"`
	// Seat is whose eyes it is for. The hackers are a team and share one view, which has the seat rule.Hacker.
	Seat rule.Seat `json:"seat,omitzero"`
	// Revision counts the changes to what the seat is asked. An input must name the revision that it answers.
	Revision int      `json:"revision,omitzero"`
	Settings Settings `json:"settings,omitzero"`
	Story    Story    `json:"story"`
	Tally    Tally    `json:"tally,omitzero"`

	// Game is the game as the seat believes it to be, before any action that is in hand.
	Game   rule.Game   `json:"game"`
	Status rule.Status `json:"status"`

	// Latest is the end of the journal, oldest first, and Entries is how long the whole of it is for this seat.
	Latest  []rule.Entry `json:"latest,omitempty"`
	Entries int          `json:"entries,omitzero"`

	// Wanted is who the run is waiting for. A player is told only that it is the GM when it is the defence.
	Wanted rule.Seat `json:"wanted,omitzero"`
	// AlsoWanted tells the GM of a hacker who is making a secret choice at the same time. It is GM if there is none.
	AlsoWanted rule.Seat `json:"alsoWanted,omitzero"`

	// InHand is the action that has been started and is waiting for an answer, or nil. A player is told only of their
	// own side's.
	InHand *InHand `json:"inHand,omitzero"`

	// At most one of Prompt and Actions is set: the question to answer, or what may be started and why not the rest.
	Prompt  *Prompt       `json:"prompt,omitzero"`
	Actions []rule.Action `json:"actions,omitempty"`
	Desk    Desk          `json:"desk,omitzero"`
	Can     Can           `json:"can,omitzero"`

	Modifiers []Modifier `json:"modifiers,omitempty"`
	Programs  Programs   `json:"programs,omitzero"`
	// SkillDice, for the GM, is how the actions of package skill are rolled.
	SkillDice rule.SkillDice `json:"skillDice,omitzero"`

	// Own is the one seat that a player's own device plays, once For has said so.
	Own rule.Seat `json:"-"`
}

// InHand is an action that is under way.
type InHand struct {
	By      rule.Seat `json:"by,omitzero"`
	Entries int       `json:"entries,omitzero"` // how many of the Latest it has written
}

// Window is the most entries that a view holds, so that it does not grow with the journal.
const Window = 16

// Settings are how the table plays. Undo leaves them alone.
type Settings struct {
	HackerDice bool `json:"hackerDice,omitzero"` // the hackers roll real dice
	GMDice     bool `json:"gmDice,omitzero"`     // the GM and the defence do
	EveryDie   bool `json:"everyDie,omitzero"`   // real dice for bookkeeping rolls too
	AppDefends bool `json:"appDefends,omitzero"`

	// GMDecides brings the defence's choices to the GM even in a player's action. Without it they go by the defence's
	// standing order, because a player who is made to wait learns that something has happened.
	GMDecides bool `json:"gmDecides,omitzero"`
	// SecurityPlayer says that a player holds the security seat, so a shared screen must keep the hackers' secrets too.
	SecurityPlayer bool `json:"securityPlayer,omitzero"`

	// Solo is a run that a player was sent: only the hackers' view, against the app, with no taking back a roll.
	Solo bool `json:"solo,omitzero"`
}

// SharedSeat is whose view a screen that the whole table can see may show.
func (s Settings) SharedSeat() rule.Seat {
	if s.SecurityPlayer {
		return rule.Onlooker
	}
	return rule.Hacker
}

// Desk is what the table has set for the actions to come.
type Desk struct {
	Dials rule.Args `json:"dials,omitempty"`
}

// IsZero reports whether nothing is set.
func (d Desk) IsZero() bool { return len(d.Dials) == 0 }

// Can is what the seat may do besides acting and answering.
type Can struct {
	Undo   bool `json:"undo,omitzero"`
	Redo   bool `json:"redo,omitzero"`
	End    bool `json:"end,omitzero"`
	PlayOn bool `json:"playOn,omitzero"`
	Mend   bool `json:"mend,omitzero"` // skip or retry a program that has failed
	Settle bool `json:"settle,omitzero"`

	// Continue says that the table screen is showing loot, and the seat can move it on.
	Continue bool `json:"continue,omitzero"`

	// Correct is of the last real dice, which Typist entered.
	Correct bool      `json:"correct,omitzero"`
	Typist  rule.Seat `json:"typist,omitzero"`
}

// Story is the scenario's prose, as far as the seat may read it.
type Story struct {
	Run      string         `json:"run,omitzero"` // the run's ID, by which a device remembers what loot it has opened
	Name     string         `json:"name"`
	Briefing string         `json:"briefing,omitzero"`
	Pictures []rule.Picture `json:"pictures,omitempty"` // the briefing's
	Notes    string         `json:"notes,omitzero"`
	Goal     rule.Goal      `json:"goal,omitzero"` // without its objectives
	Hackers  []string       `json:"hackers,omitempty"`
	Allies   []Ally         `json:"allies,omitempty"`
	Loot     []Loot         `json:"loot,omitempty"`  // what has been won
	Unwon    []Loot         `json:"unwon,omitempty"` // for the GM
	// Controls is what the hackers can make the target do now, with no roll.
	Controls []string `json:"controls,omitempty"`

	// Objectives is the goal's, as the seat believes them to stand.
	Objectives []Objective `json:"objectives,omitempty"`
	// Timed says that the scenario gives each action a duration, so the round belongs in sight.
	Timed bool `json:"timed,omitzero"`

	// OpenStats tells the GM that the players can see the target's stats.
	OpenStats bool `json:"openStats,omitzero"`
}

// Objective is one part of the goal.
type Objective struct {
	// Label is "" for a player who has only the author's words for the goal, since it may name what they have yet to find.
	Label string `json:"label,omitzero"`
	Met   bool   `json:"met,omitzero"`
}

// Tally is how the run has gone, as far as the seat knows.
type Tally struct {
	Ended   rule.Ending `json:"ended,omitzero"`
	Closed  bool        `json:"closed,omitzero"`  // play has stopped
	Spoiled bool        `json:"spoiled,omitzero"` // the goal was reached, but traced where it had to be untraced
	Moves   int         `json:"moves,omitzero"`
	Rounds  int         `json:"rounds,omitzero"`
	Time    string      `json:"time,omitzero"`
	Marks   []string    `json:"marks,omitempty"`
	// Told is the Marks that the hackers have, in the GM's view of a run that has ended.
	Told []string `json:"told,omitempty"`
}

// Name is what the seat calls another.
func (v *View) Name(seat rule.Seat) string {
	switch i := int(seat - rule.Hacker); {
	case seat.IsHacker() && i < len(v.Story.Hackers):
		return v.Story.Hackers[i]
	case v.Story.Ally(seat) != nil:
		return v.Story.Ally(seat).Name
	case seat.IsHacker():
		return "The hacker"
	case seat == rule.GM:
		return "The GM"
	case v.Status.Turn == rule.Defender && v.Status.Mover != "" && !v.Seat.IsHacker():
		return v.Status.Mover
	}
	return "The defence"
}

// Mover is Wanted as the game knows its seats: while an ally rolls, it is whoever's turn that interrupts.
func (v *View) Mover() rule.Seat {
	if v.Wanted.IsAlly() {
		return v.Status.Turn
	}
	return v.Wanted
}

// RoundsLeft words what remains of the goal's limit, or is "" if there is none or the run is decided.
func (v *View) RoundsLeft() string {
	if v.Story.Goal.Limit == 0 || v.Tally.Ended != "" {
		return ""
	}
	return rule.Count(max(v.Story.Goal.Limit-v.Tally.Rounds, 0), "round left", "rounds left")
}

// Clock words the round that is being played and the time so far, where the scenario gives actions a duration.
func (v *View) Clock() string {
	switch {
	case !v.Story.Timed || v.Tally.Closed:
		return ""
	case v.Tally.Time == "":
		return "Round " + rule.Numeral(v.Tally.Rounds+1)
	}
	return "Round " + rule.Numeral(v.Tally.Rounds+1) + ", " + v.Tally.Time + " in"
}

// LastStep is the entries of the latest action.
func (v *View) LastStep() []rule.Entry {
	for i, e := range slices.Backward(v.Latest) {
		if e.Opens {
			return v.Latest[i:]
		}
	}
	return v.Latest
}

// SoFar is the entries that the action in hand has written.
func (v *View) SoFar() []rule.Entry {
	if v.InHand == nil {
		return nil
	}
	return v.Latest[len(v.Latest)-min(max(v.InHand.Entries, 0), len(v.Latest)):]
}

// Watching is the view without its moves, for a screen that only shows it. The prompt stays, to be read.
func (v *View) Watching() *View {
	shown := *v
	shown.Revision, shown.Actions, shown.Can, shown.Desk.Dials = 0, nil, Can{}, nil
	shown.Programs = Programs{Conditions: v.Programs.Conditions}
	return &shown
}

// For is the hackers' view with only one seat's moves, for that player's own device.
func (v *View) For(seat rule.Seat) *View {
	own := *v
	own.Own = seat
	own.Actions = slices.DeleteFunc(slices.Clone(v.Actions), func(a rule.Action) bool { return a.Seat != seat })
	own.Can.Correct = v.Can.Correct && v.Can.Typist == seat
	if v.Prompt != nil && v.Prompt.By != seat {
		own.Prompt = nil
	}
	if seat.IsAlly() {
		own.Story.Controls = nil
	}
	return &own
}

// Public is an entry as every player may know it, and whether they may know it at all.
func (v *View) Public(e rule.Entry) (rule.Entry, bool) {
	if v.Seat != rule.GM {
		return e, true
	}
	seat := v.Settings.SharedSeat()
	return EntryFor(seat, &e, v.Story.OpenStats), e.For.Has(seat)
}
