package grapple

import (
	"math"
	"slices"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// longShot is the effective skill at or below which a roll is seldom worth a turn.
const longShot = 6

type bot struct{}

// Move implements rule.Bot.
func (bot) Move(m rule.BotView) rule.Command {
	s := m.Game.(*State)
	if m.Seat == rule.Defender {
		return s.defend(m, s.latest().Target)
	}
	b := s.BoutOf(m.Seat)
	if s.alone() {
		if open := s.openObjectives(m); len(open) > 0 {
			return b.pursue(open[0], m.Met)
		}
		return rule.Command{}
	}
	return b.playPart(m)
}

// Choose implements rule.Bot. The one choice that matters to a goal is what becomes of an overridden target.
func (bot) Choose(m rule.BotView, ask *rule.Ask) int {
	if ask.ID != "fate" {
		return ask.Default
	}
	id, disable := m.Game.(*State).BoutOf(m.Seat).Target.ID, false
	for _, wanted := range m.Goal.Objectives {
		switch f := parseObjective(wanted); {
		case f.machine != id || f.kind == objectiveOverride || slices.Contains(m.Met, wanted):
		case f.kind == objectiveDisable:
			disable = true
		case len(ask.Options) == len(fates):
			return fateControl
		}
	}
	if disable {
		return len(ask.Options) - 1
	}
	return ask.Default
}

// defend notices what is blatant and half of all glitches. It struggles whenever it can, unless that is a long shot,
// it has lost no system yet, and it has a weapon to use instead.
func (s *State) defend(m rule.BotView, t *Target) rule.Command {
	if !s.canStruggle(t) {
		if t.mayNotice() && (t.Clue == blatant || t.Clue == glitch && m.Rand.IntN(2) == 0) {
			return rule.Command{Action: Notice}
		}
		return rule.Command{Action: Pass}
	}
	for _, c := range t.ownPrograms() {
		if usable(c) && m.Rand.IntN(3) == 0 {
			return rule.Command{Action: rule.Use, On: c.ID}
		}
	}
	var worst Bout
	for i := range s.Crew {
		if b := s.Between(&s.Crew[i], t); b.whyNoStruggle() == "" && (worst.Link == nil || b.threat() > worst.threat()) {
			worst = b
		}
	}
	if len(worst.Grip.Held) == 0 && t.Armed() && worst.contestSkill(true).Total() <= longShot {
		return rule.Command{Action: Pass}
	}
	return rule.Command{Action: BreakFree, On: onHacker(worst.Hacker.Seat)}
}

// threat ranks the hackers for a target to throw off: whoever holds its core, and then whoever holds most.
func (b Bout) threat() int {
	if b.Holds(Core) {
		return math.MaxInt
	}
	return len(b.Grip.Held)
}

// openObjectives is the goal's objectives that are left, the most pressing first.
func (s *State) openObjectives(m rule.BotView) (open []objective) {
	for _, id := range m.Goal.Objectives {
		if f := parseObjective(id); !slices.Contains(m.Met, id) && find(s.Targets, f.machine) >= 0 {
			open = append(open, f)
		}
	}
	slices.SortStableFunc(open, func(a, b objective) int { return a.lateness() - b.lateness() })
	return open
}

// lateness puts deeds first, since a hold has to be kept to the end, and a disabled machine cannot be made to do anything.
func (f objective) lateness() int {
	switch {
	case f.kind == objectiveDisable:
		return 2
	case f.needsHold():
		return 1
	}
	return 0
}

// pursue works towards an objective, without undoing those that are met.
func (b Bout) pursue(f objective, met []string) rule.Command {
	t := b.Target
	var kept []Subsystem
	for _, id := range met {
		if other := parseObjective(id); other.machine == t.ID && other.needsHold() {
			kept = append(kept, other.needs())
		}
	}
	switch {
	case t.ID != f.machine && b.Grip.Access && kept == nil:
		return rule.Command{Action: LetGo}
	case t.ID != f.machine:
		return rule.Command{Action: Face, On: On(f.machine)}
	case b.OutOfReach() != "":
		return rule.Command{Action: Plug}
	case !b.Grip.Access:
		return b.approach()
	case b.Grip.Subtle && t.Aware:
		return rule.Command{Action: GoLoud}
	}
	needed := f.needs()
	for _, sub := range b.Grip.Held {
		if sub != needed && !slices.Contains(kept, sub) && b.SystemsHeld() > 1 {
			return rule.Command{Action: Release, On: string(sub)}
		}
	}
	return b.step(f)
}

// needs is the system that must be held to reach the objective.
func (f objective) needs() Subsystem {
	switch f.kind {
	case objectiveOverride, objectiveControl, objectiveDisable, objectiveAfflict:
		return Core
	case objectiveMove:
		return Motive
	case objectiveFire:
		return Weapon{Part: Part{ID: f.part}}.Subsystem()
	case objectiveBlind:
		return Senses
	case objectiveCopy:
		return Memory
	}
	return Subsystem(f.kind)
}

// step is the next move towards an objective, for a hacker who has access.
func (b Bout) step(f objective) rule.Command {
	switch acts := f.kind == objectiveMove || f.kind == objectiveFire; {
	case !b.Holds(f.needs()):
		return b.attempt(Seize, string(f.needs()), f.needs().Penalty().Value)
	case f.kind == objectiveCopy && b.Target.Copying(f.part) == 0:
		return rule.Command{Action: Copy, On: On(f.part)}
	case f.kind == objectiveCopy, acts && (b.Target.Helpless() != "" || b.Target.Forced), f.kind == objectiveAfflict && (b.Target.Disabled() || b.Target.Stunned):
		if b.canAwait() {
			return rule.Command{Action: Await}
		}
		return rule.Command{Action: Wait}
	case f.kind == objectiveMove:
		return b.attempt(Steer, "", 0)
	case f.kind == objectiveFire:
		return b.attempt(Fire, On(f.part), 0)
	case f.kind == objectiveBlind:
		return b.attempt(Blind, On(f.part), 0)
	case f.kind == objectiveAfflict:
		return b.attempt(Afflict, string(stun), 0)
	}
	return b.attempt(Override, "", 0)
}

// stance picks a maneuver, and gives the effective skill with it. It is All-Out unless an alert machine has a weapon
// free, and then Committed if that leaves enough skill to roll.
func (b Bout) stance(subtle bool, modifier int) (m Maneuver, skill int) {
	skill = b.hacking("", "", subtle).Sum.Total() + modifier
	m = AllOut
	for i := range b.Targets {
		if t := &b.Targets[i]; t.Aware && t.Armed() && skill+Committed.bonus().Value >= gurps.LeastSkill {
			m = Committed
		}
	}
	return m, skill + m.bonus().Value
}

func (b Bout) attempt(action, on string, modifier int) rule.Command {
	m, skill := b.stance(b.Grip.Subtle, modifier)
	switch {
	case skill >= gurps.LeastSkill || b.Grip.Control:
		return rule.Command{Action: action, On: on, Args: rule.Args{maneuverDial.ID: string(m)}}
	case b.Grip.Subtle:
		return rule.Command{Action: GoLoud}
	case b.Hacker.Shock > 0:
		return rule.Command{Action: Wait}
	}
	return rule.Command{}
}

func (b Bout) approach() rule.Command {
	modifier, subtle := b.Evaluated, !b.Target.Aware
	if !b.Direct {
		modifier += gurps.Range(b.Yards())
	}
	m, skill := b.stance(subtle, modifier)
	if skill <= longShot && subtle {
		subtle = false
		m, skill = b.stance(subtle, modifier)
	}
	switch {
	case skill <= longShot && b.Evaluated < maxEvaluate:
		return rule.Command{Action: Evaluate}
	case skill < gurps.LeastSkill:
		return rule.Command{}
	}
	return rule.Command{Action: Access, Args: rule.Args{maneuverDial.ID: string(m), subtleDial.ID: sheet.On(subtle)}}
}
