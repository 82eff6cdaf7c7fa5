package save

import (
	"reflect"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// recordBasis is what a run needs, besides the marks that it carried in, to make its record. It travels with the run.
type recordBasis struct {
	ID      string           `json:"id"`
	Version int64            `json:"version,omitzero"` // 0 until there is something to record
	Began   int64            `json:"began,omitzero"`   // in Unix milliseconds
	Seen    history.Counters `json:"seen,omitempty"`
	Noticed bool             `json:"noticed,omitzero"` // before the record began, so that it adds no heat
	// Format1 is the marks that the run changed while it was in format 1, which kept no record of that.
	Format1 []history.Key `json:"format1,omitempty"`
	// TakenOver says that the GM has taken the run from its player, and has not changed its record since.
	TakenOver bool `json:"takenOver,omitzero"`
}

// takeOverLead puts the GM's play on a run that was taken over ahead of anything that its player reports afterwards.
const takeOverLead = 1 << 20

// recorded is the run as it was when its record was last made.
type recorded struct {
	record  history.Record
	marks   []run.FiledMark
	noticed bool
}

// RecordID names the run's record. It stays the same through a report, a take-over or an import.
func (f *RunFile) RecordID() string { return f.basis.ID }

// beginRecord starts a record of what the run changes from now on.
func (f *RunFile) beginRecord(id string, began int64, seen history.Counters) {
	f.Carried = f.Marks()
	f.resumeRecord(recordBasis{ID: id, Began: began, Seen: seen, Noticed: f.State().Game.Status().Noticed})
}

// resumeRecord picks up the record of a run that has just been read.
func (f *RunFile) resumeRecord(basis recordBasis) {
	switch state := f.State(); {
	case basis.ID != "":
	case f.Settings.Solo: // of format 1, and its GM has yet to hear what it changed
		basis = recordBasis{ID: f.ID, Version: format1Version(state.Moves, state.Ended), Began: f.touched, Noticed: state.Game.Status().Noticed}
	default: // of format 1, whose marks hold what it has changed so far
		changed := history.Diff(f.Carried, f.Marks(), nil)
		f.beginRecord(f.ID, f.touched, nil)
		for _, c := range changed {
			f.basis.Format1 = append(f.basis.Format1, history.KeyOf(c.FiledMark))
		}
		return
	}
	f.basis, f.Overtaken = basis, f.overtaken
	f.last = f.snapshot()
}

// format1Version orders the states of a solo run that did not count them.
func format1Version(moves int, ended rule.Ending) int64 {
	if ended != "" {
		return int64(2*moves + 2)
	}
	return int64(2*moves + 1)
}

func (f *RunFile) snapshot() recorded {
	return recorded{f.record(), f.Marks(), f.State().Game.Status().Noticed}
}

func (f *RunFile) record() history.Record {
	r := history.Record{ID: f.basis.ID, Version: f.basis.Version, Cause: f.Scenario.Name, Changes: history.Diff(f.Carried, f.Marks(), f.basis.Seen)}
	state := f.State()
	if state.Game.Status().Noticed && !f.basis.Noticed {
		r.Changes = append(r.Changes, history.Diff(nil, []run.FiledMark{history.Heat(f.Scenario.Target.ID, 1)}, f.basis.Seen)...)
	}
	if state.Moves > 0 || state.Closed() {
		r.Job = f.job()
	}
	return r
}

func (f *RunFile) job() *history.Job {
	sc, state := f.Scenario, f.State()
	status := state.Game.Status()
	job := &history.Job{
		Run: f.ID, Scenario: sc.ID, Name: sc.Name, System: sc.System, Target: sc.Target.ID,
		Noticed: status.Noticed, Traced: status.Traced, When: f.basis.Began,
	}
	for _, hacker := range sc.Hackers {
		job.Crew = append(job.Crew, history.Member{ID: hacker.ID, Name: hacker.Name})
	}
	for place, loot := range sc.Loot {
		if f.HasLoot(place) {
			job.Loot = append(job.Loot, loot.Name)
		}
	}
	if state.Closed() {
		job.Ended, job.Time = state.Ended, f.Referee.System.Time(status.Clock)
		job.Spoiled = state.Ended == rule.Reached && sc.Goal.Untraced && status.Traced
	}
	return job
}

// advanceRecord gives the record its next version, if the run has changed what it says.
func (f *RunFile) advanceRecord() {
	if reflect.DeepEqual(f.record(), f.last.record) {
		return
	}
	if f.superseded() {
		// Another copy of the run has gone further. What it did stays, and what this one does now is a record of its own.
		f.Carried = f.last.marks
		f.basis = recordBasis{ID: format.NewID(), Began: f.touched, Seen: f.store.records().CountersFor(f.Scenario), Noticed: f.last.noticed}
	}
	if f.basis.Version++; f.basis.TakenOver {
		f.basis.Version, f.basis.TakenOver = f.basis.Version+takeOverLead, false
	}
	f.last = f.snapshot()
}

func (f *RunFile) superseded() bool {
	stored, err := f.store.storedRecord(f.basis.ID)
	if err != nil || f.Settings.Solo {
		return false
	}
	return stored.Version > f.basis.Version || stored.Version == f.basis.Version && !slices.EqualFunc(stored.Changes, f.last.record.Changes, sameChange)
}

func sameChange(a, b history.Change) bool { return a.Same(b.FiledMark) && a.Matches(b.Mark) }

// fileRecord stores the run's record. A solo run's is the GM's to keep.
func (f *RunFile) fileRecord() error {
	if f.Settings.Solo || f.basis.Version == 0 {
		return nil
	}
	_, err := f.store.putRecord(f.last.record)
	return err
}

// arrive stores a run that comes from a file, with its record, or a duplicate, which has changed nothing yet.
func (f *RunFile) arrive() error {
	if f.basis.ID == "" {
		f.beginRecord(f.ID, f.touched, f.store.records().CountersFor(f.Scenario))
	}
	if err := f.write(); err != nil {
		return err
	}
	return f.fileRecord()
}

// overtaken reports whether what the run did to a mark has since been forgotten, or changed by another run.
func (f *RunFile) overtaken(m run.FiledMark) bool {
	if f.Settings.Solo {
		return false
	}
	all := f.store.records()
	stored, _ := all.Record(f.basis.ID)
	i := slices.IndexFunc(stored.Changes, func(c history.Change) bool { return sameChange(c, history.Change{FiledMark: m}) })
	if i < 0 {
		return stored.Version > f.basis.Version // or else the step is not saved yet
	}
	return !all.Stands(stored.ID, stored.Changes[i])
}

// ForgetChanges cancels what the run has done to the marks, as after a rehearsal, and leaves what other runs did.
func (f *RunFile) ForgetChanges() (undo func() error, err error) {
	r := history.Record{ID: format.NewID()}
	stored, _ := f.store.storedRecord(f.basis.ID)
	for _, c := range stored.Changes {
		r.Cancels = append(r.Cancels, history.Cancel{Record: stored.ID, Mark: history.KeyOf(c.FiledMark), Value: c.Value, Counter: c.Counter})
	}
	return f.store.enact(r)
}
