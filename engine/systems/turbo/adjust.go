package turbo

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Describe implements rule.Game.
func (g *Game) Describe(s *sheet.Sheet) {
	sheet.ListOf(s, "hackers", "Hackers", &g.Hackers, sheet.Items[Hacker]{
		Noun: "hacker", Title: func(h *Hacker) string { return h.Name }, Describe: (*Hacker).describe,
	})
	sheet.ListOf(s, "hosts", "Hosts", &g.Hosts, sheet.Items[Host]{
		Noun: "host", Title: func(h *Host) string { return h.Name }, Describe: (*Host).describe,
	})
	s.Group("domain", "Local domain", g.Domain.describe)
	s.Number("round", "Rounds played", &g.Round, 0, longest)
	s.Number("hours", "Hours spent", &g.Hours, 0, longest)
}

func (h *Hacker) describe(s *sheet.Sheet) {
	h.Abilities.describe(s)
	suites := s.Group("suites", "Suites", func(s *sheet.Sheet) {
		for k, o := range Suites {
			s.Group(o.ID, o.Label, h.Suites[k].describe)
		}
	})
	if h.Used() > h.Slots() {
		suites.Warn("%d copies are loaded, but Memory holds %d.", h.Used(), h.Slots())
	}
	s.Flag("online", "Online", &h.Online).After(func() {
		if h.Downtime = h.Downtime && !h.Online; !h.Online {
			h.drop()
		}
	})
	s.Number("left", "Rounds until the hunter-killers", &h.Left, 0, longest).Explain("0 for never.")
	sheet.Rank(s, "identity", "Passes for", &h.Identity, identities)
	s.Flag("sneaking", "In Stealth Mode", &h.Sneaking)
	s.Number("burntProcessor", "Processor lost to Overload", &h.BurntProcessor, 0, most)
	s.Number("burntMemory", "Memory lost to Overload", &h.BurntMemory, 0, most)
	s.Number("worms", "Worms", &h.Worms, 0, most)
	s.Number("spawn", "Spawn", &h.Spawn, 0, most)
	s.Flag("derezzed", "Derezzed", &h.Derezzed)
	s.Flag("brainwashed", "Brainwashed", &h.Brainwashed)
	s.Flag("traced", "Traced", &h.Traced)
	s.Flag("tracedBefore", "Traced in an earlier run", &h.TracedBefore)
	names(s, "conditions", "Other conditions", "condition", &h.Conditions, most)
	s.Number("months", "Months of downtime", &h.Months, 0, longest)
	s.Number("spent", "Dollars spent", &h.Spent, 0, fortune)
	rule.DescribeCustoms(s, &h.Customs)
}

func (u *Suite) describe(s *sheet.Sheet) {
	s.Number("rating", "Rating", &u.Rating, 0, most).Explain("As the hacker believes it.")
	s.Number("trojan", "Lost to Trojans", &u.Trojan, 0, most)
	s.Number("running", "Copies running", &u.Running, 0, most)
	s.Number("crashed", "Copies crashed", &u.Crashed, 0, most)
	s.Number("safe", "Months safe from decay", &u.Safe, 0, longest)
}

func (h *Host) describe(s *sheet.Sheet) {
	h.Profile.describe(s)
	if h.Rival.Exists() {
		s.Number("rivalDown", "Defender’s suites crashed", &h.RivalDown, 0, most)
		s.Flag("rivalDisarmed", "Defender’s Cracking is down", &h.RivalDisarmed)
	}
	h.Front().describe(s) // so that a custom program mends or harms the Decoy, as the hacker would expect
	s.Flag("hidden", "Not found yet", &h.Hidden)
	s.Flag("alerted", "Alerted", &h.Alerted)
	s.Flag("evidence", "Holds evidence of cracking", &h.Evidence)
	s.Flag("researched", "Back door known", &h.Researched)
	was := h.Decoy
	s.Flag("decoy", "A Decoy stands in for it", &h.Decoy).After(func() {
		if h.Decoy != was {
			h.Bogus = h.Real
		}
	})
	if h.Decoy {
		s.Group("real", "The real host behind it", h.Real.describe)
	}
	rule.DescribeCustoms(s, &h.Customs)
}

func (p *Progress) describe(s *sheet.Sheet) {
	sheet.Rank(s, "won", "Has given up", &p.Won, answers)
	sheet.Rank(s, "forged", "Best identity forged", &p.Forged, identities)
	s.Number("damage", "Damage", &p.Damage, 0, longest)
	s.Flag("crashed", "Crashed", &p.Crashed)
	s.Flag("ruined", "Data ruined", &p.Ruined)
}

// Validate implements rule.Game.
func (g *Game) Validate() error {
	if min(g.Turn, g.Acted) < 0 || max(g.Turn, g.Acted) >= len(g.Hackers) {
		return errors.New("it is nobody’s turn")
	}
	for i := range g.Hackers {
		h := &g.Hackers[i]
		if g.Host(h.At) == nil || h.Duel != "" && g.Host(h.Duel) == nil {
			return errors.New(h.Name + " faces a host that does not exist")
		}
		for _, o := range h.Operations {
			if kindOf(o.Suite) == noSuite || g.Host(o.Host) == nil {
				return errors.New(h.Name + " runs an operation that does not exist")
			}
		}
		for n, id := range h.Stowed {
			if slices.Index(h.Stowed, id) != n || !slices.ContainsFunc(h.Customs, func(c rule.Custom) bool { return c.ID == id }) {
				return errors.New(h.Name + " has unloaded a program that does not exist")
			}
		}
	}
	return nil
}
