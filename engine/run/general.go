package run

import (
	"slices"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Marks is the game's marks and the general ones.
func (s *State) Marks() []rule.Mark { return slices.Concat(s.Game.Marks(), s.General) }

// carry takes up the general marks of earlier runs, less those that no longer fit the game.
func (s *State) carry(marks []rule.Mark) {
	for _, m := range marks {
		if !m.General {
			continue
		}
		if m.Path != "" {
			changed := s.Game.Clone()
			if !SetField(changed, m) || rule.Check(changed) != nil {
				continue
			}
			s.Game = changed
		}
		s.General = append(s.General, m)
	}
}

// SetField applies a mark to the field that it names, and reports whether the game has a field that takes it.
func SetField(game rule.Game, m rule.Mark) bool {
	address := sheet.Address{Path: m.Path, Owner: int(m.Holder)}
	trail := sheet.Of(game).At(address)
	if trail == nil {
		return false
	}
	f := trail.Field()
	if f.Kind != sheet.List || m.Kind != rule.Amount {
		return f.Set(ValueAfter(m, f, f.Value())) == nil
	}
	added := 0
	for ; added < m.Value && f.CanAdd(); added++ {
		f.Add()
		f = sheet.Of(game).At(address).Field()
	}
	return added > 0
}

// ValueAfter is what a mark makes of a field's value.
func ValueAfter(m rule.Mark, f *sheet.Field, value string) string {
	if m.Kind != rule.Amount {
		return m.Setting
	}
	n, err := strconv.Atoi(value)
	if err != nil {
		return value
	}
	return strconv.Itoa(min(max(n+m.Value, f.Min), f.Max))
}
