package save

import (
	"errors"
	"net/url"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Each mark has a key of its own, so that two tabs, or a damaged one, cannot cost the others.
const lastingPrefix = "mark/"

type lastingDocument struct {
	Header
	Touched int64 `json:"touched,omitzero"` // in Unix milliseconds
	run.Lasting
}

func readMark(text []byte) (doc lastingDocument, err error) {
	if err = Decode(text, KindMark, &doc); err == nil && doc.Key == "" {
		err = errors.New("a mark needs a “key”")
	}
	return doc, err
}

func (s *Store) putMark(doc lastingDocument) error {
	text, err := Encode(doc)
	if err != nil {
		return err
	}
	return s.storage.Set(lastingKey(doc.Lasting), string(text))
}

// mergeMark keeps the later of two values of a mark, since it is what became of the earlier.
func (s *Store) mergeMark(text []byte) (Arrival, error) {
	theirs, err := readMark(text)
	if err != nil {
		return Arrival{}, err
	}
	if stored, ok := s.storage.Get(lastingKey(theirs.Lasting)); ok {
		if ours, err := readMark([]byte(stored)); err != nil || ours.Lasting == theirs.Lasting || ours.Touched >= theirs.Touched {
			return Arrival{Kind: KindMark, Fate: Present}, nil
		}
	}
	return Arrival{Kind: KindMark}, s.putMark(theirs)
}

func lastingKey(l run.Lasting) string {
	return lastingPrefix + url.PathEscape(l.Target) + "/" + url.PathEscape(l.Hacker) + "/" + l.Key
}

// Lasting is every mark that runs on this device have left.
func (s *Store) Lasting() []run.Lasting {
	var all []run.Lasting
	for _, id := range slices.Sorted(slices.Values(s.ids(KindMark))) {
		text, _ := s.storage.Get(lastingPrefix + id)
		if doc, err := readMark([]byte(text)); err == nil {
			all = append(all, doc.Lasting)
		}
	}
	return all
}

// LastingFor is the marks that carry into the next run of a scenario.
func (s *Store) LastingFor(sc *rule.Scenario) []run.Lasting {
	return slices.DeleteFunc(s.Lasting(), func(l run.Lasting) bool { return !l.Concerns(sc) })
}

// ChangeLasting files the difference between two sets of marks, and leaves all others alone.
func (s *Store) ChangeLasting(before, after []run.Lasting) error {
	for _, l := range after {
		if slices.Contains(before, l) {
			continue
		}
		if err := s.putMark(lastingDocument{Header{Version, KindMark}, s.now().UnixMilli(), l}); err != nil {
			return err
		}
	}
	for _, l := range before {
		if !slices.ContainsFunc(after, l.Same) {
			s.storage.Remove(lastingKey(l))
		}
	}
	return nil
}

// fileLasting keeps the store's marks in step with the run, undo included. A solo run's are the GM's to keep.
func (f *RunFile) fileLasting() error {
	if f.Settings.Solo {
		return nil
	}
	now := f.Lasting()
	err := f.store.ChangeLasting(f.lasting, now)
	if err == nil {
		f.lasting = now
	}
	return err
}
