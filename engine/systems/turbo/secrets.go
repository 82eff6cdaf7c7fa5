package turbo

import "hackdeck/engine/rule"

// IsView implements rule.Viewable.
func (g *Game) IsView() bool { return g.Partial }

// SeenBy implements rule.Game. The GM plays the defence, so it sees everything. Hackers see their suites
// without Trojans and each Decoy as the host itself, and nothing from which a margin would follow.
func (g *Game) SeenBy(seat rule.Seat) rule.Game {
	if rule.Defence.Has(seat) {
		return g
	}
	seen := &Game{
		Hackers: make([]Hacker, len(g.Hackers)), Hosts: make([]Host, 0, len(g.Hosts)),
		Round: g.Round, Hours: g.Hours, Turn: g.Turn, Acted: g.Acted, Phase: g.Phase, Noticed: g.Noticed, Hurt: g.Hurt,
		OpenStats: g.OpenStats, TiesSucceed: g.TiesSucceed, StealthAdds: g.StealthAdds, NoDecay: g.NoDecay, Partial: true,
	}
	if levelOf(g.Best) >= Full {
		seen.Best = 3 // that there was a full answer, and not its margin
	}
	if g.OpenStats {
		seen.Domain = g.Domain
	}
	for i := range g.Hackers {
		seen.Hackers[i] = g.Hackers[i].believed()
	}
	for i := range g.Hosts {
		if host := &g.Hosts[i]; g.Found(host) {
			seen.Hosts = append(seen.Hosts, g.believed(host))
		}
	}
	return seen
}

func (h *Hacker) believed() Hacker {
	seen := Hacker{
		Name: h.Name, Abilities: h.Abilities, Customs: h.Customs, Stowed: h.Stowed,
		Online: h.Online, At: h.At, Last: h.Last, Identity: h.Identity, Sneaking: h.Sneaking, Duel: h.Duel,
		Operations: h.Operations, BurntProcessor: h.BurntProcessor, BurntMemory: h.BurntMemory,
		Worms: h.Worms, Spawn: h.Spawn, Derezzed: h.Derezzed, Brainwashed: h.Brainwashed, Conditions: h.Conditions, Lasting: h.Lasting,
		Downtime: h.Downtime, Months: h.Months, Spent: h.Spent,
	}
	for k := range h.Suites {
		s := &h.Suites[k]
		seen.Suites[k] = Suite{Rating: s.Rating, Running: s.Running, Crashed: s.Crashed, Safe: s.Safe, Sheet: s.Sheet}
	}
	return seen
}

func (g *Game) believed(host *Host) Host {
	apparent := host.Apparent()
	seen := Host{
		Profile: Profile{ID: host.ID, Name: host.Name, Scenery: host.Scenery, Suite: host.Suite, Modifiers: host.Modifiers},
		Real: Progress{
			Won: apparent.Won, Forged: apparent.Forged, Crashed: apparent.Crashed, Ruined: apparent.Ruined,
			Damage: min(apparent.Damage, 1), // that there is some, and not how much
		},
		Improvised: host.Improvised, Alerted: host.Alerted, Evidence: host.Evidence, Researched: host.Researched,
		Warned: host.Warned, Doubtful: host.Doubtful, Beaten: host.Beaten,
	}
	if g.OpenStats {
		seen.Traits, seen.Against = host.Traits, host.Against
	}
	for i := range g.Hackers {
		if g.Foe(&g.Hackers[i]) == host {
			if seen.Rival = (Rival{Name: host.Rival.Name, Suites: 1}); g.OpenStats {
				seen.Rival = host.Rival
			}
		}
	}
	return seen
}
