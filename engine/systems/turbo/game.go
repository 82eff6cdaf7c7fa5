package turbo

import (
	"slices"

	"hackdeck/engine/rule"
)

// Game is a Turbo run.
type Game struct {
	Hackers []Hacker `json:"hackers"`
	Hosts   []Host   `json:"hosts"`
	Domain  Domain   `json:"domain,omitzero"`

	Round int   `json:"round,omitzero"` // rounds finished, leaving out downtime
	Hours int   `json:"hours,omitzero"` // spent on research and repairs
	Turn  int   `json:"turn,omitzero"`  // the hacker whose turn it is
	Acted int   `json:"acted,omitzero"` // the hacker whose turn the latest action was in
	Phase Phase `json:"phase,omitzero"`

	Best    int  `json:"best,omitzero"` // the most successes on one roll against a real host
	Noticed bool `json:"noticed,omitzero"`
	Hurt    bool `json:"hurt,omitzero"` // a hacker's suites, rig or mind have taken lasting harm

	OpenStats   bool `json:"open,omitzero"`
	TiesSucceed bool `json:"tiesSucceed,omitzero"`
	StealthAdds bool `json:"stealthAdds,omitzero"`
	NoDecay     bool `json:"noDecay,omitzero"`

	// Partial marks the hackers' view, which lacks the hosts not yet found.
	Partial bool `json:"partial,omitzero"`
}

// Phase is the part of a hacker's turn that play has reached.
type Phase string

// The phases. A hacker who is not in a duel has only the first.
const (
	Acting     Phase = ""
	RivalFirst Phase = "before"
	RivalAfter Phase = "after"
)

// Hacker is a hacker in play.
type Hacker struct {
	Name string `json:"name"`
	Abilities
	Suites  [len(Suites)]Suite `json:"suites"`
	Customs []rule.Custom      `json:"custom,omitempty"`
	Stowed  []string           `json:"stowed,omitempty"` // custom programs that are out of Memory

	Online     bool        `json:"online,omitzero"`
	Left       int         `json:"left,omitzero"` // rounds until the hunter-killers come, or 0 if they never will
	At         string      `json:"at"`            // the host faced
	Last       string      `json:"last,omitzero"` // the suite last run
	Identity   Level       `json:"identity,omitzero"`
	Sneaking   bool        `json:"sneaking,omitzero"`
	Duel       string      `json:"duel,omitzero"` // the host whose defender is fighting them
	Operations []Operation `json:"operations,omitempty"`

	BurntProcessor int      `json:"burntProcessor,omitzero"`
	BurntMemory    int      `json:"burntMemory,omitzero"`
	Worms          int      `json:"worms,omitzero"`
	Spawn          int      `json:"spawn,omitzero"`
	Derezzed       bool     `json:"derezzed,omitzero"`
	Brainwashed    bool     `json:"brainwashed,omitzero"`
	Traced         bool     `json:"traced,omitzero"`
	TracedBefore   bool     `json:"tracedBefore,omitzero"` // in an earlier run
	Conditions     []string `json:"conditions,omitempty"`  // left by the GM's own countermeasures
	Lasting        []string `json:"lasting,omitempty"`     // those of the conditions that outlast the run

	Downtime bool `json:"downtime,omitzero"`
	Months   int  `json:"months,omitzero"`
	Spent    int  `json:"spent,omitzero"` // dollars
}

// Operation is a suite that is still at work on a host.
type Operation struct {
	Suite string `json:"suite"`
	Host  string `json:"host"`
}

// Host is a host in play.
type Host struct {
	Profile
	Customs []rule.Custom `json:"custom,omitempty"`
	Hidden  bool          `json:"hidden,omitzero"`
	// Improvised marks a host that the GM made during the run, and that the next will not have.
	Improvised bool `json:"improvised,omitzero"`

	Real  Progress `json:"real,omitzero"`
	Decoy bool     `json:"decoy,omitzero"`
	Bogus Progress `json:"bogus,omitzero"` // against the Decoy

	Failures     int `json:"failures,omitzero"`
	SinceFailure int `json:"sinceFailure,omitzero"` // hours since the latest

	Alerted    bool `json:"alerted,omitzero"`
	Evidence   bool `json:"evidence,omitzero"`
	Researched bool `json:"researched,omitzero"`

	RivalDown     int  `json:"rivalDown,omitzero"`     // its defender's crashed suites
	RivalDisarmed bool `json:"rivalDisarmed,omitzero"` // Cracking is one of them
	Beaten        bool `json:"beaten,omitzero"`        // a defender has lost a duel

	Warned bool `json:"warned,omitzero"` // it has given what looked like a warning
	// Doubtful says that the hackers have reason to suspect a Decoy: a warning, then a small success, and no check since.
	Doubtful bool `json:"doubtful,omitzero"`
}

// Progress is what the hackers have got out of a host, and done to it.
type Progress struct {
	Won     Level `json:"won,omitzero"`
	Forged  Level `json:"forged,omitzero"` // the best identity so far
	Damage  int   `json:"damage,omitzero"`
	Crashed bool  `json:"crashed,omitzero"`
	Ruined  bool  `json:"ruined,omitzero"`
}

// Apparent is the progress that the hackers think they have made, and that their rolls add to: the Decoy's, if there is one.
func (h *Host) Apparent() *Progress {
	if h.Decoy {
		return &h.Bogus
	}
	return &h.Real
}

// Host finds a host by its ID, or returns nil.
func (g *Game) Host(id string) *Host {
	if i := g.hostIndex(id); i >= 0 {
		return &g.Hosts[i]
	}
	return nil
}

func (g *Game) hostIndex(id string) int {
	for i := range g.Hosts {
		if g.Hosts[i].ID == id {
			return i
		}
	}
	return -1
}

// Found reports whether the hackers know of a host.
func (g *Game) Found(host *Host) bool {
	if !host.Hidden {
		return true
	}
	// The GM can hide a host again, but not from someone who is in it.
	for i := range g.Hackers {
		h := &g.Hackers[i]
		if h.At == host.ID || h.Duel == host.ID || slices.ContainsFunc(h.Operations, func(o Operation) bool { return o.Host == host.ID }) {
			return true
		}
	}
	return false
}

// Mover is the hacker whose turn it is.
func (g *Game) Mover() *Hacker { return &g.Hackers[g.Turn] }

func (g *Game) seat() rule.Seat { return rule.Hacker + rule.Seat(g.Turn) }

// Status implements rule.Game. A run is never over, since there is always downtime.
func (g *Game) Status() rule.Status {
	h := g.Mover()
	s := rule.Status{Turn: g.seat(), Mover: h.Name, Stage: g.Host(h.At).Name, Noticed: g.Noticed, Hurt: g.Hurt}
	if g.rivalsMove() {
		s.Turn, s.Mover = rule.Defender, g.Host(h.Duel).Rival.Name
	}
	months := 0
	for i := range g.Hackers {
		s.Traced = s.Traced || g.Hackers[i].Traced
		months = max(months, g.Hackers[i].Months)
	}
	s.Clock = g.Round + g.Hours*hour + months*month
	return s
}

// Clone implements rule.Game.
func (g *Game) Clone() rule.Game {
	c := *g
	c.Hackers, c.Hosts = slices.Clone(g.Hackers), slices.Clone(g.Hosts)
	for i := range c.Hackers {
		h := &c.Hackers[i]
		h.Customs, h.Stowed = slices.Clone(h.Customs), slices.Clone(h.Stowed)
		h.Operations, h.Conditions = slices.Clone(h.Operations), slices.Clone(h.Conditions)
	}
	for i := range c.Hosts {
		host := &c.Hosts[i]
		host.Profile, host.Customs = host.Profile.clone(), slices.Clone(host.Customs)
	}
	return &c
}

func start(setup rule.Setup) rule.Game {
	target := setup.Target.Stats.(*Target)
	g := &Game{
		Domain: target.Domain, OpenStats: setup.OpenStats,
		TiesSucceed: setup.Has(tiesSucceed), StealthAdds: setup.Has(stealthAdds), NoDecay: setup.Has(noDecay),
	}
	for _, site := range target.Hosts {
		host := Host{Profile: site.clone(), Customs: setup.Load("host-"+site.ID, site.Programs), Hidden: site.After != ""}
		host.carry(setup)
		g.Hosts = append(g.Hosts, host)
	}
	for i, c := range setup.Hackers {
		stats := c.Stats.(*HackerSheet)
		h := Hacker{
			Name: c.Name, Abilities: stats.Abilities, Online: target.Connected, At: g.Hosts[0].ID,
			Customs: setup.Load("hacker-"+rule.Numeral(i), stats.Programs),
		}
		for _, s := range stats.Suites {
			h.Suites[kindOf(s.Suite)] = Suite{Rating: s.Rating, Sheet: s.Rating, Running: s.Loaded}
		}
		h.carry(setup, rule.Hacker+rule.Seat(i))
		g.Hackers = append(g.Hackers, h)
	}
	return g
}
