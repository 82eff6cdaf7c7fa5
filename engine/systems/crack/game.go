package crack

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
)

// Game is a run of Crack.
type Game struct {
	Crew   []Cracker `json:"crew"`
	Latest int       `json:"latest,omitzero"` // the place of the hacker who acted last, whom the defence's programs face
	Round  int       `json:"round,omitzero"`  // how many are over

	Target     string        `json:"target"`
	Security   Track         `json:"security"`
	Encryption Track         `json:"encryption"` // there is none at Rating 0
	Updated    bool          `json:"updated,omitzero"`
	Trace      bool          `json:"trace,omitzero"`
	Physical   bool          `json:"physical,omitzero"`
	Defences   []rule.Custom `json:"defences,omitzero"`

	Rootkit  Rootkit `json:"rootkit,omitzero"`
	Backdoor bool    `json:"backdoor,omitzero"` // the crew came in by the rootkit
	Read     bool    `json:"read,omitzero"`     // the data has lain open to the crew, whatever has happened since

	Last Attempt `json:"last,omitzero"`

	// From the scenario.
	OpenStats    bool `json:"open,omitzero"`
	Pool         bool `json:"pool,omitzero"`
	FirewallOnce bool `json:"firewallOnce,omitzero"`
	TraceOnce    bool `json:"traceOnce,omitzero"`
	Limit        int  `json:"limit,omitzero"`        // in rounds
	AfterRootkit bool `json:"afterRootkit,omitzero"` // the goal needs one, so the intrusion goes on past access

	// Blind marks a hacker's view in which the target's numbers are stand-ins.
	Blind bool `json:"blind,omitzero"`
}

// In reports whether the crew has access.
func (g *Game) In() bool { return g.Backdoor || g.Security.Won() }

// Encrypted reports whether the data has encryption, broken or not.
func (g *Game) Encrypted() bool { return g.Encryption.Rating > 0 }

// Scrambled reports whether encryption still protects the data.
func (g *Game) Scrambled() bool { return g.Encrypted() && !g.Encryption.Won() }

// Status implements rule.Game.
func (g *Game) Status() rule.Status {
	next := g.next()
	s := rule.Status{Turn: next.Seat, Mover: next.Name}
	for i := range g.Crew {
		h := &g.Crew[i]
		s.Noticed, s.Traced, s.Hurt = s.Noticed || h.Logged || h.Cracked, s.Traced || h.Logged, s.Hurt || h.Harm > 0
	}
	switch {
	case !g.In() && g.Security.Headway == 0:
		s.Stage = "Still outside"
	case !g.In():
		s.Stage = "Part of the way in"
	case g.Scrambled():
		s.Stage = "In, but the data is encrypted"
	default:
		s.Stage = "In"
	}
	switch {
	case !next.Gone:
	case g.alone():
		s.Over = next.Name + " has disconnected."
	default:
		s.Over = "The whole crew has disconnected."
	}
	return s
}

// IsView implements rule.Viewable.
func (g *Game) IsView() bool { return g.Blind }

// SeenBy implements rule.Game. Whether the address is logged, and whether the rootkit still works, stay secret even
// where the numbers are open.
func (g *Game) SeenBy(seat rule.Seat) rule.Game {
	if !seat.IsHacker() {
		return g
	}
	seen := &Game{
		Crew: make([]Cracker, len(g.Crew)), Latest: g.Latest, Round: g.Round,
		Target: g.Target, Physical: g.Physical, Backdoor: g.Backdoor, Read: g.Read,
		OpenStats: g.OpenStats, Pool: g.Pool, FirewallOnce: g.FirewallOnce, TraceOnce: g.TraceOnce,
		Limit: g.Limit, AfterRootkit: g.AfterRootkit,
	}
	for i := range g.Crew {
		h := &g.Crew[i]
		seen.Crew[i] = Cracker{
			Name: h.Name, Seat: h.Seat, Traits: h.Traits, Programs: h.Programs, Harm: h.Harm,
			Acted: h.Acted, Gone: h.Gone, Stalled: h.Stalled, Cracked: h.Cracked, Rolled: h.Rolled,
		}
	}
	if g.Rootkit != NoRootkit {
		seen.Rootkit = Planted
	}
	if g.OpenStats {
		seen.Security, seen.Encryption, seen.Last = g.Security, g.Encryption, g.Last
		seen.Updated, seen.Trace, seen.Defences = g.Updated, g.Trace, g.Defences
		// The true flags would tell whether the GM has called for the one Trace, and whether it logged the hacker.
		for i := range seen.Crew {
			h := &seen.Crew[i]
			h.TraceRun = g.TraceOnce && h.Rolled && seen.intrusionOver(h)
			h.Exposed = h.Rolled && !h.TraceRun
		}
		return seen
	}
	seen.Blind, seen.Security, seen.Last = true, g.Security.blind(1), g.Last.blind()
	// A player has to be told how many dice to pick up, so a pool cannot hide the penalty.
	seen.Updated, seen.Encryption.Level = g.Pool && g.Updated, DecryptLevel
	if g.In() && g.Encrypted() {
		seen.Encryption = g.Encryption.blind(DecryptLevel)
		seen.Encryption.Rating = 1
	}
	return seen
}

// numbers is who may know the target's numbers.
func (g *Game) numbers() rule.Audience { return rule.Defence.OpenIf(g.OpenStats) }

// Clone implements rule.Game.
func (g *Game) Clone() rule.Game {
	clone := *g
	clone.Crew, clone.Defences = slices.Clone(g.Crew), slices.Clone(g.Defences)
	for i := range clone.Crew {
		clone.Crew[i].Programs = slices.Clone(g.Crew[i].Programs)
	}
	return &clone
}

// Validate implements rule.Game.
func (g *Game) Validate() error {
	counts := []int{
		g.Security.Headway, g.Security.Discarded, g.Encryption.Headway, g.Encryption.Discarded,
		g.Last.Successes, g.Last.Gained, g.Last.Successes - g.Last.Gained, g.Last.Seemed,
	}
	if g.Encryption.Level != DecryptLevel || slices.Min(counts) < 0 {
		return errors.New("its tally of successes is damaged")
	}
	if g.Latest < 0 || g.Latest >= len(g.Crew) || len(g.Crew) > rule.MaxCrew || !g.allGone() && !g.Any((*Cracker).Ready) {
		return errors.New("the turn belongs to a hacker who is not there")
	}
	for i := range g.Crew {
		if g.Crew[i].Seat != rule.Hacker+rule.Seat(i) {
			return errors.New("a hacker is in the wrong seat")
		}
	}
	return nil
}
