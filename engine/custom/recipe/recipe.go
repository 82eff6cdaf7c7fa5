// Package recipe writes the scripts of the common custom programs from a form, and finds the form again in them.
package recipe

import (
	"cmp"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// When is what sets a program off.
type When string

// The moments at which a program can act.
const (
	OnRoll    When = "roll"
	OnUse     When = "use"
	OnSuccess When = "success"
	OnFailure When = "failure"
)

// Recipe is a program as its form holds it. A part that is left at zero does nothing.
type Recipe struct {
	When When `json:"when"`
	Uses int  `json:"uses,omitzero"` // 0 for no limit

	Modifier int      `json:"modifier,omitzero"`
	On       string   `json:"on,omitzero"`      // the side whose rolls it changes, or "" for its holder's
	Rolls    []string `json:"rolls,omitzero"`   // none for all
	System   string   `json:"system,omitzero"`  // whose Rolls they are
	Actions  int      `json:"actions,omitzero"` // how long the modifier lasts, unless When is OnRoll

	Dice   int    `json:"dice,omitzero"`
	Sides  int    `json:"sides,omitzero"`
	Points int    `json:"points,omitzero"`
	Victim string `json:"victim,omitzero"` // "self", or "" for the foe

	Line string `json:"line,omitzero"`
	To   string `json:"to,omitzero"` // as ctx.say takes it
}

// Starter is a filled form to begin from.
type Starter struct {
	Name, Detail string
	ForHacker    bool
	Recipe
}

// Starters are the commonest programs.
func Starters() []Starter {
	return []Starter{
		{"Lucky break", "+2 to rolls, three uses", true, Recipe{When: OnRoll, Modifier: 2, Uses: 3}},
		{"Static", "−1 to the hackers’ rolls", false, Recipe{When: OnRoll, Modifier: -1, On: "hacker"}},
		{"Feedback", "On a failure, deal 1d damage", false, Recipe{When: OnFailure, Dice: 1, Sides: 6}},
		{"Honey trap", "On a success, −2 for three actions", false, Recipe{When: OnSuccess, Modifier: -2, On: "hacker", Actions: 3}},
		{"Logic bomb", "Use it once, for 2d damage", true, Recipe{When: OnUse, Uses: 1, Dice: 2, Sides: 6}},
	}
}

var (
	moments = []sheet.Option{
		{ID: string(OnRoll), Label: "On every roll", Detail: "A bonus or penalty, which counts in the odds."},
		{ID: string(OnUse), Label: "When it is used", Detail: "Using it takes an action."},
		{ID: string(OnSuccess), Label: "When the hacker succeeds", Detail: "After an action that dice decided."},
		{ID: string(OnFailure), Label: "When the hacker fails", Detail: "After an action that dice decided."},
	}
	rollers = []sheet.Option{{Label: "Its holder’s"}, {ID: "hacker", Label: "The hackers’"}, {ID: "defender", Label: "The defence’s"}}
	victims = []sheet.Option{{Label: "Its holder’s foe"}, {ID: "self", Label: "Its own holder"}}
	readers = []sheet.Option{
		{Label: "Those who know of the program"}, {ID: "all", Label: "Everyone"}, {ID: "hacker", Label: "The hackers"}, {ID: "gm", Label: "Only the GM"},
	}
)

// Sheet lays out the parts that apply. It offers the rolls of sys, unless another system's are ticked already.
func (r *Recipe) Sheet(systems rule.Systems, sys *rule.System) *sheet.Sheet {
	if named := systems.Find(r.System); named != nil && len(r.Rolls) > 0 {
		sys = named
	}
	s := new(sheet.Sheet)
	sheet.OneOf(s, "when", "It acts", &r.When, moments)
	s.Number("uses", "Uses", &r.Uses, 0, rule.MaxUses).Explain("In each run. 0 for no limit.")
	s.Number("modifier", "Bonus or penalty", &r.Modifier, -20, 20)
	if r.Modifier != 0 {
		r.describeModifier(s, sys)
	}
	if r.When != OnRoll {
		r.describeEffects(s)
	}
	if r.Modifier == 0 && (r.When == OnRoll || !r.damages() && !r.speaks()) {
		s.Warn("it does nothing yet")
	}
	return s
}

func (r *Recipe) describeModifier(s *sheet.Sheet, sys *rule.System) {
	whose := slices.Clone(rollers)
	if r.When != OnRoll {
		whose[0].Label = "Its own side’s" // a timed condition is on a whole side
		r.Actions = max(r.Actions, 1)
		s.Number("actions", "Lasts for", &r.Actions, 1, 99).Explain("The hackers’ actions, starting with the next.")
	}
	sheet.OneOf(s, "on", "Whose rolls", &r.On, whose)
	rolls := sheet.SomeOf(s, "rolls", "Which rolls in "+sys.Name, &r.Rolls, sys.Rolls).Explain("Tick none for all of them, in any system.")
	for _, f := range rolls.Fields {
		f.After(func() { r.System = sys.ID })
	}
}

func (r *Recipe) describeEffects(s *sheet.Sheet) {
	s.Number("dice", "Damage dice", &r.Dice, 0, 20)
	if r.Dice > 0 {
		r.Sides = r.sides()
		s.Number("sides", "Sides of each die", &r.Sides, 2, 100)
	}
	s.Number("points", "Extra damage", &r.Points, -99, 99)
	if r.damages() {
		sheet.OneOf(s, "victim", "Who takes it", &r.Victim, victims)
	}
	s.Text("line", "A line in the journal", &r.Line)
	if r.speaks() {
		sheet.OneOf(s, "to", "Who reads it", &r.To, readers)
	}
}

func (r *Recipe) sides() int    { return cmp.Or(r.Sides, 6) }
func (r *Recipe) damages() bool { return r.Dice > 0 || r.Points > 0 }
func (r *Recipe) speaks() bool  { return strings.TrimSpace(r.Line) != "" }

// Suits reports whether the program can work in a system: it cannot if it names another's rolls.
func (r *Recipe) Suits(system string) bool {
	return r.Modifier == 0 || len(r.Rolls) == 0 || r.System == system
}
