// Package lockpick is the smallest whole rule system. It is not in the app: the shared code is tested with it, and a
// new system can start as a copy of it.
//
// A thief sets a lock's pins one by one, rolling d6 + skill against d6 + the lock's quality. When the lock wins, the
// watch may jam it, for a lasting −1, or raise the alarm.
package lockpick

import (
	"math/rand/v2"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// System is the rule system.
var System = &rule.System{
	ID: "lockpick", Name: "Lockpick", Tagline: "Set the pins one by one", MaxHackers: 1,
	Rolls: []sheet.Option{{ID: "pick", Label: "The thief’s roll"}, {ID: "hold", Label: "The lock’s roll"}},
	Quick: []rule.Param{
		{ID: "skill", Label: "Skill", Max: 20, Default: "3"},
		{ID: "quality", Label: "Quality", Max: 20, Default: "2"},
		{ID: "pins", Label: "Pins", Min: 1, Max: 999, Default: "3"},
	},
	QuickStart: func(v rule.Command) *rule.Scenario {
		thief := rule.Character{Name: "Thief", Stats: &Thief{Skill: v.Int("skill")}}
		return scenario(thief, &Lock{Quality: v.Int("quality"), Pins: v.Int("pins")})
	},
	NewHacker:  func() sheet.Describer { return &Thief{Skill: 3} },
	NewTarget:  func() sheet.Describer { return &Lock{Quality: 2, Pins: 3} },
	NewGame:    func() rule.Game { return new(Game) },
	Objectives: func(*rule.Scenario) []sheet.Option { return []sheet.Option{{ID: "open", Label: "Open the lock"}} },
	Start:      start,
	Time:       func(clock int) string { return rule.Count(clock, "minute", "minutes") },
	Bot:        bot{},
	Tactics:    "It keeps picking.",
	Kinds:      []sheet.Option{{ID: "door", Label: "Door"}},
	Generate: func(_ string, thief rule.Character, level int, _ *rand.Rand) *rule.Scenario {
		sc := scenario(thief, &Lock{Quality: level / 10, Pins: 1 + level%10/3})
		sc.Goal.Limit = 12
		return sc
	},
}

func scenario(thief rule.Character, lock *Lock) *rule.Scenario {
	return &rule.Scenario{
		Name: "The back door", Briefing: "Get in quietly.",
		Goal:    rule.Goal{Text: "open the lock", Objectives: []string{"open"}},
		Loot:    []rule.Loot{{Name: "The pantry", Text: "Three pies."}},
		Hackers: []rule.Character{thief},
		Target:  rule.Character{Name: "Lock", Stats: lock},
	}
}

// Thief is a hacker's stats.
type Thief struct {
	Skill  int            `json:"skill,omitzero"`
	Custom []rule.Program `json:"custom,omitzero"`
}

// Describe implements sheet.Describer.
func (t *Thief) Describe(s *sheet.Sheet) {
	s.Number("skill", "Skill", &t.Skill, 0, 20)
	rule.DescribePrograms(s, &t.Custom)
}

// Lock is a target's stats.
type Lock struct {
	Quality int            `json:"quality,omitzero"`
	Pins    int            `json:"pins,omitzero"`
	Custom  []rule.Program `json:"custom,omitzero"`
}

// Describe implements sheet.Describer.
func (l *Lock) Describe(s *sheet.Sheet) {
	s.Number("quality", "Quality", &l.Quality, 0, 20)
	s.Number("pins", "Pins", &l.Pins, 1, 999)
	rule.DescribePrograms(s, &l.Custom)
}

type bot struct{}

func (bot) Move(rule.BotView) rule.Command     { return rule.Command{Action: "pick"} }
func (bot) Choose(rule.BotView, *rule.Ask) int { return 0 }
