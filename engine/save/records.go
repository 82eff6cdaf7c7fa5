package save

import (
	"errors"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/run"
)

// KindRecord is the document of one record of the history.
const KindRecord = "record"

// Each record has a key of its own, so that two tabs, or a damaged record, cannot cost the others. Format 1's marks are
// read where they lie and never rewritten: there is no migration to cut off, and a tab that still runs that release
// can go on writing them.
const (
	recordPrefix = KindRecord + "/"
	markPrefix   = format.KindMark + "/"
)

type recordDocument struct {
	format.Header
	history.Record
}

func readRecord(text []byte) (history.Record, error) {
	var doc recordDocument
	if err := format.Decode(text, KindRecord, &doc); err != nil {
		return history.Record{}, err
	}
	return doc.Record, checkRecord(doc.Record)
}

func checkRecord(r history.Record) error {
	for _, c := range r.Changes {
		if c.Key == "" {
			return errors.New("a mark needs a “key”")
		}
	}
	return format.CheckID(r.ID)
}

// readMark reads one of format 1's marks as a record of the value that later changes start from.
func readMark(text []byte) (history.Record, error) {
	var doc struct {
		format.Header
		Touched int64 `json:"touched"`
		run.FiledMark
	}
	if err := format.Decode(text, format.KindMark, &doc); err != nil {
		return history.Record{}, err
	}
	r := history.Record{ID: baselineID(doc.FiledMark), Version: doc.Touched, Cause: "An earlier run", Changes: []history.Change{{FiledMark: doc.FiledMark}}}
	return r, checkRecord(r)
}

func baselineID(m run.FiledMark) string {
	return format.DerivedID(markPrefix + string(history.KeyOf(m)))
}

// decodedRecord is a record, and the stored text that it was read from.
type decodedRecord struct {
	history.Record
	text string
	err  error
}

// records is the history. It is read once, and again when another tab has written; only what changed is decoded.
func (s *Store) records() *history.History {
	if s.history != nil {
		return s.history
	}
	s.history = history.New()
	decoded := map[string]decodedRecord{}
	for _, key := range s.keys(recordPrefix, markPrefix) {
		text, _ := s.storage.Get(key)
		d, ok := s.decoded[key]
		if !ok || d.text != text {
			read := readRecord
			if strings.HasPrefix(key, markPrefix) {
				read = readMark
			}
			d.text = text
			d.Record, d.err = read([]byte(text))
		}
		if decoded[key] = d; d.err == nil {
			s.history.Add(d.Record)
		}
	}
	s.decoded = decoded
	return s.history
}

// storedRecord reads one record, and no other.
func (s *Store) storedRecord(id string) (history.Record, error) {
	text, ok := s.storage.Get(recordPrefix + id)
	if !ok {
		return history.Record{}, ErrMissing
	}
	return readRecord([]byte(text))
}

// putRecord stores a record, unless the same state of it or a later one is here, and reports whether it did.
func (s *Store) putRecord(r history.Record) (bool, error) {
	if ours, err := s.storedRecord(r.ID); errors.Is(err, format.ErrNewer) || err == nil && !r.Replaces(ours) {
		return false, nil
	}
	text, err := format.Encode(recordDocument{format.NewHeader(KindRecord), r})
	if err == nil {
		err = s.storage.Set(recordPrefix+r.ID, string(text))
	}
	if err == nil && s.history != nil {
		s.history.Add(r)
	}
	return err == nil, err
}

// mergeRecord takes in a record, or a mark of format 1, from a file.
func (s *Store) mergeRecord(kind string, text []byte) (Arrival, error) {
	read := readRecord
	if kind == format.KindMark {
		read = readMark
	}
	a := Arrival{Kind: format.KindMark, Fate: Present}
	r, err := read(text)
	if err != nil {
		return a, err
	}
	if ours, ok := s.records().Record(r.ID); ok && !r.Replaces(ours) {
		return a, nil
	}
	a.Fate = Added
	_, err = s.putRecord(r)
	return a, err
}
