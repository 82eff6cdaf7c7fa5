package crack

import (
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The limits of what can be typed in, far beyond the rules' own scales.
const (
	maxTrait    = 50
	maxRating   = 50
	maxSecurity = 99
	maxTally    = 999
)

const (
	securityHint   = "Successes needed to get in: 1 for a PC, 3 for a small server, 5 for a large one, 7 or more for a supercomputer."
	firewallHint   = "Successes stopped on each roll: 1 for software, 2 for a small router, 3 for a large one, 4 for a dedicated machine."
	encryptionHint = "Its strength, from 1 to 3, or 0 for none."
	updatedHint    = "Exploit takes a further −2."
	traceHint      = "It tries to log the hacker’s address."
	physicalHint   = "The hacker can get at the machine, and plant a rootkit without a roll."
)

// Traits are what a hacker adds to every roll.
type Traits struct {
	Intelligence int `json:"intelligence,omitzero"`
	Computers    int `json:"computers,omitzero"`
}

func (t *Traits) describe(s *sheet.Sheet) {
	s.Number("intelligence", "Intelligence", &t.Intelligence, 0, maxTrait).Explain("2 is average, and 6 is the human limit.")
	s.Number("computers", "Computers", &t.Computers, 0, maxTrait).Explain("2 or 3 is a professional, and 5 a master.")
}

// Hacker is a hacker's sheet.
type Hacker struct {
	Traits
	Programs []rule.Program `json:"custom,omitzero"`
}

// Describe implements sheet.Describer.
func (h *Hacker) Describe(s *sheet.Sheet) {
	h.describe(s)
	rule.DescribePrograms(s, &h.Programs)
}

// Target is a system as its administrator set it up.
type Target struct {
	Security   int            `json:"security,omitzero"`
	Firewalls  []int          `json:"firewalls,omitzero"`
	Updated    bool           `json:"updated,omitzero"`
	Trace      bool           `json:"trace,omitzero"`
	Encryption int            `json:"encryption,omitzero"`
	Physical   bool           `json:"physical,omitzero"`
	Programs   []rule.Program `json:"custom,omitzero"`
}

// Describe implements sheet.Describer.
func (t *Target) Describe(s *sheet.Sheet) {
	s.Number("security", "Security Level", &t.Security, 0, maxSecurity).Explain(securityHint)
	sheet.ListOf(s, "firewalls", "Firewalls", &t.Firewalls, sheet.Items[int]{
		Noun: "firewall", Max: 8, New: func() int { return 1 }, Title: firewallName,
		Describe: func(rating *int, s *sheet.Sheet) {
			if f := s.Number("rating", "Rating", rating, 1, maxRating).Explain(firewallHint); *rating > 4 {
				f.Warn("The rules stop at 4. Few hackers can roll more successes than this.")
			}
		},
	}).Explain("With several, only the highest counts.")
	s.Flag("updated", "Updated system", &t.Updated).Explain(updatedHint)
	s.Flag("trace", "Trace", &t.Trace).Explain(traceHint)
	if f := s.Number("encryption", "Encryption", &t.Encryption, 0, maxRating).Explain(encryptionHint); t.Encryption > 3 {
		f.Warn("The rules stop at 3.")
	}
	s.Flag("physical", "Physical access", &t.Physical).Explain(physicalHint)
	rule.DescribePrograms(s, &t.Programs)
}

func firewallName(rating *int) string {
	names := [...]string{"Software firewall", "Small router", "Large router", "Dedicated machine"}
	if *rating < 1 || *rating > len(names) {
		return "Firewall " + strconv.Itoa(*rating)
	}
	return names[*rating-1]
}

// firewalls is a target's list of them, for one rating that may be 0.
func firewalls(rating int) []int {
	if rating == 0 {
		return nil
	}
	return []int{rating}
}
