package save

import (
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// ProgramFile is a custom program and its place on the shelf.
type ProgramFile struct {
	*format.Program
	Slot

	base format.Program // as last read or written
}

// NewProgram makes a file of a program, which is stored at its first Save.
func (s *Store) NewProgram(p format.Program) *ProgramFile {
	if p.ID == "" {
		p.ID = format.NewID()
	}
	return &ProgramFile{&p, Slot{store: s, key: itemKey(format.KindProgram, p.ID)}, p}
}

// OpenProgram reads a program. That may be a deleted one that hackers or targets still carry, which saving puts back on
// the shelf.
func (s *Store) OpenProgram(id string) (*ProgramFile, error) {
	slot, text, err := s.placeOrRetired(format.KindProgram, id)
	if err != nil {
		return nil, err
	}
	p, _, err := format.ReadProgram([]byte(text), format.Stored)
	if err != nil {
		return nil, unreadable(err)
	}
	p.ID = id
	return &ProgramFile{p, slot, *p}, nil
}

// Save stores the program as it stands, with any other tab's edits of its other fields. If both have edited one field,
// this one goes on as a copy.
func (f *ProgramFile) Save() error {
	f.Follow()
	if f.Forked = f.Stale(); f.Forked {
		f.ID, f.Name = format.NewID(), suffixed(f.Name, " (this tab)")
		f.key = itemKey(format.KindProgram, f.ID)
	}
	if f.save(func() error { return f.put(f.store, f.store.now().UnixMilli()) }) == nil {
		f.base = *f.Program
	}
	return f.Err
}

// Follow takes in what another tab has stored, unless a field has been edited both there and here.
func (f *ProgramFile) Follow() {
	stored, err := f.store.OpenProgram(f.ID)
	if err != nil || stored.text == f.text {
		return
	}
	p := *f.Program
	if follow(&p.Name, f.base.Name, stored.Name) && follow(&p.Description, f.base.Description, stored.Description) &&
		follow(&p.Rating, f.base.Rating, stored.Rating) && follow(&p.Script, f.base.Script, stored.Script) {
		follow(&p.System, f.base.System, stored.System) // what it is tested against is not worth a copy
		follow(&p.ForHacker, f.base.ForHacker, stored.ForHacker)
		*f.Program, f.base, f.key, f.text = p, stored.base, stored.key, stored.text
	}
}

// follow gives a field the stored value if it was not edited here, and reports whether no edit is at odds with another.
func follow[T comparable](ours *T, base, stored T) bool {
	if *ours == base {
		*ours = stored
	}
	return *ours == stored || stored == base
}

// Carried is the copy of the program that a holder keeps. It has no ID if its content gives the same one, so that a
// bundled or format 1 holder is not changed by being linked to the shelf.
func (f *ProgramFile) Carried() rule.Program {
	p := f.Program.Program
	if p.ID = ""; format.ProgramID(p) != f.ID {
		p.ID = f.ID
	}
	return p
}

func (f *ProgramFile) label() (id, name *string) { return &f.ID, &f.Name }

// essence leaves out what it is tested against.
func (f *ProgramFile) essence() ([]byte, error) { return format.Encode(f.Program.Program) }

func (f *ProgramFile) document(touched int64) ([]byte, error) {
	return format.EncodeProgram(f.Program, touched)
}

func (f *ProgramFile) put(s *Store, touched int64) error {
	text, err := f.document(touched)
	if err == nil {
		err = f.write(itemKey(format.KindProgram, f.ID), text)
	}
	if err == nil {
		s.storage.Remove(retiredKey(format.KindProgram, f.ID))
	}
	return err
}

func (f *ProgramFile) twin() (item, error) {
	p := *f.Program
	p.ID = ""
	return f.store.NewProgram(p), nil
}
