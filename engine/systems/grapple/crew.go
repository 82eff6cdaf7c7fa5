package grapple

import (
	"slices"

	"hackdeck/engine/rule"
)

// Bout is one hacker against one target, which is what most of the rules are about.
type Bout struct {
	*State
	*Link
	Hacker *Grappler
	Target *Target
}

// Hacker is the hacker in a seat.
func (s *State) Hacker(seat rule.Seat) *Grappler { return &s.Crew[seat-rule.Hacker] }

// Between is a hacker's bout with a target.
func (s *State) Between(h *Grappler, t *Target) Bout { return Bout{s, t.link(h.Seat), h, t} }

// BoutOf is a hacker's bout with the target whose turn it is, or else with the one that they face.
func (s *State) BoutOf(seat rule.Seat) Bout {
	h := s.Hacker(seat)
	return s.Between(h, &s.Targets[s.engaged(h)])
}

// engaged is the place of the target in BoutOf.
func (s *State) engaged(h *Grappler) int {
	if s.Acting == 0 {
		return h.Facing
	}
	return find(s.Targets, s.Acting)
}

// latest is the bout of the hacker who acted last.
func (s *State) latest() Bout { return s.BoutOf(s.Crew[s.Latest].Seat) }

func (t *Target) link(seat rule.Seat) *Link { return &t.Links[seat-rule.Hacker] }

func (s *State) alone() bool { return len(s.Crew) == 1 }

// Out reports whether the hacker has no Hit Points left.
func (h *Grappler) Out() bool { return h.Injury >= h.HP }

// Ready reports whether the hacker has yet to act in this turn.
func (h *Grappler) Ready() bool { return !h.Acted && !h.Out() }

// Any reports whether some hacker passes a test.
func (s *State) Any(test func(*Grappler) bool) bool {
	for i := range s.Crew {
		if test(&s.Crew[i]) {
			return true
		}
	}
	return false
}

func (s *State) allOut() bool { return !s.Any(func(h *Grappler) bool { return !h.Out() }) }

// next is the first hacker who has yet to act in this turn. If the last of those has been knocked out, the turn is
// still theirs to pass.
func (s *State) next() *Grappler {
	i := slices.IndexFunc(s.Crew, func(h Grappler) bool { return h.Ready() })
	if i < 0 {
		i = max(slices.IndexFunc(s.Crew, func(h Grappler) bool { return !h.Acted }), 0)
	}
	return &s.Crew[i]
}

// othersToAct reports whether the turn waits for any crewmate of a hacker's.
func (s *State) othersToAct(h *Grappler) bool {
	return s.Any(func(other *Grappler) bool { return other != h && other.Ready() })
}

// place ties a roll to the hacker whom it concerns, so that a crewmate's custom programs leave it alone.
func (s *State) place(h *Grappler) string {
	if s.alone() {
		return ""
	}
	return rule.CrewKey(hackerPath, h.Seat)
}

// Place is where the bout's rolls are made, for custom programs.
func (b Bout) Place() string { return b.place(b.Hacker) }

// anyGrip reports whether some hacker's grip on the target passes a test.
func (t *Target) anyGrip(test func(*Grip) bool) bool {
	for i := range t.Links {
		if test(&t.Links[i].Grip) {
			return true
		}
	}
	return false
}

// Grappled reports whether any hacker has access.
func (t *Target) Grappled() bool { return t.anyGrip(func(g *Grip) bool { return g.Access }) }

// Controlled reports whether a hacker has complete control.
func (t *Target) Controlled() bool { return t.anyGrip(func(g *Grip) bool { return g.Control }) }

// Holder is the seat of the hacker who holds a system, or the GM's for nobody. Complete control is of every system
// that no crewmate holds.
func (t *Target) Holder(sub Subsystem) (holder rule.Seat) {
	for i := range t.Links {
		switch g := &t.Links[i].Grip; {
		case slices.Contains(g.Held, sub):
			return rule.Hacker + rule.Seat(i)
		case g.Control:
			holder = rule.Hacker + rule.Seat(i)
		}
	}
	return holder
}

// Held reports whether any hacker holds a system.
func (t *Target) Held(sub Subsystem) bool { return t.Holder(sub).IsHacker() }

// Holds reports whether this hacker holds a system.
func (b Bout) Holds(sub Subsystem) bool { return b.Target.Holder(sub) == b.Hacker.Seat }

// lent is the best Hacking that the hacker's crewmates lend to the target, or 0.
func (b Bout) lent() (skill int) {
	for i := range b.Crew {
		h := &b.Crew[i]
		if g := &b.Target.Links[i].Grip; h != b.Hacker && g.Lending && g.holdsAny() {
			skill = max(skill, h.Skill)
		}
	}
	return skill
}

func (b Bout) lendSkillActions() []rule.Action {
	if b.alone() || !b.Grip.holdsAny() {
		return nil
	}
	a := rule.Action{ID: Lend, Label: "Lend it your skill", Detail: "Free action. It uses your Hacking against the rest of the crew", Rule: "crew"}
	if b.Grip.Lending {
		a.Label, a.Detail = "Stop lending it your skill", "Free action"
	}
	return []rule.Action{a}
}

func (b Bout) lendSkill(p *rule.Play) {
	verb := "stops defending"
	if b.Grip.Lending = !b.Grip.Lending; b.Grip.Lending {
		verb = "now defends"
	}
	p.Say(rule.Everyone, "%s %s %s against the others.", b.Hacker.Name, verb, b.Target.Name).See("crew")
}
