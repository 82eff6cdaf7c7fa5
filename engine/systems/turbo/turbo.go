// Package turbo is the Turbo rule system: one opposed d6 for each thing that a hacker wants, with a rack of suites
// on one side and a host's barriers on the other.
package turbo

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The house rules.
const (
	tiesSucceed = "ties"
	stealthAdds = "stealth-adds"
	noDecay     = "no-decay"
)

// System is Turbo.
var System = &rule.System{
	ID: "turbo", Name: "Turbo",
	Tagline:    "One opposed d6 for each thing you want, with a rack of suites against the hosts.",
	PlaysWith:  "Turbohacking",
	Origin:     "kryp.tripod.com/hacking.html",
	MaxHackers: 4,
	Switches: []sheet.Option{
		{ID: tiesSucceed, Label: "A tie is a bare success", Detail: "Equal totals count as one success."},
		{ID: stealthAdds, Label: "Stealth adds its die", Detail: "The extra die adds to the roll, and there is no roll to hide."},
		{ID: noDecay, Label: "No decay", Detail: "Suites keep their ratings from month to month."},
	},
	Rolls: []sheet.Option{
		{ID: "run", Label: "Running a suite"},
		{ID: "infiltrate", Label: "Forging an identity"},
		{ID: "crack", Label: "Cracking a host"},
		{ID: "hide", Label: "Stealth Mode’s extra die"},
		{ID: "host", Label: "A host’s resistance"},
		{ID: "connect", Label: "Connecting"},
		{ID: "domain", Label: "The local domain’s resistance"},
		{ID: "strike", Label: "An attack in a duel"},
		{ID: "parry", Label: "A defence in a duel"},
		{ID: "audit", Label: "Checking for tampering"},
		{ID: "cover", Label: "How well tampering is covered"},
		{ID: "program", Label: "Programming in downtime"},
	},
	Quick: []rule.Param{
		{ID: "skill", Label: "Turbohacking", Max: maxNumber, Default: "6"},
		{ID: "suite", Label: "Suite", Hint: "The rating of the suite for the job, usually 1 to 10.", Max: maxNumber, Default: "6"},
		{ID: "processor", Label: "Processor", Hint: "No suite works above it.", Max: maxNumber, Default: "6"},
		{ID: "security", Label: "Domain Security", Max: maxNumber, Default: "6"},
		{ID: "barriers", Label: "Host Barriers", Max: maxNumber, Default: "4"},
	},
	QuickStart: quickStart,
	NewHacker:  func() sheet.Describer { return newHacker() },
	NewTarget:  func() sheet.Describer { return newTarget(6, 4) },
	NewGame:    func() rule.Game { return new(Game) },
	Objectives: objectives,
	Start:      start,
	Time:       timeSpent,

	DowntimeAction: "downtime",
	SkillDice:      func(*rule.Scenario) rule.SkillDice { return rule.SkillDice{Dice: dice.D6, Typical: 3} },

	Bot: bot{},
	Tactics: "It loads the suite that each host needs and runs it until the host gives way, reloading, purging and " +
		"reconnecting as it must. It fights back in a duel, and checks for tampering when a warning is followed by a scrap.",
	Kinds:    kinds,
	Generate: generate,
}

func quickStart(values rule.Command) *rule.Scenario {
	hacker, target := newHacker(), newTarget(values.Int("security"), values.Int("barriers"))
	hacker.Skill, hacker.Processor = values.Int("skill"), values.Int("processor")
	hacker.Suites = []Owned{{"search", values.Int("suite"), 1}, {"cracking", values.Int("suite"), 0}}
	target.Connected = true
	return &rule.Scenario{
		Name:    "Quick Turbo",
		Goal:    rule.Goal{Text: "get 3 successes on a roll", Objectives: []string{anyFull}},
		Hackers: []rule.Character{{Name: "Hacker", Stats: hacker}},
		Target:  rule.Character{Name: "The net", Stats: target},
	}
}
