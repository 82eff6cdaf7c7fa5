package save

import "errors"

// Storage is the browser's local storage, or a stand-in for it. Keys lists only this app's keys.
type Storage interface {
	Get(key string) (value string, ok bool)
	// Set fails with ErrFull or ErrBlocked, and then the key keeps its old value.
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// The ways in which a write can fail.
var (
	ErrFull    = errors.New("this device’s storage for Hackdeck is full")
	ErrBlocked = errors.New("this browser blocks storage for Hackdeck")
)
