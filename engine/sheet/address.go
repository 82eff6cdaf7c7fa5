package sheet

import "strings"

// Part is a list's item that has an ID of its own. A path can name it by "@" and that ID, as well as by its key.
type Part interface{ PartID() string }

// partKey is "@" and the ID of the part that the field describes. It is "" for any other field.
func (f *Field) partKey() string {
	if part, ok := f.Data.(Part); ok && !strings.Contains(part.PartID(), ".") {
		return "@" + part.PartID()
	}
	return ""
}

// OwnedBy says that the field is one of several alike, one for each owner, who are numbered from 1. The key is the same
// for them all. A group that only gathers one owner's fields has an empty key.
func (f *Field) OwnedBy(owner int, key string) *Field {
	f.owner, f.sharedKey = owner, key
	return f
}

// Address is where a field is, in a form that stays true when lists are edited and owners change places.
type Address struct {
	Path  string
	Owner int // or 0
}

// Address is the address of the field at the end of the trail.
func (t Trail) Address() (a Address) {
	keys := make([]string, 0, len(t))
	for _, f := range t {
		key := f.partKey()
		switch {
		case f.owner != 0:
			key, a.Owner = f.sharedKey, f.owner
		case key == "":
			key = f.Key
		}
		if key != "" {
			keys = append(keys, key)
		}
	}
	a.Path = strings.Join(keys, ".")
	return a
}

// At returns the trail to the field at an address, or nil.
func (s *Sheet) At(a Address) Trail {
	if a.Owner == 0 {
		return s.Find(a.Path)
	}
	for trail := range s.All() {
		if trail.Address() == a {
			return trail
		}
	}
	return nil
}

// ByAddress is every field, by its address.
func (s *Sheet) ByAddress() map[Address]*Field {
	fields := map[Address]*Field{}
	for trail := range s.All() {
		fields[trail.Address()] = trail.Field()
	}
	return fields
}
