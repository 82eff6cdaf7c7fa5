package grapple

import (
	"slices"
	"strings"

	"hackdeck/engine/gurps"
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

// Progress implements rule.Game. Whatever ends when the hacker lets go or the machine comes back is a state.
func (s *State) Progress(id string) rule.Progress {
	f := parseObjective(id)
	place := find(s.Targets, f.machine)
	switch {
	case place < 0:
		return rule.OutOfReach
	case s.Targets[place].meets(f):
		return rule.Met
	}
	return rule.PendingIf(s.Any(func(h *Grappler) bool { return !h.Out() && s.Between(h, &s.Targets[place]).canMeet(f) }))
}

func (t *Target) meets(f objective) bool {
	switch f.kind {
	case objectiveAccess:
		return t.Grappled()
	case objectiveControl:
		return t.Controlled()
	case objectiveDisable:
		return t.Disabled()
	case objectiveBlind:
		return t.Blind(f.part)
	case objectiveOverride:
		return t.Controlled() || slices.Contains(t.Deeds, Deed{Kind: f.kind})
	case objectiveAfflict, objectiveMove, objectiveFire, objectiveCopy:
		return slices.Contains(t.Deeds, Deed{f.kind, f.part})
	}
	return t.Held(Subsystem(f.kind))
}

func (b Bout) canMeet(f objective) bool {
	switch {
	case b.Target.Broken && (f.kind == objectiveAfflict || f.kind == objectiveMove || f.kind == objectiveFire):
		return false // only the GM can repair it
	case !b.Target.has(f):
		return false
	case f.kind == objectiveAccess, b.Holds(f.needs()), b.Holds(Core), slices.ContainsFunc(b.Hacker.Customs, rule.Custom.On):
		return true
	}
	// A 3 against an 18 wins any contest that can be tried, and every roll after the seizure is an easier one.
	return b.Hacker.Skill+AllOut.bonus().Value+f.needs().Penalty().Value >= gurps.LeastSkill
}

// has is false for a part that the GM has adjusted away. Until the memory is read, the hacker's view has no files.
func (t *Target) has(f objective) bool {
	switch f.kind {
	case objectiveCopy:
		return !t.Read || find(t.Files, f.part) >= 0
	case objectiveBlind:
		return find(t.Sensors, f.part) >= 0
	case objectiveFire:
		return find(t.Weapons, f.part) >= 0
	case objectiveMove:
		return t.Motive != ""
	}
	return true
}

// needsHold reports whether letting go of the machine would undo the objective.
func (f objective) needsHold() bool {
	return !slices.Contains([]string{objectiveOverride, objectiveDisable, objectiveAfflict, objectiveMove, objectiveFire, objectiveCopy}, f.kind)
}
