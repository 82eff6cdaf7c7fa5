package view

import (
	"cmp"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
)

// Modifier is a named bonus or penalty on somebody's rolls.
type Modifier struct {
	Label string        `json:"label"`
	Value int           `json:"value"`
	On    rule.Seat     `json:"on,omitzero"` // Crew, one hacker, or rule.Defender
	Lasts Span          `json:"lasts,omitzero"`
	For   rule.Audience `json:"for,omitzero"`    // who knows of it
	From  Source        `json:"source,omitzero"` // "" for the GM

	// Roll, if set, is the Key of the one roll that it is for, in the action in hand or the next, whoever makes it.
	Roll string `json:"roll,omitzero"`
	// After is how many rolls the action in hand had made when the modifier came. It leaves those as they were.
	After int `json:"after,omitzero"`
}

// Crew is the Modifier.On of one for all the hackers.
const Crew rule.Seat = 0

// Span is how long a modifier lasts.
type Span string

// The spans.
const (
	Standing  Span = ""
	OneRoll   Span = "roll"
	OneAction Span = "action" // every roll that they make in their own next action
)

// Source is what gave a modifier. It is also its heading in the rule reference.
type Source string

// The sources besides the GM.
const (
	FromLoot Source = "loot"
	FromAlly Source = "help"
)

// The limits on modifiers.
const (
	MaxModifier  = 30 // either way
	MaxModifiers = 24 // in force at once
)

// Describe lays out what every modifier must have.
func (m *Modifier) Describe(s *sheet.Sheet) {
	s.Text("reason", "Reason", &m.Label).Required()
	s.Number("modifier", "Modifier", &m.Value, -MaxModifier, MaxModifier)
}

// String words the modifier: "Guard rota +1".
func (m Modifier) String() string { return m.Label + " " + rule.Signed(m.Value) }

// Helps reports whether the modifier is in the hackers' favour.
func (m Modifier) Helps() bool { return (m.Value > 0) != (m.On == rule.Defender) }

// Covers reports whether the modifier is on a seat's rolls.
func (m Modifier) Covers(seat rule.Seat) bool {
	if m.On == Crew {
		return seat.IsHacker() && !seat.IsAlly()
	}
	return m.On == seat
}

// Touched counts the rolls of the action so far that the modifier is on, or would be if it were not used up.
func (m Modifier) Touched(acting rule.Seat, rolls []rule.Prepared) (n int) {
	for _, r := range rolls[min(max(m.After, 0), len(rolls)):] {
		if m.touches(acting, r) {
			n++
		}
	}
	return n
}

func (m Modifier) touches(acting rule.Seat, r rule.Prepared) bool {
	if m.Roll != "" {
		return r.Key == m.Roll && (m.On == Crew || m.On == r.By)
	}
	return r.ID != rule.ProgramRoll && m.Covers(r.By) && (m.Lasts != OneAction || r.By == acting && r.ID != skill.RollID)
}

// Word is a modifier with whose it is and how long it lasts, where those are not the usual.
func (v *View) Word(m Modifier) string {
	words := m.String()
	switch {
	case m.Roll != "":
	case m.On == rule.Defender:
		words += " · the defence"
	case m.On != Crew && len(v.Story.Hackers) > 1:
		words += " · " + v.Name(m.On)
	}
	switch m.Lasts {
	case OneRoll:
		words += " · one roll"
	case OneAction:
		words += " · next action"
	}
	return words
}

// Modified is scripts, which may be nil, with named modifiers added to what they give each roll.
func Modified(scripts rule.Scripts, modifiers []Modifier) rule.Scripts {
	if len(modifiers) == 0 {
		return scripts
	}
	return modified{scripts, modifiers}
}

type modified struct {
	scripts rule.Scripts
	named   []Modifier
}

func (m modified) Modifiers(p *rule.Play, roll rule.Roll) (terms []rule.Term) {
	if m.scripts != nil {
		terms = slices.Clip(m.scripts.Modifiers(p, roll))
	}
	rolls := p.Prepared() // this roll is the last
	for _, named := range m.named {
		before, now := named.Touched(p.Acting(), rolls[:len(rolls)-1]), named.Touched(p.Acting(), rolls)
		if now > before && (before == 0 || named.Lasts != OneRoll) {
			terms = append(terms, rule.Secret(named.For, named.Value, named.Label, "table/"+cmp.Or(string(named.From), "modifier")))
		}
	}
	return terms
}

func (m modified) Use(p *rule.Play, id string) {
	if m.scripts != nil {
		m.scripts.Use(p, id)
	}
}
