package turbo

import (
	"math/rand/v2"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

var kinds = []sheet.Option{
	{ID: "city", Label: "City services", Detail: "Slow to anger, and quick to crash a suite"},
	{ID: "bank", Label: "Bank", Detail: "Trojans, Decoys and Worms"},
	{ID: "military", Label: "Military base", Detail: "Brutal, with a hacker on watch"},
}

// theme is the words and temper of one kind of target.
type theme struct {
	owners, suffixes []string
	gates, vaults    []string
	prizes           []string
	suites           []string // best first
	force            int
	watched          bool
}

var themes = map[string]theme{
	"city": {
		owners: []string{"Saltmarket", "Low Quay", "Ninefields", "Old Causeway"}, suffixes: []string{"Transit", "Waterworks", "Borough Hall"},
		gates: []string{"Permit desk", "Depot exchange", "Meter network"}, vaults: []string{"Control room", "Planning archive", "Night dispatch"},
		prizes: []string{"the tunnel plans", "the blackout schedule", "the sealed eviction list"},
		suites: []string{"municipal", "tracking", "registry", "schematics", "environmental", "search"}, force: 3,
	},
	"bank": {
		owners: []string{"Meridian", "Ashgrove", "Tern & Vole", "Pale Harbour"}, suffixes: []string{"Trust", "Clearing", "Mutual"},
		gates: []string{"Branch gateway", "Staff directory", "Card switch"}, vaults: []string{"Private ledger", "Escrow vault", "Audit store"},
		prizes: []string{"the numbered accounts", "the bribe ledger", "the escrow keys"},
		suites: []string{"financial", "dossiers", "wiretap", "search"}, force: 5,
	},
	"military": {
		owners: []string{"Cape Sorrow", "Greywater", "Kestrel Ridge", "Northlight"}, suffixes: []string{"Garrison", "Station", "Proving Ground"},
		gates: []string{"Perimeter net", "Supply office", "Uplink relay"}, vaults: []string{"War room", "Armoury core", "Signals vault"},
		prizes: []string{"the patrol orders", "the drone recall codes", "the prisoner roll"},
		suites: []string{"military", "security", "eyesats", "sensors", "telematics", "search"}, force: 7, watched: true,
	},
}

var sceneries = []string{
	"Glass towers hum over a black tide.", "Paper lanterns drift down an endless corridor.",
	"Brass wheels turn under green ice.", "A white desert is ruled into perfect squares.",
}

// generate makes a trail of two hosts, pitched against what the hacker adds to a die. Each step of level adds a point
// to one of them, or takes an action from the limit in between.
func generate(kind string, hacker rule.Character, level int, rng *rand.Rand) *rule.Scenario {
	t, stats := themes[kind], hacker.Stats.(*HackerSheet)
	pick := func(words []string) string { return words[rng.IntN(len(words))] }
	owner, prize := pick(t.owners)+" "+pick(t.suffixes), pick(t.prizes)
	points, limit := level/5, 12-level%5

	host := func(id, name string, n, extra int) Site {
		suite, rating := stats.bestFor(t.suites, n)
		total := max(stats.Skill+min(rating, stats.Processor)-4+extra, 0)
		p := newProfile(0, min((total+1)/2, maxNumber), min(total/2, maxNumber))
		p.ID, p.Name, p.Scenery, p.Suite, p.Force, p.Integrity = id, name, pick(sceneries), suite, t.force, 8
		return Site{Profile: p}
	}
	gate, vault := host("gate", pick(t.gates), 1, points/2), host("vault", pick(t.vaults), 0, (points+1)/2)
	vault.After = gate.ID
	if t.watched {
		vault.Rival = Rival{Name: "The duty officer", Skill: max(stats.Skill-2, 0), Cracking: 4, Processor: 5, Reflex: 4, Suites: 2}
	}
	return &rule.Scenario{
		System: "turbo", Name: owner,
		Briefing: owner + " is sitting on " + prize + ". The way in is through the " + gate.Name + ", and the team cannot wait long.",
		Goal:     rule.Goal{Text: "get " + prize, Objectives: []string{"vault/full"}, Limit: limit},
		Loot:     []rule.Loot{{Name: "A copy of " + prize, Text: "Complete, current, and signed by someone who will deny it."}},
		Hackers:  []rule.Character{hacker},
		Target:   rule.Character{Name: owner, Stats: &Target{Domain: Domain{Security: 4, Static: 2}, Connected: true, Hosts: []Site{gate, vault}}},
	}
}

// bestFor is the nth of the wanted suites that the hacker would use, or failing that any suite at their best rating.
func (h *HackerSheet) bestFor(wanted []string, n int) (suite string, rating int) {
	rated := func(id string) int {
		if i := h.find(id); i >= 0 {
			return h.Suites[i].Rating
		}
		return 0
	}
	owned := slices.DeleteFunc(slices.Clone(wanted), func(id string) bool {
		return rated(id) == 0 || ratherCrack(rated(id), rated(Cracking.ID()))
	})
	if len(owned) > 0 {
		suite = owned[n%len(owned)]
		return suite, rated(suite)
	}
	for _, o := range h.Suites {
		rating = max(rating, o.Rating)
	}
	return "", rating
}
