package save

import (
	"errors"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Slot is where a scenario or a hacker is stored, as one tab knows it.
type Slot struct {
	// Err is why the last change is not stored, or nil.
	Err error
	// Forked says that the last Save found another tab's work in its place, and so took a new ID.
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

func (p *Slot) save(kind string, id, name *string, encode func(touched int64) ([]byte, error)) error {
	p.key = itemKey(kind, *id)
	if p.Forked = p.Stale(); p.Forked {
		*id, *name = format.NewID(), suffixed(*name, " (this tab)")
		p.key = itemKey(kind, *id)
	}
	var text []byte
	if text, p.Err = encode(p.store.now().UnixMilli()); p.Err == nil {
		p.Err = p.store.makingRoom(func() error { return p.store.storage.Set(p.key, string(text)) })
	}
	if p.Err == nil {
		p.text = string(text)
	}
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

// ScenarioFile is a scenario and its place in the store.
type ScenarioFile struct {
	*rule.Scenario
	Slot
}

// NewScenario makes a file of a scenario, which is stored at its first Save.
func (s *Store) NewScenario(sc *rule.Scenario) *ScenarioFile {
	sc.Identify(format.NewID)
	return &ScenarioFile{sc, Slot{store: s}}
}

// OpenScenario reads a stored scenario.
func (s *Store) OpenScenario(id string) (*ScenarioFile, error) {
	p, err := s.place(format.KindScenario, id)
	if err != nil {
		return nil, err
	}
	sc, _, err := format.ReadDatedScenario(s.Systems, []byte(p.text), format.Stored)
	if err != nil {
		return nil, unreadable(err)
	}
	sc.ID = id
	return &ScenarioFile{sc, p}, nil
}

// Save stores the scenario as it stands, playable or not. If that fails the stored one is as it was.
func (f *ScenarioFile) Save() error {
	f.Identify(format.NewID)
	return f.save(format.KindScenario, &f.ID, &f.Name, f.document)
}

// HackerFile is a hacker and its place in the store.
type HackerFile struct {
	*format.Hacker
	Slot
}

// NewHacker makes a file of a hacker, which is stored at its first Save.
func (s *Store) NewHacker(h *format.Hacker) *HackerFile {
	if format.CheckID(h.ID) != nil {
		h.ID = format.NewID()
	}
	return &HackerFile{h, Slot{store: s}}
}

// OpenHacker reads a stored hacker.
func (s *Store) OpenHacker(id string) (*HackerFile, error) {
	p, err := s.place(format.KindHacker, id)
	if err != nil {
		return nil, err
	}
	h, _, err := format.ReadHacker(s.Systems, []byte(p.text), format.Stored)
	if err != nil {
		return nil, unreadable(err)
	}
	h.ID = id
	return &HackerFile{h, p}, nil
}

// Save stores the hacker as it stands, playable or not. If that fails the stored one is as it was.
func (f *HackerFile) Save() error {
	return f.save(format.KindHacker, &f.ID, &f.Name, f.document)
}

// Document is the hacker as a file holds it.
func (f *HackerFile) Document() ([]byte, error) { return format.EncodeHacker(f.Hacker, 0) }
