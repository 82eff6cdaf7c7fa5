// Package skill has the rolls that no hacking system describes: an ally's help, and any roll that the GM asks for.
// They are actions of the GM's, made on the system's own dice, and they leave the game as it is.
package skill

import (
	"cmp"
	"strconv"
	"strings"

	"hackdeck/engine/dice"
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The actions' IDs.
const (
	Ask  = "ask-roll"
	Help = "ally-help"
)

// Their parameters.
const (
	What       = "what"  // the roll's name
	Level      = "level" // the skill
	Difficulty = "difficulty"
	Who        = "who"  // the seat that rolls, or that is helped
	Name       = "name" // of whoever rolls; the run fills it in
)

// MaxLevel bounds a skill and a difficulty.
const MaxLevel = 40

// Their headings in the rule reference.
const (
	AskRule  = "table/ask-roll"
	HelpRule = "table/help"
)

// RollID is the Roll.ID of every roll made here.
const RollID = "skill"

// The outcomes. N is the modifier that they give when they are help.
var (
	Triumph = rule.Outcome{Label: "A critical success", N: 2, Success: true, Free: true}
	Success = rule.Outcome{Label: "A success", N: 1, Success: true, Free: true}
	Failure = rule.Outcome{Label: "A failure", N: -1, Free: true}
	Fumble  = rule.Outcome{Label: "A critical failure", N: -2, Free: true}
)

// Outcomes lists them all.
var Outcomes = []rule.Outcome{Triumph, Success, Failure, Fumble}

// Is reports whether an action's ID is one of this package's.
func Is(action string) bool { return action == Ask || action == Help }

// Typical is a competent character's skill on some dice.
func Typical(d rule.SkillDice) int { return cmp.Or(d.Typical, 12) }

// SeatID is a seat as the parameter Who takes it.
func SeatID(seat rule.Seat) string { return strconv.Itoa(int(seat)) }

// SeatOf undoes SeatID.
func SeatOf(id string) rule.Seat {
	seat, _ := strconv.Atoi(id) // it is one that was offered
	return rule.Seat(seat)
}

// Asking is the action that asks one of some seats for a roll.
func Asking(d rule.SkillDice, rollers []sheet.Option) rule.Action {
	return action(d, rule.Action{ID: Ask, Label: "Ask for a roll", Rule: AskRule},
		rule.Param{ID: What, Label: "The roll", Hint: "Such as “Fast-Talk the helpdesk”.", Kind: sheet.Text, Default: "Skill roll"},
		Typical(d), rule.Param{ID: Who, Label: "Who rolls", Kind: sheet.Choice, Options: rollers, Default: rollers[0].ID})
}

// Helping is the action by which the ally in a seat helps one of some hackers.
func Helping(d rule.SkillDice, seat rule.Seat, name, skill string, level int, hackers []sheet.Option) rule.Action {
	return action(d, rule.Action{ID: Help, On: SeatID(seat), Label: name + " helps", Rule: HelpRule},
		rule.Param{ID: What, Label: "How", Hint: "A skill, or what they do with it.", Kind: sheet.Text, Default: cmp.Or(skill, "Help")},
		level, rule.Param{ID: Who, Label: "Who is helped", Kind: sheet.Choice, Options: hackers, Default: hackers[0].ID})
}

func action(d rule.SkillDice, a rule.Action, what rule.Param, level int, who rule.Param) rule.Action {
	a.Placement, a.Seat = rule.OnBoard, rule.GM
	a.Params = []rule.Param{what, {ID: Level, Label: "Skill", Max: MaxLevel, Default: strconv.Itoa(level)}}
	if opposed(d) {
		a.Params = append(a.Params, rule.Param{ID: Difficulty, Label: "Difficulty", Max: MaxLevel, Default: strconv.Itoa(Typical(d) - 1)})
	}
	a.Params = append(a.Params, who)
	return a
}

func opposed(d rule.SkillDice) bool { return d.Dice.Count > 0 && d.Needs == 0 }

// Roller is the seat whose dice a command is for.
func Roller(c rule.Command) rule.Seat {
	if c.Action == Help {
		return SeatOf(c.On)
	}
	return SeatOf(c.Args[Who])
}

// Title is what a command calls its roll.
func Title(c rule.Command) string { return cmp.Or(strings.Trim(c.Args[What], ". "), "Skill roll") }

// Roll throws a command's dice, and returns the throws for the journal.
func Roll(p *rule.Play, d rule.SkillDice, c rule.Command) (rule.Outcome, rule.Throw) {
	by, heading := Roller(c), AskRule
	if c.Action == Help {
		heading = HelpRule
	}
	r := rule.Roll{ID: RollID, Name: Title(c), By: by, For: by.Side(), Dice: d.Dice, Sum: rule.Sum{rule.Known(c.Int(Level), "Skill", heading)}}
	var lead rule.Throw // 0 or more succeeds
	switch {
	case d.Dice == dice.Dice{}:
		return rollUnder(p, r)
	case d.Dice.Pool():
		r = p.Prepare(r)
		r.Dice.Count = max(r.Sum.Total(), 1)
		lead = p.Roll(r).Map(func(hits int) int { return hits - d.Needs })
	case opposed(d):
		against := rule.Roll{ID: RollID, Name: "Difficulty", By: rule.GM, For: r.For, Dice: d.Dice, Sum: rule.Sum{rule.Known(c.Int(Difficulty), "Difficulty", heading)}}
		lead = p.Roll(r).Minus(p.Roll(against)).Map(func(n int) int { return n - 1 })
	default:
		r.Verdict = func(result, sum int) (string, bool) { return "needing " + rule.Numeral(d.Needs), result+sum >= d.Needs }
		lead = p.Roll(r).Map(func(total int) int { return total - d.Needs })
	}
	if lead.AtLeast(0) {
		return Success, lead
	}
	return Failure, lead
}

func rollUnder(p *rule.Play, r rule.Roll) (rule.Outcome, rule.Throw) {
	switch check := gurps.Roll(p, r); {
	case check.Critical():
		return Triumph, check.Throw
	case check.Made():
		return Success, check.Throw
	case check.Fumble():
		return Fumble, check.Throw
	default:
		return Failure, check.Throw
	}
}

// Game stands in for a game while the odds of a skill roll are weighed. It has only the methods that the odds call.
type Game struct {
	rule.Game
	Dice rule.SkillDice
}

// Clone implements rule.Game.
func (g Game) Clone() rule.Game { return g }

// Do implements rule.Game.
func (g Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	outcome, _ := Roll(p, g.Dice, c)
	return outcome
}
