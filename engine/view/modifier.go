package view

import (
	"slices"

	"hackdeck/engine/rule"
)

// Modifier is a named bonus or penalty on every roll of one side.
type Modifier struct {
	Label string        `json:"label"`
	Value int           `json:"value"`
	On    rule.Seat     `json:"on"`           // the side whose rolls it changes: rule.Hacker or rule.Defender
	For   rule.Audience `json:"for,omitzero"` // who knows of it
}

// String words the modifier: "Guard rota +1".
func (m Modifier) String() string { return m.Label + " " + rule.Signed(m.Value) }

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
	for _, named := range m.named {
		if named.On == roll.By.Team() && roll.ID != rule.ProgramRoll {
			terms = append(terms, rule.Secret(named.For, named.Value, named.Label, "table/loot"))
		}
	}
	return terms
}

func (m modified) Use(p *rule.Play, id string) {
	if m.scripts != nil {
		m.scripts.Use(p, id)
	}
}
