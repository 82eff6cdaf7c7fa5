package view

import (
	"slices"

	"hackdeck/engine/rule"
)

// Programs is what the seat knows of the custom programs at work. The run has asked their scripts beforehand, so that
// working out the odds runs none.
type Programs struct {
	// Failure words a program that has gone wrong. It is answered with Skip or Retry.
	Failure    string   `json:"failure,omitzero"`
	Conditions []string `json:"conditions,omitempty"`
	Bonuses    []Bonus  `json:"bonuses,omitempty"`
	// Heard is the seats whose actions a program may react to, which the odds leave out.
	Heard []rule.Seat `json:"heard,omitempty"`
}

// Bonus is what programs add to one kind of roll by one seat. One for a Place stands in for the general one there.
type Bonus struct {
	Roll  string    `json:"roll"`
	By    rule.Seat `json:"by,omitzero"`
	Place string    `json:"place,omitzero"`
	Terms rule.Sum  `json:"terms"`
}

// Modifiers implements rule.Scripts.
func (ps *Programs) Modifiers(_ *rule.Play, roll rule.Roll) []rule.Term {
	for _, place := range [...]string{roll.Place, ""} {
		i := slices.IndexFunc(ps.Bonuses, func(b Bonus) bool { return b.Roll == roll.ID && b.By == roll.By && b.Place == place })
		if i >= 0 {
			return ps.Bonuses[i].Terms
		}
	}
	return nil
}

// Use implements rule.Scripts. The odds never call it: they leave a program's effects out.
func (ps *Programs) Use(*rule.Play, string) {}
