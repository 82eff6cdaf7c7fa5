package turbo

import (
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Limits on what can be typed. The rules' own ratings stop at 10.
const (
	maxNumber  = 99
	maxTime    = 1_000_000
	maxDollars = 1_000_000_000
	maxHosts   = 40
	maxOwn     = 12
)

// Abilities are a hacker's skills, attributes and rig.
type Abilities struct {
	Skill          int `json:"skill,omitzero"`
	Computers      int `json:"computers,omitzero"`
	Communications int `json:"communications,omitzero"`
	Intellect      int `json:"intellect,omitzero"`
	Reflex         int `json:"reflex,omitzero"`
	Processor      int `json:"processor,omitzero"`
	Memory         int `json:"memory,omitzero"`
}

func (a *Abilities) describe(s *sheet.Sheet) {
	s.Number("skill", "Turbohacking", &a.Skill, 0, maxNumber)
	s.Number("computers", "Computers", &a.Computers, 0, maxNumber).Explain("With Intellect, for programming.")
	s.Number("communications", "Communications", &a.Communications, 0, maxNumber).Explain("With Intellect, for connecting.")
	s.Number("intellect", "Intellect", &a.Intellect, 0, maxNumber)
	s.Number("reflex", "Reflex", &a.Reflex, 0, maxNumber).Explain("With Processor, for initiative in a duel.")
	s.Number("processor", "Processor", &a.Processor, 0, maxNumber).Explain("No suite works above it.")
	s.Number("memory", "Memory", &a.Memory, 0, maxNumber).Explain("How many copies of suites, and custom programs, run at once.")
}

// HackerSheet is a hacker as a scenario has them.
type HackerSheet struct {
	Abilities
	Suites   []Owned        `json:"suites,omitempty"`
	Programs []rule.Program `json:"custom,omitempty"`
}

// Owned is a suite on a hacker's sheet.
type Owned struct {
	Suite  string `json:"suite"`
	Rating int    `json:"rating,omitzero"`
	Loaded int    `json:"loaded,omitzero"` // copies in Memory when a run starts
}

func newHacker() *HackerSheet {
	return &HackerSheet{
		Abilities: Abilities{Skill: 6, Computers: 6, Communications: 6, Intellect: 7, Reflex: 5, Processor: 6, Memory: 5},
		Suites:    []Owned{{"search", 6, 1}, {"cracking", 5, 1}, {"security", 5, 1}, {"financial", 4, 0}},
	}
}

func (h *HackerSheet) find(id string) int {
	return slices.IndexFunc(h.Suites, func(o Owned) bool { return o.Suite == id })
}

// Describe implements sheet.Describer.
func (h *HackerSheet) Describe(s *sheet.Sheet) {
	h.describe(s)
	used := len(h.Programs)
	suites := sheet.ListOf(s, "suites", "Suites", &h.Suites, sheet.Items[Owned]{
		Noun: "suite", Max: len(Suites),
		New: func() Owned {
			lacking := slices.IndexFunc(Suites[:], func(o sheet.Option) bool { return h.find(o.ID) < 0 })
			return Owned{Suite: Suites[lacking].ID, Rating: 4}
		},
		Title: func(o *Owned) string {
			if k := kindOf(o.Suite); k != noSuite {
				return k.String() + " " + strconv.Itoa(o.Rating)
			}
			return ""
		},
		Describe: func(o *Owned, s *sheet.Sheet) {
			if f := sheet.OneOf(s, "suite", "Suite", &o.Suite, Suites[:]); o != &h.Suites[h.find(o.Suite)] {
				f.Problem("This suite is listed twice. For a backup, load two copies.")
			}
			rating(s, "rating", "Rating", &o.Rating).Explain("Each suite is learned as an Easy skill.")
			s.Number("loaded", "Copies loaded", &o.Loaded, 0, maxNumber).Explain("Each takes 1 Memory. A second survives a Crash.")
			used += o.Loaded
		},
	})
	if used > h.Memory {
		suites.Problem("%d copies and custom programs are loaded, but Memory holds %d.", used, h.Memory)
	}
	rule.DescribePrograms(s, &h.Programs).Explain("Each takes 1 Memory.")
}

// rating adds a number that the rules keep to 10.
func rating(s *sheet.Sheet, key, label string, to *int) *sheet.Field {
	f := s.Number(key, label, to, 0, maxNumber)
	if *to > topRank {
		f.Warn("The rules’ ratings stop at 10.")
	}
	return f
}

// Target is the hosts that a scenario is about, and the domain that the hackers connect through.
type Target struct {
	Domain    Domain `json:"domain,omitzero"`
	Connected bool   `json:"connected,omitzero"`
	Hosts     []Site `json:"hosts"`
}

// Domain is the hackers' local domain.
type Domain struct {
	Security int `json:"security,omitzero"`
	Static   int `json:"static,omitzero"`
	Timer    int `json:"timer,omitzero"` // rounds online for each success in connecting; 0 for no limit
}

func (d *Domain) describe(s *sheet.Sheet) {
	rating(s, "security", "Security", &d.Security)
	rating(s, "static", "Static", &d.Static).Explain("Noise on the line. With Security, the difficulty of connecting.")
	s.Number("timer", "Rounds online per success", &d.Timer, 0, 999).Explain("Then the hunter-killers come. 0 turns the timer off.")
}

// Site is a host as a scenario has it.
type Site struct {
	Profile
	Programs []rule.Program `json:"custom,omitempty"`
}

// Profile is what a host is, whatever has been done to it.
type Profile struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Scenery string `json:"scenery,omitzero"`
	Suite   string `json:"suite,omitzero"` // the one that wins its prize, or "" for any
	After   string `json:"after,omitzero"` // the host whose full answer leads to it
	Traits
	Against   string   `json:"against,omitzero"` // one of Obstacles
	Modifiers []string `json:"modifiers,omitempty"`
	Arsenal   []string `json:"countermeasures,omitempty"`
	Own       []string `json:"own,omitempty"`
	Rival     Rival    `json:"rival,omitzero"`
}

// PartID implements sheet.Part.
func (p *Profile) PartID() string { return p.ID }

// Traits are a host's numbers.
type Traits struct {
	Security   int `json:"security,omitzero"` // its domain's
	Barriers   int `json:"barriers,omitzero"`
	Static     int `json:"static,omitzero"`
	Complexity int `json:"complexity,omitzero"`
	Camouflage int `json:"camouflage,omitzero"`
	Integrity  int `json:"integrity,omitzero"`
	Speed      int `json:"speed,omitzero"`
	Force      int `json:"force,omitzero"`
}

// Rival is a hacker who defends a host.
type Rival struct {
	Name      string `json:"name"`
	Skill     int    `json:"skill,omitzero"`
	Cracking  int    `json:"cracking,omitzero"`
	Processor int    `json:"processor,omitzero"`
	Reflex    int    `json:"reflex,omitzero"`
	Suites    int    `json:"suites"` // running
}

var newRival = Rival{Name: "The sysop", Skill: 5, Cracking: 5, Processor: 5, Reflex: 5, Suites: 3}

// newProfile makes a host of two numbers. Its other traits are middling, and its Force mild.
func newProfile(n, security, barriers int) Profile {
	return Profile{
		ID: "h" + strconv.Itoa(n), Name: "Host " + strconv.Itoa(n),
		Traits: Traits{Security: security, Barriers: barriers, Complexity: 5, Camouflage: 5, Integrity: 5, Speed: 5, Force: 3},
	}
}

func newTarget(security, barriers int) *Target {
	return &Target{Domain: Domain{Security: 5, Static: 3}, Hosts: []Site{{Profile: newProfile(1, security, barriers)}}}
}

func (p Profile) clone() Profile {
	p.Modifiers, p.Arsenal, p.Own = slices.Clone(p.Modifiers), slices.Clone(p.Arsenal), slices.Clone(p.Own)
	return p
}

// Describe implements sheet.Describer.
func (t *Target) Describe(s *sheet.Sheet) {
	earlier := []sheet.Option{{Label: "Known from the start"}}
	sheet.ListOf(s, "hosts", "Hosts", &t.Hosts, sheet.Items[Site]{
		Noun: "host", Min: 1, Max: maxHosts,
		New:   t.newSite,
		Title: func(site *Site) string { return site.Name },
		Describe: func(site *Site, s *sheet.Sheet) {
			site.describe(s)
			sheet.OneOf(s, "after", "Found", &site.After, earlier)
			if strings.Contains(site.ID, "/") || sheet.Index(earlier, site.ID) >= 0 {
				s.Problem("needs an id of its own, without a slash")
			}
			rule.DescribePrograms(s, &site.Programs).Explain("One with an action of its own is a countermeasure.")
			earlier = append(earlier, sheet.Option{ID: site.ID, Label: "By a full answer from " + site.Name})
		},
	}).After(t.mendTrails(slices.Clone(t.Hosts)))
	s.Group("domain", "The hacker’s local domain", t.Domain.describe)
	if f := s.Flag("connected", "Start connected", &t.Connected); t.Connected && t.Domain.Timer > 0 {
		f.Warn("The timer starts only with a roll to connect.")
	}
}

func (t *Target) newSite() Site {
	for n := len(t.Hosts) + 1; ; n++ {
		site := Site{Profile: newProfile(n, 6, 4)}
		if !slices.ContainsFunc(t.Hosts, func(other Site) bool { return other.Name == site.Name }) {
			site.ID = "h" + strconv.Itoa(rule.NewPartID())
			return site
		}
	}
}

// mendTrails is what to do when the list of hosts has changed: whatever led to a removed host now leads to those that
// lay behind it.
func (t *Target) mendTrails(before []Site) func() {
	return func() {
		for _, gone := range slices.Backward(before) {
			if slices.ContainsFunc(t.Hosts, func(site Site) bool { return site.ID == gone.ID }) {
				continue
			}
			for i := range t.Hosts {
				if t.Hosts[i].After == gone.ID {
					t.Hosts[i].After = gone.After
				}
			}
		}
	}
}

var anySuite = append([]sheet.Option{{Label: "Any suite"}}, Suites[:]...)

func (p *Profile) describe(s *sheet.Sheet) {
	s.Text("name", "Name", &p.Name).Required()
	rating(s, "security", "Domain Security", &p.Security).Explain("Resists entry.")
	rating(s, "barriers", "Barriers", &p.Barriers).Explain("About 3 for a club, 5 for a city office, 7 for a corporation, 9 for an army.")
	sheet.OneOf(s, "suite", "Suite needed", &p.Suite, anySuite).Explain("Only this suite gets the host’s data.")
	s.Text("scenery", "Scenery", &p.Scenery).Explain("What the hacker sees there.")
	rating(s, "integrity", "Integrity", &p.Integrity).Explain("The damage that crashes it.")
	rating(s, "force", "Force", &p.Force).Explain("How hard it hits back: worse from 4, and again from 7.")
	rating(s, "complexity", "Complexity", &p.Complexity).Explain("How hard it is to search.")
	rating(s, "camouflage", "Camouflage", &p.Camouflage).Explain("How hard it is to find.")
	rating(s, "speed", "Speed", &p.Speed).Explain("How fast its data moves.")
	rating(s, "static", "Static", &p.Static).Explain("Its noise. Only the local domain’s counts in a roll.")
	sheet.OneOf(s, "against", "Resists with", &p.Against, Obstacles).Explain("Added to Domain Security.")
	sheet.SomeOf(s, "modifiers", "Difficulty modifiers", &p.Modifiers, Modifiers)
	sheet.SomeOf(s, "countermeasures", "Countermeasures", &p.Arsenal, countermeasures).Explain("With none ticked, Force suggests them.")
	names(s, "own", "Your own countermeasures", "countermeasure", &p.Own, maxOwn).Explain("Each leaves a condition of that name on the hacker.")
	s.Bind(sheet.Field{Key: "defended", Label: "A hacker defends it", Hint: "They start a duel once the host is alerted.", Kind: sheet.Flag},
		func() string { return sheet.On(p.Rival.Exists()) },
		func(on string) {
			switch {
			case on == "":
				p.Rival = Rival{}
			case !p.Rival.Exists():
				p.Rival = newRival
			}
		})
	if p.Rival != (Rival{}) {
		s.Group("rival", "Defending hacker", p.Rival.describe)
	}
}

func (r *Rival) describe(s *sheet.Sheet) {
	s.Text("name", "Name", &r.Name).Required()
	s.Number("skill", "Turbohacking", &r.Skill, 0, maxNumber)
	s.Number("cracking", "Cracking", &r.Cracking, 0, maxNumber)
	s.Number("processor", "Processor", &r.Processor, 0, maxNumber)
	s.Number("reflex", "Reflex", &r.Reflex, 0, maxNumber)
	s.Number("suites", "Suites running", &r.Suites, 1, maxNumber).Explain("The damage that throws them offline.")
}

func names(s *sheet.Sheet, key, label, noun string, to *[]string, limit int) *sheet.Field {
	return sheet.ListOf(s, key, label, to, sheet.Items[string]{
		Noun: noun, Max: limit,
		New:      func() string { return "New " + noun },
		Title:    func(name *string) string { return *name },
		Describe: func(name *string, s *sheet.Sheet) { s.Text("name", "Name", name).Required() },
	})
}
