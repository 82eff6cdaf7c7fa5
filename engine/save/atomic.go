package save

import (
	"slices"

	"hackdeck/engine/storage"
)

// atomically takes back every write that change made, if it fails. Calls may nest.
func (s *Store) atomically(change func() error) error {
	log := &undoLog{Storage: s.storage}
	s.storage = log
	defer func() { s.storage = log.Storage }()
	err := change()
	if err != nil {
		for _, undo := range slices.Backward(log.undo) {
			undo()
		}
		s.history = nil
	}
	return err
}

// undoLog is a Storage that remembers how to reverse each write.
type undoLog struct {
	storage.Storage
	undo []func()
}

func (l *undoLog) Set(key, value string) error {
	l.remember(key)
	return l.Storage.Set(key, value)
}

func (l *undoLog) Remove(key string) {
	l.remember(key)
	l.Storage.Remove(key)
}

func (l *undoLog) remember(key string) {
	old, existed := l.Get(key)
	l.undo = append(l.undo, func() {
		if existed {
			_ = l.Storage.Set(key, old) // it fitted before, and all that was written since is gone
		} else {
			l.Storage.Remove(key)
		}
	})
}
