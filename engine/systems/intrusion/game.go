package intrusion

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"hackdeck/engine/rule"
)

// maxCounted is where a tally stops, so that no run can outgrow the limits of its own sheet.
const maxCounted = 999

// Game is a run of Intrusion.
type Game struct {
	Hackers []Intruder `json:"hackers"`
	Hosts   []Host     `json:"systems"`
	Order   Order      `json:"order,omitzero"`
	Clock   int        `json:"clock,omitzero"`

	Acting     int `json:"acting,omitzero"` // the place in Hackers of whoever is acting, or acted last
	RoundsUsed int `json:"rounds,omitzero"`
	Limit      int `json:"limit,omitzero"` // the goal's, in rounds

	Noticed      bool `json:"noticed,omitzero"`
	KnowsNoticed bool `json:"challenged,omitzero"` // the hackers have been told of being noticed

	OpenStats bool     `json:"open,omitzero"`
	Switches  []string `json:"switches,omitzero" clone:"shared"`
	Wanted    []string `json:"wanted,omitzero" clone:"shared"` // the goal's objectives, whose attacks are offered first

	// Partial marks the hackers' view, which lacks the links and the systems not yet met.
	Partial bool `json:"partial,omitzero"`
	// StatsHidden marks a hackers' view in which the target's stats are missing, not zero.
	StatsHidden bool `json:"statsHidden,omitzero"`
}

// Host is a computer or a firewall in play.
type Host struct {
	Device
	Custom []rule.Custom `json:"custom,omitzero"`

	// Number counts the systems in the order that the hackers found them, and is 0 for one not found yet. Actions name
	// a system by its Number, because its ID would give a disguised firewall away.
	Number    int    `json:"number,omitzero"`
	Alias     string `json:"alias,omitzero"`     // the name of the computer that a firewall is disguised as
	PassesFor string `json:"passesFor,omitzero"` // that computer's ID
	Depth     int    `json:"depth,omitzero"`     // how many systems stand between it and the outside
	Online    bool   `json:"online,omitzero"`    // nothing on the way to it is down

	Footholds []Foothold `json:"footholds"` // one for each hacker, in the order of their seats

	Fought  bool     `json:"fought,omitzero"` // its security has struck back in this run, so the hackers know that it has some
	Planted int      `json:"planted,omitzero"`
	Down    int      `json:"down,omitzero"` // seconds until it is back
	Ruin    Ruin     `json:"ruin,omitzero"`
	Done    []string `json:"done,omitzero"` // the attacks that have landed, and the activities performed
}

// Rootkit is what has become of a hacker's rootkit on a system.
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
	target := setup.Target.Stats.(*Target)
	g := &Game{
		Order: target.Order, OpenStats: setup.OpenStats, Switches: slices.Clone(setup.Switches),
		Wanted: slices.Clone(setup.Goal.Objectives), Limit: setup.Goal.Limit,
	}
	for i, c := range setup.Hackers {
		hacker, key := c.Stats.(*Hacker), hackerKey(rule.Hacker+rule.Seat(i))
		g.Hackers = append(g.Hackers, Intruder{Name: c.Name, Kit: hacker.Kit, At: 1, Custom: setup.Load(key, hacker.Custom)})
	}
	for _, system := range target.Systems {
		g.Hosts = append(g.Hosts, Host{
			Device: system.Device, Custom: setup.Load(programHolder(system.ID), system.Custom),
			Footholds: make([]Foothold, len(g.Hackers)),
		})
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
	for seat := range g.Seats() {
		g.applyMarks(setup, seat)
	}
	return g
}

// Do carries out an action.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	if c.Seat.IsHacker() {
		return g.act(p, c)
	}
	switch c.Action {
	case "clock":
		return g.advanceClock(p, c)
	case "restore":
		return g.restore(p, g.Host(numberOn(c)))
	case "order":
		g.Order = Order(c.Args["order"])
		p.Say(rule.Defence, "New standing order: %s.", g.Order).See("orders")
		return free
	}
	return g.use(p, c.On)
}

// act carries out a hacker's action.
func (g *Game) act(p *rule.Play, c rule.Command) rule.Outcome {
	d := g.Here(c.Seat)
	g.Acting = int(c.Seat - rule.Hacker)
	if !slices.Contains(freeActions, c.Action) {
		g.spendAction(p, d.Hacker)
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
		return g.drop(p, d, numberOn(c))
	case "connect":
		return g.connect(p, g.Session(c.Seat, g.Host(numberOn(c))))
	case "reenter":
		return g.reenter(p, g.Session(c.Seat, g.Host(numberOn(c))))
	case "give":
		return g.give(p, d, g.Session(rule.Hacker+rule.Seat(numberOn(c)-1), d.Host))
	case "pass":
		return g.pass(p, d.Hacker)
	case "wait":
		return g.wait(p, d.Hacker)
	case "write":
		return g.write(p, d.Hacker, c)
	case rule.Use:
		return g.use(p, c.On)
	}
	return g.attack(p, d, attackNamed(c.Action), c)
}

// numberOn is the number of the system, effect or hacker that a command is aimed at.
func numberOn(c rule.Command) int {
	n, _ := strconv.Atoi(c.On) // it is one that Actions offered
	return n
}

// actor is the seat of whoever is acting, or acted last.
func (g *Game) actor() rule.Seat { return rule.Hacker + rule.Seat(g.Acting) }

var free = rule.Outcome{Label: "Takes no action", Success: true, Free: true}

// Status says how things stand. It is always a hacker's move: the defence only ever reacts.
func (g *Game) Status() rule.Status {
	turn, furthest := g.nextToAct(), g.Here(rule.Hacker)
	s := rule.Status{Turn: turn, Mover: g.Hacker(turn).Name, Clock: g.Clock, Over: "Every system within reach is burnt out."}
	for seat := range g.Seats() {
		d := g.Here(seat)
		s.Traced, s.Hurt = s.Traced || d.Hacker.Breached > Denied, s.Hurt || d.Hacker.Injury > 0
		if cmp.Or(d.Depth-furthest.Depth, int(d.Access-furthest.Access)) > 0 {
			furthest = d
		}
	}
	s.Stage, s.Noticed = furthest.Standing(), g.Noticed || s.Traced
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
	c.Hackers, c.Hosts = slices.Clone(g.Hackers), slices.Clone(g.Hosts)
	for i := range c.Hackers {
		h := &c.Hackers[i]
		h.Programs, h.Custom = slices.Clone(h.Programs), slices.Clone(h.Custom)
	}
	for i := range c.Hosts {
		d := &c.Hosts[i]
		d.Via, d.Guardians, d.Activities = slices.Clone(d.Via), slices.Clone(d.Guardians), slices.Clone(d.Activities)
		d.Custom, d.Footholds, d.Done = slices.Clone(d.Custom), slices.Clone(d.Footholds), slices.Clone(d.Done)
		for j := range d.Footholds {
			d.Footholds[j].Effects = slices.Clone(d.Footholds[j].Effects)
		}
	}
	return &c
}

// Validate checks that the systems are numbered from 1 without gaps, and that each hacker is at one of them.
func (g *Game) Validate() error {
	if len(g.Hackers) > rule.MaxCrew || g.Acting < 0 || g.Acting >= len(g.Hackers) {
		return errors.New("the crew is misnumbered")
	}
	met := 0
	for i := range g.Hosts {
		d := &g.Hosts[i]
		if d.Number != 0 {
			met++
		}
		if len(d.Footholds) != len(g.Hackers) {
			return errors.New("a system does not match the crew")
		}
		if slices.ContainsFunc(d.Footholds, func(f Foothold) bool { return f.Access < Denied || f.Access > Administrator }) {
			return errors.New("a system has no such access level")
		}
	}
	for number := 1; number <= met; number++ {
		if g.Host(number) == nil {
			return errors.New("the systems are misnumbered")
		}
	}
	if slices.ContainsFunc(g.Hackers, func(h Intruder) bool { return h.At < 1 || h.At > met }) {
		return errors.New("a hacker is at no system")
	}
	return nil
}
