package save

import (
	"maps"
	"slices"

	"hackdeck/engine/format"
)

// Local storage has no locks, and a write reaches other tabs late. So two tabs can each find a run as they left it,
// and each replace its head. The head therefore lists the saves that led to it, and a tab whose last save is not
// listed knows that it was overwritten.

// stamp marks one save of a run.
type stamp struct {
	Count int    `json:"n"` // of the run's saves
	ID    string `json:"id"`
}

// lineage is the last save of each of the latest tabs to save a run, oldest first.
type lineage []stamp

const longestLineage = 8

// after is the lineage of a new save by the tab that made previous.
func (l lineage) after(previous stamp) lineage {
	next := stamp{l.last().Count + 1, format.NewID()}
	l = append(slices.DeleteFunc(slices.Clone(l), func(s stamp) bool { return s == previous }), next)
	return l[max(len(l)-longestLineage, 0):]
}

func (l lineage) last() stamp {
	if len(l) == 0 {
		return stamp{}
	}
	return l[len(l)-1]
}

// includes reports whether a save led to this one, or is too old to tell.
func (l lineage) includes(s stamp) bool {
	return slices.Contains(l, s) || len(l) == longestLineage && s.Count < l[0].Count
}

// Reconcile is called when another tab has written. If that tab saved a run at the same moment as this one, both
// tabs' play is kept: the one that was overwritten goes on under a new ID, with its Forked set.
func (s *Store) Reconcile() {
	s.history = nil
	f := s.lastSaved
	if f == nil || f.Err != nil {
		return
	}
	head, text, err := s.readHead(f.ID)
	switch {
	case text == f.head:
		f.replaceMissingParts()
	case err != nil || head.Saves.includes(f.stamp):
		s.lastSaved = nil
	default:
		named := head.Parts.all()
		for _, name := range f.parts {
			if !slices.Contains(named, name) {
				s.storage.Remove(partKey(f.ID, name))
			}
		}
		_ = f.Save() // it forks, and keeps any failure in f.Err
	}
}

// replaceMissingParts mends the run of the tab whose head prevailed. The other tab has removed the parts that its own
// head had no use for.
func (f *RunFile) replaceMissingParts() {
	keys, before := f.store.storage.Keys(), len(f.parts)
	maps.DeleteFunc(f.parts, func(_ any, name string) bool { return !slices.Contains(keys, partKey(f.ID, name)) })
	if len(f.parts) < before {
		_ = f.save() // kept in f.Err
	}
}
