package rule

import (
	"fmt"
	"slices"
	"strconv"

	"hackdeck/engine/sheet"
)

// Action is something that a seat may try.
type Action struct {
	ID        string    `json:"id,omitzero"` // stable, and the same for every action of its kind: "scan"
	On        string    `json:"on,omitzero"` // what it is aimed at, where several of its kind are offered; ID and On name one action
	Label     string    `json:"label,omitzero"`
	Detail    string    `json:"detail,omitzero"`  // a few words; the table adds what the first roll needs
	Rule      string    `json:"rule,omitzero"`    // its heading in the rule reference
	Why       string    `json:"why,omitzero"`     // why it cannot be tried now, or ""
	Warning   string    `json:"warning,omitzero"` // what the player must confirm first, or ""
	Placement Placement `json:"placement,omitzero"`
	Params    []Param   `json:"params,omitempty"`

	// OddsFor is who knows enough to be shown the chances. Theirs are worked out on the game as they see it.
	OddsFor Audience `json:"oddsFor,omitzero"`

	Seat Seat `json:"seat,omitzero"` // filled in by the run
}

// Is reports whether this is the action with an ID and an aim.
func (a Action) Is(id, on string) bool { return a.ID == id && a.On == on }

// FindAction returns the action with an ID and an aim, and whether there is one.
func FindAction(actions []Action, id, on string) (Action, bool) {
	if i := slices.IndexFunc(actions, func(a Action) bool { return a.Is(id, on) }); i >= 0 {
		return actions[i], true
	}
	return Action{}, false
}

// Dials lists each dial that some of the actions take, once.
func Dials(actions []Action) []Param {
	var dials []Param
	for _, a := range actions {
		for _, p := range a.Params {
			if p.Dial && !slices.ContainsFunc(dials, func(d Param) bool { return d.ID == p.ID }) {
				dials = append(dials, p)
			}
		}
	}
	return dials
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
	ID      string         `json:"id,omitzero"`
	Label   string         `json:"label,omitzero"`
	Hint    string         `json:"hint,omitzero"`
	Kind    sheet.Kind     `json:"kind,omitzero"` // Number, Text, Flag or Choice
	Min     int            `json:"min,omitzero"`
	Max     int            `json:"max,omitzero"`
	Options []sheet.Option `json:"options,omitempty"`
	Default string         `json:"default,omitzero"`
	// Dial puts the parameter above the actions, where it stays set for all that take it. Otherwise the
	// action opens a form.
	Dial bool `json:"dial,omitzero"`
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

// Check says why the parameter cannot take a value, or is nil.
func (p Param) Check(value string) error {
	_, err := Action{Params: []Param{p}}.Command(Args{p.ID: value})
	return err
}

// Args are the values of an action's parameters.
type Args map[string]string

// Command is an action as a seat chose to take it.
type Command struct {
	Seat   Seat   `json:"seat,omitzero"`
	Action string `json:"action"`
	On     string `json:"on,omitzero"`
	Args   Args   `json:"args,omitzero"`
	// GMDecides, which the run sets, asks the GM for choices that would be made AtRandom.
	GMDecides bool `json:"gmDecides,omitzero"`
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
