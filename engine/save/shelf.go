package save

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// A hacker, a target or loot holds a copy of each of its programs, so that it is whole by itself. The shelf's is the one that
// counts: it replaces the copy whenever the holder is read, and only the program's own file ever changes it.

// carried lists the programs on a hacker or a target, in every system that it plays.
func carried(p *format.Profile) (programs []*rule.Program) {
	sheets := p.Sheets()
	for _, system := range slices.Sorted(maps.Keys(sheets)) {
		programs = append(programs, (&rule.Character{Stats: sheets[system]}).Programs()...)
	}
	return programs
}

// linkPrograms replaces a holder's copies with the shelf's.
func (s *Store) linkPrograms(programs []*rule.Program) {
	for _, p := range programs {
		if f, err := s.OpenProgram(format.ProgramID(*p)); err == nil {
			*p = f.Carried()
		}
	}
}

// settlePrograms relabels each copy from outside that differs from the program whose ID it has, so that both are kept.
// It writes nothing.
func (s *Store) settlePrograms(programs []*rule.Program) {
	first := map[string]rule.Program{}
	for _, p := range programs {
		if other, seen := first[p.ID]; seen && other != *p || format.CheckID(p.ID) != nil {
			p.ID = "" // the file was edited by hand
		}
		first[p.ID] = *p
		f := s.NewProgram(format.Program{Program: *p})
		f.ID = format.ProgramID(*p)
		_, _ = s.settle(format.KindProgram, f) // it fails only for what cannot be encoded
		*p = f.Carried()
	}
}

// shelve files those of a holder's programs that the store has never had. One with no script yet is only an empty slot.
func (s *Store) shelve(programs []*rule.Program, system string, forHacker bool, touched int64) error {
	for _, p := range programs {
		id := format.ProgramID(*p)
		if _, err := s.OpenProgram(id); p.Script == "" || !errors.Is(err, ErrMissing) {
			continue
		}
		program := s.NewProgram(format.Program{Program: *p, System: system, ForHacker: forHacker})
		program.ID = id
		if err := program.put(s, touched); err != nil {
			return err
		}
	}
	return nil
}

// shelveFormat1 files the programs of the hackers that are stored in format 1. A scenario's are filed as it migrates.
func (s *Store) shelveFormat1() {
	for _, it := range s.glanceAll(format.KindHacker) {
		if it.format1 && len(s.programsAt(itemKey(it.Kind, it.ID)).ids) > 0 {
			if f, err := s.readProfile(it.Kind, it.ID); err == nil {
				_ = s.shelve(carried(f.Profile), f.System, true, it.Touched) // without the room, the hacker plays with its own copies
			}
		}
	}
}

// holding is the programs on one stored hacker or target, or in a scenario's loot, and the text that they were read from.
type holding struct {
	name, text string
	ids        []string
}

func (s *Store) programsAt(key string) holding {
	text, _ := s.storage.Get(key)
	if h := s.holdings[key]; h.text == text {
		return h
	}
	h := holding{text: text}
	if strings.Contains(text, `"script"`) || strings.Contains(text, `"custom"`) {
		var programs []*rule.Program
		h.name, programs = s.readHolder([]byte(text))
		for _, p := range programs {
			h.ids = append(h.ids, format.ProgramID(*p))
		}
	}
	s.holdings[key] = h
	return h
}

// readHolder finds the programs in a stored document. One that cannot be read holds none.
func (s *Store) readHolder(text []byte) (name string, programs []*rule.Program) {
	var doc struct {
		format.Header
		Scenario struct {
			Name string
			Loot []rule.Loot
		}
	}
	if json.Unmarshal(text, &doc) == nil && doc.Kind == format.KindScenario {
		return "the loot of " + doc.Scenario.Name, (&rule.Scenario{Loot: doc.Scenario.Loot}).Prizes()
	}
	p, _, err := format.ReadProfile(s.Systems, doc.Kind, text, format.Stored)
	if err != nil {
		return "", nil
	}
	return p.Name, carried(p)
}

func (s *Store) allHoldings() (all []holding) {
	for _, kind := range []string{format.KindHacker, format.KindTarget, format.KindScenario} {
		for _, key := range s.keys(itemKey(kind, ""), retiredKey(kind, "")) {
			all = append(all, s.programsAt(key))
		}
	}
	return all
}

// Carriers names the stored hackers, targets and loot that carry a program.
func (s *Store) Carriers(program string) (names []string) {
	for _, h := range s.allHoldings() {
		if slices.Contains(h.ids, program) {
			names = append(names, h.name)
		}
	}
	return names
}
