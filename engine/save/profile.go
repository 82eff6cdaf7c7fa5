package save

import (
	"errors"
	"maps"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

func isProfile(kind string) bool { return kind == format.KindHacker || kind == format.KindTarget }

// ProfileFile is a hacker or a target, and its place in the store.
type ProfileFile struct {
	*format.Profile
	Slot
	kind string
}

// NewProfile makes a file of a hacker or a target, which is stored at its first Save.
func (s *Store) NewProfile(kind string, p *format.Profile) *ProfileFile {
	if p.ID == "" {
		p.ID = format.NewID()
	}
	return &ProfileFile{p, Slot{store: s, key: itemKey(kind, p.ItemID())}, kind}
}

// NewHacker is NewProfile for a hacker.
func (s *Store) NewHacker(p *format.Profile) *ProfileFile { return s.NewProfile(format.KindHacker, p) }

// OpenHacker is OpenProfile for a hacker.
func (s *Store) OpenHacker(id string) (*ProfileFile, error) {
	return s.OpenProfile(format.KindHacker, id)
}

// OpenTarget is OpenProfile for a target.
func (s *Store) OpenTarget(id string) (*ProfileFile, error) {
	return s.OpenProfile(format.KindTarget, id)
}

// OpenProfile reads a hacker or a target by its ItemID. That may be a bundled one, or a deleted one that scenarios
// still use. Saving either puts it in the library.
func (s *Store) OpenProfile(kind, id string) (*ProfileFile, error) {
	f, err := s.readProfile(kind, id)
	if errors.Is(err, ErrMissing) && s.migrate() {
		return s.readProfile(kind, id)
	}
	return f, err
}

func (s *Store) readProfile(kind, id string) (*ProfileFile, error) {
	slot, text, err := s.placeOrRetired(kind, id)
	if err != nil {
		if p := s.bundledProfile(kind, id); p != nil {
			s.linkPrograms(carried(p))
			return s.NewProfile(kind, p), nil
		}
		return nil, err
	}
	p, _, err := format.ReadProfile(s.Systems, kind, []byte(text), format.Stored)
	if err != nil {
		return nil, unreadable(err)
	}
	if p.ItemID() != id {
		p.ID, p.Variant = id, 0 // it came unread, beside another with its ID
	}
	s.linkPrograms(carried(p))
	return &ProfileFile{p, slot, kind}, nil
}

// listed reports whether the file was read from, or written to, the library itself.
func (f *ProfileFile) listed() bool { return f.text != "" }

// Save stores the profile as it stands, playable or not. If that fails the stored one is as it was. If another tab has
// saved it since it was read, this one goes on as a variant.
func (f *ProfileFile) Save() error {
	if f.Forked = f.Stale(); f.Forked {
		f.settle()
	}
	return f.save(func() error { return f.put(f.store, f.store.now().UnixMilli()) })
}

// Document is the profile as a file holds it.
func (f *ProfileFile) Document() ([]byte, error) { return f.document(0) }

func (f *ProfileFile) label() (id, name *string) { return &f.ID, &f.Name }
func (f *ProfileFile) essence() ([]byte, error)  { return format.Encode(f.Profile) }

func (f *ProfileFile) document(touched int64) ([]byte, error) {
	return format.EncodeProfile(f.kind, f.Profile, touched)
}

func (f *ProfileFile) put(s *Store, touched int64) error {
	text, err := f.document(touched)
	if err == nil {
		err = s.shelve(carried(f.Profile), f.System, f.kind == format.KindHacker, touched)
	}
	if err == nil {
		err = f.write(itemKey(f.kind, f.ItemID()), text)
	}
	if err == nil {
		s.storage.Remove(retiredKey(f.kind, f.ItemID()))
	}
	return err
}

func (f *ProfileFile) twin() (item, error) {
	p := *f.Profile
	p.ID, p.Variant = "", 0
	return f.store.NewProfile(f.kind, &p), nil
}

// settle finds a copy from outside the library its variant: the one that agrees with it, or else a free one. It writes
// nothing. Unless the fate is Present, the file is then to be put.
func (f *ProfileFile) settle() Arrival {
	fate := f.pickVariant()
	return Arrival{Kind: f.kind, ID: f.ItemID(), Name: f.Name, Variant: f.Variant, Fate: fate}
}

func (f *ProfileFile) pickVariant() Fate {
	own, ownErr := f.store.readProfile(f.kind, f.ItemID())
	if ownErr == nil && f.agrees(own.Profile) {
		return f.become(own)
	}
	for variant := 0; ; variant = max(variant+1, 2) {
		switch here, err := f.store.readProfile(f.kind, format.ItemID(f.ID, variant)); {
		case err == nil && f.agrees(here.Profile):
			return f.become(here)
		case errors.Is(err, ErrMissing) && errors.Is(ownErr, ErrMissing):
			return Added
		case errors.Is(err, ErrMissing):
			f.Variant = variant
			return Beside
		}
	}
}

// agrees reports whether two profiles could be one without either losing anything. One may play more systems.
func (f *ProfileFile) agrees(other *format.Profile) bool {
	if f.Name != other.Name || !f.store.plays(f.kind, other.System, f.System) {
		return false
	}
	theirs := other.Sheets()
	for system, ours := range f.Sheets() {
		sys := f.store.Systems.Find(system)
		if theirs[system] == nil {
			// With no sheet to compare, the traits that the two systems share decide.
			shared := f.store.Systems.Find(other.System).NewHacker()
			rule.ShareTraits(ours, shared)
			ours = sys.NewHacker()
			rule.ShareTraits(shared, ours)
		}
		if encoded(ours) != encoded(other.In(sys).Stats) {
			return false
		}
	}
	return true
}

// become makes the file the library's profile that agrees with it, plus any sheets that only the file has.
func (f *ProfileFile) become(here *ProfileFile) Fate {
	sheets := f.Sheets()
	maps.Copy(sheets, here.Sheets())
	delete(sheets, here.System)
	if f.Profile = here.Profile; len(sheets) > len(here.Others) {
		f.Others = sheets
		return Added
	}
	if !here.listed() {
		return Added
	}
	return Present
}

// plays reports whether a hacker or target made for one system can be in a scenario of another.
func (s *Store) plays(kind, own, system string) bool {
	sys := s.Systems.Find(system)
	return own == system || kind == format.KindHacker && sys != nil && sys.SharesHackers(s.Systems.Find(own))
}

func encoded(v any) string {
	text, _ := format.Encode(v) // plain data always encodes
	return string(text)
}
