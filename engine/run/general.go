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
	trail := sheet.Of(game).Find(m.Path)
	if trail == nil {
		return false
	}
	switch f := trail.Field(); {
	case m.Kind != rule.Amount:
		return f.Set(m.Setting) == nil
	case f.Kind == sheet.Number:
		n, _ := strconv.Atoi(f.Value())
		return f.Set(strconv.Itoa(min(max(n+m.Value, f.Min), f.Max))) == nil
	case f.Kind == sheet.List:
		added := 0
		for ; added < m.Value && f.CanAdd(); added++ {
			f.Add()
			f = sheet.Of(game).Find(m.Path).Field()
		}
		return added > 0
	}
	return false
}
