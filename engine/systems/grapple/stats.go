package grapple

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Limits, well beyond what a table needs.
const (
	maxSkill    = 99
	maxYards    = 1_000_000
	maxHP       = 9999
	maxSeconds  = 86_400
	maxMachines = 8
	maxParts    = 8
)

// Hacker is a hacker's sheet.
type Hacker struct {
	Skill     int            `json:"skill,omitzero"`
	IQ        int            `json:"iq,omitzero"`
	HP        int            `json:"hp,omitzero"`
	Technique int            `json:"technique,omitzero"` // levels of Subtle Hack
	NoTool    bool           `json:"noTool,omitzero"`
	Programs  []rule.Program `json:"custom,omitzero"`
}

func newHacker() *Hacker { return &Hacker{Skill: 15, IQ: 12, HP: 10} }

// Describe lays the hacker out for editing.
func (h *Hacker) Describe(s *sheet.Sheet) {
	h.describeTraits(s)
	rule.DescribePrograms(s, &h.Programs)
}

func (h *Hacker) describeTraits(s *sheet.Sheet) {
	s.Number("skill", "Computer Hacking", &h.Skill, 0, maxSkill)
	s.Number("iq", "IQ", &h.IQ, 0, maxSkill).Explain("Forced attacks are based on it.")
	s.Number("technique", "Subtle Hack technique", &h.Technique, 0, subtlePenalty).Explain("Each level buys off 1 of the −2 for a subtle hack.")
	s.Number("hp", "Hit Points", &h.HP, 1, maxHP).Explain("Only custom programs deal damage here.")
	s.Flag("noTool", "No working remote tool", &h.NoTool).Explain("Without wi-fi or a ranged SQUID, the hacker must plug in.")
}

// Opposition is a scenario's target: every machine in the fight.
type Opposition struct {
	Machines []Machine `json:"machines"`
}

// Describe lays the machines out for editing.
func (o *Opposition) Describe(s *sheet.Sheet) {
	list := sheet.ListOf(s, "machines", "Machines", &o.Machines, sheet.Items[Machine]{
		Noun: "machine", Min: 1, Max: maxMachines,
		New:   func() Machine { return anotherMachine(o.Machines) },
		Title: func(m *Machine) string { return m.called("The target") },
		Describe: func(m *Machine, s *sheet.Sheet) {
			s.Text("name", "Name", &m.Name).Explain("Leave it empty to use the target’s name.")
			m.describeTraits(s)
			m.describeParts(s)
			rule.DescribePrograms(s, &m.Programs)
		},
	})
	checkIDs(list, o.Machines)
}

// Part is anything that goals and actions refer to. Its ID stays the same as its list is edited, and is
// never given to another.
type Part struct {
	ID   int    `json:"id"`
	Name string `json:"name,omitzero"`
}

func (p Part) part() Part { return p }

// PartID implements sheet.Part.
func (p Part) PartID() string { return On(p.ID) }

func (p Part) called(otherwise string) string {
	if p.Name == "" {
		return otherwise
	}
	return p.Name
}

type identified interface{ part() Part }

// find is the place of the part with an ID, or -1.
func find[T identified](parts []T, id int) int {
	return slices.IndexFunc(parts, func(p T) bool { return p.part().ID == id })
}

func newPart(name string) Part { return Part{rule.NewPartID(), name} }

func checkIDs[T identified](list *sheet.Field, parts []T) {
	for i, p := range parts {
		if id := p.part().ID; id < 1 || find(parts, id) != i {
			list.Problem("each %s needs an id of its own, from 1", list.Noun)
			return
		}
	}
}

// Machine is a computer, robot or device that can be grappled.
type Machine struct {
	Part
	Numbers
	Rival    Rival          `json:"rival,omitzero"`
	Yards    int            `json:"yards,omitzero"`
	Wired    bool           `json:"wired,omitzero"`  // it has no radio, so access must be direct
	Motive   string         `json:"motive,omitzero"` // "Tracks", or "" if it cannot move
	Weapons  []Weapon       `json:"weapons,omitzero"`
	Sensors  []Part         `json:"sensors,omitzero"`
	Files    []File         `json:"files,omitzero"`
	Programs []rule.Program `json:"custom,omitzero"`
}

// Numbers are a machine's secret traits. A skill of 0 is one that it lacks.
type Numbers struct {
	Complexity int `json:"complexity,omitzero"`
	IQ         int `json:"iq,omitzero"`
	DX         int `json:"dx,omitzero"`
	Security   int `json:"security,omitzero"`
	Hacking    int `json:"hacking,omitzero"`
	Shield     int `json:"shield,omitzero"`
	HP         int `json:"hp,omitzero"`
}

// Rival is another hacker who already holds one of a machine's systems, and so may lend it their skill.
type Rival struct {
	Name  string `json:"name,omitzero"`
	Skill int    `json:"skill,omitzero"` // 0 if there is no rival
}

// Called is the rival's name, or a stand-in for it.
func (r Rival) Called() string { return Part{Name: r.Name}.called("A rival hacker") }

// Weapon is one weapon system.
type Weapon struct {
	Part
	Skill   int  `json:"skill,omitzero"`
	IQBased bool `json:"iqBased,omitzero"`
}

// File is something in a machine's memory.
type File struct {
	Part
	Seconds int `json:"seconds,omitzero"` // to copy it
}

func newMachine() Machine {
	return Machine{
		Part:    Part{ID: 1},
		Numbers: Numbers{Complexity: 6, IQ: 10, DX: 10, HP: 10},
		Yards:   2,
		Motive:  "Legs",
		Weapons: []Weapon{{Part: Part{1, "Gun"}, Skill: 12}},
		Sensors: []Part{{1, "Cameras"}, {2, "Microphones"}},
		Files:   []File{{Part{1, "Logs"}, 5}},
	}
}

// anotherMachine is a new machine for a list, with a name that no other has.
func anotherMachine[T identified](others []T) Machine {
	m := newMachine()
	for n := len(others) + 1; ; n++ {
		m.Part = newPart("Machine " + rule.Numeral(n))
		if !slices.ContainsFunc(others, func(other T) bool { return other.part().Name == m.Name }) {
			return m
		}
	}
}

// clone leaves out the programs, which a game keeps in another form.
func (m Machine) clone() Machine {
	m.Weapons, m.Sensors, m.Files, m.Programs = slices.Clone(m.Weapons), slices.Clone(m.Sensors), slices.Clone(m.Files), nil
	return m
}

func (m *Machine) describeTraits(s *sheet.Sheet) {
	s.Number("complexity", "Complexity", &m.Complexity, 0, maxSkill).Explain("It defends with the best of this, IQ and the two skills.")
	s.Number("iq", "IQ", &m.IQ, 0, maxSkill).Explain("0 for a device with no mind.")
	s.Number("security", "Computer Security", &m.Security, 0, maxSkill).Explain("The Expert Skill, or 0.")
	s.Number("hacking", "Computer Hacking", &m.Hacking, 0, maxSkill)
	s.Number("shield", "Mind Shield", &m.Shield, 0, maxSkill)
	s.Number("dx", "DX", &m.DX, 0, maxSkill)
	s.Number("hp", "Hit Points", &m.HP, 1, maxHP).Explain("Only custom programs deal damage here.")
	s.Number("yards", "Range in yards", &m.Yards, 0, maxYards)
	s.Flag("wired", "No wireless", &m.Wired).Explain("The hacker must plug in.")
	s.Group("rival", "Rival hacker", func(s *sheet.Sheet) {
		s.Text("name", "Name", &m.Rival.Name)
		s.Number("skill", "Computer Hacking", &m.Rival.Skill, 0, maxSkill).Explain("0 for no rival.")
	}).Explain("Someone who already holds one of its systems, and lends it their skill.")
}

func (m *Machine) describeParts(s *sheet.Sheet) {
	s.Text("motive", "Motive system", &m.Motive).Explain("Legs, tracks, rotors. Empty if it cannot move.")
	checkIDs(sheet.ListOf(s, "weapons", "Weapons", &m.Weapons, sheet.Items[Weapon]{
		Noun: "weapon", Max: maxParts,
		New:   func() Weapon { return Weapon{Part: newPart("New weapon"), Skill: 12} },
		Title: func(w *Weapon) string { return w.Name },
		Describe: func(w *Weapon, s *sheet.Sheet) {
			w.describe(s)
			s.Number("skill", "Skill", &w.Skill, 0, maxSkill)
			s.Flag("iqBased", "Based on IQ, not DX", &w.IQBased)
		},
	}), m.Weapons)
	checkIDs(sheet.ListOf(s, "sensors", "Sensors", &m.Sensors, sheet.Items[Part]{
		Noun: "sensor", Max: maxParts,
		New:      func() Part { return newPart("New sensor") },
		Title:    func(p *Part) string { return p.Name },
		Describe: (*Part).describe,
	}), m.Sensors)
	checkIDs(sheet.ListOf(s, "files", "Files", &m.Files, sheet.Items[File]{
		Noun: "file", Max: maxParts,
		New:   func() File { return File{newPart("New file"), 5} },
		Title: func(f *File) string { return f.Name },
		Describe: func(f *File, s *sheet.Sheet) {
			f.describe(s)
			s.Number("seconds", "Seconds to copy", &f.Seconds, 0, maxSeconds)
		},
	}), m.Files)
}

func (p *Part) describe(s *sheet.Sheet) { s.Text("name", "Name", &p.Name).Required() }
