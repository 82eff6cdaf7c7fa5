// Package datanet is the Datanet rules: plugs, viruses and operators sneak and fight across a map of nodes, on
// opposed d6 rolls. Each side has secrets from the other.
package datanet

import (
	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The switches.
const (
	nodeWinsTies = "node-wins-ties"
	oneExchange  = "one-exchange"
	revert       = "revert"
)

// System is the Datanet rules.
var System = &rule.System{
	ID: "datanet", Name: "Datanet",
	Tagline:   "Sneak and fight across a map of nodes.",
	PlaysWith: "Dark Future",
	Origin:    "futurehighways.roll2dice.com/articles/datanets_04.html",

	MaxHackers: 6, SecuritySeat: true,
	Switches: []sheet.Option{
		{ID: nodeWinsTies, Label: "The node wins stealth ties", Detail: "Otherwise a tie holds the hacker up, unseen."},
		{ID: oneExchange, Label: "One fight per pair each turn", Detail: "Otherwise both can attack in the same turn."},
		{ID: revert, Label: "Nodes reset when the hackers leave", Detail: "Otherwise a node stays as they left it until a defender resets it."},
	},
	Rolls: []sheet.Option{
		{ID: "stealth", Label: "Sneaking"}, {ID: "watch", Label: "Keeping watch"},
		{ID: "attack", Label: "Attacking"}, {ID: "defend", Label: "Defending"},
		{ID: "trace", Label: "Tracing"}, {ID: "evade", Label: "Evading a Trace"},
		{ID: "arrival", Label: "A stand-by defender’s delay"},
	},

	Quick: []rule.Param{
		{ID: "skill", Label: "Computer skill", Max: MaxRating, Default: "2"},
		{ID: "stealth", Label: "Stealth", Hint: "The hacker’s program, or 0 for none.", Max: MaxRating, Default: "3"},
		{ID: "attack", Label: "Hack-Attack", Hint: "The hacker’s program, or 0 for none.", Max: MaxRating, Default: "4"},
		{ID: "headhunt", Label: "Head-Hunt", Hint: "In the security node, or 0 for none.", Max: MaxRating, Default: "4"},
		{ID: "patrol", Label: "Patrol", Hint: "In the security node, or 0 for none.", Max: MaxRating, Default: "2"},
		{ID: "con", Label: "The hacker’s CON", Min: 1, Max: MaxRating, Default: "16"},
	},
	QuickStart: quickStart,

	NewHacker: func() sheet.Describer {
		return &Hacker{Profile: Profile{
			Kind: Plug, Skill: 2, CON: 8, CPU: 12,
			Running: []Copy{{Armour, 2}, {HackAttack, 4}, {Stealth, 4}, {Retrieval, 2}},
		}}
	},
	NewTarget: func() sheet.Describer { return corridor(4, 2) },
	NewGame:   func() rule.Game { return new(Game) },

	Objectives: objectives,
	Exits:      []string{objectiveEscape, objectiveSilent},
	Unwinnable: unwinnable,
	Start:      start,
	Time:       func(turns int) string { return rule.Count(turns, "phase", "phases") },
	SkillDice:  func(*rule.Scenario) rule.SkillDice { return rule.SkillDice{Dice: dice.D6, Typical: 3} },

	Bot: bot{},
	Tactics: "It takes the least guarded way that it knows of, and sneaks. Once spotted it fights if it is the stronger, " +
		"and otherwise backs off to try again. It jacks out when close to death.",

	Kinds:    Templates,
	Generate: generate,
}

// corridor is the smallest map: an entry, a security node and a data node.
func corridor(hunt, patrol int) *Target {
	t := &Target{Nodes: []Plan{
		{ID: "entry", Name: "Entry", Kind: UserNode, Entry: true},
		{ID: "gate", Name: "Gate", Kind: SecurityNode, X: 1, Links: []string{"entry"}},
		{ID: "files", Name: "Files", Kind: DataNode, X: 2, Links: []string{"gate"}, Data: 3},
	}}
	t.Nodes[1].Arm(HeadHunt, hunt)
	t.Nodes[1].Arm(Patrol, patrol)
	return t
}

func quickStart(values rule.Command) *rule.Scenario {
	hacker := &Hacker{Profile: Profile{Kind: Plug, Skill: values.Int("skill"), CON: values.Int("con")}}
	for _, c := range []Copy{{HackAttack, values.Int("attack")}, {Stealth, values.Int("stealth")}} {
		if c.Rating > 0 {
			hacker.Running = append(hacker.Running, c)
		}
	}
	hacker.CPU = cpuEach * max((totalRating(hacker.Running, nil)+cpuEach-1)/cpuEach, 1)
	return &rule.Scenario{
		Name:    "Quick Datanet",
		Goal:    rule.Goal{Text: "reach the data node", Objectives: []string{"reach:files"}},
		Hackers: []rule.Character{{Name: "Hacker", Stats: hacker}},
		Target:  rule.Character{Name: "Target", Stats: corridor(values.Int("headhunt"), values.Int("patrol"))},
	}
}
