package rule

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/sheet"
)

// AskKind is what a rule is asking for.
type AskKind int

// The kinds of ask.
const (
	AskDice AskKind = iota
	AskChoice
	AskNumber
	AskScript
	AskFailure // whether to go on without a custom program
)

// Ask is a rule's question to the table. One put to the GM is a ruling, and takes its default when no GM is there.
type Ask struct {
	Kind     AskKind `json:"kind,omitzero"` // set by the Play
	ID       string  `json:"id,omitzero"`
	By       Seat    `json:"by,omitzero"` // who answers; the question and options must tell that seat nothing it may not know
	Question string  `json:"question,omitzero"`
	Rule     string  `json:"rule,omitzero"`

	Options []sheet.Option `json:"options,omitempty"`
	// Secret marks one of two choices that are made unseen and shown together. The odds show their matrix.
	Secret bool `json:"secret,omitzero"`
	// Even is how many of the first options the odds assume an even pick among. At 0 they assume the default.
	Even int `json:"even,omitzero"`

	Default int `json:"default,omitzero"` // the number, or the option's place
	Min     int `json:"min,omitzero"`     // of a number
	Max     int `json:"max,omitzero"`     // of a number

	Roll Roll                   `json:"roll,omitzero"`
	Run  func() (string, error) `json:"-"` // calls a script

	Failure *Failure `json:"-"`
}

// Ruling reports whether the ask is for the GM's judgement.
func (a *Ask) Ruling() bool { return a.By == GM && (a.Kind == AskChoice || a.Kind == AskNumber) }

// Range is the lowest and highest value that answers the ask.
func (a *Ask) Range() (low, high int) {
	switch a.Kind {
	case AskDice:
		return a.Roll.Dice.Range()
	case AskChoice:
		return 0, len(a.Options) - 1
	}
	return a.Min, a.Max
}

// Takes reports whether the answer fits the ask.
func (a *Ask) Takes(answer Answer) bool {
	low, high := a.Range()
	if answer.Counted {
		if !a.Roll.Countable {
			return false
		}
		low, high = 0, MaxCount
	}
	return answer.ID == a.ID && low <= answer.Value && answer.Value <= high
}

// MaxCount is the most successes that can be typed in for a Countable roll.
const MaxCount = 99

// Answer is the reply to an ask.
type Answer struct {
	ID     string `json:"id"`
	Value  int    `json:"value,omitzero"` // the dice's result, the number, or the option's place
	Faces  []int  `json:"faces,omitzero"` // of dice that the app rolled
	Script string `json:"script,omitzero"`
	// Counted says that Value is a count of successes, typed in place of the dice.
	Counted bool `json:"counted,omitzero"`
}

// Source answers asks: from a save, with the app's dice, as a bot. It returns ErrWaiting for one that it must leave
// to a person, and any other error to abandon the action.
type Source func(p *Play, ask *Ask) (Answer, error)

// Choose asks a seat to pick an option, and returns its ID. An open choice of one is not asked.
func (p *Play) Choose(ask Ask) string {
	ask.Kind = AskChoice
	switch {
	case len(ask.Options) == 1 && !ask.Secret:
		return ask.Options[0].ID
	case p.tree != nil:
		return ask.Options[p.tree.choose(&ask)].ID
	}
	return ask.Options[p.ask(ask).Value].ID
}

// AtRandom is Choose with nobody asked: a die picks among the first Even options. The odds treat it as that choice,
// and so does a table whose GM has asked to decide.
func (p *Play) AtRandom(ask Ask) string {
	if p.tree != nil || p.gmDecides {
		return p.Choose(ask)
	}
	die := Roll{
		ID: ask.ID, Name: ask.Question, By: ask.By, For: ask.By.Side(), Minor: true,
		Dice: dice.Dice{Count: 1, Sides: ask.Even},
	}
	return ask.Options[p.Roll(die).Value()-1].ID
}

// Number asks a seat for a number from Min to Max. The odds assume the default.
func (p *Play) Number(ask Ask) int {
	if p.tree != nil {
		return ask.Default
	}
	ask.Kind = AskNumber
	return p.ask(ask).Value
}

// Script returns what run returns. The answer is recorded like a die's, so replaying the action does not run it again.
func (p *Play) Script(id string, run func() (string, error)) string {
	if p.tree == nil {
		return p.ask(Ask{Kind: AskScript, ID: id, Run: run}).Script
	}
	answer, err := run()
	if err != nil {
		p.Fail(err)
	}
	return answer
}

func (p *Play) ask(ask Ask) Answer {
	p.asked = ask
	answer, err := p.source(p, &p.asked)
	if err != nil {
		p.Fail(err)
	}
	return answer
}
