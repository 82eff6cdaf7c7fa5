package turbo

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Kind is one of the sixteen suites, by its place in Suites.
type Kind int

// Cracking is the suite that damages hosts and fights duels.
const Cracking Kind = 0

const noSuite Kind = -1

// Suites is every kind of suite, with what it reaches.
var Suites = [...]sheet.Option{
	{ID: "cracking", Label: "Cracking", Detail: "Wrecks hosts and forces vaults"},
	{ID: "municipal", Label: "Municipal", Detail: "A city’s power, streets and drains"},
	{ID: "registry", Label: "Registry", Detail: "Citizen and police records"},
	{ID: "eyesats", Label: "Eyesats", Detail: "Views from orbit"},
	{ID: "mediafeed", Label: "Mediafeed", Detail: "News, calls and entertainment"},
	{ID: "tracking", Label: "Tracking", Detail: "Vehicles and transit"},
	{ID: "telematics", Label: "Telematics", Detail: "Robots and remote controls"},
	{ID: "financial", Label: "Financial", Detail: "Banking, trading and tax"},
	{ID: "wiretap", Label: "Wiretap", Detail: "Intercepts and decryption"},
	{ID: "schematics", Label: "Schematics", Detail: "Plans of buildings and equipment"},
	{ID: "search", Label: "Search", Detail: "Finds files and avatars"},
	{ID: "military", Label: "Military", Detail: "State secrets and arsenals"},
	{ID: "dossiers", Label: "Dossiers", Detail: "Files on people"},
	{ID: "environmental", Label: "Environmental", Detail: "A building’s air, water and wiring"},
	{ID: "sensors", Label: "Sensors", Detail: "Biometrics and detectors"},
	{ID: "security", Label: "Security", Detail: "Alarms, weapons and locks"},
}

func kindOf(id string) Kind {
	return Kind(sheet.Index(Suites[:], id))
}

// ID is the suite's name in files, and what actions on it are On.
func (k Kind) ID() string { return Suites[k].ID }

// String is the suite's name at the table.
func (k Kind) String() string { return Suites[k].Label }

// Suite is a hacker's copies of one suite. One that they lack has a Rating of 0.
type Suite struct {
	Rating  int `json:"rating,omitzero"`  // as the hacker believes it to be
	Trojan  int `json:"trojan,omitzero"`  // points secretly lost
	Running int `json:"running,omitzero"` // copies
	Crashed int `json:"crashed,omitzero"` // copies that hold their Memory but do nothing
	Safe    int `json:"safe,omitzero"`    // months without a roll for decay
	Sheet   int `json:"sheet,omitzero"`   // the rating on the hacker's sheet, from which marks are measured
}

// Usable reports whether the hacker can roll with the suite.
func (s Suite) Usable() bool { return s.Rating > 0 && s.Running > 0 }

// True is the rating less what Trojans have taken.
func (s Suite) True() int { return max(s.Rating-s.Trojan, 0) }

// Ceiling is the Processor as it stands: no suite works above it.
func (h *Hacker) Ceiling() int { return max(h.Processor-h.BurntProcessor, 0) }

// Slots is the Memory as it stands.
func (h *Hacker) Slots() int { return max(h.Memory-h.BurntMemory-h.Worms, 0) }

// Works is the rating at which a suite works.
func (h *Hacker) Works(k Kind) int { return min(h.Suites[k].True(), h.Ceiling()) }

// Loaded reports whether one of the hacker's custom programs is in Memory.
func (h *Hacker) Loaded(c *rule.Custom) bool { return !slices.Contains(h.Stowed, c.ID) }

// Used is how much Memory is taken.
func (h *Hacker) Used() int {
	used := len(h.Customs) - len(h.Stowed)
	for k := range h.Suites {
		used += h.Suites[k].Running + h.Suites[k].Crashed
	}
	return used
}

func (h *Hacker) running() int {
	copies := 0
	for k := range h.Suites {
		if h.Suites[k].Usable() {
			copies += h.Suites[k].Running
		}
	}
	return copies
}

// suiteOptions lists the suites that pass a test, and the place of the preferred one among them.
func (h *Hacker) suiteOptions(preferred Kind, fits func(Suite) bool) (options []sheet.Option, at int) {
	for k, s := range h.Suites {
		if !fits(s) {
			continue
		}
		if Kind(k) == preferred {
			at = len(options)
		}
		detail := "Rating " + rule.Numeral(s.Rating)
		if s.Running > 1 {
			detail += ", with a backup"
		}
		options = append(options, sheet.Option{ID: Suites[k].ID, Label: Suites[k].Label, Detail: detail})
	}
	return options, at
}

func (s Suite) owned() bool { return s.Rating > 0 }

// sum is what the hacker adds to a die with a suite, or with skill alone if it is down. The Trojan's term is what it
// costs once the Processor has had its say, so that the rest add up to what the hacker believes.
func (h *Hacker) sum(k Kind) rule.Sum {
	skill := rule.Known(h.Skill, "Turbohacking", "roll")
	if k == noSuite || !h.Suites[k].Usable() {
		return rule.Sum{skill}
	}
	rating := h.Suites[k].Rating
	believed := min(rating, h.Ceiling())
	return rule.Sum{
		skill,
		rule.Known(rating, k.String(), "suites"),
		rule.Known(believed-rating, "Processor limit", "rig"),
		rule.Secret(rule.Defence, h.Works(k)-believed, "Trojan", "deception"),
	}
}
