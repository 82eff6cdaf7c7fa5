package intrusion

import (
	"slices"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The limits of what can be entered.
const (
	maxSkill      = 60
	maxComplexity = 30
	maxTL         = 15
)

// Kit is a hacker's skills and gear.
type Kit struct {
	Skill       int       `json:"skill"`
	Programming int       `json:"programming,omitzero"`
	TL          int       `json:"tl"`
	Rig         int       `json:"rig,omitzero"`
	IDE         int       `json:"ide,omitzero"`
	Programs    []Program `json:"programs,omitzero"`
}

// Hacker is a hacker's sheet.
type Hacker struct {
	Kit
	Custom []rule.Program `json:"custom,omitzero"`
}

// Describe lays the hacker out for editing.
func (h *Hacker) Describe(s *sheet.Sheet) {
	h.describe(s, ratingsOf(h.Custom), 24)
	rule.DescribePrograms(s, &h.Custom)
}

func (h *Kit) describe(s *sheet.Sheet, ratings []int, maxPrograms int) {
	s.Number("skill", "Computer Hacking", &h.Skill, 0, maxSkill).Explain("IQ/Very Hard. Every scan, invasion and attack rolls it.")
	s.Number("programming", "Computer Programming", &h.Programming, 0, maxSkill).Explain("Writing a program needs 10 + its Complexity.")
	s.Number("tl", "Tech level", &h.TL, leastTL, maxTL).Explain("±5 for each level above or below the target’s.")
	s.Number("rig", "Rig Complexity", &h.Rig, 0, maxComplexity).Explain("It runs 2 programs of this Complexity, or 20 of one less.")
	s.Number("ide", "IDE Complexity", &h.IDE, 0, maxComplexity).Explain("The hacker’s programming tools. They can write programs up to 2 above this.")
	programs := sheet.ListOf(s, "programs", "Programs", &h.Programs, sheet.Items[Program]{
		Noun: "program", Max: maxPrograms,
		New:   func() Program { return Program{Kind: ScanDrill, Complexity: 2} },
		Title: (*Program).String,
		Describe: func(p *Program, s *sheet.Sheet) {
			sheet.OneOf(s, "kind", "Kind", &p.Kind, kinds)
			s.Number("complexity", "Complexity", &p.Complexity, 1, maxComplexity)
		},
	}).Explain("A Logic Drill adds half its Complexity to one activity. Only the best of each counts.")
	if warning := overload(h.load(ratings)); warning != "" {
		programs.Warn("%s", warning)
	}
}

// Contact is how the hacker can get at a system.
type Contact string

// The kinds of contact.
const (
	Radio     Contact = ""
	Keyboard  Contact = "keyboard"
	NoContact Contact = "none"
)

var contacts = []sheet.Option{
	{ID: string(Radio), Label: "Radio or network"},
	{ID: string(Keyboard), Label: "At its own keyboard", Detail: "No firewall is in the way, and security cannot cut the radio."},
	{ID: string(NoContact), Label: "Out of reach"},
}

// Device is a computer or a firewall.
type Device struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Firewall bool     `json:"firewall,omitzero"`
	Via      []string `json:"via,omitzero"` // it is reached through any one of these, or from outside if there are none
	Contact  Contact  `json:"contact,omitzero"`

	TL         int   `json:"tl"`
	Complexity int   `json:"complexity"`
	Hardening  int   `json:"hardening,omitzero"`
	Encryption int   `json:"encryption,omitzero"`
	Guardians  []int `json:"guardians,omitzero"`
	Person     int   `json:"person,omitzero"` // the Computer Programming of its owner, or of whoever is watching it
	Database   int   `json:"database,omitzero"`

	Implant    bool       `json:"implant,omitzero"`
	IQ         int        `json:"iq,omitzero"`
	Advantage  string     `json:"advantage,omitzero"`
	Level      int        `json:"level,omitzero"`
	Usage      string     `json:"usage,omitzero"`
	Activities []Activity `json:"activities,omitzero"`
}

// PartID implements sheet.Part.
func (d *Device) PartID() string { return d.ID }

// Activity is something that needs only enough access: opening a file, unlocking a door.
type Activity struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Needs string `json:"needs"`
}

// PartID implements sheet.Part.
func (a Activity) PartID() string { return a.ID }

// Level is the access that the activity needs.
func (a Activity) Level() Access {
	level, _ := accessNamed(a.Needs)
	return max(level, Guest)
}

func (d *Device) activity(id string) *Activity {
	if i := slices.IndexFunc(d.Activities, func(a Activity) bool { return a.ID == id }); i >= 0 {
		return &d.Activities[i]
	}
	return nil
}

// describe lays out what can be changed both before a run and during it.
func (d *Device) describe(s *sheet.Sheet, ratings []int, newID func() string) {
	sheet.OneOf(s, "contact", "Contact", &d.Contact, contacts)
	complexity := s.Number("complexity", "Complexity", &d.Complexity, 0, maxComplexity).
		Explain("Counts against scans and invasions. An android’s brain is half its IQ.")
	if warning := overload(d.load(ratings)); warning != "" {
		complexity.Warn("%s", warning)
	}
	if tl := s.Number("tl", "Tech level", &d.TL, 0, maxTL); d.TL < leastTL {
		tl.Warn("Nothing under TL7 can be hacked.")
	}
	sheet.ListOf(s, "guardians", "Guardians", &d.Guardians, sheet.Items[int]{
		Noun: "Guardian", Max: 8,
		New:   func() int { return max(d.Complexity-1, 1) },
		Title: func(c *int) string { return "Guardian " + strconv.Itoa(*c) },
		Describe: func(c *int, s *sheet.Sheet) {
			s.Number("complexity", "Complexity", c, 1, maxComplexity).Explain("Its Programming is this + 6.")
		},
	}).Explain("Programs that watch for hackers and fight them. Each rolls, and the best counts. Three can run every countermeasure at once.")
	s.Number("person", "Sysop’s Programming", &d.Person, 0, maxSkill).Explain("Its owner, or whoever is watching it. 0 for nobody.")
	s.Number("encryption", "Memory Encryption", &d.Encryption, 0, maxComplexity).Explain("Half its Complexity, rounded up, counts against scans.")
	s.Number("hardening", "Hardening", &d.Hardening, 0, maxComplexity).Explain("Each point is a further −1 to scans.")
	s.Number("database", "Database Complexity", &d.Database, 0, maxComplexity).Explain("Counts against cracking the database. Usually 4.")
	s.Text("usage", "What a Guest sees", &d.Usage).Explain("Harmless facts: who used it, and when.")
	d.describeActivities(s, newID)
	d.describeBody(s)
}

func (d *Device) describeActivities(s *sheet.Sheet, newID func() string) {
	sheet.ListOf(s, "activities", "Files and controls", &d.Activities, sheet.Items[Activity]{
		Noun: "activity", Max: 12,
		New:   func() Activity { return Activity{newID(), "Open the file", accessLevels[Privileged].ID} },
		Title: func(a *Activity) string { return a.Name },
		Describe: func(a *Activity, s *sheet.Sheet) {
			if _, level := accessNamed(a.ID); badID(a.ID) || d.activity(a.ID) != a || level || attackNamed(a.ID) >= 0 {
				s.Problem("Its id must be its own, with no dot or colon.")
			}
			s.Text("name", "What the hacker does", &a.Name).Explain("As on a button: “Unlock the doors”.").Required()
			sheet.OneOf(s, "needs", "Access needed", &a.Needs, accessLevels[Guest:])
		},
	}).Explain("Each needs only enough access, and no roll.")
}

func (d *Device) describeBody(s *sheet.Sheet) {
	s.Flag("implant", "It is inside a person", &d.Implant).Explain("An implant or an android’s brain: overheating burns its owner.")
	if d.Implant {
		s.Number("iq", "Android’s IQ", &d.IQ, 0, 2*maxComplexity).Explain("Sets Complexity to half of it. 0 for an implant.").After(func() {
			if d.IQ > 0 {
				d.Complexity = d.IQ / 2
			}
		})
	}
	s.Text("advantage", "Advantage that it runs", &d.Advantage).Explain("What slowdown and instability weaken, if anything.")
	if d.Advantage != "" {
		s.Number("level", "The advantage’s level", &d.Level, 0, 99)
	}
}
