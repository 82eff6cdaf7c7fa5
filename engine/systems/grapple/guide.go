package grapple

import (
	"slices"

	"hackdeck/engine/rule"
)

// Towards implements rule.Guide: the next step to each objective on the machine comes first, or else the switch to a
// machine that has more need of the hacker.
func (s *State) Towards(objectives []string, actions []rule.Action) {
	if len(actions) == 0 {
		return
	}
	b := s.BoutOf(actions[0].Seat)
	open := s.openObjectives(rule.BotView{Goal: rule.Goal{Objectives: objectives}})
	for _, f := range slices.Backward(open) {
		if f.machine == b.Target.ID && b.Grip.Access {
			rule.PutFirst(actions, b.step(f))
		}
	}
	if next := b.machineInNeed(open); next != b.Target {
		rule.PutFirst(actions, rule.Command{Action: Face, On: On(next.ID)})
	}
	keepLikeliest(actions)
}

// machineInNeed is where the hacker is of most use. They stay while there is work for them, and a crew spreads out.
func (b Bout) machineInNeed(open []objective) *Target {
	work := func(t *Target) (n int) {
		for _, f := range open {
			if f.machine == t.ID {
				n++
			}
		}
		return n
	}
	here := work(b.Target)
	if here > 0 && (b.Grip.Access || b.crewmatesAt(b.Target) < here) {
		return b.Target
	}
	for i := range b.Targets {
		if t := &b.Targets[i]; b.crewmatesAt(t) < work(t) {
			return t
		}
	}
	if here == 0 && len(open) > 0 {
		return b.target(On(open[0].machine))
	}
	return b.Target
}

// crewmatesAt counts the other hackers who are up and working on a target.
func (b Bout) crewmatesAt(t *Target) (n int) {
	for i := range b.Crew {
		if h := &b.Crew[i]; h != b.Hacker && !h.Out() && &b.Targets[h.Facing] == t {
			n++
		}
	}
	return n
}
