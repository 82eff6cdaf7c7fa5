package intrusion

import (
	"math/rand/v2"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// template is a kind of target. In its texts, $ stands for the owner.
type template struct {
	sheet.Option
	owners, secrets []string
	system          string
	briefing, goal  string
	objective       string
	firewall        bool
	fitOut          func(*Device)
}

var (
	firms   = []string{"Halden Freight", "Orrery Mutual", "Saltmarsh Clinic", "Vantry & Low", "Kestrel Water", "Northlight Labs"}
	persons = []string{"Captain Oduya", "Dr Brandvold", "the courier Ilex", "Warden Tasca", "the bodyguard Renn"}
)

var templates = []template{
	{
		Option: sheet.Option{ID: "office", Label: "Office computer", Detail: "One machine, and a file to copy."},
		owners: firms, system: "Office computer", objective: "file", goal: "copy the sealed file",
		briefing: "Someone at $ has sealed a file that your client needs by morning. Their office computer is in radio range of the car park.",
		secrets:  []string{"A contract, signed two days after its witness died.", "The real accounts, kept beside the ones that were filed.", "A list of staff to be dismissed, and who chose them."},
		fitOut: func(d *Device) {
			d.Activities = []Activity{{"file", "Copy the sealed file", accessLevels[Privileged].ID}}
		},
	},
	{
		Option: sheet.Option{ID: "network", Label: "Guarded database", Detail: "A firewall, and a database behind it."},
		owners: firms, system: "Records server", objective: "database", goal: "crack the records database", firewall: true,
		briefing: "$ keeps its records on one server, and swears that nothing has ever left it. Find out what they are so proud of hiding.",
		secrets:  []string{"Eleven customers share one address, a flooded cellar.", "Every inspection for six years was passed on the same afternoon.", "Monthly payments go to a judge’s gardener."},
	},
	{
		Option: sheet.Option{ID: "implant", Label: "Implant", Detail: "Inside someone, who must be put off their stride."},
		owners: persons, system: "Reflex implant", objective: "instability", goal: "make the implant unstable",
		briefing: "Your friends cannot get past $, whose reflexes were bought and fitted. The implant has a radio for its updates.",
		secrets:  []string{"The service log shows a second, unlicensed owner.", "It has been recording everything since it was fitted.", "Its last update came from inside the police network."},
		fitOut:   func(d *Device) { d.Implant, d.Advantage, d.Level = true, "Enhanced reflexes", 3 },
	},
	{
		Option: sheet.Option{ID: "building", Label: "Building controls", Detail: "A firewall, and doors to open."},
		owners: firms, system: "Door controller", objective: "doors", goal: "unlock the service doors", firewall: true,
		briefing: "The crew is in the alley behind $, and the service doors answer only to the building’s controller.",
		secrets:  []string{"The doors slide back. The log shows someone else came in an hour ago.", "The doors open, and so does a floor that is on no plan."},
		fitOut: func(d *Device) {
			d.Activities = []Activity{{"doors", "Unlock the service doors", accessLevels[User].ID}}
		},
	},
}

func targetKinds() (options []sheet.Option) {
	for _, t := range templates {
		options = append(options, t.Option)
	}
	return options
}

func generate(kind string, hacker rule.Character, level int, rng *rand.Rand) *rule.Scenario {
	t := templates[max(sheet.Index(targetKinds(), kind), 0)]
	owner, secret := t.owners[rng.IntN(len(t.owners))], t.secrets[rng.IntN(len(t.secrets))]
	tl := hacker.Stats.(*Hacker).TL

	system, target := newDevice("main", t.system), new(Target)
	harden(&system, tl, level)
	if t.fitOut != nil {
		t.fitOut(&system)
	}
	if t.firewall {
		// It lags the system by half a step, so that the two do not get harder at the same levels.
		gate := newDevice("gate", "Gateway")
		gate.Firewall, system.Via = true, []string{gate.ID}
		harden(&gate, tl, max(level-7, 0))
		target.Systems = []Node{{Device: gate}}
	}
	target.Systems = append(target.Systems, Node{Device: system})
	title := strings.ToUpper(owner[:1]) + owner[1:]
	return &rule.Scenario{
		System: "intrusion", Name: title + ": " + strings.ToLower(t.system),
		Briefing: strings.Replace(t.briefing, "$", owner, 1),
		Goal:     rule.Goal{Text: t.goal, Objectives: []string{"main:" + t.objective}},
		Loot:     []rule.Loot{{Name: "What turns up", Text: secret}},
		Hackers:  []rule.Character{hacker},
		Target:   rule.Character{Name: title, Stats: target},
	}
}

// harden sets a device's defences for a level. Every five levels cost the hacker a point on every roll, through
// Complexity or a whole tech level, and the levels between them make only the scans harder.
func harden(d *Device, hackerTL, level int) {
	penalty := level/5 - 4
	switch {
	case penalty < 1:
		d.TL = hackerTL - 1
	case penalty < 10:
		d.TL = hackerTL
	default:
		d.TL = hackerTL + 1
	}
	d.TL = min(max(d.TL, leastTL), maxTL)
	d.Complexity = max(penalty-5*(d.TL-hackerTL), 1)
	d.Hardening = level % 5 / 2
	guardian := d.Complexity
	if d.Firewall {
		guardian--
	}
	if penalty > 0 && guardian > 0 {
		d.Guardians = []int{guardian}
	}
	if level%5%2 == 1 && guardian > 0 && penalty > 0 {
		d.Encryption = 1
	}
}
