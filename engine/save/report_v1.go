package save

import (
	"slices"

	"hackdeck/engine/history"
	"hackdeck/engine/run"
)

// recordFormat1 gives a report of format 1 its record. That release did not note where a stored mark came from. So a
// stored value that the solo run has reached or passed, and that no run on this device made, is taken for this run's,
// from a report that the GM kept then. Only the rest of the change counts.
func (s *Store) recordFormat1(r *Report) {
	for _, c := range history.Diff(r.Before, r.After, nil) {
		if baseline, ok := s.records().Record(baselineID(c.FiledMark)); ok && len(baseline.Changes) == 1 {
			if kept := baseline.Changes[0].FiledMark; onTheWay(c, kept) && !s.madeAtTheTable(kept, r) {
				r.Before = append(slices.DeleteFunc(r.Before, c.Same), kept)
			}
		}
	}
	r.Record = history.Record{ID: r.ID, Version: format1Version(r.Moves, r.Ended), Cause: r.Name, Changes: history.Diff(r.Before, r.After, nil)}
}

// onTheWay reports whether a change has reached or passed a state of its mark.
func onTheWay(c history.Change, m run.FiledMark) bool {
	return c.Matches(m.Mark) || min(c.From, c.Value) < m.Value && m.Value < max(c.From, c.Value)
}

// madeAtTheTable reports whether a run of format 1 on this device left a mark as it is. The report's own run, played
// here or taken over, does not count.
func (s *Store) madeAtTheTable(m run.FiledMark, r *Report) bool {
	reported, err := s.ReadRun(r.Run)
	return slices.ContainsFunc(s.Runs(), func(info RunInfo) bool {
		f, openErr := s.OpenRun(info.ID)
		if openErr != nil || err == nil && f.Seed == reported.Seed || !slices.Contains(f.basis.Format1, history.KeyOf(m)) {
			return false
		}
		return slices.ContainsFunc(f.Carried, func(left run.FiledMark) bool { return left.Same(m) && left.Matches(m.Mark) })
	})
}
