package view

import (
	"maps"
	"slices"

	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
)

// Forecast is what a seat may know of an action beforehand.
type Forecast struct {
	odds.Spread
	Exact bool // the chances are known; otherwise there is only the known part of the first roll
}

// Command takes one of the Actions with the dials as they stand. Arguments in args override them.
func (v *View) Command(a rule.Action, args rule.Args) (rule.Command, error) {
	all := v.Dials(a)
	maps.Copy(all, args)
	return a.Command(all)
}

// Dials is the dials that an action takes, as they are set. One that it cannot take as it is set is left out.
func (v *View) Dials(a rule.Action) rule.Args {
	args := rule.Args{}
	for _, p := range a.Params {
		if value, set := v.Desk.Dials[p.ID]; set && p.Dial && p.Check(value) == nil {
			args[p.ID] = value
		}
	}
	return args
}

// Forecast weighs a command for one of the Actions, on the game as the seat believes it to be. So a percentage cannot
// know more than the seat does. The error is a rule.Refusal if the command is illegal.
func (v *View) Forecast(a rule.Action, c rule.Command) (Forecast, error) {
	f, weigh := Forecast{Exact: a.OddsFor.Has(v.Seat) && v.Programs.Failure == ""}, odds.Preview
	if f.Exact {
		weigh = odds.Of
	}
	game, scripts := v.Game, rule.Scripts(&v.Programs)
	if skill.Is(a.ID) {
		game, scripts = skill.Game{Dice: v.SkillDice}, nil
	}
	var err error
	f.Spread, err = weigh(game, c, Modified(scripts, v.Modifiers))
	f.Scripts = f.Scripts || slices.Contains(v.Programs.Heard, c.Seat)
	f.Rolls = slices.DeleteFunc(f.Rolls, func(r odds.Roll) bool {
		return !r.For.Has(v.Seat) || !f.Exact && r.By != c.Seat
	})
	for i := range f.Rolls {
		f.Rolls[i].Sum, _ = f.Rolls[i].Sum.SeenBy(v.Seat)
	}
	return f, err
}
