package datanet

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
)

// Game is a run across a map.
type Game struct {
	Map   []Site `json:"map" clone:"shared"`
	Nodes []Node `json:"nodes"` // how each of the map's sites stands
	Users []User `json:"users"` // hackers first

	Turn  int    `json:"turn"`
	Mover string `json:"mover,omitzero"` // a user's ID, or unseen
	Alarm bool   `json:"alarm,omitzero"`
	ECM   int    `json:"ecm,omitzero"` // of jammers that are on no node

	// Swept says that the unmanned programs have had their place in this turn.
	Swept bool `json:"swept,omitzero"`
	// Fought holds the IDs of each pair that has had its exchange this turn, where the house rule allows only one.
	Fought [][2]string `json:"fought,omitzero"`
	House  HouseRules  `json:"house,omitzero"`

	// Viewer is the seat whose belief this is, or the GM for the truth.
	Viewer rule.Seat `json:"viewer,omitzero"`
	// Shared marks a view of only what both sides know. Its Viewer is a hacker, and it offers no actions.
	Shared bool `json:"shared,omitzero"`
	// Blind marks a view in which the run goes on, but the hackers cannot be seen.
	Blind bool `json:"blind,omitzero"`
	// Sequence is the IDs of the users in the order of play, for a view that lacks the skills to work it out from.
	Sequence []string `json:"sequence,omitzero" clone:"shared"`
}

// unseen stands for the mover in the view of a side that cannot see them.
const unseen = "unseen"

// HouseRules are the scenario's switches.
type HouseRules struct {
	NodeWinsTies bool `json:"nodeWinsTies,omitzero"`
	OneExchange  bool `json:"oneExchange,omitzero"`
	Revert       bool `json:"revert,omitzero"`
}

// Site is what the map says of a node. It is open to both sides, and never changes in a run.
type Site struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Kind     NodeKind `json:"kind"`
	X        int      `json:"x,omitzero"`
	Y        int      `json:"y,omitzero"`
	Links    []int    `json:"links,omitzero"`
	Role     Role     `json:"role,omitzero"`
	Does     string   `json:"does,omitzero"`
	FreeFrom string   `json:"freeFrom,omitzero"`
}

// Node is how a node stands.
type Node struct {
	Rig
	ECM      int      `json:"ecm,omitzero"`
	Data     Data     `json:"data,omitzero"`
	Switched []Effect `json:"switched,omitzero" clone:"shared"`
	Worked   bool     `json:"worked,omitzero"`   // it has been operated or made to fire, whatever has reset it since
	Breached bool     `json:"breached,omitzero"` // a security node that has been beaten, until the hackers leave
	Acted    int      `json:"acted,omitzero"`    // the last turn on which its programs acted

	Known    bool `json:"known,omitzero"`   // the hackers know what is in it
	Public   bool `json:"public,omitzero"`  // security has seen a hacker look into it
	Visited  bool `json:"visited,omitzero"` // a hacker has been in it with the way clear
	Trodden  bool `json:"trodden,omitzero"` // a hacker has been in it at all, if only in passing
	Password bool `json:"password,omitzero"`
}

// Route is the shortest way that one move can take between two nodes, with both ends, or nil if there is none.
func (g *Game) Route(from, to int) []int {
	distance := flood(g.Map, []int{to}, func(node int) bool { return g.Map[node].Kind == RoutingNode })
	if distance[from] < 0 {
		return nil
	}
	route := []int{from}
	for at := from; at != to; route = append(route, at) {
		links := g.Map[at].Links
		at = links[slices.IndexFunc(links, func(next int) bool {
			return next == to || distance[next] == distance[at]-1 && g.Map[next].Kind == RoutingNode
		})]
	}
	return route
}

// watchers is who can see where the user is, and what they do.
func (g *Game) watchers(u *User) rule.Audience {
	if u.IsHacker() {
		return rule.Hackers.OpenIf(g.Alarm && (u.Presence == In || u.Presence != Waiting && !u.Unnoticed))
	}
	return u.knownTo()
}

// User finds a user by ID, or returns nil.
func (g *Game) User(id string) *User {
	for i := range g.Users {
		if g.Users[i].ID == id {
			return &g.Users[i]
		}
	}
	return nil
}

// Index is the place of the node with an ID, or -1.
func (g *Game) Index(id string) int {
	for i := range g.Map {
		if g.Map[i].ID == id {
			return i
		}
	}
	return -1
}

// first is the first user who passes a test, or nil.
func (g *Game) first(test func(*User) bool) *User {
	for i := range g.Users {
		if test(&g.Users[i]) {
			return &g.Users[i]
		}
	}
	return nil
}

func (g *Game) hackerInside() *User {
	return g.first(func(u *User) bool { return u.IsHacker() && u.Presence == In })
}

func (g *Game) hackerAt(node int) *User {
	return g.first(func(u *User) bool { return u.IsHacker() && u.IsIn(node) })
}

func (g *Game) over() bool { return !g.Blind && g.hackerInside() == nil }

// Status implements rule.Game.
func (g *Game) Status() rule.Status {
	s := rule.Status{Turn: rule.Hacker, Mover: "Someone unseen", Clock: g.Turn - 1, Noticed: g.Alarm}
	if u := g.Up(); u != nil {
		s.Turn, s.Mover = u.Seat, u.Name
	} else if g.Viewer.IsHacker() && g.Mover == unseen && !g.Blind {
		s.Turn, s.Mover = rule.Defender, "Security"
	}
	for i := range g.Users {
		u := &g.Users[i]
		if !u.IsHacker() {
			break
		}
		if s.Traced, s.Hurt = s.Traced || u.Traced, s.Hurt || u.Hurt; u.Acted {
			s.Clock = g.Turn
		}
		if s.Stage == "" || u.Presence == In {
			s.Stage = g.Map[u.At].Name
		}
	}
	if g.over() {
		s.Over = "No hacker is left in the net."
	}
	return s
}

// Rounds implements rule.Timekeeper. A round is a turn, and is used up once every hacker in the net has acted in it.
func (g *Game) Rounds() int {
	if g.first(func(u *User) bool { return u.IsHacker() && u.Presence == In && !u.Acted }) != nil {
		return g.Turn - 1
	}
	return g.Turn
}

// Clone implements rule.Game.
func (g *Game) Clone() rule.Game {
	c := *g
	c.Nodes, c.Users, c.Fought = slices.Clone(g.Nodes), slices.Clone(g.Users), slices.Clone(g.Fought)
	for i := range c.Nodes {
		c.Nodes[i].Custom = slices.Clone(c.Nodes[i].Custom)
	}
	for i := range c.Users {
		c.Users[i].Custom = slices.Clone(c.Users[i].Custom)
	}
	return &c
}

// Validate implements rule.Game.
func (g *Game) Validate() error {
	offMap := func(node int) bool { return node < 0 || node >= len(g.Map) }
	if len(g.Map) == 0 || len(g.Map) > MaxNodes || len(g.Nodes) != len(g.Map) {
		return errors.New("its nodes do not match its map")
	}
	for i := range g.Map {
		oneWay := func(to int) bool { return offMap(to) || !slices.Contains(g.Map[to].Links, i) }
		if slices.ContainsFunc(g.Map[i].Links, oneWay) {
			return errors.New("a path leads nowhere")
		}
	}
	whole := g.Viewer == rule.GM // a view may lack any of the users
	if whole && (g.Shared || g.Blind || g.Mover == unseen || len(g.Users) == 0 || g.Users[0].Seat != rule.Hacker) {
		return errors.New("it is not a whole game")
	}
	for i := range g.Users {
		u := &g.Users[i]
		if offMap(u.At) || offMap(u.Came) || offMap(u.Home) {
			return errors.New("a user is off the map")
		}
		seated := u.Seat == rule.Defender || u.Seat == rule.Hacker+rule.Seat(i) || !whole && u.IsHacker()
		if !seated || u.IsHacker() && u.Duty != Posted {
			return errors.New("a user is in the wrong seat")
		}
	}
	return nil
}
