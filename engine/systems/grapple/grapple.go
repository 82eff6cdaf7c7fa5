// Package grapple is hacking as wrestling, in combat time: get a hold on a machine, seize it system by system, and
// override it before it breaks free. It runs the hack inside a fight, and leaves the fight to the GM.
package grapple

import (
	"cmp"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The house rules.
const (
	penaltyAlways  = "penalty"
	shieldContests = "shield"
)

// System is the Grapple rules.
var System = &rule.System{
	ID: "grapple", Name: "Grapple",
	Tagline:   "Wrestle a machine for its parts, a second at a time.",
	PlaysWith: "GURPS 4e",
	Origin:    "the blog post “Ultra-Tech: Grappling with Hacking”",

	MaxHackers: rule.MaxCrew,
	Switches: []sheet.Option{
		{ID: penaltyAlways, Label: "The −4 IQ always applies", Detail: "It lowers the target’s resistance too, not only Break Free."},
		{ID: shieldContests, Label: "Mind Shield in contests", Detail: "It adds to every contest, not only the hacking defence."},
	},
	Rolls: []sheet.Option{
		{ID: "access", Label: "Gain access"},
		{ID: "defend", Label: "The target’s hacking defence"},
		{ID: "feint", Label: "Feint"},
		{ID: "seize", Label: "Seize a system"},
		{ID: "command", Label: "Command a held system"},
		{ID: "afflict", Label: "Impose a condition"},
		{ID: "override", Label: "Override"},
		{ID: "resist", Label: "The target’s side of a contest"},
		{ID: "break", Label: "Break Free"},
		{ID: "hold", Label: "Hold on against Break Free"},
		{ID: "recover", Label: "Recover from stun"},
		{ID: "repair", Label: "Electronics Repair"},
	},

	Quick: []rule.Param{
		{ID: "skill", Label: "Computer Hacking", Max: maxSkill, Default: "15"},
		{ID: "defense", Label: "Defence skill", Hint: "The best of Complexity, IQ, Computer Security and Hacking.", Max: maxSkill, Default: "12"},
		{ID: "shield", Label: "Mind Shield", Max: maxSkill},
		{ID: "yards", Label: "Range in yards", Max: maxYards, Default: "2"},
	},
	QuickStart: quickStart,

	NewHacker: func() sheet.Describer { return newHacker() },
	NewTarget: func() sheet.Describer { return &Opposition{Machines: []Machine{newMachine()}} },
	NewGame:   func() rule.Game { return new(State) },

	Objectives: listObjectives,
	Start:      start,
	Time:       rule.Duration,

	Bot: bot{},
	Tactics: "It stays subtle until noticed, takes only the systems that the goal needs, and attacks All-Out unless " +
		"an alert machine has a weapon free, when it makes Committed Attacks. A crew shares out the objectives.",

	Kinds:    kindOptions(),
	Generate: generate,

	HackerFrom: hackerFrom,
	TargetFrom: targetFrom,
}

func quickStart(values rule.Command) *rule.Scenario {
	hacker, robot := newHacker(), newMachine()
	hacker.Skill = values.Int("skill")
	robot.Complexity, robot.IQ = 0, values.Int("defense")
	robot.Shield, robot.Yards = values.Int("shield"), values.Int("yards")
	return &rule.Scenario{
		Name:    "Quick Grapple",
		Goal:    rule.Goal{Text: "override the robot", Objectives: []string{objective{robot.ID, objectiveOverride, 0}.String()}},
		Hackers: []rule.Character{{Name: "Hacker", Stats: hacker}},
		Target:  rule.Character{Name: "Robot", Stats: &Opposition{Machines: []Machine{robot}}},
	}
}

func hackerFrom(traits rule.Traits) sheet.Describer {
	hacker := newHacker()
	hacker.Skill, hacker.IQ, hacker.HP = traits.Hacking, traits.IQ, cmp.Or(traits.HP, hacker.HP)
	return hacker
}

// targetFrom leaves weapons and files to the GM: a character file's traits do not say which a hack could reach.
func targetFrom(traits rule.Traits) sheet.Describer {
	m := newMachine()
	m.Complexity, m.IQ, m.DX, m.Security, m.Hacking = 0, traits.IQ, traits.DX, traits.Security, traits.Hacking
	m.HP, m.Weapons, m.Files = cmp.Or(traits.HP, m.HP), nil, nil
	return &Opposition{Machines: []Machine{m}}
}

// On is how an action names the machine, weapon, sensor or file with an ID.
func On(id int) string { return strconv.Itoa(id) }

// idOf undoes On, for a command that was offered.
func idOf(on string) int {
	id, _ := strconv.Atoi(on)
	return id
}
