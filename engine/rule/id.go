package rule

import "math/rand/v2"

// NewPartID numbers something that an editor adds to a target, such as a host or a file. Goals, loot and marks refer
// to a part by its ID and can outlive it, so the next free number will not do: it may have been a removed part's.
// A random number needs no counter in the scenario, and never clashes with the small ones that people write by hand.
func NewPartID() int { return 1_000_000 + rand.IntN(999_000_000) }
