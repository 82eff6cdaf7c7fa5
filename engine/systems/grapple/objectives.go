package grapple

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The kinds of objective, beside holding the Subsystem of that name.
const (
	objectiveOverride = "override"
	objectiveControl  = "control"
	objectiveDisable  = "disable"
	objectiveAfflict  = "afflict"
	objectiveAccess   = "access"
	objectiveMove     = "move"
	objectiveFire     = "fire"
	objectiveBlind    = "blind"
	objectiveCopy     = "copy"
)

// Deed is something that the hacker has done to a target, and that stays done.
type Deed struct {
	Kind string `json:"kind"`
	Part int    `json:"part,omitzero"` // the weapon, sensor or file
}

func (t *Target) record(d Deed) {
	if !slices.Contains(t.Deeds, d) {
		t.Deeds = append(t.Deeds, d)
	}
}

// objective is a goal as a scenario writes it: "1:override", or "2:copy:1" for the first file on the second machine.
type objective struct {
	machine int
	kind    string
	part    int
}

func (f objective) String() string {
	if f.part == 0 {
		return On(f.machine) + ":" + f.kind
	}
	return On(f.machine) + ":" + f.kind + ":" + On(f.part)
}

func parseObjective(id string) objective {
	machine, rest, _ := strings.Cut(id, ":")
	kind, part, hasPart := strings.Cut(rest, ":")
	if !hasPart {
		return objective{idOf(machine), kind, 0}
	}
	return objective{idOf(machine), kind, idOf(part)}
}

func listObjectives(sc *rule.Scenario) []sheet.Option {
	var all []sheet.Option
	for _, m := range sc.Target.Stats.(*Opposition).Machines {
		name := m.called(sc.Target.Name)
		add := func(kind string, part int, label string) {
			all = append(all, sheet.Option{ID: objective{m.ID, kind, part}.String(), Label: label})
		}
		add(objectiveOverride, 0, "Override "+name)
		add(objectiveControl, 0, "Take complete control of "+name)
		add(objectiveDisable, 0, "Disable "+name)
		for _, f := range m.Files {
			add(objectiveCopy, f.ID, "Copy "+f.Name+" from "+name)
		}
		for _, w := range m.Weapons {
			add(objectiveFire, w.ID, "Make "+name+" attack with its "+w.Name)
		}
		if m.Motive != "" {
			add(objectiveMove, 0, "Make "+name+" move")
		}
		for _, sensor := range m.Sensors {
			add(objectiveBlind, sensor.ID, "Disable "+name+"’s "+sensor.Name)
		}
		add(objectiveAfflict, 0, "Impose a condition on "+name)
		for _, sub := range m.Subsystems() {
			add(string(sub), 0, "Seize "+name+"’s "+m.NameOf(sub))
		}
		add(objectiveAccess, 0, "Gain access to "+name)
	}
	return all
}

// Progress implements rule.Game.
func (s *State) Progress(id string) rule.Progress { return rule.MetIf(s.met(id)) }

func (s *State) met(id string) bool {
	f := parseObjective(id)
	place := find(s.Targets, f.machine)
	if place < 0 {
		return false
	}
	switch t := &s.Targets[place]; f.kind {
	case objectiveAccess:
		return t.Grip.Access
	case objectiveOverride, objectiveControl:
		return t.Grip.Control || slices.Contains(t.Deeds, Deed{Kind: f.kind})
	case objectiveDisable, objectiveAfflict, objectiveMove, objectiveFire, objectiveBlind, objectiveCopy:
		return slices.Contains(t.Deeds, Deed{f.kind, f.part})
	default:
		return t.Holds(Subsystem(f.kind))
	}
}
