package save

import (
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Marks is every mark that stands today.
func (s *Store) Marks() []run.FiledMark { return s.records().Marks() }

// MarksFor is the marks that carry into the next run of a scenario.
func (s *Store) MarksFor(sc *rule.Scenario) []run.FiledMark {
	return run.Fitting(s.Systems.Find(sc.System), sc, s.records().MarksFor(sc))
}

// Remembered is the marks on a target, with their causes: all of them, or if a hacker is given, those that concern that
// one. With no target, it is the marks that follow the hacker everywhere.
func (s *Store) Remembered(target, hacker string) []history.Memory {
	return s.records().Remembered(target, hacker)
}

// MarksOn is the marks on a target, in the order in which they apply.
func (s *Store) MarksOn(target string) (marks []run.FiledMark) {
	for _, m := range s.Remembered(target, "") {
		marks = append(marks, m.FiledMark)
	}
	return marks
}

// Jobs is how each run against a target went, oldest first. A job's Run is "" if the run is not on this device.
func (s *Store) Jobs(target string) []history.Job {
	jobs := s.records().Jobs(target)
	for i := range jobs {
		if !s.Begun(jobs[i].Run) {
			jobs[i].Run = ""
		}
	}
	return jobs
}

// Forget cancels the changes that made some marks. A change that arrives later still counts.
func (s *Store) Forget(marks ...run.FiledMark) (undo func() error, err error) {
	return s.enact(history.Record{ID: format.NewID(), Cancels: s.records().Forgetting(marks...)})
}

// Amend makes an amount the value that the GM typed, as when a wound has partly healed.
func (s *Store) Amend(mark run.FiledMark, value int) (undo func() error, err error) {
	r := history.Record{ID: format.NewID(), Cause: "Set by the GM", Cancels: s.records().Forgetting(mark)}
	if mark.Mark = mark.At(value); value > 0 {
		r.Changes = []history.Change{{FiledMark: mark}}
	}
	return s.enact(r)
}

// Record files something that the GM did. An amount's Value is added, and may be negative. Any other mark is set, or
// with a Value of 0, cleared.
func (s *Store) Record(cause string, marks ...run.FiledMark) (undo func() error, err error) {
	return s.RecordOnce(format.NewID(), cause, marks...)
}

// RecordOnce is Record for something that must count once, however often and on however many devices it is done. The
// name can be any text that tells it from everything else.
func (s *Store) RecordOnce(name, cause string, marks ...run.FiledMark) (undo func() error, err error) {
	id := format.DerivedID(name)
	if s.Recorded(name) {
		return func() error { return s.retract(id) }, nil
	}
	return s.enact(history.Record{ID: id, Cause: cause, Changes: s.records().Adding(marks...)})
}

// Recorded reports whether anything that RecordOnce filed under a name still stands.
func (s *Store) Recorded(name string) bool {
	r, _ := s.records().Record(format.DerivedID(name))
	return slices.ContainsFunc(r.Changes, func(c history.Change) bool { return s.records().Stands(r.ID, c) })
}

// enact stores the next state of one of the GM's records.
func (s *Store) enact(r history.Record) (undo func() error, err error) {
	if err := checkRecord(r); err != nil {
		return nil, err
	}
	last, _ := s.storedRecord(r.ID)
	r.Version = last.Version + 1
	return func() error { return s.retract(r.ID) }, s.makingRoom(func() error {
		_, err := s.putRecord(r)
		return err
	})
}

// retract empties a record. If it were removed, an older backup would bring it back.
func (s *Store) retract(id string) error {
	_, err := s.enact(history.Record{ID: id})
	return err
}
