package lockpick

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const maxJams = 3

// The outcomes.
var (
	Set   = rule.Outcome{Label: "Sets a pin", Success: true}
	Stuck = rule.Outcome{Label: "Gets nowhere"}
	Heard = rule.Outcome{Label: "Is heard", Risk: "heard"}
	used  = rule.Outcome{Label: "Uses a tool", Success: true}
)

// Actions implements rule.Game.
func (g *Game) Actions(seat rule.Seat) []rule.Action {
	var actions []rule.Action
	if seat.IsHacker() {
		actions = append(actions, rule.Action{ID: "pick", Label: "Pick the lock", Rule: "pick", Placement: rule.Main, OddsFor: g.secrets()})
	}
	return append(actions, rule.UseActions(g, seat, rule.Action{Label: "Use"})...)
}

// Do implements rule.Game.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	g.Minutes++
	if c.Action == rule.Use {
		p.Use(c.On)
		return used
	}
	return g.pick(p)
}

func (g *Game) pick(p *rule.Play) rule.Outcome {
	thief := p.Roll(rule.Roll{
		ID: "pick", Name: "Pick", By: rule.Hacker, For: rule.Everyone, Dice: dice.D6,
		Sum: rule.Sum{rule.Known(g.Skill, "Skill", "pick"), rule.Known(-g.Jams, "Jammed", "watch")},
	})
	lock := p.Roll(rule.Roll{
		ID: "hold", Name: "The lock", By: rule.Defender, For: g.secrets(), Dice: dice.D6,
		Sum: rule.Sum{rule.Secret(g.secrets(), g.Quality, "Quality", "pick")},
	})
	lead := thief.Minus(lock)
	if lead.AtLeast(1) {
		g.Pins--
		p.Say(rule.Everyone, "%s sets a pin.", g.Name).With(lead).As(rule.Good)
		return Set
	}
	p.Say(rule.Everyone, "The pin slips.").With(lead)
	if lead.AtLeast(0) {
		return Stuck
	}
	g.answerNoise(p)
	return Heard
}

var responses = []sheet.Option{{ID: "jam", Label: "Jam the lock"}, {ID: "alarm", Label: "Raise the alarm"}}

func (g *Game) answerNoise(p *rule.Play) {
	if p.Choose(rule.Ask{ID: "watch", By: rule.Defender, Question: "The watch hears. What now?", Options: responses}) == "alarm" {
		g.Alarm = true
		p.Say(g.secrets(), "The watch raises a silent alarm.").As(rule.Loud)
		return
	}
	g.Jams = min(g.Jams+1, maxJams)
	p.Say(rule.Everyone, "The watch jams the lock.").As(rule.Bad)
}
