package save

import "hackdeck/engine/format"

// A hacker or target that is deleted while scenarios use it is retired: it leaves the lists, and those scenarios go on
// reading it from another key.
const retiredPrefix = "used/"

// retiredKey is no longer than the item's own key, so that the move fits in a full store.
func retiredKey(kind, id string) string { return retiredPrefix + kind[:1] + "/" + id }

// retire keeps an item that is about to be removed, if scenarios use it.
func (s *Store) retire(kind, id string) {
	if !isProfile(kind) || len(s.ScenariosWith(kind, id)) == 0 {
		return
	}
	if text, ok := s.storage.Get(itemKey(kind, id)); ok && s.storage.Set(retiredKey(kind, id), text) != nil {
		s.storage.Remove(itemKey(kind, id))
		_ = s.storage.Set(retiredKey(kind, id), text) // it takes the room that has just been freed
	}
}

// dropRetired removes the retired items that no scenario uses any more.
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
	for _, key := range retired {
		if !used[key] {
			s.storage.Remove(key)
		}
	}
}
