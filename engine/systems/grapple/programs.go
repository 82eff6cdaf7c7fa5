package grapple

import (
	"fmt"
	"slices"
	"strconv"

	"hackdeck/engine/rule"
)

const (
	hackerPath = "hacker"
	seatPath   = "seat"
	maxShock   = 4
)

// scriptPaths is where custom programs find a hacker, and the target at a place as that hacker meets it.
func scriptPaths(seat rule.Seat, place int) (hacker, target string) {
	hacker, target = rule.CrewKey(hackerPath, seat), "targets."+strconv.Itoa(place)
	if seat != rule.Hacker {
		target = rule.CrewKey(seatPath, seat) + "." + target
	}
	return hacker, target
}

// Running implements rule.Programmable. A target's programs are at work against the hacker who acted last, if they
// are engaged with it, and lie in wait for the rolls of any other who is.
func (s *State) Running() (running []rule.Running) {
	for i := range s.Crew {
		if h := &s.Crew[i]; len(h.Customs) > 0 && (!h.Out() || i == s.Latest) {
			self, foe := scriptPaths(h.Seat, s.engaged(h))
			running = rule.AppendRunning(running, h.Customs,
				rule.Running{Owner: h.Seat, Known: rule.Hackers, Holder: h.Name, Self: self, Foe: foe, Place: s.place(h)})
		}
	}
	for i := range s.Crew {
		h := &s.Crew[(s.Latest+i)%len(s.Crew)]
		if t := &s.Targets[s.engaged(h)]; len(t.Customs) > 0 {
			foe, self := scriptPaths(h.Seat, s.engaged(h))
			running = rule.AppendRunning(running, t.ownPrograms(),
				rule.Running{Owner: rule.Defender, Known: s.numbersFor(), Holder: t.Name, Self: self, Foe: foe, Place: s.place(h), Idle: i > 0})
		}
	}
	return running
}

// ownPrograms is the target's custom programs, while it is its own master.
func (t *Target) ownPrograms() []rule.Custom {
	if t.Disabled() || t.Controlled() {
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
	for i := range s.Crew {
		h := &s.Crew[i]
		for place := range s.Targets {
			switch hacker, target := scriptPaths(h.Seat, place); path {
			case hacker:
				s.injure(p, h, points)
				return nil
			case target:
				s.Targets[place].injure(p, points)
				return nil
			}
		}
	}
	return fmt.Errorf("“%.40s” is neither a hacker nor a target", path)
}

func (s *State) injure(p *rule.Play, h *Grappler, points int) {
	h.Injury, h.Shock, h.Hurt = min(h.Injury+points, maxHP), min(h.Shock+points, maxShock), h.Hurt || points > 0
	if h.Out() && !s.alone() {
		s.dropLostHolds()
		p.Say(rule.Everyone, "%s loses %d HP and goes down, letting go of everything.", h.Name, points).As(rule.Loud).See("injury")
		return
	}
	shock := ""
	if h.Shock > 0 {
		shock = ", and is at " + rule.Signed(-h.Shock) + " from shock"
	}
	p.Say(rule.Everyone, "%s loses %d HP%s.", h.Name, points, shock).As(rule.Loud).See("injury")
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
