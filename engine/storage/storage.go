// Package storage is the key-value storage that the store is kept in.
package storage

import (
	"errors"
	"maps"
	"slices"
	"unicode/utf16"
)

// Storage is the browser's local storage, or a stand-in for it. Keys lists only this app's keys, in order.
type Storage interface {
	Get(key string) (value string, ok bool)
	// Set fails with ErrFull or ErrBlocked, and then the key keeps its old value.
	Set(key, value string) error
	Remove(key string)
	Keys() []string
	// Used is how much of Capacity is taken, counted as this browser counts it.
	Used() int
}

// The ways in which a write can fail.
var (
	ErrFull    = errors.New("this device’s storage for Hackdeck is full")
	ErrBlocked = errors.New("this browser blocks storage for Hackdeck")
)

// Memory is a Storage that lasts as long as the page.
type Memory map[string]string

// Get implements Storage.
func (m Memory) Get(key string) (string, bool) {
	value, ok := m[key]
	return value, ok
}

// Set implements Storage.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Remove implements Storage.
func (m Memory) Remove(key string) { delete(m, key) }

// Keys implements Storage.
func (m Memory) Keys() []string { return slices.Sorted(maps.Keys(m)) }

// Used implements Storage. It counts UTF-16 code units, as most browsers do.
func (m Memory) Used() (used int) {
	for key, value := range m {
		for _, r := range key + value {
			used += utf16.RuneLen(r)
		}
	}
	return used
}

// Capacity is about how much browsers let a site keep in local storage: characters, or in WebKit, bytes.
const Capacity = 5 << 20
