package grapple

import (
	"slices"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

var skipAction = rule.Action{
	ID: Skip, Label: "Skip turns", Detail: "Stops early if something happens", Rule: "turns",
	Params: []rule.Param{{ID: "turns", Label: "Turns to skip", Hint: "A turn is a second.", Min: 1, Max: maxSeconds, Default: "10"}},
}

func (b Bout) waitActions() []rule.Action {
	wait := rule.Action{ID: Wait, Label: "Skip this turn", Detail: "Do something else in the fight", Rule: "turns"}
	if len(b.Grip.Transfers) > 0 {
		wait.Label, wait.Detail, wait.Placement = "Hold on for a turn", "The copying goes on", rule.Main
	}
	if !b.canAwait() {
		return []rule.Action{wait}
	}
	await := rule.Action{ID: Await, Label: "Wait " + rule.Duration(b.skippable(maxSeconds)), Detail: "Skips to the next thing that happens", Rule: "turns", Placement: wait.Placement}
	wait.Placement = rule.More
	return []rule.Action{await, wait}
}

// canAwait reports whether several turns can pass at once with no target or crewmate losing a roll or a choice.
func (b Bout) canAwait() bool {
	for i := range b.Targets {
		if t := &b.Targets[i]; t.rollsToRecover() || b.hasChoice(t) {
			return false
		}
	}
	return !b.othersToAct(b.Hacker) && b.NextTimer() > 0 && b.skippable(maxSeconds) > 1
}

// NextTimer is the seconds until the first timer runs out, or 0 if none is running.
func (s *State) NextTimer() int {
	next := 0
	consider := func(left int) {
		if left > 0 && (next == 0 || left < next) {
			next = left
		}
	}
	for i := range s.Targets {
		t := &s.Targets[i]
		consider(t.Down)
		for _, e := range t.Effects {
			consider(e.Left)
		}
		for j := range t.Links {
			consider(t.Links[j].Grip.NextTry)
			for _, transfer := range t.Links[j].Grip.Transfers {
				consider(transfer.Left)
			}
		}
	}
	return next
}

// Rounds implements rule.Timekeeper. A round is a whole turn, whether it was played, waited out or skipped.
func (s *State) Rounds() int { return s.Turn - 1 }

// skippable is how many of some turns can pass before a timer runs out, or the goal's limit does.
func (s *State) skippable(turns int) int {
	for _, left := range [...]int{s.NextTimer(), s.Limit - s.Rounds()} {
		if left > 0 {
			turns = min(turns, left)
		}
	}
	return turns
}

// skip lets turns go by, and stops early for anything that the table should know of.
func (s *State) skip(p *rule.Play, turns int) rule.Outcome {
	p.Settled()
	turns = s.skippable(turns)
	for i := range s.Crew {
		s.Crew[i].Maneuver, s.Crew[i].Shock = Attack, 0
	}
	for i := range s.Targets {
		t := &s.Targets[i]
		if t.Forced = false; t.rollsToRecover() {
			s.shakeOffStun(p, t)
			turns = 1
		}
	}
	p.Say(rule.Everyone, "Skip ahead %s, to turn %d.", rule.Duration(turns), s.Turn+turns).See("turns")
	s.tick(p, turns)
	return done
}

// targetsAct plays the targets' turns from a place in the list. It stops at the first that has a choice to make, and
// otherwise goes on to the hackers' next turn.
func (s *State) targetsAct(p *rule.Play, from int) {
	for i := from; i < len(s.Targets); i++ {
		switch t := &s.Targets[i]; {
		case t.Forced:
			t.Forced = false
		case t.rollsToRecover():
			s.shakeOffStun(p, t)
		case s.hasChoice(t):
			s.Acting = t.ID
			return
		}
	}
	s.Acting = 0
	s.tick(p, 1)
}

// rollsToRecover reports whether the target spends its turns on a stun. A disabled one stays stunned until it works again.
func (t *Target) rollsToRecover() bool { return t.Stunned && !t.Disabled() }

// shakeOffStun is a stunned target's whole turn.
func (s *State) shakeOffStun(p *rule.Play, t *Target) {
	lost, _ := t.Penalty()
	level := rule.Sum{rule.Secret(s.numbersFor(), t.IQ, "IQ", "conditions"), rule.Secret(s.numbersFor(), -lost, "Lowered IQ", "grappled")}
	if t.IQ == 0 {
		level = rule.Sum{rule.Secret(s.numbersFor(), t.Complexity, "Complexity", "conditions")}
	}
	roll := gurps.Roll(p, s.latest().targetRolls("recover", "Recover from stun", level))
	if t.Stunned = !roll.Made(); t.Stunned {
		p.Say(rule.Everyone, "%s is still stunned.", t.Name).With(roll.Throw).See("conditions")
		return
	}
	p.Say(rule.Everyone, "%s shakes off the stun, and can act next turn.", t.Name).With(roll.Throw).As(rule.Bad).See("conditions")
}

// tick moves the clock, by no more than NextTimer, and reminds the table of what runs out.
func (s *State) tick(p *rule.Play, seconds int) {
	s.Turn += seconds
	for i := range s.Crew {
		s.Crew[i].Acted = false
	}
	runsOut := func(left *int) bool {
		running := *left > 0
		*left = max(*left-seconds, 0)
		return running && *left == 0
	}
	for i := range s.Targets {
		t := &s.Targets[i]
		for j := range t.Links {
			g := &t.Links[j].Grip
			for k := range g.Transfers {
				if runsOut(&g.Transfers[k].Left) {
					t.finishCopy(p, g.Transfers[k].File)
				}
			}
			g.Transfers = slices.DeleteFunc(g.Transfers, func(transfer Transfer) bool { return transfer.Left == 0 })
		}
		for j := range t.Effects {
			if runsOut(&t.Effects[j].Left) {
				p.Say(rule.Everyone, "A condition on %s wears off: %s.", t.Name, t.Effects[j]).As(rule.Loud).See("conditions")
			}
		}
		t.Effects = slices.DeleteFunc(t.Effects, func(e Effect) bool { return e.Left == 0 })
		if runsOut(&t.Down) && !t.Broken {
			p.Say(rule.Everyone, "%s comes back to life.", t.Name).As(rule.Loud).See("override")
		}
		for j := range s.Crew {
			if b := s.Between(&s.Crew[j], t); runsOut(&b.Grip.NextTry) && b.whyNoStruggle() == "" {
				p.Say(rule.Everyone, "Ten seconds are up: %s may try to break free on turn %d.", t.Name, s.Turn).As(rule.Loud).See("break-free")
			}
		}
	}
}
