package rule

import (
	"errors"
	"strconv"
)

// ErrNoEngine is what an Evaluator returns when the sandbox could not be fetched. No program is at fault.
var ErrNoEngine = errors.New("the script engine could not be downloaded")

// NoEngineWords is what every seat is told of ErrNoEngine.
const NoEngineWords = "The script engine, which runs custom programs, could not be downloaded. Connect to the internet and try again."

// Failure is a custom program gone wrong.
type Failure struct {
	// It is the program with this ID; or, before any has run, every program with this Code.
	ID   string `json:"id,omitzero"`
	Code string `json:"code,omitzero"`

	Name   string   `json:"name"`
	Why    string   `json:"why"`
	Line   int      `json:"line,omitzero"`
	For    Audience `json:"for,omitzero"`    // who may know which program, and why
	Secret string   `json:"secret,omitzero"` // more of the reason, for the GM alone

	// NoEngine says that the program never ran, and is not to blame: see ErrNoEngine.
	NoEngine bool `json:"noEngine,omitzero"`
}

// Concerns reports whether it was this program that failed.
func (f *Failure) Concerns(c *Custom) bool {
	return f.ID != "" && f.ID == c.ID || f.Code != "" && f.Code == c.Code
}

// Public words the failure for its audience.
func (f *Failure) Public() string { return f.words(f.Why) }

// Error words the failure for the GM.
func (f *Failure) Error() string {
	if f.Secret == "" {
		return f.Public()
	}
	return f.words(f.Why + " (" + f.Secret + ")")
}

// Told words the failure as far as a seat may know of it.
func (f *Failure) Told(seat Seat) string {
	switch {
	case seat == GM:
		return f.Error()
	case f.For.Has(seat) || f.NoEngine:
		return f.Public()
	}
	return "A custom program failed. The GM’s journal will say which, and why."
}

func (f *Failure) words(why string) string {
	if f.NoEngine {
		return NoEngineWords
	}
	where := ""
	if f.Line > 0 {
		where = " at line " + strconv.Itoa(f.Line)
	}
	return "“" + f.Name + "” failed" + where + ": " + why + "."
}

// Halt stops the action until the table agrees to go on without a program. It is an ask like any other, so the dice
// that were rolled before it are kept.
func (p *Play) Halt(f *Failure) { p.ask(Ask{Kind: AskFailure, ID: "failure", Failure: f}) }
