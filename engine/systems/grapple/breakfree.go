package grapple

import (
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

// Under complete control.
const (
	controlBonus  = 5
	struggleEvery = 10 // seconds
)

var (
	brokeFree = rule.Outcome{Label: "Breaks free", Success: true}
	stillHeld = rule.Outcome{Label: "The hacker holds on"}
)

// clue is how much reason a subtle hack has given its target, this turn, to notice it.
type clue int

const (
	glitch  clue = iota + 1 // it won a contest without knowing against what
	blatant                 // something was done to it
)

func (t *Target) suspect(c clue) {
	if !t.Aware && !t.Disabled() {
		t.Clue = max(t.Clue, c)
	}
}

// suffer records a deed, and that the target has good reason to notice it.
func (t *Target) suffer(d Deed) {
	t.record(d)
	t.suspect(blatant)
}

func (t *Target) notice(p *rule.Play) {
	t.Aware, t.Clue = true, 0
	p.Say(rule.Everyone, "%s notices the hack.", t.Name).As(rule.Loud).See("subtle")
}

func (b Bout) goLoud(p *rule.Play) {
	b.Grip.Subtle, b.Target.Aware = false, true
	p.Say(rule.Everyone, "%s stops hiding from %s. %s", b.Hacker.Name, b.Target.Name, b.describeHold()).See("subtle")
}

// whyNoStruggle says why the target cannot try to break free of this hacker, or is "".
func (b Bout) whyNoStruggle() string {
	switch {
	case !b.Grip.Access:
		return "Nobody has a hold on it."
	case b.Target.Helpless() != "":
		return "It is in no state to act."
	case b.Grip.Subtle && !b.Target.Aware:
		return "It has not noticed the hack."
	case !b.Grip.Control && b.Target.Controlled():
		return "It must break free of its controller first."
	case b.Grip.NextTry > 0:
		return "It may try only once in 10 seconds."
	}
	return ""
}

// canStruggle reports whether the target can try to break free of anybody.
func (s *State) canStruggle(t *Target) bool {
	return s.Any(func(h *Grappler) bool { return s.Between(h, t).whyNoStruggle() == "" })
}

// hasChoice reports whether the target's turn needs a decision: to struggle, or whether it has noticed.
// It goes only by what the hackers know, so that waiting for the GM tells them nothing new.
func (s *State) hasChoice(t *Target) bool { return s.canStruggle(t) || t.Clue > 0 && t.mayNotice() }

func (t *Target) mayNotice() bool { return !t.Aware && t.Grappled() && t.Helpless() == "" }

// onHacker is how a Break Free names the hacker whom it is against.
func onHacker(seat rule.Seat) string { return rule.CrewKey("", seat) }

// struggles is a Break Free against each hacker with a hold.
func (s *State) struggles(t *Target) (all []rule.Action) {
	for i := range s.Crew {
		b := s.Between(&s.Crew[i], t)
		a := rule.Action{
			ID: BreakFree, On: onHacker(b.Hacker.Seat), Label: "Break Free", Detail: "Uses its turn, as a Ready maneuver", Rule: "break-free", Why: b.whyNoStruggle(),
		}
		if a.Why == "" {
			a.Placement = rule.Main
		}
		if !s.alone() {
			a.Label += " of " + b.Hacker.Name
		}
		if s.alone() || b.Grip.Access {
			all = append(all, a)
		}
	}
	return all
}

func (s *State) targetActions(t *Target) []rule.Action {
	struggles := s.struggles(t)
	pass := rule.Action{ID: Pass, Label: "Act normally", Detail: "It ignores the hack this turn", Rule: "break-free", Placement: rule.Main}
	if t.Controlled() {
		pass.Label, pass.Detail = "Give in", "It does not struggle this turn"
	}
	if s.canStruggle(t) {
		keepLikeliest(struggles)
		return append(append(struggles, pass), s.programActions(rule.Defender)...)
	}
	if !t.mayNotice() {
		return append([]rule.Action{pass}, struggles...)
	}
	pass.Label, pass.Detail = "It notices nothing", "The hack stays hidden"
	notice := rule.Action{ID: Notice, Label: "It notices the hack", Detail: "It may then try to break free", Rule: "subtle", Placement: rule.Main}
	return append([]rule.Action{notice, pass}, struggles...)
}

func (s *State) targetDoes(p *rule.Play, c rule.Command) rule.Outcome {
	place, outcome := find(s.Targets, s.Acting), done
	t := &s.Targets[place]
	t.Fighting = c.Action == BreakFree
	switch {
	case c.Action == Notice:
		if t.notice(p); s.hasChoice(t) {
			return done
		}
	case c.Action == BreakFree:
		s.Latest = max(idOf(c.On)-1, 0)
		outcome = s.latest().breakFree(p)
	case c.Action == rule.Use:
		// To a hacker who may not know of the program, the turn must read like any other without a struggle.
		t.sayNoStruggle(p)
		outcome = use(p, t.Name, t.Customs, c.On, s.numbersFor())
	case !t.Aware && t.anyGrip(func(g *Grip) bool { return g.Subtle }):
		t.Clue = 0
		p.Say(rule.Everyone, "%s carries on as if nothing were wrong.", t.Name).See("subtle")
	default:
		t.sayNoStruggle(p)
	}
	p.Settled()
	s.targetsAct(p, place+1)
	return outcome
}

func (t *Target) sayNoStruggle(p *rule.Play) {
	p.Say(rule.Everyone, "%s does not try to break free this turn.", t.Name).See("break-free")
}

func (b Bout) breakFree(p *rule.Play) rule.Outcome {
	control := rule.Known(0, "Complete control", "break-free")
	if b.Grip.Control {
		control.Value, b.Grip.NextTry = controlBonus, struggleEvery
	}
	struggle := gurps.Prepare(p, b.targetRolls("break", "Break Free", b.contestSkill(true)))
	// A target too weak to try still rolls, since the hacker must not learn its skill from the lack of a contest.
	tooWeak := struggle.Sum.Total() < gurps.LeastSkill
	lead := gurps.QuickContest(p, struggle, b.hacking("hold", "Hold on", b.Grip.Subtle, control))
	if tooWeak || !lead.AtLeast(1) {
		p.Say(rule.Everyone, "%s struggles, but %s holds on.", b.Target.Name, b.Hacker.Name).With(lead).As(rule.Good).See("break-free")
		if tooWeak {
			p.Say(b.numbersFor(), "It never had a chance: its skill was below 3.").See("break-free")
		}
		return stillHeld
	}
	b.Grip, b.Target.Aware = Grip{}, true
	p.Say(rule.Everyone, "%s breaks free and throws %s out.", b.Target.Name, b.Hacker.Name).With(lead).As(rule.Loud).See("break-free")
	return brokeFree
}
