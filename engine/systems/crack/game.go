package crack

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Game is a run of Crack.
type Game struct {
	Name     string        `json:"name"`
	Traits   Traits        `json:"traits"`
	Programs []rule.Custom `json:"custom,omitzero"`
	Harm     int           `json:"harm,omitzero"` // dealt by custom programs

	Target     string        `json:"target"`
	Security   Track         `json:"security"`
	Encryption Track         `json:"encryption"` // there is none at Rating 0
	Updated    bool          `json:"updated,omitzero"`
	Trace      bool          `json:"trace,omitzero"`
	Physical   bool          `json:"physical,omitzero"`
	Defences   []rule.Custom `json:"defences,omitzero"`

	Rootkit  Rootkit `json:"rootkit,omitzero"`
	Backdoor bool    `json:"backdoor,omitzero"` // the hacker came in by the rootkit
	Read     bool    `json:"read,omitzero"`     // the data has lain open to the hacker, whatever has happened since
	Gone     bool    `json:"gone,omitzero"`

	Cracked  bool `json:"cracked,omitzero"`  // in this run
	Evidence bool `json:"evidence,omitzero"` // of a Crack, in this run or an earlier one
	Logged   bool `json:"logged,omitzero"`   // in this run
	OnFile   bool `json:"onFile,omitzero"`   // logged in an earlier run
	Exposed  bool `json:"exposed,omitzero"`  // there is a Crack or an Exploit for the one Trace to follow
	TraceRun bool `json:"traceRun,omitzero"` // the one Trace at the end is past

	Last    Attempt `json:"last,omitzero"`
	Stalled int     `json:"stalled,omitzero"` // Exploits since the last that made headway
	Moves   int     `json:"moves,omitzero"`

	// From the scenario.
	Open         bool `json:"open,omitzero"`
	Pool         bool `json:"pool,omitzero"`
	FirewallOnce bool `json:"firewallOnce,omitzero"`
	TraceOnce    bool `json:"traceOnce,omitzero"`
	Limit        int  `json:"limit,omitzero"`        // of the hacker's moves
	AfterRootkit bool `json:"afterRootkit,omitzero"` // the goal needs one, so the intrusion goes on past access

	// Blind marks a hacker's view in which the target's numbers are stand-ins.
	Blind bool `json:"blind,omitzero"`
}

// In reports whether the hacker has access.
func (g *Game) In() bool { return g.Backdoor || g.Security.Won() }

// Encrypted reports whether the data has encryption, broken or not.
func (g *Game) Encrypted() bool { return g.Encryption.Rating > 0 }

// Scrambled reports whether encryption still protects the data.
func (g *Game) Scrambled() bool { return g.Encrypted() && !g.Encryption.Won() }

// Status implements rule.Game.
func (g *Game) Status() rule.Status {
	s := rule.Status{Turn: rule.Hacker, Mover: g.Name, Noticed: g.Logged || g.Cracked, Traced: g.Logged, Hurt: g.Harm > 0}
	switch {
	case !g.In() && g.Security.Headway == 0:
		s.Stage = "Outside, with no headway"
	case !g.In():
		s.Stage = "Part of the way in"
	case g.Scrambled():
		s.Stage = "In, at the encryption"
	default:
		s.Stage = "In"
	}
	if g.Gone {
		s.Over = "The hacker has disconnected."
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
		Name: g.Name, Traits: g.Traits, Programs: g.Programs, Harm: g.Harm, Target: g.Target, Physical: g.Physical,
		Backdoor: g.Backdoor, Read: g.Read, Gone: g.Gone, Cracked: g.Cracked, Stalled: g.Stalled, Moves: g.Moves,
		Open: g.Open, Pool: g.Pool, FirewallOnce: g.FirewallOnce, TraceOnce: g.TraceOnce,
		Limit: g.Limit, AfterRootkit: g.AfterRootkit,
	}
	if g.Rootkit != NoRootkit {
		seen.Rootkit = Planted
	}
	if g.Open {
		seen.Security, seen.Encryption, seen.Last = g.Security, g.Encryption, g.Last
		seen.Updated, seen.Trace, seen.Defences = g.Updated, g.Trace, g.Defences
		// The true flags would tell whether the GM has called for the one Trace, and whether it logged the hacker.
		rolled := g.Cracked || g.Stalled > 0 || g.Security.Headway > 0
		seen.TraceRun = g.TraceOnce && rolled && seen.intrusionOver()
		seen.Exposed = rolled && !seen.TraceRun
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
func (g *Game) numbers() rule.Audience { return rule.Defence.OpenIf(g.Open) }

// Clone implements rule.Game.
func (g *Game) Clone() rule.Game {
	clone := *g
	clone.Programs, clone.Defences = slices.Clone(g.Programs), slices.Clone(g.Defences)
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
	return nil
}

// The groups of the game's sheet.
const (
	hackerPath = "hacker"
	targetPath = "target"
)

// Describe implements rule.Game.
func (g *Game) Describe(s *sheet.Sheet) {
	s.Group(hackerPath, g.Name, func(s *sheet.Sheet) {
		s.Number("successes", "Successes so far", &g.Security.Total, 0, maxTally).
			Explain("The hacker is in at the Security Level.").After(g.plantIfDeep)
		s.Number("decrypted", "Successes at decrypting", &g.Encryption.Total, 0, maxTally).Explain("The data opens at 6.")
		g.Traits.describe(s)
		s.Flag("read", "Has read the data", &g.Read)
		s.Flag("gone", "Has disconnected", &g.Gone).After(func() { g.TraceRun = g.TraceRun && g.intrusionOver() })
		s.Number("harm", "Damage taken", &g.Harm, 0, maxTally).Explain("From custom programs.")
		rule.DescribeCustoms(s, &g.Programs)
	})
	s.Group(targetPath, g.Target, func(s *sheet.Sheet) {
		s.Number("security", "Security Level", &g.Security.Level, 0, maxSecurity).Explain(securityHint).After(g.plantIfDeep)
		s.Number("firewall", "Firewall", &g.Security.Rating, 0, maxRating).Explain(firewallHint)
		s.Number("encryption", "Encryption", &g.Encryption.Rating, 0, maxRating).Explain(encryptionHint)
		if g.FirewallOnce {
			s.Number("firewallSpent", "Firewall spent", &g.Security.Discarded, 0, maxRating)
			s.Number("encryptionSpent", "Encryption spent", &g.Encryption.Discarded, 0, maxRating)
		}
		s.Flag("updated", "Updated system", &g.Updated).Explain(updatedHint)
		s.Flag("trace", "Trace", &g.Trace).Explain(traceHint)
		s.Flag("physical", "Physical access", &g.Physical).Explain(physicalHint)
		s.Flag("logged", "Hacker logged in this run", &g.Logged)
		s.Flag("onFile", "Address on file from an earlier run", &g.OnFile)
		s.Flag("evidence", "Evidence of a Crack", &g.Evidence)
		sheet.OneOf(s, "rootkit", "Rootkit", &g.Rootkit, rootkitOptions)
		s.Flag("backdoor", "Hacker is in by the rootkit", &g.Backdoor)
		rule.DescribeCustoms(s, &g.Defences)
	})
}
