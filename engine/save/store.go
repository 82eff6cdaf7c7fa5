// Package save is the store that keeps scenarios, hackers, runs and the marks that runs leave on this device.
package save

import (
	"errors"
	"math/rand/v2"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/storage"
)

// Store is everything that the user keeps on this device.
type Store struct {
	Systems rule.Systems
	// Evaluate runs the scripts of the runs that the store opens.
	Evaluate rule.Evaluator
	// Bundled finds a scenario that the app ships with, or returns nil. The store keeps no copy of one.
	Bundled func(id string) *rule.Scenario
	// Seed gives each new run the seed of its dice. It is random unless a test replaces it.
	Seed func() uint64
	// Blocked says that the browser allows no storage, so that nothing outlasts the page.
	Blocked bool

	storage   storage.Storage
	now       func() time.Time
	unsaved   map[string]*RunFile // runs whose last step found no room, kept so that play can go on
	listed    map[string]listed   // by key
	partSizes map[string]int      // by key: runs' parts are most of the store, and never change
}

// NewStore opens the store.
func NewStore(local storage.Storage, systems rule.Systems, now func() time.Time) *Store {
	s := &Store{Systems: systems, Seed: rand.Uint64, storage: local, now: now, unsaved: map[string]*RunFile{}, listed: map[string]listed{}, partSizes: map[string]int{}}
	s.Bundled = func(string) *rule.Scenario { return nil }
	const probe = "probe"
	if errors.Is(local.Set(probe, ""), storage.ErrBlocked) {
		s.storage, s.Blocked = storage.Memory{}, true
	}
	s.storage.Remove(probe)
	return s
}
