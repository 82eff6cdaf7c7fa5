package save

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/storage"
)

// KeepDeleted is how long a deleted item can be restored.
const KeepDeleted = 30 * 24 * time.Hour

// A deleted item is one key: a line of JSON for the list, then the item as it was stored, deflated and in base 64.
// That is a fraction of its size, so deleting frees space, and works when storage is full.
const deletedPrefix = "deleted/"

// ErrGone means that a deleted item is no longer kept.
var ErrGone = errors.New("it is no longer under Recently deleted")

// Deleted is an item under Recently deleted.
type Deleted struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	When int64  `json:"deleted"` // in Unix milliseconds

	key string
}

// Delete moves an item, readable or not, to Recently deleted. It fails with storage.ErrFull, and changes nothing, if
// there is no room to keep it there.
func (s *Store) Delete(kind, id string) (Deleted, error) {
	raw, err := s.latest(kind, id)
	if err != nil {
		return Deleted{}, err
	}
	d := Deleted{Kind: kind, Name: cmp.Or(salvageName([]byte(raw.Text)), "Unnamed"), When: s.now().UnixMilli()}
	d.key = fmt.Sprintf("%s%013d-%s", deletedPrefix, d.When, format.NewID())
	text := encodeDeleted(d, raw)
	if s.storage.Set(d.key, text) != nil {
		// There is no room for both at once, so the item has to go first.
		err = s.atomically(func() error {
			s.remove(kind, id)
			return s.storage.Set(d.key, text)
		})
	}
	if err == nil {
		s.DeleteForGood(kind, id)
	}
	return d, err
}

// latest is an item as it is stored, or for a run with unsaved steps, as it would be.
func (s *Store) latest(kind, id string) (rawItem, error) {
	if f := s.unsaved[id]; f != nil && kind == format.KindRun {
		whole := *f
		s = NewStore(storage.Memory{}, s.Systems, s.now)
		if err := whole.put(s, f.touched); err != nil {
			return rawItem{}, err
		}
	}
	raw, ok := s.raw(kind, id)
	if !ok {
		return raw, ErrMissing
	}
	return raw, nil
}

func encodeDeleted(d Deleted, raw rawItem) string {
	// Neither plain data, a valid level nor a write to memory can fail.
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	text, _ := json.Marshal(raw)
	_, _ = w.Write(text)
	_ = w.Close()
	// The pictures' names stay in plain text, where the browser looks for those that are still in use.
	label, _ := json.Marshal(struct {
		Deleted
		Pictures []string `json:"pictures,omitempty"`
	}{d, format.PicturesIn(text)})
	return string(label) + "\n" + base64.StdEncoding.EncodeToString(packed.Bytes())
}

// DeleteForGood removes an item without keeping it under Recently deleted.
func (s *Store) DeleteForGood(kind, id string) {
	if s.remove(kind, id); kind == format.KindRun {
		delete(s.unsaved, id)
		if s.lastSaved != nil && s.lastSaved.ID == id {
			s.lastSaved = nil
		}
	}
}

func (s *Store) remove(kind, id string) {
	s.retire(kind, id)
	s.storage.Remove(itemKey(kind, id))
	if kind == format.KindRun {
		for _, key := range s.keys(partKey(id, "")) {
			s.storage.Remove(key)
		}
	}
}

// deletedKeys is oldest first.
func (s *Store) deletedKeys() []string { return s.keys(deletedPrefix) }

func (s *Store) readDeleted(key string) Deleted {
	text, _ := s.storage.Get(key)
	label, _, _ := strings.Cut(text, "\n")
	d := Deleted{key: key}
	_ = json.Unmarshal([]byte(label), &d) // a damaged one has no date, and so has expired
	return d
}

// RecentlyDeleted lists what can be restored, latest first, and drops what has been kept long enough.
func (s *Store) RecentlyDeleted() []Deleted {
	s.dropRetired()
	var kept []Deleted
	for _, key := range slices.Backward(s.deletedKeys()) {
		if d := s.readDeleted(key); s.now().Sub(time.UnixMilli(d.When)) > KeepDeleted {
			s.Purge(d)
		} else {
			kept = append(kept, d)
		}
	}
	return kept
}

// Purge removes a deleted item for good.
func (s *Store) Purge(d Deleted) { s.storage.Remove(d.key) }

// Undelete brings a deleted item back, beside any other that has taken its ID. If that fails it stays deleted.
func (s *Store) Undelete(d Deleted) error {
	text, ok := s.storage.Get(d.key)
	if !ok {
		return ErrGone
	}
	_, packed, _ := strings.Cut(text, "\n")
	var raw rawItem
	if err := json.NewDecoder(flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))).Decode(&raw); err != nil {
		return damaged(err)
	}
	// The item is written first if there is room for both, so that it is never in neither place.
	put := func() error { return s.putBack(raw) }
	if s.atomically(put) == nil {
		s.Purge(d)
		return nil
	}
	return s.atomically(func() error { s.Purge(d); return put() })
}

// putBack stores a deleted item again. A hacker or target whose place has been taken comes back as a variant.
func (s *Store) putBack(raw rawItem) error {
	if _, taken := s.storage.Get(itemKey(raw.Kind, raw.ID)); taken && isProfile(raw.Kind) {
		if _, err := s.mergeDocument(raw.Kind, []byte(raw.Text), format.Stored); err == nil {
			return nil
		}
	}
	s.storage.Remove(retiredKey(raw.Kind, raw.ID))
	_, err := s.mergeRaw(raw)
	return err
}
