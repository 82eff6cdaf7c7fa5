package save

import (
	"bytes"
	"encoding/json"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/view"
)

// libraryKinds are the kinds of item that a user sees listed. Each comes before the kinds that hold copies of it.
var libraryKinds = []string{format.KindProgram, format.KindHacker, format.KindTarget, format.KindScenario, format.KindRun}

type backup struct {
	format.Header
	Made   int64             `json:"made,omitzero"` // in Unix milliseconds
	Items  []json.RawMessage `json:"items,omitzero"`
	Unread []rawItem         `json:"unread,omitzero"`
	Sent   []string          `json:"sent,omitzero"` // the solo runs that this device sent, whose reports it may read

	Allies map[string][]view.Ally `json:"allies,omitempty"` // by system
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
		_, _, err = s.read(it.Kind, text, format.Outside)
	}
	if err == nil {
		b.Items = append(b.Items, text)
	} else if raw, err := s.latest(it.Kind, it.ID); err == nil {
		b.Unread = append(b.Unread, raw)
	}
}

// Backup is everything in the store as one file, with the steps that found no room, and without the deleted items.
func (s *Store) Backup() ([]byte, error) {
	b := backup{Header: format.NewHeader(format.KindBackup), Made: s.now().UnixMilli(), Allies: s.allAllies()}
	for _, kind := range libraryKinds {
		for _, it := range s.List(kind) {
			s.pack(&b, it)
		}
	}
	s.packStored(&b, KindRecord, func(text []byte) error { _, err := readRecord(text); return err })
	s.packStored(&b, format.KindMark, func(text []byte) error { _, err := readMark(text); return err })
	for _, key := range s.keys(sentPrefix) {
		b.Sent = append(b.Sent, strings.TrimPrefix(key, sentPrefix))
	}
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
