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

func (s *State) goLoud(p *rule.Play, t *Target) {
	t.Grip.Subtle, t.Aware = false, true
	p.Say(rule.Everyone, "%s stops hiding from %s. %s", s.Hacker.Name, t.Name, t.describeHold()).See("subtle")
}

// whyNoStruggle says why the target cannot try to break free, or is "".
func (t *Target) whyNoStruggle() string {
	switch {
	case !t.Grip.Access:
		return "Nothing has a hold on it."
	case t.Helpless() != "":
		return "It is in no state to act."
	case t.Grip.Subtle && !t.Aware:
		return "It has not noticed the hack."
	case t.Grip.NextTry > 0:
		return "It may try only once in 10 seconds."
	}
	return ""
}

// hasChoice reports whether the target's turn needs a decision: to struggle, or whether it has noticed.
// It goes only by what the hacker knows, so that waiting for the GM tells them nothing new.
func (t *Target) hasChoice() bool { return t.whyNoStruggle() == "" || t.Clue > 0 && t.mayNotice() }

func (t *Target) mayNotice() bool { return !t.Aware && t.Grip.Access && t.Helpless() == "" }

func (s *State) targetActions(t *Target) []rule.Action {
	struggle := rule.Action{ID: BreakFree, Label: "Break Free", Detail: "Takes a Ready", Rule: "break-free", Why: t.whyNoStruggle()}
	pass := rule.Action{ID: Pass, Label: "Act normally", Detail: "It fights on, and leaves the hold be", Rule: "break-free", Placement: rule.Main}
	if t.Grip.Control {
		pass.Label, pass.Detail = "Submit", "It does not struggle this turn"
	}
	if struggle.Why == "" {
		struggle.Placement = rule.Main
		return append([]rule.Action{struggle, pass}, s.programActions(rule.Defender)...)
	}
	if !t.mayNotice() {
		return []rule.Action{pass, struggle}
	}
	pass.Label, pass.Detail = "It notices nothing", "The hack stays hidden"
	notice := rule.Action{ID: Notice, Label: "It notices the hack", Detail: "It may then try to break free", Rule: "subtle", Placement: rule.Main}
	return []rule.Action{notice, pass, struggle}
}

func (s *State) targetDoes(p *rule.Play, c rule.Command) rule.Outcome {
	t, place, outcome := s.Engaged(), s.engaged(), done
	switch {
	case c.Action == Notice:
		if t.notice(p); t.hasChoice() {
			return done
		}
	case c.Action == BreakFree:
		outcome = s.breakFree(p, t)
	case c.Action == rule.Use:
		// To a hacker who may not know of the program, the turn must read like any other without a struggle.
		t.sayNoStruggle(p)
		outcome = use(p, t.Name, t.Customs, c.On, s.numbersFor())
	case t.Grip.Subtle && !t.Aware:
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

func (s *State) breakFree(p *rule.Play, t *Target) rule.Outcome {
	control := rule.Known(0, "Complete control", "break-free")
	if t.Grip.Control {
		control.Value, t.Grip.NextTry = controlBonus, struggleEvery
	}
	struggle := gurps.Prepare(p, s.targetRolls("break", "Break Free", s.contestSkill(t, true)))
	// A target too weak to try still rolls, since the hacker must not learn its skill from the lack of a contest.
	tooWeak := struggle.Sum.Total() < gurps.LeastSkill
	lead := gurps.QuickContest(p, struggle, s.hacking("hold", "Hold on", t.Grip.Subtle, control))
	if tooWeak || !lead.AtLeast(1) {
		p.Say(rule.Everyone, "%s struggles, but %s holds on.", t.Name, s.Hacker.Name).With(lead).As(rule.Good).See("break-free")
		if tooWeak {
			p.Say(s.numbersFor(), "Below an effective skill of 3, it had no chance.").See("break-free")
		}
		return stillHeld
	}
	t.Grip, t.Aware = Grip{}, true
	p.Say(rule.Everyone, "%s breaks free, and throws %s out of every system.", t.Name, s.Hacker.Name).With(lead).As(rule.Loud).See("break-free")
	return brokeFree
}
