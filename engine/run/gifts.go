package run

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// What loot gives is kept as general marks, so that it works alike in the job that won it and in later ones.
// Their keys start with these.
const (
	effectKey   = "loot:effect:"
	modifierKey = "loot:modifier:"
	programKey  = "loot:program:"
)

// IsLogin reports whether a mark is a way in that was won as loot. Knowing where a system is does not count as one.
func IsLogin(m rule.Mark) bool {
	return strings.HasPrefix(m.Key, effectKey) && !strings.HasSuffix(m.Key, ":reveal")
}

// gifts is the marks that a piece of loot leaves. Effects and modifiers stay at the target, for whoever comes next.
// A program goes wherever its hacker does.
func (ref *Referee) gifts(loot *rule.Loot) []rule.Mark {
	var marks []rule.Mark
	for _, effect := range loot.Effects {
		label := sheet.Label(ref.Scenario.LootEffects(), effect)
		marks = append(marks, rule.Mark{Key: effectKey + effect, Value: 1, Text: "Unlocked: " + label + "."})
	}
	for _, m := range loot.Modifiers {
		if m.Value != 0 {
			marks = append(marks, rule.Mark{
				Key: modifierKey + m.Label, Value: m.Value, Text: m.Label + ": " + rule.Signed(m.Value) + " to the hackers’ rolls here.",
			})
		}
	}
	for _, program := range loot.Programs {
		for i, hacker := range ref.Scenario.Hackers {
			marks = append(marks, rule.Mark{
				Holder: rule.Hacker + rule.Seat(i), OnHacker: true, Key: programKey + ref.System.ID + ":" + program.Name, Value: 1,
				Text: hacker.Name + " has the program " + program.Name + ".", Program: program,
			})
		}
	}
	for i := range marks {
		marks[i].General, marks[i].For, marks[i].Cause = true, rule.Hackers, "Loot: "+loot.Name
	}
	return marks
}

// give applies a mark, if loot left it.
func (ref *Referee) give(s *State, m rule.Mark) {
	game, lootable := s.Game.(rule.Lootable)
	if label, ok := strings.CutPrefix(m.Key, modifierKey); ok {
		others := slices.DeleteFunc(slices.Clone(s.Modifiers), func(old view.Modifier) bool { return old.From == view.FromLoot && old.Label == label })
		s.Modifiers = append(others, view.Modifier{Label: label, Value: m.Value, For: rule.Hackers, From: view.FromLoot})
	} else if effect, ok := strings.CutPrefix(m.Key, effectKey); ok && lootable {
		game.Gain(effect)
	} else if ref.holdsProgram(m) && lootable {
		ref.install(s, game.Carries(m.Holder), m)
	}
}

// holdsProgram reports whether a mark is a program that was won in this system. A script is written for only one.
func (ref *Referee) holdsProgram(m rule.Mark) bool {
	return m.Holder.IsHacker() && strings.HasPrefix(m.Key, programKey+ref.System.ID+":")
}

// install adds a program to a hacker's, unless they have it already or can carry no more.
func (ref *Referee) install(s *State, carried *[]rule.Custom, m rule.Mark) {
	program := m.Program
	if includes(*carried, program) || len(*carried) >= rule.MaxPrograms || sheet.Of(&program).Err() != nil {
		return
	}
	// The defence may see the ID, and a seat's number would tell it how many hackers there are.
	holder := cmp.Or(ref.Scenario.Hackers[m.Holder-rule.Hacker].ID, strconv.Itoa(int(m.Holder)))
	*carried = append(slices.Clip(*carried), rule.Custom{
		ID: "loot-" + holder + "-" + strconv.Itoa(len(*carried)), Name: program.Name, Rating: program.Rating, Code: program.Code(),
	})
	ref.learnPrograms(s)
	ref.inspect(s)
}

func includes(carried []rule.Custom, program rule.Program) bool {
	code := program.Code()
	return slices.ContainsFunc(carried, func(c rule.Custom) bool { return c.Code == code && c.Name == program.Name })
}

// warnIfNoRoom says so if a mark is a program that its hacker has no room to load.
func (ref *Referee) warnIfNoRoom(s *State, p *rule.Play, m rule.Mark) {
	game, lootable := s.Game.(rule.Lootable)
	if !lootable || !ref.holdsProgram(m) {
		return
	}
	if carried := *game.Carries(m.Holder); len(carried) >= rule.MaxPrograms && !includes(carried, m.Program) {
		p.Say(rule.Hackers, "%s keeps %s, but cannot load it: %d programs is the limit. Take one off their sheet before the next job.",
			ref.Scenario.Hackers[m.Holder-rule.Hacker].Name, m.Program.Name, rule.MaxPrograms)
	}
}

// learnPrograms tells the host of the programs that the hackers have won, which their scenario does not list.
func (ref *Referee) learnPrograms(s *State) {
	for _, m := range s.General {
		if ref.holdsProgram(m) {
			if ref.Programs == nil {
				ref.Programs = custom.EmptyHost(ref.System, ref.evaluate)
			}
			ref.Programs.Add(&m.Program)
		}
	}
}
