package grapple

import (
	"fmt"
	"slices"
	"strconv"

	"hackdeck/engine/rule"
)

const (
	hackerPath = "hacker"
	maxShock   = 4
)

func targetPath(place int) string { return "targets." + strconv.Itoa(place) }

// Running implements rule.Programmable. Of the targets' programs, only those of the one engaged are at work.
func (s *State) Running() []rule.Running {
	t, path := s.Engaged(), targetPath(s.engaged())
	running := rule.AppendRunning(nil, s.Hacker.Customs,
		rule.Running{Owner: rule.Hacker, Known: rule.Hackers, Holder: s.Hacker.Name, Self: hackerPath, Foe: path})
	return rule.AppendRunning(running, t.ownPrograms(),
		rule.Running{Owner: rule.Defender, Known: s.numbersFor(), Holder: t.Name, Self: path, Foe: hackerPath})
}

// ownPrograms is the target's custom programs, while it is its own master.
func (t *Target) ownPrograms() []rule.Custom {
	if t.Disabled() || t.Grip.Control {
		return nil
	}
	return t.Customs
}

func (s *State) programActions(seat rule.Seat) []rule.Action {
	return rule.UseActions(s, seat, rule.Action{Label: "Use", Detail: "Takes the turn", Rule: "programs"})
}

func usable(c rule.Custom) bool { return c.Usable && !c.Off }

func use(p *rule.Play, user string, customs []rule.Custom, id string, known rule.Audience) rule.Outcome {
	program := customs[slices.IndexFunc(customs, func(c rule.Custom) bool { return c.ID == id })]
	p.Say(known, "%s uses %s.", user, program.Name).See("programs")
	p.Use(id)
	return done
}

// Damage implements rule.Programmable.
func (s *State) Damage(p *rule.Play, path string, points int) error {
	if h := &s.Hacker; path == hackerPath {
		h.Injury, h.Shock, h.Hurt = min(h.Injury+points, maxHP), min(h.Shock+points, maxShock), h.Hurt || points > 0
		p.Say(rule.Everyone, "%s loses %d HP, and is at %s from shock.", h.Name, points, rule.Signed(-h.Shock)).As(rule.Loud).See("injury")
		return nil
	}
	for i := range s.Targets {
		if path == targetPath(i) {
			s.Targets[i].injure(p, points)
			return nil
		}
	}
	return fmt.Errorf("“%.40s” is neither the hacker nor a target", path)
}

func (t *Target) injure(p *rule.Play, points int) {
	t.Injury = min(t.Injury+points, maxHP)
	t.suspect(blatant)
	p.Say(rule.Everyone, "%s loses %d HP.", t.Name, points).As(rule.Good).See("injury")
	if t.Injury >= t.HP && !t.Broken {
		t.Broken = true
		p.Say(rule.Everyone, "%s burns out, and is down until it is repaired.", t.Name).As(rule.Good).See("injury")
	}
}
