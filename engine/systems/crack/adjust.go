package crack

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The groups of the game's sheet.
const (
	hackerPath = "hacker"
	targetPath = "target"
	seatPath   = "seat"
)

// scriptPaths is where custom programs find a hacker, and the target as that hacker meets it.
func scriptPaths(seat rule.Seat) (hacker, target string) {
	if seat == rule.Hacker {
		return hackerPath, targetPath
	}
	root := rule.CrewKey(seatPath, seat) + "."
	return root + hackerPath, root + targetPath
}

// Describe implements rule.Game. The crew's totals are listed with its first hacker. Each of the others has an alias
// in which the game is laid out as if they were alone, so that a script works for whoever it meets.
func (g *Game) Describe(s *sheet.Sheet) {
	for i := range g.Crew {
		h := &g.Crew[i]
		s.Group(rule.CrewKey(hackerPath, h.Seat), h.Name, func(s *sheet.Sheet) {
			if i == 0 {
				g.describeTotals(s)
			}
			g.describeHacker(s, h)
		})
	}
	s.Group(targetPath, g.Target, func(s *sheet.Sheet) { g.describeTarget(s, g.Crew) })
	for i := 1; i < len(g.Crew); i++ {
		h := &g.Crew[i]
		s.Alias(rule.CrewKey(seatPath, h.Seat), h.Name, func(s *sheet.Sheet) {
			s.Group(hackerPath, h.Name, func(s *sheet.Sheet) {
				g.describeTotals(s)
				g.describeHacker(s, h)
			})
			s.Group(targetPath, g.Target, func(s *sheet.Sheet) { g.describeTarget(s, g.Crew[i:i+1]) })
		})
	}
}

func (g *Game) describeTotals(s *sheet.Sheet) {
	shared := ""
	if !g.alone() {
		shared = " The whole crew shares this."
	}
	s.Number("successes", "Successes so far", &g.Security.Total, 0, maxTally).
		Explain("Reach the Security Level to get in." + shared).After(g.plantIfDeep)
	s.Number("decrypted", "Successes at decrypting", &g.Encryption.Total, 0, maxTally).Explain("The data opens at 6." + shared)
	s.Flag("read", "Has read the data", &g.Read)
}

func (g *Game) describeHacker(s *sheet.Sheet, h *Cracker) {
	h.Traits.describe(s)
	s.Flag("gone", "Has disconnected", &h.Gone).After(func() {
		g.closeRound()
		h.TraceRun = h.TraceRun && g.intrusionOver(h)
	})
	s.Number("harm", "Damage taken", &h.Harm, 0, maxTally).Explain("From custom programs.")
	rule.DescribeCustoms(s, &h.Programs)
}

// describeTarget lays out the target, with what it knows of some hackers.
func (g *Game) describeTarget(s *sheet.Sheet, crew []Cracker) {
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
	for i := range crew {
		h, whose := &crew[i], ""
		if len(crew) > 1 {
			whose = ": " + h.Name
		}
		key := func(key string) string { return rule.CrewKey(key, rule.Hacker+rule.Seat(i)) }
		s.Flag(key("logged"), "Logged in this run"+whose, &h.Logged)
		s.Flag(key("onFile"), "Address on file from an earlier run"+whose, &h.OnFile)
		s.Flag(key("evidence"), "Evidence of a Crack"+whose, &h.Evidence)
	}
	sheet.OneOf(s, "rootkit", "Rootkit", &g.Rootkit, rootkitOptions)
	s.Flag("backdoor", "Entered through the rootkit", &g.Backdoor)
	rule.DescribeCustoms(s, &g.Defences)
}
