package rule

import (
	"fmt"
	"strconv"

	"hackdeck/engine/sheet"
)

// Action is something that a seat may try.
type Action struct {
	ID        string // stable, and the same for every action of its kind: "scan"
	On        string // what it is aimed at, where several of its kind are offered; ID and On name one action
	Label     string
	Detail    string // a few words; the table adds what the first roll needs
	Rule      string // its heading in the rule reference
	Why       string // why it cannot be tried now, or ""
	Warning   string // what the player must confirm first, or ""
	Placement Placement
	Params    []Param

	// OddsFor is who knows enough to be shown the chances. Theirs are worked out on the game as they see it.
	OddsFor Audience

	Seat Seat // filled in by the run
}

// Placement is where the table shows an action.
type Placement int

// The places. The board can offer any action as well.
const (
	More    Placement = iota // in the list behind More
	Main                     // under the thumb: keep to the two or three likeliest
	OnBoard                  // only where the board offers it, for actions too many to list
)

// Param is something that the player sets before acting.
type Param struct {
	ID, Label, Hint string
	Kind            sheet.Kind // Number, Text, Flag or Choice
	Min, Max        int
	Options         []sheet.Option
	Default         string
	// Dial puts the parameter above the actions, where it stays set for all that take it. Otherwise the
	// action opens a form.
	Dial bool
	// Ruling marks a fact of the story, which is the GM's to judge. A player alone is not offered it, and their
	// command lacks the argument.
	Ruling bool
}

// Describe adds the parameter to a sheet, keeping its value in args.
func (p Param) Describe(s *sheet.Sheet, args Args) *sheet.Field {
	f := sheet.Field{Key: p.ID, Label: p.Label, Hint: p.Hint, Kind: p.Kind, Min: p.Min, Max: p.Max, Options: p.Options}
	if p.Kind == sheet.Text {
		f.Max = sheet.MaxText
	}
	get := func() string {
		value, set := args[p.ID]
		switch {
		case set:
			return value
		case p.Default == "" && p.Kind == sheet.Number:
			return "0"
		}
		return p.Default
	}
	return s.Bind(f, get, func(value string) { args[p.ID] = value })
}

// Args are the values of an action's parameters.
type Args map[string]string

// Command is an action as a seat chose to take it.
type Command struct {
	Seat   Seat   `json:"seat,omitzero"`
	Action string `json:"action"`
	On     string `json:"on,omitzero"`
	Args   Args   `json:"args,omitzero"`
	// Modifiers are the table's free modifiers, by Roll.Key.
	Modifiers map[string]int `json:"modifiers,omitzero"`
}

// Int is a Number argument.
func (c Command) Int(param string) int {
	if c.Args[param] == "" {
		return 0
	}
	n, _ := strconv.Atoi(c.Args[param]) // checked when the command was made
	return n
}

// Flag is a Flag argument.
func (c Command) Flag(param string) bool { return c.Args[param] != "" }

// Command takes the action with the given arguments. Parameters left out take their defaults, and arguments
// that the action does not take are dropped.
func (a Action) Command(args Args) (Command, error) {
	c := Command{Seat: a.Seat, Action: a.ID, On: a.On}
	if len(a.Params) > 0 {
		c.Args = Args{}
	}
	for _, p := range a.Params {
		f := p.Describe(new(sheet.Sheet), args)
		if len(f.Problems) > 0 {
			return c, fmt.Errorf("%s %s", p.Label, f.Problems[0])
		}
		c.Args[p.ID] = f.Value()
	}
	return c, nil
}
