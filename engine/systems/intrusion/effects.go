package intrusion

import (
	"slices"
	"strconv"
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

// Name says what kind of effect it is, and on what.
func (e *Effect) Name() string {
	switch {
	case e.Unstable:
		return "Instability"
	case e.Program != "":
		return "Slowdown of " + e.Program
	}
	return "Slowdown"
}

// String is the effect with its strength.
func (e *Effect) String() string {
	parts := []string{e.Name()}
	if e.Levels > 0 {
		parts = append(parts, "−"+rule.Count(e.Levels, "level", "levels"))
	}
	if e.Penalty > 0 {
		parts = append(parts, rule.Signed(-e.Penalty)+" to use")
	}
	if e.Seconds > 0 {
		parts = append(parts, "+"+strconv.Itoa(e.Seconds)+" s")
	}
	return strings.Join(parts, ", ")
}

func (e *Effect) steps() int { return e.Seconds + e.Levels + e.Penalty }

// sustain starts an effect. Two of a kind do not add up: the stronger counts.
func (d *Host) sustain(p *rule.Play, e Effect) {
	i := slices.IndexFunc(d.Effects, func(old Effect) bool { return old.Unstable == e.Unstable && old.Program == e.Program })
	switch {
	case i < 0:
		d.Effects = append(d.Effects, e)
	case e.steps() >= d.Effects[i].steps():
		d.Effects[i] = e
	default:
		p.Say(rule.Everyone, "The earlier one was stronger, and still counts: %s.", &d.Effects[i]).See("slowdown")
	}
}

// LevelNow is the level of the system's advantage under any instability, which never takes it below 1.
func (d *Host) LevelNow() int {
	level := d.Level
	for _, e := range d.Effects {
		level -= e.Levels
	}
	return max(level, min(d.Level, 1))
}

func (g *Game) slow(p *rule.Play, d *Host, roll rule.Throw, program string) rule.Outcome {
	e := Effect{Program: strings.TrimSpace(program), Seconds: roll.Every(2)}
	what, how := d.Called(), "though by less than a second"
	if e.Program != "" {
		what = e.Program + " on " + what
	}
	if e.Seconds > 0 {
		how = "by " + Duration(e.Seconds) + ". Even an instant advantage now needs that long in concentration"
	}
	p.Say(rule.Everyone, "%s slows %s, %s.", g.Hacker.Name, what, how).With(roll).As(rule.Good).See("slowdown")
	d.sustain(p, e)
	return slows.Of(e.Seconds)
}

// destabilise lets the hacker spend the margin, in steps of 2, on the advantage that the system runs.
func (g *Game) destabilise(p *rule.Play, d *Host, roll rule.Throw) rule.Outcome {
	steps := roll.Every(2)
	p.Say(rule.Everyone, "%s makes %s unstable, with %s to spend.", g.Hacker.Name, d.Called(), rule.Count(steps, "step", "steps")).
		With(roll).As(rule.Good).See("instability")
	left := steps
	spend := func(id, question string) int {
		if left == 0 {
			return 0
		}
		n := p.Number(rule.Ask{ID: id, By: rule.Hacker, Question: question, Rule: "instability", Max: left, Default: left})
		left -= n
		return n
	}
	e := Effect{Unstable: true}
	if d.Advantage != "" {
		e.Levels = spend("levels", "How many steps take a level off "+d.Advantage+"?")
	}
	e.Penalty = spend("penalty", "How many steps give −1 on rolls to use it? The rest each add a second.")
	e.Seconds = left
	if steps > 0 {
		p.Say(rule.Everyone, "Now running: %s.", &e).See("instability")
	}
	d.sustain(p, e)
	if e.Levels > 0 {
		p.Say(g.statsAudience(), "%s works at level %d.", d.Advantage, d.LevelNow()).See("instability")
	}
	return shakes.Of(steps)
}

func (g *Game) drop(p *rule.Play, d *Host, i int) rule.Outcome {
	p.Say(rule.Everyone, "%s lets it go: %s ends.", g.Hacker.Name, d.Effects[i].Name()).See("slowdown")
	d.Effects = slices.Delete(d.Effects, i, i+1)
	return free
}
