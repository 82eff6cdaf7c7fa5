package rule

import (
	"slices"
	"strconv"

	"hackdeck/engine/sheet"
)

// Scenario is a hack as the GM prepared it. Its IDs are stable: lasting changes, reports and merges go by them.
type Scenario struct {
	ID        string      `json:"id"`
	System    string      `json:"system"`
	Name      string      `json:"name"`
	Briefing  string      `json:"briefing,omitzero"` // for the players
	Pictures  []Picture   `json:"pictures,omitzero"` // the briefing's
	Notes     string      `json:"notes,omitzero"`    // for the GM alone
	Goal      Goal        `json:"goal"`
	Loot      []Loot      `json:"loot,omitzero"`
	Controls  []string    `json:"controls,omitzero"` // what the goal lets the hackers do: "Open the door"
	OpenStats bool        `json:"open,omitzero"`     // the hackers may see the target's numbers
	Switches  []string    `json:"switches,omitzero"`
	Hackers   []Character `json:"hackers"`
	Target    Character   `json:"target"`

	// RoundSeconds is how long each hacker's action takes, or 0 to leave that to the system.
	RoundSeconds int `json:"seconds,omitzero"`
}

// Character is a hacker or a target.
type Character struct {
	ID string `json:"id"`
	// Variant numbers, from 2, the copies that differ from the first with this ID. They all share one history.
	Variant int    `json:"variant,omitzero"`
	Name    string `json:"name"`
	// Stats is a pointer to the system's own plain data. In JSON, fields at their zero value are left out.
	Stats sheet.Describer `json:"stats"`
}

// Describe lays the character out for editing.
func (c *Character) Describe(s *sheet.Sheet) {
	s.Text("name", "Name", &c.Name).Required()
	c.Stats.Describe(s)
}

// Programs lists the custom programs that the character carries, on its nodes too.
func (c *Character) Programs() []*Program {
	var programs []*Program
	for trail := range sheet.Of(c.Stats).All() {
		if p, ok := trail.Field().Data.(*Program); ok {
			programs = append(programs, p)
		}
	}
	return programs
}

// Has reports whether one of the system's switches is on.
func (sc *Scenario) Has(houseRule string) bool { return slices.Contains(sc.Switches, houseRule) }

// Identify gives an ID to the scenario and to each character that lacks one.
func (sc *Scenario) Identify(newID func() string) {
	ids := []*string{&sc.ID, &sc.Target.ID}
	for i := range sc.Hackers {
		ids = append(ids, &sc.Hackers[i].ID)
	}
	for _, id := range ids {
		if *id == "" {
			*id = newID()
		}
	}
}

// Programs lists every custom program in the scenario.
func (sc *Scenario) Programs() []*Program {
	programs := sc.Target.Programs()
	for i := range sc.Hackers {
		programs = append(programs, sc.Hackers[i].Programs()...)
	}
	return programs
}

// Sheet lays a scenario of this system out for editing. Its Err is nil only if the scenario can be played.
func (sys *System) Sheet(sc *Scenario) *sheet.Sheet {
	s, objectives := new(sheet.Sheet), sys.Objectives(sc)
	s.Group("story", "Story", func(s *sheet.Sheet) {
		s.Text("name", "Name", &sc.Name).Required()
		s.Prose("briefing", "Briefing", &sc.Briefing).Explain("What the players are told. " + markdownHint)
		describePictures(s, &sc.Pictures)
		s.Prose("notes", "GM notes", &sc.Notes).Explain("Never shown to the hacker.")
	})
	sheet.ListOf(s, "hackers", "Hackers", &sc.Hackers, sheet.Items[Character]{
		Noun: "hacker", Min: 1, Max: sys.MaxHackers,
		New: func() Character {
			return Character{Name: "Hacker " + strconv.Itoa(len(sc.Hackers)+1), Stats: sys.NewHacker()}
		},
		Title:    func(c *Character) string { return c.Name },
		Describe: (*Character).Describe,
	})
	s.Group("target", "Target", sc.Target.Describe)
	s.Group("goal", "Goal", func(s *sheet.Sheet) {
		sc.Goal.describe(s, objectives)
		sc.describeControls(s)
		if sys.Unwinnable != nil {
			if why := sys.Unwinnable(sc); why != "" {
				s.Warn("%s", why)
			}
		}
	})
	sheet.ListOf(s, "loot", "Loot", &sc.Loot, lootItems(objectives, sc.LootEffects()))
	s.Group("rules", "Table rules", func(s *sheet.Sheet) {
		s.Flag("open", "Open numbers", &sc.OpenStats).Explain("Players can see the target’s stats, and the odds.")
		s.Number("seconds", "Seconds for each action", &sc.RoundSeconds, 0, Day).
			Explain("To run the hack beside a fight: the table shows the round and the time. With 0, the rules decide.")
		sheet.SomeOf(s, "switches", "House rules", &sc.Switches, sys.Switches)
	})
	return s
}
