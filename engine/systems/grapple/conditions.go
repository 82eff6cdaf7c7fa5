package grapple

import (
	"cmp"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Condition is something that a hacker who holds the core can impose.
type Condition string

const (
	stun          Condition = "stun"
	lowerIQ       Condition = "iq"
	lowerDX       Condition = "dx"
	disadvantage  Condition = "disadvantage"
	negated       Condition = "negated"
	hallucinating Condition = "hallucinating"
	paralysis     Condition = "paralysis"
	unconscious   Condition = "unconscious"
	heartAttack   Condition = "heart"
)

const maxPoints = 300

// affliction is a condition with its cost.
type affliction struct {
	Condition
	name    string
	percent int // its enhancement value, for each point if it has points
	params  []rule.Param
}

var (
	levels = []rule.Param{maneuverDial, {ID: "points", Label: "Points", Hint: "−1 to the roll for each.", Min: 1, Max: 30, Default: "2"}}
	trait  = []rule.Param{
		maneuverDial,
		{ID: "trait", Label: "Which one", Hint: "Something that a hack could do to this machine.", Kind: sheet.Text},
		{ID: "points", Label: "Point value", Hint: "−1 to the roll for each 10, or part of 10.", Min: 1, Max: maxPoints, Default: "10"},
	}

	afflictions = []affliction{
		{stun, "Stun", 0, withManeuver},
		{lowerIQ, "IQ penalty", 10, levels},
		{lowerDX, "DX penalty", 10, levels},
		{disadvantage, "Disadvantage", 1, trait},
		{negated, "Negated advantage", 1, trait},
		{hallucinating, "Hallucinating", 50, withManeuver},
		{paralysis, "Paralysis", 150, withManeuver},
		{unconscious, "Unconsciousness", 200, withManeuver},
		{heartAttack, "Heart attack", 300, withManeuver},
	}

	imposed    = rule.Outcome{Label: "The condition takes hold", Success: true}
	imposedFor = rule.Outcome{Label: "Takes hold for {n} minute{s}", Success: true}
)

func (c Condition) affliction() affliction {
	return afflictions[max(slices.IndexFunc(afflictions, func(a affliction) bool { return a.Condition == c }), 0)]
}

func (c Condition) timed() bool { return c != stun && c != heartAttack }

// Effect is a timed condition on a target.
type Effect struct {
	Condition Condition `json:"condition"`
	Points    int       `json:"points,omitzero"`
	Trait     string    `json:"trait,omitzero"` // the disadvantage, or the advantage that is negated
	Left      int       `json:"left"`
}

// String names the effect: "IQ −2", "Paralysis".
func (e Effect) String() string {
	name := e.Condition.affliction().name
	switch trait := strings.TrimSpace(e.Trait); {
	case e.Condition == lowerIQ, e.Condition == lowerDX:
		return strings.TrimSuffix(name, "penalty") + rule.Numeral(-e.Points)
	case e.Condition == disadvantage:
		return cmp.Or(trait, name)
	case e.Condition == negated && trait != "":
		return "Negated: " + trait
	}
	return name
}

// penalty is −1 for each 10% of the enhancement's value, rounded up.
func (e Effect) penalty() rule.Term {
	a := e.Condition.affliction()
	return rule.Known(-(a.percent*max(e.Points, 1)+9)/10, a.name, "conditions")
}

func (e *Effect) describe(s *sheet.Sheet) {
	var options []sheet.Option
	for _, a := range afflictions {
		if a.timed() {
			options = append(options, sheet.Option{ID: string(a.Condition), Label: a.name})
		}
	}
	sheet.OneOf(s, "condition", "Condition", &e.Condition, options)
	s.Number("points", "Points", &e.Points, 0, maxPoints)
	s.Text("trait", "Trait", &e.Trait)
	s.Number("left", "Seconds left", &e.Left, 1, maxSeconds)
}

// Helpless names what keeps the target from taking any maneuver, or is "".
func (t *Target) Helpless() string {
	if t.Disabled() {
		return "disabled"
	}
	for _, e := range t.Effects {
		switch e.Condition {
		case unconscious:
			return "unconscious"
		case paralysis:
			return "paralysed"
		}
	}
	if t.Stunned {
		return "stunned"
	}
	return ""
}

func (b Bout) conditionActions() []rule.Action {
	if !b.Holds(Core) {
		return nil
	}
	var all []rule.Action
	for _, c := range afflictions {
		a := rule.Action{ID: Afflict, On: string(c.Condition), Label: c.name, Rule: "conditions", Params: c.params}
		switch {
		case b.Target.Disabled():
			a.Why = "It is disabled."
		case c.Condition == stun && b.Target.Stunned:
			a.Why = "It is stunned already."
		case b.Grip.Control:
			a.Detail = "No roll needed"
		case c.Condition == stun:
			a.Placement, a.Detail = rule.Main, "Stops it breaking free"
		case len(c.params) > 1:
			a.Detail = "Shown for " + c.params[len(c.params)-1].Default + " points"
		}
		all = append(all, a)
	}
	return all
}

func (b Bout) afflict(p *rule.Play, e Effect) rule.Outcome {
	lead := b.command(p, 1, "afflict", "Impose a condition", e.penalty())
	if !lead.AtLeast(1) {
		return b.Target.shrugsOff(p, lead, "conditions")
	}
	b.Target.suffer(Deed{Kind: objectiveAfflict})
	switch e.Condition {
	case stun:
		b.Target.Stunned = true
		p.Say(rule.Everyone, "%s is stunned, and can do nothing until it recovers.", b.Target.Name).With(lead).As(rule.Good).See("conditions")
		return imposed
	case heartAttack:
		b.Target.Broken = true
		p.Say(rule.Everyone, "Something vital fails, and %s is down until it is repaired.", b.Target.Name).With(lead).As(rule.Good).See("conditions")
		return imposed
	}
	minutes := lead.Value()
	b.Target.impose(e, minutes*60)
	p.Say(rule.Everyone, "%s suffers a condition for %s: %s.", b.Target.Name, rule.Duration(minutes*60), e).With(lead).As(rule.Good).See("conditions")
	return imposedFor.Of(minutes)
}

// impose starts an effect. One that is already running keeps the longer time.
func (t *Target) impose(e Effect, seconds int) {
	for i := range t.Effects {
		if e.Left = t.Effects[i].Left; e == t.Effects[i] {
			t.Effects[i].Left = max(e.Left, seconds)
			return
		}
	}
	e.Left = seconds
	t.Effects = append(t.Effects, e)
}
