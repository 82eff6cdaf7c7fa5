package intrusion

import (
	"errors"
	"slices"
	"strconv"

	"hackdeck/engine/rule"
)

// maxCounted is where a tally stops, so that no run can outgrow the limits of its own sheet.
const maxCounted = 999

// Game is a run of Intrusion.
type Game struct {
	Hacker Intruder `json:"hacker"`
	Hosts  []Host   `json:"systems"`
	At     int      `json:"at"` // the Number of the system that the hacker is working on
	Order  Order    `json:"order,omitzero"`
	Clock  int      `json:"clock,omitzero"`

	Noticed      bool `json:"noticed,omitzero"`
	KnowsNoticed bool `json:"challenged,omitzero"` // the hacker has been told of being noticed

	Open     bool     `json:"open,omitzero"`
	Switches []string `json:"switches,omitzero" clone:"shared"`
	Wanted   []string `json:"wanted,omitzero" clone:"shared"` // the goal's objectives, whose attacks are offered first

	// Partial marks the hacker's view, which lacks the links and the systems not yet met.
	Partial bool `json:"partial,omitzero"`
	// StatsHidden marks a hacker's view in which the target's stats are missing, not zero.
	StatsHidden bool `json:"statsHidden,omitzero"`
}

// Intruder is the hacker in play.
type Intruder struct {
	Name string `json:"name"`
	Kit
	Breached Access        `json:"breached,omitzero"` // what a counter-scan has gained on the rig
	Injury   int           `json:"injury,omitzero"`
	Custom   []rule.Custom `json:"custom,omitzero"`
}

// Host is a computer or a firewall in play.
type Host struct {
	Device
	Custom []rule.Custom `json:"custom,omitzero"`

	// Number counts the systems in the order that the hacker found them, and is 0 for one not found yet. Actions name
	// a system by its Number, because its ID would give a disguised firewall away.
	Number    int    `json:"number,omitzero"`
	Alias     string `json:"alias,omitzero"`     // the name of the computer that a firewall is disguised as
	PassesFor string `json:"passesFor,omitzero"` // that computer's ID
	Depth     int    `json:"depth,omitzero"`     // how many systems stand between it and the outside
	Online    bool   `json:"online,omitzero"`    // nothing on the way to it is down
	Reached   bool   `json:"reached,omitzero"`   // it is Online, and the hacker has the access to get there

	Access          Access   `json:"access,omitzero"`
	Vulnerabilities int      `json:"vulnerabilities,omitzero"`
	Planted         int      `json:"planted,omitzero"`
	Expulsions      int      `json:"expulsions,omitzero"`
	Foiled          Foiled   `json:"foiled,omitzero"`
	Effects         []Effect `json:"effects,omitzero"`
	Rootkit         Rootkit  `json:"rootkit,omitzero"`
	RootkitMargin   int      `json:"rootkitMargin,omitzero"`
	Down            int      `json:"down,omitzero"` // seconds until it is back
	Ruin            Ruin     `json:"ruin,omitzero"`
	Done            []string `json:"done,omitzero"` // the attacks that have landed, and the activities performed
}

// Rootkit is what has become of the hacker's rootkit on a system.
type Rootkit int

// The states of a rootkit.
const (
	NoRootkit Rootkit = iota
	Installed
	Removed // but the hacker does not know that yet
)

// Ruin is lasting harm to a system.
type Ruin int

// The kinds of ruin.
const (
	Sound Ruin = iota
	Corrupted
	BurntOut
)

// ExpulsionPenalty is what earlier expulsions cost on every Hacking roll here.
func (d *Host) ExpulsionPenalty() int { return -2 * d.Expulsions }

// Defended reports whether anyone is there to notice an intruder.
func (d *Device) Defended() bool { return len(d.Guardians) > 0 || d.Person > 0 }

func (d *Host) achieve(id string) {
	if !slices.Contains(d.Done, id) {
		d.Done = append(d.Done, id)
	}
}

// Host is the system with a Number, or nil.
func (g *Game) Host(number int) *Host {
	for i := range g.Hosts {
		if g.Hosts[i].Number == number {
			return &g.Hosts[i]
		}
	}
	return nil
}

// Here is the system that the hacker is working on.
func (g *Game) Here() *Host { return g.Host(g.At) }

func (g *Game) hostWithID(id string) *Host {
	for i := range g.Hosts {
		if g.Hosts[i].ID == id {
			return &g.Hosts[i]
		}
	}
	return nil
}

func (g *Game) has(houseRule string) bool { return slices.Contains(g.Switches, houseRule) }

func start(setup rule.Setup) rule.Game {
	hacker, target := setup.Hackers[0].Stats.(*Hacker), setup.Target.Stats.(*Target)
	g := &Game{
		Hacker: Intruder{Name: setup.Hackers[0].Name, Kit: hacker.Kit, Custom: setup.Load("hacker", hacker.Custom)},
		At:     1, Order: target.Order, Open: setup.OpenStats, Switches: slices.Clone(setup.Switches),
		Wanted: slices.Clone(setup.Goal.Objectives),
	}
	for _, system := range target.Systems {
		g.Hosts = append(g.Hosts, Host{Device: system.Device, Custom: setup.Load(programHolder(system.ID), system.Custom)})
	}
	g = g.clone()
	g.assignLayers()
	g.disguiseFirewalls()
	// Someone who sits at a keyboard starts there.
	for i := range g.Hosts {
		if g.Hosts[i].Contact == Keyboard {
			g.discoverHost(&g.Hosts[i])
		}
	}
	g.updateReach()
	g.applyMarks(setup)
	return g
}

// Do carries out an action.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	d := g.Here()
	on := func() int {
		n, _ := strconv.Atoi(c.On) // it is one that Actions offered
		return n
	}
	switch c.Action {
	case "scan":
		return g.scan(p, d, c.Int("stealth"))
	case "invade":
		return g.invade(p, d)
	case "perform":
		return g.perform(p, d, c.On)
	case "reboot":
		return g.rebootFirewall(p, d)
	case "drop":
		return g.drop(p, d, on())
	case "connect":
		return g.connect(p, g.Host(on()))
	case "reenter":
		return g.reenter(p, g.Host(on()))
	case "wait":
		return g.wait(p)
	case "write":
		return g.write(p, c)
	case "clock":
		return g.advanceClock(p, c)
	case "restore":
		return g.restore(p, g.Host(on()))
	case "order":
		g.Order = Order(c.Args["order"])
		p.Say(rule.Defence, "The defence has a new order: %s.", g.Order).See("orders")
		return free
	case rule.Use:
		return g.use(p, c.On)
	}
	return g.attack(p, d, attackNamed(c.Action), c)
}

var free = rule.Outcome{Label: "Takes no effort", Success: true, Free: true}

// Status says how things stand. It is always the hacker's move: the defence only ever reacts.
func (g *Game) Status() rule.Status {
	d, traced := g.Here(), g.Hacker.Breached > Denied
	s := rule.Status{
		Turn: rule.Hacker, Mover: g.Hacker.Name, Stage: d.Access.String() + " on " + d.Name, Clock: g.Clock,
		Noticed: g.Noticed || traced, Traced: traced, Hurt: g.Hacker.Injury > 0,
		Over: "Every system within reach is burnt out.",
	}
	for i := range g.Hosts {
		if g.Hosts[i].Number > 0 && g.Hosts[i].Ruin != BurntOut {
			s.Over = ""
		}
	}
	return s
}

// Clone is a deep copy.
func (g *Game) Clone() rule.Game { return g.clone() }

func (g *Game) clone() *Game {
	c := *g
	c.Hacker.Programs, c.Hacker.Custom = slices.Clone(g.Hacker.Programs), slices.Clone(g.Hacker.Custom)
	c.Hosts = slices.Clone(g.Hosts)
	for i := range c.Hosts {
		d := &c.Hosts[i]
		d.Via, d.Guardians, d.Activities = slices.Clone(d.Via), slices.Clone(d.Guardians), slices.Clone(d.Activities)
		d.Custom, d.Effects, d.Done = slices.Clone(d.Custom), slices.Clone(d.Effects), slices.Clone(d.Done)
	}
	return &c
}

// Validate checks that the systems are numbered from 1 without gaps, and that the hacker is at one of them.
func (g *Game) Validate() error {
	met := 0
	for i := range g.Hosts {
		d := &g.Hosts[i]
		if d.Number != 0 {
			met++
		}
		if d.Access < Denied || d.Access > Administrator {
			return errors.New("a system has no such access level")
		}
	}
	for number := 1; number <= met; number++ {
		if g.Host(number) == nil {
			return errors.New("the systems are misnumbered")
		}
	}
	if g.At < 1 || g.At > met {
		return errors.New("the hacker is at no system")
	}
	return nil
}
