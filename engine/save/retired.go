package save

import "hackdeck/engine/format"

// A hacker or target that is deleted while scenarios use it is retired: it leaves the lists, and those scenarios go on
// reading it from another key. So is a program that hackers or targets carry, and a new scenario's stand-in.
const retiredPrefix = "used/"

// retiredKey is no longer than the item's own key, so that the move fits in a full store.
func retiredKey(kind, id string) string { return retiredPrefix + kind[:1] + "/" + id }

// placeOrRetired finds an item's text, and the slot that saving it would fill.
func (s *Store) placeOrRetired(kind, id string) (slot Slot, text string, err error) {
	if slot, err = s.place(kind, id); err == nil {
		return slot, slot.text, nil
	}
	if text, retired := s.storage.Get(retiredKey(kind, id)); retired {
		return Slot{store: s, key: itemKey(kind, id)}, text, nil
	}
	return slot, "", err
}

func (s *Store) inUse(kind, id string) bool {
	return isProfile(kind) && len(s.ScenariosWith(kind, id)) > 0 || kind == format.KindProgram && len(s.Carriers(id)) > 0
}

// retire keeps an item that is about to be removed, if others use it.
func (s *Store) retire(kind, id string) {
	if !s.inUse(kind, id) {
		return
	}
	if text, ok := s.storage.Get(itemKey(kind, id)); ok && s.storage.Set(retiredKey(kind, id), text) != nil {
		s.storage.Remove(itemKey(kind, id))
		_ = s.storage.Set(retiredKey(kind, id), text) // it takes the room that has just been freed
	}
}

// unlist retires an item that has just been stored.
func (s *Store) unlist(kind, id string) error {
	text, _ := s.storage.Get(itemKey(kind, id))
	s.storage.Remove(itemKey(kind, id))
	return s.storage.Set(retiredKey(kind, id), text)
}

// dropRetired removes the retired items that nothing uses any more.
func (s *Store) dropRetired() {
	retired := s.keys(retiredPrefix)
	if len(retired) == 0 {
		return
	}
	used := map[string]bool{}
	for _, it := range s.glanceAll(format.KindScenario) {
		for _, m := range it.cast {
			used[retiredKey(m.kind, m.itemID())] = true
		}
	}
	for _, h := range s.allHoldings() {
		for _, id := range h.ids {
			used[retiredKey(format.KindProgram, id)] = true
		}
	}
	for _, key := range retired {
		if !used[key] {
			s.storage.Remove(key)
		}
	}
}
