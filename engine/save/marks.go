package save

import (
	"errors"
	"net/url"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Each mark has a key of its own, so that two tabs, or a damaged one, cannot cost the others.
const markPrefix = "mark/"

type markDocument struct {
	format.Header
	Touched int64 `json:"touched,omitzero"` // in Unix milliseconds
	run.FiledMark
}

func readMark(text []byte) (doc markDocument, err error) {
	if err = format.Decode(text, format.KindMark, &doc); err == nil && doc.Key == "" {
		err = errors.New("a mark needs a “key”")
	}
	return doc, err
}

func (s *Store) putMark(doc markDocument) error {
	text, err := format.Encode(doc)
	if err != nil {
		return err
	}
	return s.storage.Set(markKey(doc.FiledMark), string(text))
}

// mergeMark keeps the later of two values of a mark, since it is what became of the earlier.
func (s *Store) mergeMark(text []byte) (Arrival, error) {
	theirs, err := readMark(text)
	if err != nil {
		return Arrival{}, err
	}
	if stored, ok := s.storage.Get(markKey(theirs.FiledMark)); ok {
		if ours, err := readMark([]byte(stored)); err != nil || ours.FiledMark == theirs.FiledMark || ours.Touched >= theirs.Touched {
			return Arrival{Kind: format.KindMark, Fate: Present}, nil
		}
	}
	return Arrival{Kind: format.KindMark}, s.putMark(theirs)
}

func markKey(l run.FiledMark) string {
	return markPrefix + url.PathEscape(l.Target) + "/" + url.PathEscape(l.Hacker) + "/" + l.Key
}

// Marks is every mark that runs on this device have left.
func (s *Store) Marks() []run.FiledMark {
	var all []run.FiledMark
	for _, id := range slices.Sorted(slices.Values(s.ids(format.KindMark))) {
		text, _ := s.storage.Get(markPrefix + id)
		if doc, err := readMark([]byte(text)); err == nil {
			all = append(all, doc.FiledMark)
		}
	}
	return all
}

// MarksFor is the marks that carry into the next run of a scenario.
func (s *Store) MarksFor(sc *rule.Scenario) []run.FiledMark {
	return slices.DeleteFunc(s.Marks(), func(l run.FiledMark) bool { return !l.Concerns(sc) })
}

// ChangeMarks files the difference between two sets of marks, and leaves all others alone.
func (s *Store) ChangeMarks(before, after []run.FiledMark) error {
	for _, l := range after {
		if slices.Contains(before, l) {
			continue
		}
		if err := s.putMark(markDocument{format.NewHeader(format.KindMark), s.now().UnixMilli(), l}); err != nil {
			return err
		}
	}
	for _, l := range before {
		if !slices.ContainsFunc(after, l.Same) {
			s.storage.Remove(markKey(l))
		}
	}
	return nil
}

// fileMarks keeps the store's marks in step with the run, undo included. A solo run's are the GM's to keep.
func (f *RunFile) fileMarks() error {
	if f.Settings.Solo {
		return nil
	}
	now := f.Marks()
	err := f.store.ChangeMarks(f.marks, now)
	if err == nil {
		f.marks = now
	}
	return err
}
