package rule

import (
	"cmp"
	"strconv"

	"hackdeck/engine/sheet"
)

// Loot is something that the hackers are shown when they win it, and that may help them from then on.
type Loot struct {
	ID        string    `json:"id,omitzero"` // see Key
	Name      string    `json:"name"`
	Text      string    `json:"text,omitzero"` // Markdown
	Pictures  []Picture `json:"pictures,omitzero"`
	Objective string    `json:"feat,omitzero"` // what wins it; by default, the goal

	// What it gives the hackers, in this job and later ones.
	Effects   []string       `json:"effects,omitzero"` // IDs from the scenario's LootEffects
	Modifiers []LootModifier `json:"modifiers,omitzero"`
	Programs  []Program      `json:"custom,omitzero"`
}

// LootModifier is a named modifier on all the hackers' rolls against the target.
type LootModifier struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

// MaxLootModifier bounds a LootModifier, either way.
const MaxLootModifier = 10

// Key tells the loot from the rest of its scenario's, however it is edited. Loot without an ID goes by its name.
func (l *Loot) Key() string { return cmp.Or(l.ID, l.Name) }

// LootTarget is a target's stats, in a system where loot can open something up.
type LootTarget interface {
	// LootEffects lists what loot can give here, each worded as a thing that the hackers have: "User access to Lab".
	// An ID must go on meaning the same thing as the target is edited. It must cope with an unfinished draft.
	LootEffects() []sheet.Option
}

// Lootable is a Game that loot can change.
type Lootable interface {
	// Gain gives the hackers one of the target's LootEffects. It ignores one that no longer fits, and never leaves
	// them with less than they had.
	Gain(effect string)
	// Carries is the list of a hacker's custom programs, for loot to add to.
	Carries(hacker Seat) *[]Custom
}

// LootEffects lists what loot can give at the scenario's target, besides modifiers and programs.
func (sc *Scenario) LootEffects() []sheet.Option {
	if target, ok := sc.Target.Stats.(LootTarget); ok {
		return target.LootEffects()
	}
	return nil
}

const markdownHint = "Markdown works: **bold**, *italic*, lists and tables."

func lootItems(objectives, effects []sheet.Option) sheet.Items[Loot] {
	when := append([]sheet.Option{{Label: "Reaching the goal"}}, objectives...)
	return sheet.Items[Loot]{
		Noun: "prize", Max: 50,
		New:   func() Loot { return Loot{ID: strconv.Itoa(NewPartID()), Name: "New prize"} },
		Title: func(l *Loot) string { return l.Name },
		Describe: func(l *Loot, s *sheet.Sheet) {
			key := l.Key()
			s.Text("name", "Name", &l.Name).Required().After(func() { l.ID = key })
			s.Prose("text", "What the hacker finds", &l.Text).Explain(markdownHint)
			describePictures(s, &l.Pictures)
			sheet.OneOf(s, "feat", "Won by", &l.Objective, when)
			l.describeGifts(s, effects)
		},
	}
}

func (l *Loot) describeGifts(s *sheet.Sheet, effects []sheet.Option) {
	if len(effects) > 0 || len(l.Effects) > 0 {
		sheet.ListOf(s, "effects", "It unlocks", &l.Effects, sheet.Items[string]{
			Noun: "effect", Max: 8,
			New:      func() string { return append(effects, sheet.Option{})[0].ID },
			Title:    func(id *string) string { return sheet.Label(effects, *id) },
			Describe: func(id *string, s *sheet.Sheet) { sheet.OneOf(s, "effect", "The hackers get", id, effects) },
		}).Explain("In this job and later ones.")
	}
	sheet.ListOf(s, "modifiers", "Modifiers", &l.Modifiers, sheet.Items[LootModifier]{
		Noun: "modifier", Max: 4,
		New:   func() LootModifier { return LootModifier{Label: l.Name, Value: 1} },
		Title: func(m *LootModifier) string { return m.Label + " " + Signed(m.Value) },
		Describe: func(m *LootModifier, s *sheet.Sheet) {
			s.Text("label", "Reason", &m.Label).Required()
			s.Number("value", "Modifier", &m.Value, -MaxLootModifier, MaxLootModifier)
		},
	}).Explain("On all the hackers’ rolls against this target, from then on.")
	DescribePrograms(s, &l.Programs).Explain("Each hacker gets a copy, and keeps it.")
}
