package intrusion

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// Effect is a slowdown or an instability, which lasts until the hacker drops it or is out.
type Effect struct {
	Unstable bool   `json:"unstable,omitzero"`
	Program  string `json:"program,omitzero"` // what is slowed, if not the whole system
	Seconds  int    `json:"seconds,omitzero"`
	Levels   int    `json:"levels,omitzero"`  // taken off the system's advantage
	Penalty  int    `json:"penalty,omitzero"` // on rolls to use it
}

// kind is also the effect's heading in the rule reference.
func (e *Effect) kind() string {
	if e.Unstable {
		return "instability"
	}
	return "slowdown"
}

// Name says what kind of effect it is, and on what.
func (e *Effect) Name() string {
	switch {
	case e.Unstable:
		return "Instability"
	case e.Program != "":
		return "Slowdown (" + e.Program + ")"
	}
	return "Slowdown"
}

// String is the effect with its strength.
func (e *Effect) String() string {
	var parts []string
	if e.Levels > 0 {
		parts = append(parts, rule.Count(e.Levels, "level", "levels")+" down")
	}
	if e.Penalty > 0 {
		parts = append(parts, rule.Signed(-e.Penalty)+" to use")
	}
	if e.Seconds > 0 {
		parts = append(parts, rule.Duration(e.Seconds)+" slower")
	}
	if parts == nil {
		return e.Name()
	}
	return e.Name() + ": " + strings.Join(parts, ", ")
}

func (e *Effect) steps() int { return e.Seconds + e.Levels + e.Penalty }

// sustain starts an effect. Two of a kind do not add up: the stronger counts.
func (d Session) sustain(p *rule.Play, e Effect) {
	i := slices.IndexFunc(d.Effects, func(old Effect) bool { return old.Unstable == e.Unstable && old.Program == e.Program })
	switch {
	case i < 0:
		d.Effects = append(d.Effects, e)
	case e.steps() >= d.Effects[i].steps():
		d.Effects[i] = e
	default:
		p.Say(rule.Everyone, "The earlier %s is stronger, so that one counts.", e.kind()).See(e.kind())
	}
}

// LevelNow is the level of the system's advantage under the strongest instability, which never takes it below 1.
func (d *Host) LevelNow() int {
	lost := 0
	for i := range d.Footholds {
		for _, e := range d.Footholds[i].Effects {
			lost = max(lost, e.Levels)
		}
	}
	return max(d.Level-lost, min(d.Level, 1))
}

func (g *Game) slow(p *rule.Play, d Session, roll rule.Throw, program string) rule.Outcome {
	e := Effect{Program: strings.TrimSpace(program), Seconds: roll.Every(2)}
	outcome, delay := lands, "less than a second"
	if e.Seconds > 0 {
		outcome, delay = slows.Of(e.Seconds), rule.Duration(e.Seconds)
	}
	if e.Program == "" {
		p.Say(rule.Everyone, "%s slows %s by %s.", d.Hacker.Name, d.Called(), delay).With(roll).As(rule.Good).See("slowdown")
	} else {
		p.Say(rule.Everyone, "%s slows a program on %s by %s: %s.", d.Hacker.Name, d.Called(), delay, e.Program).
			With(roll).As(rule.Good).See("slowdown")
	}
	d.sustain(p, e)
	return outcome
}

// destabilise lets the hacker spend the margin, in steps of 2, on the advantage that the system runs.
func (g *Game) destabilise(p *rule.Play, d Session, roll rule.Throw) rule.Outcome {
	steps := roll.Every(2)
	if steps == 0 {
		p.Say(rule.Everyone, "%s makes %s unstable, but only just.", d.Hacker.Name, d.Called()).With(roll).As(rule.Good).See("instability")
		d.sustain(p, Effect{Unstable: true})
		return lands
	}
	p.Say(rule.Everyone, "%s makes %s unstable, with %s to spend.", d.Hacker.Name, d.Called(), rule.Count(steps, "step", "steps")).
		With(roll).As(rule.Good).See("instability")
	left := steps
	spend := func(id, question string) int {
		if left == 0 {
			return 0
		}
		n := p.Number(rule.Ask{ID: id, By: d.Seat, Question: question, Rule: "instability", Max: left, Default: left})
		left -= n
		return n
	}
	e := Effect{Unstable: true}
	if d.Advantage != "" {
		e.Levels = spend("levels", d.Advantage+": how many levels does it lose? Each costs a step.")
	}
	e.Penalty = spend("penalty", "How many steps make it harder to use? Each is −1, and each one left over slows it by a second.")
	e.Seconds = left
	p.Say(rule.Everyone, "%s.", &e).See("instability")
	d.sustain(p, e)
	if e.Levels > 0 {
		p.Say(g.statsAudience(), "%s: down to level %d.", d.Advantage, d.LevelNow()).See("instability")
	}
	return shakes.Of(steps)
}

func (g *Game) drop(p *rule.Play, d Session, i int) rule.Outcome {
	kind := d.Effects[i].kind()
	p.Say(rule.Everyone, "%s ends the %s on %s.", d.Hacker.Name, kind, d.Called()).See(kind)
	d.Effects = slices.Delete(d.Effects, i, i+1)
	return free
}
