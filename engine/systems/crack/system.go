// Package crack is the quickest of the rule systems: successes add up against a Security Level, by force or by
// finesse, while a Trace tries to log the hacker's address.
package crack

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The switches.
const (
	switchPool         = "pool"
	switchFirewallOnce = "firewall-once"
	switchTraceOnce    = "trace-once"
)

// System is the Crack rules.
var System = &rule.System{
	ID: "crack", Name: "Crack",
	Tagline:    "Pile up successes, loudly or quietly, ahead of the Trace.",
	PlaysWith:  "Cinematic Unisystem, or any game that counts successes",
	Origin:     "maddman75.googlepages.com/hacking",
	MaxHackers: rule.MaxCrew,
	Switches: []sheet.Option{
		{ID: switchPool, Label: "Dice pool", Detail: "Roll that many d10s. Each 8 or more is a success, and tens roll again."},
		{ID: switchFirewallOnce, Label: "Firewall counts once", Detail: "The firewall and the encryption each stop successes once, not on every roll."},
		{ID: switchTraceOnce, Label: "One Trace, at the end", Detail: "The Trace is rolled once, and not after every Crack or Exploit."},
	},
	Rolls: []sheet.Option{
		{ID: string(Crack), Label: "Crack"}, {ID: string(Exploit), Label: "Exploit"},
		{ID: string(Decrypt), Label: "Decrypt"}, {ID: trace, Label: "Trace"},
	},

	Quick: []rule.Param{
		{ID: "intelligence", Label: "Intelligence", Max: maxTrait, Default: "4"},
		{ID: "computers", Label: "Computers", Max: maxTrait, Default: "3"},
		{ID: "security", Label: "Security Level", Hint: securityHint, Max: maxSecurity, Default: "5"},
		{ID: "firewall", Label: "Firewall", Hint: firewallHint, Max: maxRating, Default: "1"},
		{ID: "updated", Label: "Updated system", Hint: updatedHint, Kind: sheet.Flag},
	},
	QuickStart: quickStart,

	NewHacker: func() sheet.Describer { return &Hacker{Traits: Traits{Intelligence: 4, Computers: 3}} },
	NewTarget: func() sheet.Describer { return &Target{Security: 3, Firewalls: []int{1}, Trace: true} },
	NewGame:   func() rule.Game { return new(Game) },

	Objectives: objectives,
	Start:      start,
	Time:       func(int) string { return "" },

	FinalAction: trace,
	SkillDice:   skillDice,

	Bot: bot{},
	Tactics: "It uses a rootkit if it can. It Cracks, unless it must stay untraced, Exploit is the safer way and there " +
		"is time for it; it goes back to Crack when Exploits keep getting nowhere. A hacker who might be traced " +
		"sits out while better crewmates have time to spare.",

	Kinds:    kindOptions(),
	Generate: generate,
}

func quickStart(values rule.Command) *rule.Scenario {
	hacker := &Hacker{Traits: Traits{Intelligence: values.Int("intelligence"), Computers: values.Int("computers")}}
	target := &Target{Security: values.Int("security"), Updated: values.Flag("updated"), Trace: true}
	target.Firewalls = firewalls(values.Int("firewall"))
	return &rule.Scenario{
		Name:    "Quick Crack",
		Goal:    rule.Goal{Text: "get in, untraced", Objectives: []string{objectiveAccess}, Untraced: true},
		Hackers: []rule.Character{{Name: "Hacker", Stats: hacker}},
		Target:  rule.Character{Name: "Server", Stats: target},
	}
}

func start(setup rule.Setup) rule.Game {
	target := setup.Target.Stats.(*Target)
	g := &Game{
		Target: setup.Target.Name, Defences: setup.Load("target", target.Programs),
		Updated: target.Updated, Trace: target.Trace, Physical: target.Physical,
		Security:   Track{Level: target.Security},
		Encryption: Track{Level: DecryptLevel, Rating: target.Encryption},

		OpenStats: setup.OpenStats, Pool: setup.Has(switchPool),
		FirewallOnce: setup.Has(switchFirewallOnce), TraceOnce: setup.Has(switchTraceOnce),
		Limit: setup.Goal.Limit, AfterRootkit: slices.Contains(setup.Goal.Objectives, objectiveRootkit),
	}
	for i, c := range setup.Hackers {
		hacker, seat := c.Stats.(*Hacker), rule.Hacker+rule.Seat(i)
		programs := setup.Load(rule.CrewKey(hackerPath, seat), hacker.Programs)
		g.Crew = append(g.Crew, Cracker{Name: c.Name, Seat: seat, Traits: hacker.Traits, Programs: programs})
	}
	for _, rating := range target.Firewalls {
		g.Security.Rating = max(g.Security.Rating, rating)
	}
	g.carry(setup)
	return g
}
