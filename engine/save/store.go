// Package save is the store that keeps scenarios, hackers, runs and the marks that runs leave on this device.
package save

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"hackdeck/engine/history"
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
	// AllBundled is every scenario that Bundled finds, each target's in the order of play. It is called at most once.
	AllBundled func() []*rule.Scenario
	// Seed gives each new run the seed of its dice. It is random unless a test replaces it.
	Seed func() uint64
	// Blocked says that the browser allows no storage, so that nothing outlasts the page.
	Blocked bool

	holder      *unstoredHolder
	storage     storage.Storage
	now         func() time.Time
	unsaved     map[string]*RunFile      // runs whose last step found no room, kept so that play can go on
	listed      map[string]listed        // by key
	holdings    map[string]holding       // by key
	shipped     []*rule.Scenario         // see allBundled
	unmigrated  map[string]bool          // the scenarios, by key, that this page has tried to migrate and could not
	lastSaved   *RunFile                 // until another tab is seen to have built on that save
	evicted     []string                 // see TakeEvicted
	history     *history.History         // see records
	decoded     map[string]decodedRecord // by key
	unsavedNote string                   // of the last backup, if there was no room to store it
}

// NewStore opens the store.
func NewStore(local storage.Storage, systems rule.Systems, now func() time.Time) *Store {
	s := &Store{Systems: systems, Seed: rand.Uint64, storage: local, now: now, unsaved: map[string]*RunFile{}, listed: map[string]listed{}, unmigrated: map[string]bool{}}
	s.holdings = map[string]holding{}
	s.Bundled = func(string) *rule.Scenario { return nil }
	s.AllBundled = func() []*rule.Scenario { return nil }
	if errors.Is(local.Set(probeKey, ""), storage.ErrBlocked) {
		s.storage, s.Blocked = storage.Memory{}, true
	}
	s.storage.Remove(probeKey)
	return s
}

// keys is the stored keys that start with any of some prefixes, in order.
func (s *Store) keys(prefixes ...string) []string {
	return slices.DeleteFunc(s.storage.Keys(), func(key string) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
}
