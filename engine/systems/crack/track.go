package crack

// DecryptLevel is the successes that break any encryption.
const DecryptLevel = 6

// Track is a running total of successes, behind something that discards the first of them: the Security Level behind
// the firewall, or the data behind its encryption.
type Track struct {
	Level     int `json:"level,omitzero"`
	Rating    int `json:"rating,omitzero"` // the firewall's, or the encryption's strength
	Total     int `json:"total,omitzero"`
	Discarded int `json:"discarded,omitzero"` // of the Rating, where it counts only once

	// Headway is how many rolls added to the total: all that a hacker knows of it while the numbers are secret.
	Headway int `json:"headway,omitzero"`
}

// Goal is the total that wins the track. Even at Security Level 0 somebody has to try the door.
func (t Track) Goal() int { return max(t.Level, 1) }

// Won reports whether the total has reached the goal.
func (t Track) Won() bool { return t.Total >= t.Goal() }

// Guard is how many of the next roll's successes a track will discard.
func (g *Game) Guard(t Track) int {
	if g.FirewallOnce {
		return max(t.Rating-t.Discarded, 0)
	}
	return t.Rating
}

// add puts a roll's successes through a track's guard, and returns how many count.
func (g *Game) add(t *Track, successes int) (gained int) {
	discarded := min(successes, g.Guard(*t))
	if g.FirewallOnce {
		t.Discarded += discarded
	}
	gained = successes - discarded
	if gained > 0 {
		t.Total = min(t.Total+gained, maxTally)
		t.Headway++
	}
	return gained
}

// blind is the track as a hacker knows it while the numbers are secret: won or not, after so much headway.
// The level given stands in for its own.
func (t Track) blind(level int) Track {
	seen := Track{Level: level, Headway: t.Headway}
	if t.Won() {
		seen.Total = level
	}
	return seen
}
