// Package intrusion is the Intrusion rule system: scan for vulnerabilities, spend them to climb the access ladder,
// and attack from inside, on 3d6.
package intrusion

import (
	"cmp"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The house rules.
const (
	printedMatchups  = "printed"
	generousScans    = "generous"
	complexContests  = "complex"
	harshOverheating = "harsh"
)

// System is the Intrusion rules.
var System = &rule.System{
	ID: "intrusion", Name: "Intrusion",
	Tagline:   "Find flaws, and spend them to climb from Guest to Administrator.",
	PlaysWith: "GURPS 4e",
	Origin:    "rpg.fandom.com/wiki/GURPS_Hacking",

	MaxHackers: rule.MaxCrew,
	Switches: []sheet.Option{
		{ID: printedMatchups, Label: "Matchups as printed", Detail: "DDOS beats a reset of the accounts, and Crack Worm loses to one."},
		{ID: generousScans, Label: "Generous scans", Detail: "An unnoticed scan that succeeds finds one more vulnerability."},
		{ID: complexContests, Label: "Complexity in contests", Detail: "The system’s Complexity counts against the hacker in a fight too."},
		{ID: harshOverheating, Label: "Harsh overheating", Detail: "Overheating takes a penalty of the system’s Complexity, and 3 more."},
	},
	Rolls: rolls(),

	Quick: []rule.Param{
		{ID: "skill", Label: "Computer Hacking", Max: maxSkill, Default: "18"},
		{ID: "complexity", Label: "System Complexity", Max: maxComplexity, Default: "3"},
		{ID: "guardian", Label: "Guardian", Hint: "Its Complexity, or 0 for none.", Max: maxComplexity, Default: "3"},
		{ID: "encryption", Label: "Memory Encryption", Hint: "Its Complexity, or 0 for none.", Max: maxComplexity},
		{ID: "drill", Label: "Scan drill", Hint: "Its Complexity, or 0 for none.", Max: maxComplexity},
	},
	QuickStart: quickStart,

	NewHacker: func() sheet.Describer { return newHacker() },
	NewTarget: func() sheet.Describer { return &Target{Systems: []Node{{Device: newDevice("server", "Server")}}} },
	NewGame:   func() rule.Game { return new(Game) },

	Objectives: objectives,
	Unwinnable: unwinnable,
	Start:      start,
	Time: func(clock int) string {
		if clock == 0 {
			return ""
		}
		return rule.Duration(clock)
	},

	Bot: bot{},
	Tactics: "It spends each vulnerability as soon as it has one, climbs as high as the goal needs, attacks with the " +
		"stealth that is likeliest to pay, and picks the defence that its drills favour. It never uses the workshop. " +
		"A crew splits the objectives, and those who share one scan for whoever is highest.",

	Kinds:      targetKinds(),
	Generate:   generate,
	HackerFrom: hackerFrom,
}

func rolls() []sheet.Option {
	all := []sheet.Option{
		{ID: "scan", Label: "Scan"},
		{ID: "invade", Label: "Invasion"},
		{ID: "detect", Label: "Detection"},
		{ID: "contest", Label: "The hacker’s side of a contest"},
		{ID: "counter", Label: "The system’s side of a contest"},
		{ID: "counterscan", Label: "Counter-scan"},
		{ID: "guard", Label: "Defending the rig"},
		{ID: "search", Label: "Search for a rootkit"},
		{ID: "burn", Label: "Burning damage"},
	}
	for _, a := range Attacks {
		all = append(all, sheet.Option{ID: a.ID, Label: a.Name})
	}
	return all
}

func newHacker() *Hacker { return &Hacker{Kit: Kit{Skill: 16, Programming: 14, TL: 8, Rig: 4, IDE: 2}} }

func hackerFrom(t rule.Traits) sheet.Describer {
	h := newHacker()
	h.Skill, h.Programming = min(max(t.Hacking, 0), maxSkill), min(max(t.Programming, 0), maxSkill)
	h.TL = min(max(cmp.Or(t.TL, h.TL), leastTL), maxTL)
	return h
}

func quickStart(values rule.Command) *rule.Scenario {
	hacker, server := newHacker(), newDevice("server", "Server")
	hacker.Skill, server.Complexity, server.Encryption = values.Int("skill"), values.Int("complexity"), values.Int("encryption")
	if drill := values.Int("drill"); drill > 0 {
		hacker.Programs, hacker.Rig = []Program{{Kind: ScanDrill, Complexity: drill}}, max(hacker.Rig, drill)
	}
	if guardian := values.Int("guardian"); guardian > 0 {
		server.Guardians = []int{guardian}
	}
	return &rule.Scenario{
		Name:    "Quick Intrusion",
		Goal:    rule.Goal{Text: "become Administrator", Objectives: []string{"server:admin"}},
		Hackers: []rule.Character{{Name: "Hacker", Stats: hacker}},
		Target:  rule.Character{Name: "Server", Stats: &Target{Systems: []Node{{Device: server}}}},
	}
}

// objectives lists what can be achieved on each system, computers before firewalls.
func objectives(sc *rule.Scenario) []sheet.Option {
	var onComputers, onFirewalls []sheet.Option
	for _, n := range sc.Target.Stats.(*Target).Systems {
		list := &onComputers
		if n.Firewall {
			list = &onFirewalls
		}
		add := func(id, label string) {
			*list = append(*list, sheet.Option{ID: n.ID + ":" + id, Label: n.Name + ": " + label})
		}
		for _, a := range n.Activities {
			add(a.ID, a.Name)
		}
		for level := Administrator; level > Denied; level-- {
			add(accessLevels[level].ID, level.String()+" access")
		}
		for _, a := range Attacks {
			add(a.ID, a.Name)
		}
	}
	return append(onComputers, onFirewalls...)
}
