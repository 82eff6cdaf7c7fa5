package grapple

import (
	"slices"
	"strings"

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
		return "It can no longer move by itself."
	case Senses:
		return "The hacker sees and hears all that it does."
	case Memory:
		return "Its files can now be read and copied."
	case Core:
		return "Now it can be stunned or overridden."
	}
	return "It can no longer use that weapon."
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

// phrase names a system in a sentence. A name that the GM typed is set apart, since it may not fit the grammar.
func (m *Machine) phrase(sub Subsystem) string {
	switch sub {
	case Senses, Memory, Core:
		return m.Name + "’s " + strings.ToLower(m.NameOf(sub))
	case Motive:
		return m.Name + "’s motive system (" + m.Motive + ")"
	}
	return m.Name + "’s weapon (" + m.NameOf(sub) + ")"
}

// Armed reports whether the target could attack with a weapon of its own will.
func (t *Target) Armed() bool {
	return t.Helpless() == "" && slices.ContainsFunc(t.Weapons, func(w Weapon) bool { return !t.Held(w.Subsystem()) })
}

// SystemsHeld counts the hacker's systems on all targets. Complete control counts as one.
func (b Bout) SystemsHeld() int {
	held := 0
	for i := range b.Targets {
		if g := &b.Targets[i].link(b.Hacker.Seat).Grip; g.Control {
			held++
		} else {
			held += len(g.Held)
		}
	}
	return held
}

// Strain is the modifier to every Hacking roll for the systems held after the first.
func (b Bout) Strain() int { return min(1-b.SystemsHeld(), 0) }

func (b Bout) controlActions() []rule.Action {
	var all []rule.Action
	for _, sub := range b.Target.Subsystems() {
		if b.Holds(sub) {
			continue
		}
		a := rule.Action{ID: Seize, On: string(sub), Label: "Seize " + b.Target.NameOf(sub), Rule: "control", Params: withManeuver}
		if holder := b.Target.Holder(sub); holder.IsHacker() {
			a.Why = b.State.Hacker(holder).Name + " holds it."
		} else if sub == Core {
			a.Placement, a.Detail = rule.Main, "Lets you Override"
		}
		all = append(all, a)
	}
	return all
}

func (b Bout) releaseActions() []rule.Action {
	if !b.Grip.Access {
		return nil
	}
	var all []rule.Action
	if b.Grip.Subtle {
		all = append(all, rule.Action{
			ID: GoLoud, Label: "Go loud", Detail: "Free action. Puts it at −4 DX and IQ", Rule: "subtle",
			Warning: "It will know that you are there, and can try to break free. You cannot hide again during this hold.",
		})
	}
	for _, sub := range b.Grip.Held {
		all = append(all, rule.Action{
			ID: Release, On: string(sub), Label: "Release " + b.Target.NameOf(sub), Detail: "Free action", Rule: "holding",
			Warning: "To get it back, you will have to seize it again.",
		})
	}
	return append(all, rule.Action{
		ID: LetGo, Label: "Let go of " + b.Target.Name, Detail: "Free action", Rule: "holding", Warning: "You lose your access to this machine, and every system that you hold on it.",
	})
}

func (b Bout) seize(p *rule.Play, sub Subsystem) rule.Outcome {
	lead := b.contest(p, gurps.QuickContest, "seize", "Seize", sub.Penalty())
	if !lead.AtLeast(1) {
		b.Target.suspect(glitch)
		p.Say(rule.Everyone, "%s fails to seize %s.", b.Hacker.Name, b.Target.phrase(sub)).With(lead).As(rule.Bad).See("control")
		return resisted
	}
	b.take(sub)
	p.Say(rule.Everyone, "%s seizes %s. %s", b.Hacker.Name, b.Target.phrase(sub), sub.gives()).With(lead).As(rule.Good).See(sub.Penalty().Rule)
	return seized
}

// take gives the hacker a system. Only the GM or a script can take one from a crewmate.
func (b Bout) take(sub Subsystem) {
	if holder := b.Target.Holder(sub); holder.IsHacker() && holder != b.Hacker.Seat {
		b.Between(b.State.Hacker(holder), b.Target).release(sub)
	}
	if !b.Holds(sub) {
		b.Grip.Held = append(b.Grip.Held, sub)
	}
	b.Grip.Access, b.Target.Read = true, b.Target.Read || sub == Memory
}

func (b Bout) relinquish(p *rule.Play, sub Subsystem) {
	lost := ""
	switch {
	case sub == Senses && len(b.Grip.Blinded) > 0:
		lost = " They all work again."
	case sub == Memory && len(b.Grip.Transfers) > 0:
		lost = " Any unfinished copy is lost."
	}
	b.release(sub)
	p.Say(rule.Everyone, "%s releases %s.%s", b.Hacker.Name, b.Target.phrase(sub), lost).See("holding")
}

func (b Bout) release(sub Subsystem) {
	b.Grip.Held = slices.DeleteFunc(b.Grip.Held, func(held Subsystem) bool { return held == sub })
	b.Grip.Lending = b.Grip.Lending && b.Grip.holdsAny()
	switch sub {
	case Senses:
		b.Grip.Blinded = nil
	case Memory:
		b.Grip.Transfers = nil
	}
}
