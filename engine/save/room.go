package save

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"hackdeck/engine/storage"
)

// probeKey is written only to learn whether it can be.
const probeKey = "probe"

// Used is how much of storage.Capacity is taken.
func (s *Store) Used() int { return s.storage.Used() }

// SaveUnsaved saves the runs that found no room, if there is room now. It reports whether any was saved or took a new
// ID. With none waiting it costs nothing.
func (s *Store) SaveUnsaved() (changed bool) {
	for _, id := range slices.Sorted(maps.Keys(s.unsaved)) {
		if f := s.unsaved[id]; errors.Is(f.Err, storage.ErrFull) && s.couldFit(f.needs) {
			changed = f.save() == nil || f.Forked || changed
		}
	}
	return changed
}

// couldFit reports whether there would be room for size more, without the deleted items. A save that is tried and
// taken back wakes the other tabs, and two with unsaved runs would wake each other for ever; a refused probe does not.
func (s *Store) couldFit(size int) bool {
	for _, key := range s.deletedKeys() {
		text, _ := s.storage.Get(key)
		size -= len(text)
	}
	if size <= 0 {
		return true
	}
	defer s.storage.Remove(probeKey)
	return s.storage.Set(probeKey, strings.Repeat(" ", size)) == nil
}

// makingRoom carries out a write of the user's new work, which comes before what they have deleted. If there is no
// room, deleted items go for good, oldest first, until there is. If even that is not enough, they all stay.
func (s *Store) makingRoom(write func() error) error {
	err := write()
	if !errors.Is(err, storage.ErrFull) {
		return err
	}
	var names []string
	err = s.atomically(func() error {
		for _, key := range s.deletedKeys() {
			names = append(names, s.readDeleted(key).Name)
			s.storage.Remove(key)
			if err = write(); !errors.Is(err, storage.ErrFull) {
				break
			}
		}
		return err
	})
	if err == nil {
		s.evicted = append(s.evicted, names...)
	}
	return err
}

// TakeEvicted names the deleted items that have given way to new work since the last call.
func (s *Store) TakeEvicted() (names []string) {
	names, s.evicted = s.evicted, nil
	return names
}
