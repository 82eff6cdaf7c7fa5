package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// ErrMissing means that nothing is stored under an ID.
var ErrMissing = errors.New("it is not on this device")

// StartRun starts a run of a copy of the scenario, with the marks that earlier runs left, and saves it. A run that
// could not be saved is still returned, with its Err set.
func (s *Store) StartRun(sc *rule.Scenario, settings view.Settings) (*RunFile, error) {
	sc, err := format.CopyScenario(s.Systems, sc)
	if err != nil {
		return nil, err
	}
	sc.Identify(format.NewID)
	r, err := run.New(run.Start{
		ID: format.NewID(), System: s.Systems.Find(sc.System), Scenario: sc, Seed: s.Seed(),
		Settings: settings, Marks: s.records().MarksFor(sc), Allies: s.allies(sc.System), Evaluate: s.Evaluate,
	})
	if err != nil {
		return nil, err
	}
	s.shedUndo()
	return s.Keep(r), nil
}

// Keep saves a run that is new to the store.
func (s *Store) Keep(r *run.Run) *RunFile { return s.keep(r, s.records().CountersFor(r.Scenario)) }

// keep saves a new run, which began knowing of the changes that seen counts.
func (s *Store) keep(r *run.Run, seen history.Counters) *RunFile {
	f := &RunFile{Run: r, Name: r.Scenario.Name, store: s}
	f.resumeRecord(recordBasis{ID: r.ID, Began: s.now().UnixMilli(), Seen: seen})
	f.last = recorded{record: history.Record{ID: r.ID, Cause: r.Scenario.Name}, marks: r.Carried}
	_ = f.Save() // kept in f.Err
	return f
}

// shedUndo drops the undo history of runs that have ended. It waits for the next run to start, so that a last die
// typed wrongly can still be taken back.
func (s *Store) shedUndo() {
	for _, id := range s.ids(format.KindRun) {
		if head, _, err := s.readHead(id); err != nil || head.Ended == "" || len(head.Parts.Past) == 0 {
			continue
		}
		if f, err := s.OpenRun(id); err == nil {
			f.Forget()
			_ = f.write() // on failure it keeps its history
		}
	}
}

// Runs lists the runs, latest first. One that cannot be read is listed with the reason.
func (s *Store) Runs() []RunInfo {
	var all []RunInfo
	for _, f := range s.unsaved {
		info := f.info()
		info.Unsaved = true
		all = append(all, info)
	}
	for _, id := range s.ids(format.KindRun) {
		if s.unsaved[id] != nil {
			continue
		}
		head, text, err := s.readHead(id)
		head.ID, head.Err = id, err
		if head.Name == "" {
			head.Name = cmp.Or(salvageName([]byte(text)), "Run "+id)
		}
		all = append(all, head.RunInfo)
	}
	slices.SortFunc(all, func(a, b RunInfo) int { return cmp.Or(cmp.Compare(b.Touched, a.Touched), cmp.Compare(a.ID, b.ID)) })
	return all
}

// readHead returns as much of a head as it can read, even with an error.
func (s *Store) readHead(id string) (head runHead, text string, err error) {
	text, ok := s.storage.Get(runPrefix + id)
	if !ok {
		return head, "", ErrMissing
	}
	if err := json.Unmarshal([]byte(text), &head); err != nil && head.Version <= format.Version {
		return head, text, damaged(format.Explain(err, []byte(text)))
	}
	return head, text, head.Check(format.KindRun)
}

func damaged(cause error) error { return fmt.Errorf("it is damaged (%w)", cause) }

// OpenRun reads a run.
func (s *Store) OpenRun(id string) (*RunFile, error) {
	if f := s.unsaved[id]; f != nil {
		return f, nil
	}
	head, text, err := s.readHead(id)
	if err != nil {
		return nil, err
	}
	if head.Version < format.Version {
		return s.openOlderRun(id, head.Parts, text)
	}
	f := &RunFile{Name: head.Name, store: s, touched: head.Touched, head: text, saves: head.Saves, parts: map[any]string{}}
	in := partReader{file: f, id: id}
	now := in.present(head.Parts.Now)
	record := run.Record{
		ID: id, Seed: head.Seed, Settings: head.Settings, Seating: head.Seating, Carried: head.Carried,
		Scenario: in.scenario(head.Parts.Scenario),
		Past:     in.history(head.Parts.Past, now),
		Now:      now,
		Future:   in.history(head.Parts.Future, now),
		Journal:  in.journal(head.Parts.Journal),
	}
	if in.err != nil {
		return nil, damaged(in.err)
	}
	if f.Run, err = run.Restore(s.Systems.Find(record.Scenario.System), record, s.Evaluate); err != nil {
		return nil, damaged(err)
	}
	f.resumeRecord(head.Basis)
	return f, nil
}

// RawRun is everything stored for a run, by key, whether or not this release can read it.
func (s *Store) RawRun(id string) map[string]string {
	raw := map[string]string{}
	for _, key := range s.storage.Keys() {
		if key == runPrefix+id || strings.HasPrefix(key, runPrefix+id+"/") {
			raw[key], _ = s.storage.Get(key)
		}
	}
	return raw
}
