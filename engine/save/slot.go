package save

import (
	"errors"

	"hackdeck/engine/format"
	"hackdeck/engine/sheet"
)

// Slot is where a scenario, a hacker or a target is stored, as one tab knows it.
type Slot struct {
	// Err is why the last change is not stored, or nil.
	Err error
	// Forked says that the last Save found another tab's work in its place, and so went on as a copy.
	Forked bool

	store *Store
	key   string
	text  string // as last read or written
}

// Stale reports whether another tab has saved the item since this one read it.
func (p *Slot) Stale() bool {
	text, ok := p.store.storage.Get(p.key)
	return ok && text != p.text
}

// write stores an item's text under a key, which is the slot's from then on.
func (p *Slot) write(key string, text []byte) error {
	err := p.store.storage.Set(key, string(text))
	if err == nil {
		p.key, p.text = key, string(text)
	}
	return err
}

// save carries out all of a save's writes or none, and keeps the outcome in Err.
func (p *Slot) save(writes func() error) error {
	p.Err = p.store.makingRoom(func() error { return p.store.atomically(writes) })
	return p.Err
}

func itemKey(kind, id string) string { return kind + "/" + id }

// suffixed adds to a name without making it too long to play.
func suffixed(name, suffix string) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), sheet.MaxText-len(suffix))]) + suffix
}

func (s *Store) place(kind, id string) (Slot, error) {
	text, ok := s.storage.Get(itemKey(kind, id))
	if !ok {
		return Slot{}, ErrMissing
	}
	return Slot{store: s, key: itemKey(kind, id), text: text}, nil
}

// unreadable is why something in the store does not open.
func unreadable(err error) error {
	if errors.Is(err, format.ErrNewer) {
		return err
	}
	return damaged(err)
}
