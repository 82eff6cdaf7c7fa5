package grapple

import (
	"slices"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

// Subsystem is one of a machine's systems, which the hacker can assume control of.
type Subsystem string

// The systems, beside one for each weapon.
const (
	Motive Subsystem = "motive"
	Senses Subsystem = "senses"
	Memory Subsystem = "memory"
	Core   Subsystem = "core"
)

// Subsystem is the weapon's own system.
func (w Weapon) Subsystem() Subsystem { return Subsystem("weapon-" + On(w.ID)) }

var seized = rule.Outcome{Label: "Takes the system", Success: true}

// Penalty is what it costs to take the system.
func (sub Subsystem) Penalty() rule.Term {
	switch sub {
	case Motive:
		return rule.Known(-1, "Motive system", "motive")
	case Senses:
		return rule.Known(-3, "Sensory system", "senses")
	case Memory:
		return rule.Known(-5, "Memory system", "memory")
	case Core:
		return rule.Known(-5, "Core system", "conditions")
	}
	return rule.Known(-1, "Weapon system", "weapons")
}

func (sub Subsystem) gives() string {
	switch sub {
	case Motive:
		return "It can go nowhere of its own will."
	case Senses:
		return "Whatever it senses, the hacker senses too."
	case Memory:
		return "Its files lie open."
	case Core:
		return "Conditions and Override are within reach."
	}
	return "That weapon is locked."
}

// Subsystems lists the systems that the machine has.
func (m *Machine) Subsystems() []Subsystem {
	all := []Subsystem{Core, Memory}
	if len(m.Sensors) > 0 {
		all = append(all, Senses)
	}
	if m.Motive != "" {
		all = append(all, Motive)
	}
	for _, w := range m.Weapons {
		all = append(all, w.Subsystem())
	}
	return all
}

// NameOf is what one of the machine's systems is called.
func (m *Machine) NameOf(sub Subsystem) string {
	switch sub {
	case Motive:
		return m.Motive
	case Senses:
		return "Sensors"
	case Memory:
		return "Memory"
	case Core:
		return "Core"
	}
	for _, w := range m.Weapons {
		if w.Subsystem() == sub {
			return w.Name
		}
	}
	return "Weapon"
}

// Holds reports whether the hacker controls a system, by itself or as part of complete control.
func (t *Target) Holds(sub Subsystem) bool {
	return t.Grip.Control || slices.Contains(t.Grip.Held, sub)
}

// Armed reports whether the target could attack with a weapon of its own will.
func (t *Target) Armed() bool {
	return t.Helpless() == "" && slices.ContainsFunc(t.Weapons, func(w Weapon) bool { return !t.Holds(w.Subsystem()) })
}

// SystemsHeld counts the hacker's systems on all targets. Complete control counts as one.
func (s *State) SystemsHeld() int {
	held := 0
	for i := range s.Targets {
		if g := &s.Targets[i].Grip; g.Control {
			held++
		} else {
			held += len(g.Held)
		}
	}
	return held
}

// Strain is the modifier to every Hacking roll for the systems held after the first.
func (s *State) Strain() int { return min(1-s.SystemsHeld(), 0) }

func (s *State) controlActions(t *Target) []rule.Action {
	var all []rule.Action
	for _, sub := range t.Subsystems() {
		if t.Holds(sub) {
			continue
		}
		a := rule.Action{ID: Seize, On: string(sub), Label: "Seize " + t.NameOf(sub), Rule: "control", Params: withManeuver}
		if sub == Core {
			a.Placement, a.Detail = rule.Main, "opens Override"
		}
		all = append(all, a)
	}
	return all
}

func (t *Target) releaseActions() []rule.Action {
	if !t.Grip.Access {
		return nil
	}
	var all []rule.Action
	if t.Grip.Subtle {
		all = append(all, rule.Action{ID: GoLoud, Label: "Go loud", Detail: "Free: −4 to its DX and IQ, but it knows", Rule: "subtle"})
	}
	for _, sub := range t.Grip.Held {
		all = append(all, rule.Action{ID: Release, On: string(sub), Label: "Release " + t.NameOf(sub), Detail: "Free", Rule: "holding"})
	}
	return append(all, rule.Action{
		ID: LetGo, Label: "Let go of " + t.Name, Detail: "Free", Rule: "holding", Warning: "This gives up access and every system held there.",
	})
}

func (s *State) seize(p *rule.Play, t *Target, sub Subsystem) rule.Outcome {
	lead := s.contest(p, gurps.QuickContest, t, "seize", "Assume control", sub.Penalty())
	if !lead.AtLeast(1) {
		t.suspect(glitch)
		p.Say(rule.Everyone, "%s fails to seize %s’s %s.", s.Hacker.Name, t.Name, t.NameOf(sub)).With(lead).As(rule.Bad).See("control")
		return resisted
	}
	t.take(sub)
	p.Say(rule.Everyone, "%s seizes %s’s %s. %s", s.Hacker.Name, t.Name, t.NameOf(sub), sub.gives()).With(lead).As(rule.Good).See(sub.Penalty().Rule)
	return seized
}

func (t *Target) take(sub Subsystem) {
	if !t.Holds(sub) {
		t.Grip.Held = append(t.Grip.Held, sub)
	}
	t.Grip.Access, t.Read = true, t.Read || sub == Memory
}

func (s *State) relinquish(p *rule.Play, t *Target, sub Subsystem) {
	lost := ""
	switch {
	case sub == Senses && len(t.Grip.Blinded) > 0:
		lost = " They all work again."
	case sub == Memory && len(t.Grip.Transfers) > 0:
		lost = " The unfinished copying is lost."
	}
	t.release(sub)
	p.Say(rule.Everyone, "%s releases %s’s %s.%s", s.Hacker.Name, t.Name, t.NameOf(sub), lost).See("holding")
}

func (t *Target) release(sub Subsystem) {
	t.Grip.Held = slices.DeleteFunc(t.Grip.Held, func(held Subsystem) bool { return held == sub })
	switch sub {
	case Senses:
		t.Grip.Blinded = nil
	case Memory:
		t.Grip.Transfers = nil
	}
}
