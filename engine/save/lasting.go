package save

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"hackdeck/engine/run"
)

// Each mark has a key of its own, so that two tabs, or a damaged one, cannot cost the others.
const lastingPrefix = "mark/"

type lastingDocument struct {
	Header
	run.Lasting
}

func lastingKey(l run.Lasting) string {
	return lastingPrefix + url.PathEscape(l.Target) + "/" + url.PathEscape(l.Hacker) + "/" + l.Key
}

// Lasting is every mark that runs on this device have left.
func (s *Store) Lasting() []run.Lasting {
	var all []run.Lasting
	for _, key := range slices.Sorted(slices.Values(s.storage.Keys())) {
		if !strings.HasPrefix(key, lastingPrefix) {
			continue
		}
		var doc lastingDocument
		text, _ := s.storage.Get(key)
		if json.Unmarshal([]byte(text), &doc) == nil && doc.check("mark") == nil {
			all = append(all, doc.Lasting)
		}
	}
	return all
}

// ChangeLasting files the difference between two sets of marks, and leaves all others alone.
func (s *Store) ChangeLasting(before, after []run.Lasting) error {
	for _, l := range after {
		if slices.Contains(before, l) {
			continue
		}
		text, err := json.Marshal(lastingDocument{Header{Version, "mark"}, l})
		if err != nil {
			return err
		}
		if err := s.storage.Set(lastingKey(l), string(text)); err != nil {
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
