package grapple

import (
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
		return s.defend(m, s.Engaged())
	}
	if f, ok := s.nextObjective(m); ok {
		return s.pursue(f, m.Met)
	}
	return rule.Command{}
}

// Choose implements rule.Bot. The one choice that matters to a goal is what becomes of an overridden target.
func (bot) Choose(m rule.BotView, ask *rule.Ask) int {
	if ask.ID != "fate" {
		return ask.Default
	}
	id, disable := m.Game.(*State).Faced().ID, false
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
	if t.whyNoStruggle() != "" {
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
	if len(t.Grip.Held) == 0 && t.Armed() && s.contestSkill(t, true).Total() <= longShot {
		return rule.Command{Action: Pass}
	}
	return rule.Command{Action: BreakFree}
}

// nextObjective is the most pressing of the goal's objectives that is left.
func (s *State) nextObjective(m rule.BotView) (next objective, found bool) {
	for _, id := range m.Goal.Objectives {
		f := parseObjective(id)
		if !slices.Contains(m.Met, id) && find(s.Targets, f.machine) >= 0 && (!found || f.lateness() < next.lateness()) {
			next, found = f, true
		}
	}
	return next, found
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
func (s *State) pursue(f objective, met []string) rule.Command {
	t := s.Faced()
	var kept []Subsystem
	for _, id := range met {
		if other := parseObjective(id); other.machine == t.ID && other.needsHold() {
			kept = append(kept, other.needs())
		}
	}
	switch {
	case t.ID != f.machine && t.Grip.Access && kept == nil:
		return rule.Command{Action: LetGo}
	case t.ID != f.machine:
		return rule.Command{Action: Face, On: On(f.machine)}
	case s.OutOfReach(t) != "":
		return rule.Command{Action: Plug}
	case !t.Grip.Access:
		return s.approach(t)
	case t.Grip.Subtle && t.Aware:
		return rule.Command{Action: GoLoud}
	}
	needed := f.needs()
	for _, sub := range t.Grip.Held {
		if sub != needed && !slices.Contains(kept, sub) && s.SystemsHeld() > 1 {
			return rule.Command{Action: Release, On: string(sub)}
		}
	}
	return s.step(t, f)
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
func (s *State) step(t *Target, f objective) rule.Command {
	switch acts := f.kind == objectiveMove || f.kind == objectiveFire; {
	case !t.Holds(f.needs()):
		return s.attempt(t, Seize, string(f.needs()), f.needs().Penalty().Value)
	case f.kind == objectiveCopy && t.Copying(f.part) == 0:
		return rule.Command{Action: Copy, On: On(f.part)}
	case f.kind == objectiveCopy, acts && t.Helpless() != "", f.kind == objectiveAfflict && (t.Disabled() || t.Stunned):
		if s.canAwait() {
			return rule.Command{Action: Await}
		}
		return rule.Command{Action: Wait}
	case f.kind == objectiveMove:
		return s.attempt(t, Steer, "", 0)
	case f.kind == objectiveFire:
		return s.attempt(t, Fire, On(f.part), 0)
	case f.kind == objectiveBlind:
		return s.attempt(t, Blind, On(f.part), 0)
	case f.kind == objectiveAfflict:
		return s.attempt(t, Afflict, string(stun), 0)
	}
	return s.attempt(t, Override, "", 0)
}

// stance picks a maneuver, and gives the effective skill with it. It is All-Out unless an alert machine has a weapon
// free, and then Committed if that leaves enough skill to roll.
func (s *State) stance(subtle bool, modifier int) (m Maneuver, skill int) {
	skill = s.hacking("", "", subtle).Sum.Total() + modifier
	m = AllOut
	for i := range s.Targets {
		if t := &s.Targets[i]; t.Aware && t.Armed() && skill+Committed.bonus().Value >= gurps.LeastSkill {
			m = Committed
		}
	}
	return m, skill + m.bonus().Value
}

func (s *State) attempt(t *Target, action, on string, modifier int) rule.Command {
	m, skill := s.stance(t.Grip.Subtle, modifier)
	switch {
	case skill >= gurps.LeastSkill || t.Grip.Control:
		return rule.Command{Action: action, On: on, Args: rule.Args{maneuverDial.ID: string(m)}}
	case t.Grip.Subtle:
		return rule.Command{Action: GoLoud}
	case s.Hacker.Shock > 0:
		return rule.Command{Action: Wait}
	}
	return rule.Command{}
}

func (s *State) approach(t *Target) rule.Command {
	modifier, subtle := t.Evaluated, !t.Aware
	if !t.Direct {
		modifier += gurps.Range(t.Yards)
	}
	m, skill := s.stance(subtle, modifier)
	if skill <= longShot && subtle {
		subtle = false
		m, skill = s.stance(subtle, modifier)
	}
	switch {
	case skill <= longShot && t.Evaluated < maxEvaluate:
		return rule.Command{Action: Evaluate}
	case skill < gurps.LeastSkill:
		return rule.Command{}
	}
	return rule.Command{Action: Access, Args: rule.Args{maneuverDial.ID: string(m), subtleDial.ID: sheet.On(subtle)}}
}
