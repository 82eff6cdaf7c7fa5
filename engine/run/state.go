package run

import (
	"slices"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// State is all that undo restores: the game, and the run's own tally around it.
type State struct {
	Game     rule.Game   `json:"game"`
	Step     int         `json:"step,omitzero"`     // actions finished by any seat
	Moves    int         `json:"moves,omitzero"`    // the hackers' actions, less the free ones
	Entries  int         `json:"entries,omitzero"`  // the journal's length
	Achieved []string    `json:"feats,omitzero"`    // the objectives whose loot has been won
	Hopeless bool        `json:"hopeless,omitzero"` // the GM has been told that the goal is out of reach
	Ended    rule.Ending `json:"ended,omitzero"`
	Beyond   bool        `json:"beyond,omitzero"` // the table is playing on after the ending
	InHand   *InHand     `json:"open,omitzero"`

	// General is the marks that the run keeps for itself, and no game does. Replace the list; never write into it.
	General []rule.Mark `json:"marks,omitzero"`
	// Adjusted is the sum of the GM's Adjusts, which can be kept afterwards. It too is replaced, and never written into.
	Adjusted []rule.Edit `json:"adjusted,omitzero"`

	// Reveals is the place of each piece of loot that was won or shown, in order. Modifiers is the named ones in force.
	// Both are replaced and never written into.
	Reveals   []int           `json:"reveals,omitzero"`
	Modifiers []view.Modifier `json:"modifiers,omitzero"`

	Desk     view.Desk    `json:"desk,omitzero"`
	Programs custom.State `json:"programs,omitzero"`
}

// InHand is an unfinished action. The game is as it was before it.
type InHand struct {
	Command rule.Command  `json:"command"`
	Answers []rule.Answer `json:"answers,omitzero"`
	// Early is the hacker's half of a pair of secret choices, made before the defence's.
	Early *rule.Answer `json:"early,omitzero"`
	// Asides are the GM's lines, written while the action waited.
	Asides []Aside `json:"asides,omitzero"`
	Last   bool    `json:"last,omitzero"` // the run ends with it
}

// Aside is a journal entry that came in the middle of an action, After so many of its answers.
type Aside struct {
	rule.Entry
	After int `json:"after,omitzero"`
}

// Clone is a copy that an action can be played on.
func (s State) Clone() State {
	s.Game, s.Achieved, s.InHand = s.Game.Clone(), slices.Clone(s.Achieved), nil
	return s
}

// Closed reports whether play has stopped.
func (s *State) Closed() bool { return s.Ended != "" && !s.Beyond }
