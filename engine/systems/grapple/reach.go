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
func (b Bout) OutOfReach() string {
	switch {
	case b.Direct:
		return ""
	case b.Target.Wired:
		return "It has no wireless: plug in first."
	case b.Hacker.NoTool:
		return "Remote access needs a working tool: plug in first."
	}
	return ""
}

func (b Bout) reachActions() []rule.Action {
	link := rule.Action{ID: Plug, Label: "Plug in", Detail: "Takes a turn. No range penalty after that", Rule: "reach"}
	switch {
	case b.Direct:
		link = rule.Action{ID: Unplug, Label: "Unplug", Detail: "Free action", Rule: "reach"}
		if b.Grip.Access && (b.Target.Wired || b.Hacker.NoTool) {
			link.Warning = "You have no wireless link, so you lose your hold on this machine."
		}
	case b.OutOfReach() != "":
		link.Placement = rule.Main
	}
	all := []rule.Action{link}
	for i := range b.Targets {
		if other := &b.Targets[i]; other != b.Target {
			all = append(all, rule.Action{ID: Face, On: On(other.ID), Label: "Switch to " + other.Name, Detail: "Free action", Rule: "turns"})
		}
	}
	return all
}

// rangeAction is how the GM moves a target. The range is no dial, since a dial would keep a second copy of it.
func (s *State) rangeAction(t *Target) rule.Action {
	a := rule.Action{
		ID: SetRange, Label: "Set the range", Detail: "Now " + yards(t.Yards), Rule: "access",
		Params: []rule.Param{{ID: "yards", Label: "Yards", Hint: "To " + t.Name + ".", Max: maxYards, Default: On(t.Yards)}},
	}
	if !s.alone() {
		a.On, a.Label = On(t.ID), "Set the range to "+t.Name
	}
	return a
}

func yards(n int) string { return rule.Count(n, "yard", "yards") }

func (t *Target) setRange(p *rule.Play, to int) {
	t.Yards = to
	t.regroup()
	p.Say(rule.Everyone, "%s is %s away.", t.Name, yards(to)).See("3d6/range")
}

var reachOptions = []sheet.Option{{ID: "yes", Label: "Yes, plugged in"}, {ID: "no", Label: "Not this turn"}}

func (b Bout) plug(p *rule.Play) rule.Outcome {
	h := b.Hacker
	if moving := b.Target.Motive != "" && !b.Target.Held(Motive) && b.Target.Helpless() == ""; moving || b.Yards() > armsLength {
		ask := rule.Ask{ID: "reach", By: rule.GM, Rule: "reach", Options: reachOptions}
		ask.Question = "Does " + h.Name + " reach a port on " + b.Target.Name + "?"
		if moving {
			ask.Question += " It can move, so that may take a real grapple."
		}
		// With no GM, a hacker who has no other way in must be let through.
		if b.Yards() > oneDash && b.OutOfReach() == "" {
			ask.Default = 1
		}
		if p.Choose(ask) == "no" {
			p.Say(rule.Everyone, "%s cannot get at a port on %s.", h.Name, b.Target.Name).As(rule.Bad).See("reach")
			return done
		}
	}
	b.plugIn()
	p.Say(rule.Everyone, "%s plugs straight into %s.", h.Name, b.Target.Name).See("reach")
	return done
}

// plugIn brings the hacker to the target. A crew stays behind, at the range that it was.
func (b Bout) plugIn() {
	if b.Direct, b.Beside = true, !b.alone(); b.alone() {
		b.Target.Yards = min(b.Target.Yards, armsLength)
	}
}

// Yards is how far the hacker is from the target.
func (b Bout) Yards() int {
	if b.Beside {
		return min(b.Target.Yards, armsLength)
	}
	return b.Target.Yards
}

// regroup puts every hacker who is not plugged in at the target's range.
func (t *Target) regroup() {
	for i := range t.Links {
		t.Links[i].Beside = t.Links[i].Beside && t.Links[i].Direct
	}
}

func (b Bout) unplug(p *rule.Play) {
	b.Direct = false
	if b.Grip.Access && b.OutOfReach() != "" {
		b.Grip = Grip{}
		p.Say(rule.Everyone, "%s unplugs, and loses the hold on %s.", b.Hacker.Name, b.Target.Name).See("reach")
		return
	}
	p.Say(rule.Everyone, "%s unplugs from %s.", b.Hacker.Name, b.Target.Name).See("reach")
}
