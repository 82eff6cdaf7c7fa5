package grapple

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// How far a hacker can reach, and how far they can dash in a turn, in yards.
const (
	armsLength = 2
	oneDash    = 5
)

// OutOfReach says why the hacker has no link to a target, or is "".
func (s *State) OutOfReach(t *Target) string {
	switch {
	case t.Direct:
		return ""
	case t.Wired:
		return "It has no wireless: plug in first."
	case s.Hacker.NoTool:
		return "Remote access needs a working tool: plug in first."
	}
	return ""
}

func (s *State) reachActions(t *Target) []rule.Action {
	link := rule.Action{ID: Plug, Label: "Plug in", Detail: "Direct access: no tool, no range penalty", Rule: "reach"}
	switch {
	case t.Direct:
		link = rule.Action{ID: Unplug, Label: "Unplug", Detail: "Free", Rule: "reach"}
		if t.Grip.Access && (t.Wired || s.Hacker.NoTool) {
			link.Warning = "With no remote link, unplugging ends the hold."
		}
	case s.OutOfReach(t) != "":
		link.Placement = rule.Main
	}
	all := []rule.Action{link}
	for i := range s.Targets {
		if other := &s.Targets[i]; other != t {
			all = append(all, rule.Action{ID: Face, On: On(other.ID), Label: "Turn to " + other.Name, Detail: "Free", Rule: "turns"})
		}
	}
	return all
}

// rangeAction is how the GM moves a target. The range is no dial, since a dial would keep a second copy of it.
func (t *Target) rangeAction() rule.Action {
	return rule.Action{
		ID: SetRange, Label: "Set the range", Detail: "Now " + yards(t.Yards), Rule: "access",
		Params: []rule.Param{{ID: "yards", Label: "Yards", Hint: "To " + t.Name + ".", Max: maxYards, Default: On(t.Yards)}},
	}
}

func yards(n int) string { return rule.Count(n, "yard", "yards") }

func (t *Target) setRange(p *rule.Play, to int) {
	t.Yards = to
	p.Say(rule.Everyone, "%s is %s away.", t.Name, yards(to)).See("3d6/range")
}

var reachOptions = []sheet.Option{{ID: "yes", Label: "Yes, plugged in"}, {ID: "no", Label: "Not this turn"}}

func (s *State) plug(p *rule.Play, t *Target) rule.Outcome {
	h := &s.Hacker
	if moving := t.Motive != "" && !t.Holds(Motive) && t.Helpless() == ""; moving || t.Yards > armsLength {
		ask := rule.Ask{ID: "reach", By: rule.GM, Rule: "reach", Options: reachOptions}
		ask.Question = "Does " + h.Name + " reach a port on " + t.Name + "?"
		if moving {
			ask.Question += " It can move, so that may take a real grapple."
		}
		// With no GM, a hacker who has no other way in must be let through.
		if t.Yards > oneDash && s.OutOfReach(t) == "" {
			ask.Default = 1
		}
		if p.Choose(ask) == "no" {
			p.Say(rule.Everyone, "%s cannot get at a port on %s.", h.Name, t.Name).As(rule.Bad).See("reach")
			return done
		}
	}
	t.plugIn()
	p.Say(rule.Everyone, "%s plugs straight into %s.", h.Name, t.Name).See("reach")
	return done
}

func (t *Target) plugIn() { t.Direct, t.Yards = true, min(t.Yards, armsLength) }

func (s *State) unplug(p *rule.Play, t *Target) {
	t.Direct = false
	if t.Grip.Access && s.OutOfReach(t) != "" {
		t.Grip = Grip{}
		p.Say(rule.Everyone, "%s unplugs, and loses the hold on %s.", s.Hacker.Name, t.Name).See("reach")
		return
	}
	p.Say(rule.Everyone, "%s unplugs from %s.", s.Hacker.Name, t.Name).See("reach")
}
