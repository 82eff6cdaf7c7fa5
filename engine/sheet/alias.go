package sheet

type alias struct {
	key, label string
	describe   func(*Sheet)
}

// Alias adds a group that only Find reaches: a second path to values that are on the sheet already. It is laid out
// when it is asked for, and is never listed or checked.
func (s *Sheet) Alias(key, label string, describe func(*Sheet)) {
	s.aliases = append(s.aliases, alias{key, label, describe})
}

// aliased lays out the alias with a key, or returns nil.
func (s *Sheet) aliased(key string) *Field {
	for _, a := range s.aliases {
		if a.key == key {
			return new(Sheet).Group(key, a.label, a.describe)
		}
	}
	return nil
}
