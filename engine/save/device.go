package save

import "encoding/json"

// devicePrefix starts the keys of what belongs to this device alone, such as a live table's keys. No backup holds it.
const devicePrefix = "device/"

// Recall reads a note of this device's into value, and reports whether there was one.
func (s *Store) Recall(name string, value any) bool {
	text, stored := s.storage.Get(devicePrefix + name)
	return stored && json.Unmarshal([]byte(text), value) == nil
}

// Note keeps a value on this device.
func (s *Store) Note(name string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.storage.Set(devicePrefix+name, string(text))
}
