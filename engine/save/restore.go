package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

// restoringKey is there only while a backup is being restored, or if the page was closed in the middle.
const restoringKey = "restoring"

// RestoreCutOff reports whether a restore began and never finished.
func (s *Store) RestoreCutOff() bool {
	_, found := s.storage.Get(restoringKey)
	return found
}

// DismissCutOff stops RestoreCutOff from reporting that restore.
func (s *Store) DismissCutOff() { s.storage.Remove(restoringKey) }

// Restore is a backup on its way into the store.
type Restore struct {
	// Items are its programs, hackers, targets, scenarios and runs. Its history is small, and always comes.
	Items []*RestoreItem

	store  *Store
	made   int64
	sent   []string
	allies map[string][]view.Ally
	extras []*RestoreItem
}

// RestoreItem is one thing in a backup.
type RestoreItem struct {
	Kind, Name string
	Size       int  // in the file, which is close to what it takes in the store
	Wanted     bool // it is to be restored
	Present    bool // it is on this device already

	label string // for an error
	merge func() (Arrival, error)
}

// TooLargeError is a backup that does not fit in the space left. Some of it may.
type TooLargeError struct{ Restore *Restore }

func (*TooLargeError) Error() string { return format.ErrNoRoom.Error() }
func (*TooLargeError) Unwrap() error { return format.ErrNoRoom }

func (s *Store) readBackup(text []byte) (*Restore, error) {
	var b backup
	if err := format.Decode(text, format.KindBackup, &b); err != nil {
		return nil, err
	}
	r := &Restore{store: s, made: b.Made, sent: b.Sent, allies: b.Allies}
	for i, doc := range b.Items {
		kind, err := format.KindOf(doc)
		name, from := describeItem(doc)
		it := &RestoreItem{Kind: kind, Name: name, Size: len(format.Compact(doc))}
		it.label = fmt.Sprintf("item %d, “%.60s”", i+1, cmp.Or(it.Name, kind))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", it.label, err)
		}
		r.add(it, func() (Arrival, error) { return s.mergeDocument(kind, doc, from) })
	}
	for i, raw := range b.Unread {
		it := &RestoreItem{Kind: raw.Kind, Name: salvageName([]byte(raw.Text)), Size: len(raw.Text), label: fmt.Sprint("unread item ", i+1)}
		for _, part := range raw.Parts {
			it.Size += len(part)
		}
		r.add(it, func() (Arrival, error) { return s.mergeRaw(raw) })
	}
	// The library's own hacker comes first, so that it is a scenario's differing copy that becomes a variant.
	slices.SortStableFunc(r.Items, func(a, b *RestoreItem) int {
		return slices.Index(libraryKinds, a.Kind) - slices.Index(libraryKinds, b.Kind)
	})
	return r, nil
}

// describeItem gives the name of a backup's item, if it can be found, and how strictly the item is to be read.
func describeItem(text []byte) (name string, from format.Origin) {
	var doc struct {
		format.Header
		Name                              string
		Scenario, Hacker, Target, Program struct{ Name string }
	}
	_ = json.Unmarshal(text, &doc) // reading the item will name any mistake
	if doc.Version < format.Version {
		from = format.OlderBackup
	}
	return cmp.Or(doc.Name, doc.Scenario.Name, doc.Hacker.Name, doc.Target.Name, doc.Program.Name), from
}

func (r *Restore) add(it *RestoreItem, merge func() (Arrival, error)) {
	if it.Wanted, it.merge = true, merge; slices.Contains(libraryKinds, it.Kind) {
		r.Items = append(r.Items, it)
	} else {
		r.extras = append(r.extras, it)
	}
}

// Apply brings the wanted items: all of them, or if it fails, none. Without the room, its error is a *TooLargeError.
func (r *Restore) Apply() (arrivals []Arrival, err error) {
	s := r.store
	wanted := slices.DeleteFunc(slices.Clone(r.Items), func(it *RestoreItem) bool { return !it.Wanted })
	wasEmpty := len(s.Contents()) == 0
	err = s.atomically(func() error {
		_ = s.storage.Set(restoringKey, "") // with no room for this, there is none for a new item either
		arrivals, err = r.bring(wanted)
		return err
	})
	switch {
	case errors.Is(err, storage.ErrFull):
		return nil, &TooLargeError{r}
	case err != nil:
		return nil, err
	}
	s.storage.Remove(restoringKey)
	if wasEmpty && r.made > 0 {
		s.noteBackup(min(r.made, s.now().UnixMilli()), s.Contents()) // the file holds all that is here now
	}
	return arrivals, nil
}

// bring merges some items, and all that always comes.
func (r *Restore) bring(items []*RestoreItem) (arrivals []Arrival, err error) {
	for _, it := range slices.Concat(items, r.extras) {
		a, err := it.merge()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", it.label, err)
		}
		arrivals = append(arrivals, a)
	}
	for _, id := range r.sent {
		if err := format.CheckID(id); err != nil {
			return nil, fmt.Errorf("“sent”: %w", err)
		}
		if err := r.store.storage.Set(sentPrefix+id, ""); err != nil {
			return nil, err
		}
	}
	return arrivals, r.store.mergeAllies(r.allies)
}

// WantWhatFits marks as wanted the items that fit together, taking them in the backup's order, and leaves the store as
// it was. Browsers count space in different ways, so it finds out by writing them and taking them back.
func (r *Restore) WantWhatFits() {
	s := r.store
	_ = s.atomically(func() error {
		_ = s.storage.Set(restoringKey, "") // as in Apply
		_, err := r.bring(nil)
		for _, it := range r.Items {
			it.Wanted = err == nil && s.atomically(func() error {
				a, err := it.merge()
				it.Present = err == nil && a.Fate == Present
				return err
			}) == nil
		}
		return errors.New("only a trial")
	})
}
