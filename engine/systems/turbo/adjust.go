package turbo

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Describe implements rule.Game. Each edit brings with it whatever the same change would in play.
func (g *Game) Describe(s *sheet.Sheet) {
	sheet.ListOf(s, "hackers", "Hackers", &g.Hackers, sheet.Items[Hacker]{
		Noun: "hacker", Title: func(h *Hacker) string { return h.Name }, Describe: g.describeHacker,
	})
	sheet.ListOf(s, "hosts", "Hosts", &g.Hosts, sheet.Items[Host]{
		Noun: "host", Title: func(h *Host) string { return h.Name }, Describe: g.describeHost,
	})
	s.Group("domain", "Local domain", g.Domain.describe)
	s.Number("round", "Rounds played", &g.Round, 0, maxTime)
	before := g.Hours
	s.Number("hours", "Hours spent", &g.Hours, 0, maxTime).After(func() { g.ageFailures(rule.NewPlay(nil), max(g.Hours-before, 0)) })
	s.Flag("noticed", "Noticed in this run", &g.Noticed)
	s.Flag("hurt", "Hurt in this run", &g.Hurt)
}

func (g *Game) describeHacker(h *Hacker, s *sheet.Sheet) {
	h.Abilities.describe(s)
	suites := s.Group("suites", "Suites", func(s *sheet.Sheet) {
		for k, o := range Suites {
			for _, f := range s.Group(o.ID, o.Label, h.Suites[k].describe).Fields {
				f.After(h.endOperations)
			}
		}
	})
	if h.Used() > h.Slots() {
		suites.Warn("%d copies are loaded, but Memory holds %d.", h.Used(), h.Slots())
	}
	s.Flag("online", "Online", &h.Online).After(func() {
		if h.Downtime = h.Downtime && !h.Online; !h.Online {
			h.drop()
			g.skipAbsentRival()
		}
	})
	s.Number("left", "Rounds until the hunter-killers", &h.Left, 0, maxTime).Explain("0 for never.")
	sheet.Rank(s, "identity", "Logged in as", &h.Identity, identities).After(func() {
		if apparent := g.Host(h.At).Apparent(); h.Identity > Nothing {
			h.Online, h.Downtime, h.Sneaking, apparent.Forged = true, false, false, max(apparent.Forged, h.Identity)
		}
	})
	s.Flag("sneaking", "In Stealth Mode", &h.Sneaking).After(func() {
		if h.Sneaking {
			h.Online, h.Downtime, h.Identity = true, false, Nothing
		}
	})
	harm := func(key, label string, to *int) {
		before := *to
		s.Number(key, label, to, 0, maxNumber).After(func() { g.Hurt = g.Hurt || *to > before })
	}
	harm("burntProcessor", "Processor lost to Overload", &h.BurntProcessor)
	harm("burntMemory", "Memory lost to Overload", &h.BurntMemory)
	harm("worms", "Worms", &h.Worms)
	harm("spawn", "Spawn", &h.Spawn)
	s.Flag("derezzed", "Derezzed", &h.Derezzed)
	s.Flag("brainwashed", "Brainwashed", &h.Brainwashed).After(func() { g.Hurt = g.Hurt || h.Brainwashed })
	s.Flag("traced", "Traced", &h.Traced)
	s.Flag("tracedBefore", "Traced in an earlier run", &h.TracedBefore)
	h.describeConditions(s)
	s.Number("months", "Months of downtime", &h.Months, 0, maxTime)
	s.Number("spent", "Dollars spent", &h.Spent, 0, maxDollars)
	rule.DescribeCustoms(s, &h.Customs)
}

func (u *Suite) describe(s *sheet.Sheet) {
	s.Number("rating", "Rating", &u.Rating, 0, maxNumber).Explain("As the hacker believes it.")
	s.Number("trojan", "Lost to Trojans", &u.Trojan, 0, maxNumber)
	s.Number("running", "Copies running", &u.Running, 0, maxNumber)
	s.Number("crashed", "Copies crashed", &u.Crashed, 0, maxNumber)
	s.Number("safe", "Months safe from decay", &u.Safe, 0, maxTime)
}

func (g *Game) describeHost(h *Host, s *sheet.Sheet) {
	h.Profile.describe(s)
	if h.Rival.Exists() {
		s.Number("rivalDown", "Defender’s suites crashed", &h.RivalDown, 0, maxNumber)
		s.Flag("rivalDisarmed", "Defender’s Cracking is down", &h.RivalDisarmed)
	}
	for _, path := range [...]string{"defended", "rival.suites", "rivalDown"} {
		if trail := s.Find(path); trail != nil {
			trail.Field().After(func() { g.checkRival(h) })
		}
	}
	g.describeProgress(h, h.Apparent(), s) // so that a custom program mends or harms the Decoy, as the hacker would expect
	s.Flag("hidden", "Not found yet", &h.Hidden)
	s.Flag("alerted", "Alerted", &h.Alerted).After(func() { g.Noticed = g.Noticed || h.Alerted })
	s.Flag("evidence", "Holds evidence of cracking", &h.Evidence)
	s.Flag("researched", "Back door known", &h.Researched)
	was := h.Decoy
	s.Flag("decoy", "A Decoy stands in for it", &h.Decoy).After(func() {
		if h.Decoy != was {
			h.Bogus = h.Real
		}
	})
	if h.Decoy {
		s.Group("real", "The real host behind it", func(s *sheet.Sheet) { g.describeProgress(h, &h.Real, s) })
	}
	rule.DescribeCustoms(s, &h.Customs)
}

// checkRival ends the duels of a defender whom an edit has beaten or removed.
func (g *Game) checkRival(h *Host) {
	if !h.Rival.Exists() {
		h.RivalDown, h.RivalDisarmed = 0, false
	}
	if !h.Defended() {
		g.endDuels(h)
		g.skipAbsentRival()
	}
}

func (g *Game) describeProgress(h *Host, p *Progress, s *sheet.Sheet) {
	evict := func() {
		if p.Crashed && p == h.Apparent() {
			g.evict(h)
		}
	}
	sheet.Rank(s, "won", "Best answer so far", &p.Won, answers).After(func() { g.reveal(h) })
	sheet.Rank(s, "forged", "Best identity forged", &p.Forged, identities)
	s.Number("damage", "Damage", &p.Damage, 0, maxTime).After(func() {
		p.Crashed = p.Crashed || p == &h.Real && p.Damage >= max(h.Integrity, 1)
		evict()
	})
	s.Flag("crashed", "Crashed", &p.Crashed).After(func() {
		if evict(); !p.Crashed && p.Damage >= h.Integrity {
			p.Damage, p.Ruined = 0, false
		}
	})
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
