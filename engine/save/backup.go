package save

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"hackdeck/engine/format"
)

// libraryKinds are the kinds of item that a user sees listed.
var libraryKinds = []string{format.KindScenario, format.KindHacker, format.KindRun}

type backup struct {
	format.Header
	Made   int64             `json:"made,omitzero"` // in Unix milliseconds
	Items  []json.RawMessage `json:"items,omitzero"`
	Unread []rawItem         `json:"unread,omitzero"`
}

// rawItem is an item as it is stored. That is how one travels that this release cannot read.
type rawItem struct {
	Kind  string            `json:"kind"`
	ID    string            `json:"id"`
	Text  string            `json:"text"`
	Parts map[string]string `json:"parts,omitzero"` // a run's
}

func (s *Store) raw(kind, id string) (raw rawItem, ok bool) {
	raw = rawItem{Kind: kind, ID: id}
	if raw.Text, ok = s.storage.Get(itemKey(kind, id)); kind != format.KindRun {
		return raw, ok
	}
	raw.Parts = map[string]string{}
	for key, text := range s.RawRun(id) {
		if name, isPart := strings.CutPrefix(key, partKey(id, "")); isPart {
			raw.Parts[name] = text
		}
	}
	return raw, ok
}

// pack adds an item to a backup. It reads back what it wrote, since one item that would not import would spoil the
// whole file; such an item goes in as it is stored.
func (s *Store) pack(b *backup, it Item) {
	var text []byte
	opened, err := s.open(it.Kind, it.ID)
	if err == nil {
		text, err = opened.document(it.Touched)
	}
	if err == nil {
		_, _, err = s.read(it.Kind, text)
	}
	if err == nil {
		b.Items = append(b.Items, text)
	} else if raw, ok := s.raw(it.Kind, it.ID); ok {
		b.Unread = append(b.Unread, raw)
	}
}

// Backup is everything in the store as one file.
func (s *Store) Backup() ([]byte, error) {
	b := backup{Header: format.NewHeader(format.KindBackup), Made: s.now().UnixMilli()}
	for _, kind := range libraryKinds {
		for _, it := range s.List(kind) {
			s.pack(&b, it)
		}
	}
	s.packStored(&b, format.KindMark, func(text []byte) error { _, err := readMark(text); return err })
	s.packStored(&b, KindProgram, func(text []byte) error { return format.Decode(text, KindProgram, new(ProgramDraft)) })
	return format.Encode(b)
}

// packStored adds every item of a kind that is stored as its own document.
func (s *Store) packStored(b *backup, kind string, read func([]byte) error) {
	for _, id := range s.ids(kind) {
		if raw, _ := s.raw(kind, id); read([]byte(raw.Text)) == nil {
			b.Items = append(b.Items, []byte(raw.Text))
		} else {
			b.Unread = append(b.Unread, raw)
		}
	}
}

// Export is one item as a file. An item that this release cannot read comes as a backup that holds only it.
func (s *Store) Export(kind, id string) ([]byte, error) {
	b := backup{Header: format.NewHeader(format.KindBackup)}
	s.pack(&b, Item{Kind: kind, ID: id})
	switch {
	case len(b.Unread) > 0:
		return format.Encode(b)
	case len(b.Items) == 0:
		return nil, ErrMissing
	case kind == format.KindRun:
		return b.Items[0], nil
	}
	return Indent(b.Items[0]), nil
}

// Indent lays a document out for people to read and edit.
func Indent(doc []byte) []byte {
	var out bytes.Buffer
	_ = json.Indent(&out, doc, "", "  ") // it came from Encode
	return append(out.Bytes(), '\n')
}

const backedUpKey = "backed-up"

// NoteBackup records that the user has taken a backup.
func (s *Store) NoteBackup() { s.noteBackup(s.now().UnixMilli()) }

func (s *Store) noteBackup(made int64) {
	_ = s.storage.Set(backedUpKey, strconv.FormatInt(made, 10)) // on failure the reminder stays
}

// Exposure is what would be lost with the device.
type Exposure struct {
	BackedUp int64 // in Unix milliseconds, or 0 for never
	Changed  int   // items changed since
	Due      bool  // enough has changed, or long enough ago, for a reminder
}

// A reminder is due once this many items have changed, or one change is this old. iOS clears idle sites in a week.
const (
	dueChanges = 5
	dueAge     = 5 * 24 * time.Hour
)

// Exposure weighs listed items against the last backup.
func (s *Store) Exposure(items []Item) Exposure {
	var e Exposure
	text, _ := s.storage.Get(backedUpKey)
	e.BackedUp, _ = strconv.ParseInt(text, 10, 64)
	for _, it := range items {
		if it.Touched > e.BackedUp {
			e.Changed++
			e.Due = e.Due || e.Changed >= dueChanges || s.now().Sub(time.UnixMilli(it.Touched)) >= dueAge
		}
	}
	return e
}

// Used is how many characters the store takes, counted as browsers do.
func (s *Store) Used() int {
	used := 0
	for _, key := range s.storage.Keys() {
		size, known := s.partSizes[key]
		if !known {
			text, _ := s.storage.Get(key)
			for _, r := range text {
				size += utf16.RuneLen(r)
			}
			if strings.HasPrefix(key, runPrefix) && strings.Count(key, "/") > 1 {
				s.partSizes[key] = size
			}
		}
		used += len(key) + size
	}
	return used
}
