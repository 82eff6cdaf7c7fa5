package grapple

import (
	"cmp"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// LootEffects implements rule.LootTarget. An ID is a machine's, then "access".
func (o *Opposition) LootEffects() []sheet.Option {
	var effects []sheet.Option
	for _, m := range o.Machines {
		effects = append(effects, sheet.Option{ID: On(m.ID) + ":access", Label: "A subtle hold on " + cmp.Or(m.Name, "the machine")})
	}
	return effects
}

// Gain implements rule.Lootable.
func (s *State) Gain(effect string) {
	id, _, _ := strings.Cut(effect, ":")
	for i := range s.Targets {
		for j := range s.Crew {
			if b := s.Between(&s.Crew[j], &s.Targets[i]); On(b.Target.ID) == id && !b.Grip.Access {
				b.grapple(true)
			}
		}
	}
}

// Carries implements rule.Lootable.
func (s *State) Carries(seat rule.Seat) *[]rule.Custom { return &s.Hacker(seat).Customs }
