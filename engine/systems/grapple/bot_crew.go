package grapple

import (
	"slices"

	"hackdeck/engine/rule"
)

// playPart is a hacker's move in a crew. One who can do nothing waits, and the bot gives up only if nobody can.
func (b Bout) playPart(m rule.BotView) rule.Command {
	open := b.openObjectives(m)
	if c := b.move(open, m.Met); c.Action != "" {
		return c
	}
	if b.Any(func(h *Grappler) bool { return b.BoutOf(h.Seat).move(open, m.Met).Action != "" }) {
		return rule.Command{Action: Wait}
	}
	return rule.Command{}
}

func (b Bout) move(open []objective, met []string) rule.Command {
	if b.Hacker.Out() {
		return rule.Command{}
	}
	if f, ok := b.task(open); ok {
		return b.pursue(f, met)
	}
	return rule.Command{}
}

// task is the objective that falls to this hacker: one whose system they hold, or else their share of those that
// nobody has started on. The best hackers are dealt theirs first, and any left over race them for the same ones.
func (b Bout) task(open []objective) (objective, bool) {
	holder := func(f objective) rule.Seat { return b.Targets[find(b.Targets, f.machine)].Holder(f.needs()) }
	var unclaimed []objective
	var busy []rule.Seat
	for _, f := range open {
		// A disabled machine can be made to do nothing, so the other work on it comes first.
		early := f.kind == objectiveDisable && slices.ContainsFunc(open, func(other objective) bool {
			return other.machine == f.machine && other.lateness() == 0 && other.kind != objectiveOverride
		})
		switch seat := holder(f); {
		case early:
		case seat == b.Hacker.Seat:
			return f, true
		case seat.IsHacker():
			busy = append(busy, seat)
		default:
			unclaimed = append(unclaimed, f)
		}
	}
	if len(unclaimed) == 0 {
		return objective{}, false
	}
	// Staying with the machine in hand saves gaining access again.
	if i := slices.IndexFunc(unclaimed, func(f objective) bool { return f.machine == b.Target.ID }); i >= 0 && b.Grip.Access {
		unclaimed = slices.DeleteFunc(unclaimed, func(f objective) bool { return f.machine != b.Target.ID })
	}
	rank := 0
	for i := range b.Crew {
		h := &b.Crew[i]
		better := h.Skill > b.Hacker.Skill || h.Skill == b.Hacker.Skill && h.Seat < b.Hacker.Seat
		if better && !h.Out() && !slices.Contains(busy, h.Seat) {
			rank++
		}
	}
	return unclaimed[rank%len(unclaimed)], true
}
