package datanet

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// Effect is something that a hacker has made a node do. It lasts until it is switched back or reset.
type Effect string

// The effects that the rules look at. A vehicle's others are only tracked.
const (
	Off     Effect = "off"
	Operate Effect = "operate"
)

// Lever is an effect with its wording.
type Lever struct {
	Effect     Effect
	Do, Undo   string // the action, and the one that takes it back if any can
	Did, Undid string // the same in the journal, after the hacker's name
	State      string // how the node then stands
	Means      string // what comes of it, where the action does not say
	Expert     bool   // it needs a specialist
}

var (
	offLever     = []Lever{{Effect: Off, Do: "Switch off", Undo: "Switch on", Did: "switches off", Undid: "switches on", State: "off"}}
	operateLever = []Lever{{Effect: Operate, Do: "Operate", Did: "operates", State: "operated"}}

	vehicleLevers = []Lever{
		{Effect: "locks", Do: "Release the door locks", Undo: "Lock the doors", Did: "unlocks the doors", Undid: "locks the doors", State: "doors unlocked"},
		{Effect: "handling", Do: "Change the handling", Undo: "Restore the handling", Did: "changes the handling", Undid: "restores the handling", State: "handling changed"},
		{Effect: "turret", Do: "Change the turret’s mode", Undo: "Restore the turret’s mode", Did: "changes the turret’s mode", Undid: "restores the turret’s mode", State: "turret mode changed"},
		{Effect: "missiles", Do: "Change the missiles’ mode", Undo: "Restore the missiles’ mode", Did: "changes the missiles’ mode", Undid: "restores the missiles’ mode", State: "missile mode changed"},
		{Effect: "iff", Do: "Turn off the IFF", Undo: "Turn on the IFF", Did: "turns off the IFF", Undid: "turns the IFF back on", State: "IFF off", Means: "Its friends will take it for an enemy"},
		{Effect: "fire", Do: "Fire the weapons", Did: "fires the weapons", State: "weapons fired", Means: "One set that no computer controls"},
		{Effect: "comms", Do: "Cut the radio", Undo: "Restore the radio", Did: "cuts the radio", Undid: "restores the radio", State: "radio cut", Means: "Only the hack still gets through"},
		{Effect: "security", Do: "Turn off the security systems", Undo: "Turn on the security systems", Did: "turns off the security systems", Undid: "turns the security systems back on", State: "security systems off"},
		{Effect: "gps", Do: "Fake the GPS", Undo: "Restore the GPS", Did: "fakes the GPS", Undid: "restores the GPS", State: "GPS faked", Means: "It will think it is somewhere else", Expert: true},
		{Effect: "targets", Do: "Add false targets", Undo: "Clear the false targets", Did: "adds false targets", Undid: "clears the false targets", State: "false targets showing", Expert: true},
	}
)

// Levers is what a hacker in control can make the node do.
func (s *Site) Levers() []Lever {
	switch {
	case s.Kind == DataNode:
		return nil
	case s.Role == Vehicle:
		return vehicleLevers
	case s.Kind == UserNode && s.Role == Controls:
		return operateLever
	}
	return offLever
}

// label words the lever's action at a node.
func (l Lever) label(s *Site, undo bool) string {
	label := l.Do
	if undo && l.Undo != "" {
		label = l.Undo
	}
	if s.Role == Vehicle {
		return label
	}
	return label + " " + s.Name
}

// Is reports whether an effect is in force.
func (n *Node) Is(e Effect) bool { return slices.Contains(n.Switched, e) }

// with is a new list of the node's effects, with one put in force or taken back.
func (n *Node) with(e Effect, on bool) []Effect {
	var effects []Effect
	for _, other := range n.Switched {
		if other != e {
			effects = append(effects, other)
		}
	}
	if on {
		effects = append(effects, e)
	}
	return effects
}

// Controlled reports whether a hacker is in the node, and it is empty of security.
func (g *Game) Controlled(node int) bool {
	return g.hackerAt(node) != nil && !g.Secured(node) && g.defenderAt(node) == nil
}

func (g *Game) pullLever(p *rule.Play, u *User, e Effect) rule.Outcome {
	n, site := &g.Nodes[u.At], &g.Map[u.At]
	levers := site.Levers()
	lever := levers[slices.IndexFunc(levers, func(l Lever) bool { return l.Effect == e })]
	on := !n.Is(e) || lever.Undo == ""
	n.Switched, n.Worked, u.Stance = n.with(e, on), n.Worked || e.isDeed(), Past
	did, tone := lever.Did, rule.Good
	if !on {
		did, tone = lever.Undid, ""
	}
	switch audience := g.watchers(u); {
	case site.Role == Vehicle:
		p.Say(audience, "%s %s from %s.", u.Name, did, site.Name).As(tone).See("vehicles")
	case e == Operate && site.Does != "":
		p.Say(audience, "%s %s %s: %s.", u.Name, did, site.Name, strings.TrimSuffix(site.Does, ".")).As(tone).See("control")
	default:
		p.Say(audience, "%s %s %s.", u.Name, did, site.Name).As(tone).See("control")
	}
	return done
}

func (g *Game) reset(p *rule.Play, u *User) rule.Outcome {
	g.Nodes[u.At].Switched = nil
	p.Say(g.watchers(u), "%s resets %s.", u.Name, g.Map[u.At].Name).As(rule.Bad).See("control")
	return done
}

// vacate ends the hackers' control of a node, if the user was the last of them in it.
func (g *Game) vacate(p *rule.Play, u *User, node int) {
	if !u.IsHacker() || g.hackerAt(node) != nil {
		return
	}
	n := &g.Nodes[node]
	if n.Breached = false; g.House.Revert && len(n.Switched) > 0 {
		n.Switched = nil
		p.Say(g.watchers(u), "%s goes back to normal.", g.Map[node].Name).See("switches")
	}
}

// stranded reports whether a plug or operator at a node would have no live route home.
func (g *Game) stranded(u *User, at int) bool {
	if !u.isPerson() {
		return false
	}
	if u.Kind == Plug && g.Map[u.Home].Role == Socket && g.Nodes[u.Home].Is(Off) {
		return true
	}
	for i := range g.Nodes {
		if g.Cut(i) {
			return flood(g.Map, []int{u.Home}, func(node int) bool { return !g.Cut(node) })[at] < 0
		}
	}
	return false
}

func (g *Game) anySwitched() bool {
	for i := range g.Nodes {
		if len(g.Nodes[i].Switched) > 0 {
			return true
		}
	}
	return false
}

func (g *Game) dumpStranded(p *rule.Play) {
	if !g.anySwitched() {
		return
	}
	for i := range g.Users {
		if u := &g.Users[i]; u.Presence == In && g.stranded(u, u.At) {
			p.Say(g.watchers(u), "%s is cut off and dumped from the net, unhurt.", u.Name).As(u.luck(false)).See("control")
			g.remove(p, u, Dumped)
		}
	}
}

// Data is what a node holds, and what has become of it.
type Data struct {
	Points    int    `json:"points,omitzero"`
	Copied    int    `json:"copied,omitzero"`
	Corrupted int    `json:"corrupted,omitzero"`
	Destroyed int    `json:"destroyed,omitzero"`
	Lost      int    `json:"lost,omitzero"` // ruined before it was copied
	Unlocks   string `json:"unlocks,omitzero"`
}

// Intact is the points that are neither corrupted nor destroyed.
func (d Data) Intact() int { return max(d.Points-d.Corrupted-d.Destroyed, 0) }

func (d Data) uncopied() int { return max(min(d.Points-d.Copied-d.Lost, d.Intact()), 0) }

func (g *Game) steal(p *rule.Play, u *User) rule.Outcome {
	data := &g.Nodes[u.At].Data
	data.Copied += min(u.Runs(Retrieval), data.uncopied())
	if name := g.Map[u.At].Name; data.Copied >= data.Points {
		p.Say(g.watchers(u), "%s has copied all the data in %s.", u.Name, name).As(rule.Good).See("data")
	} else {
		p.Say(g.watchers(u), "%s has copied %d of %d points of data in %s.", u.Name, data.Copied, data.Points, name).As(rule.Good).See("data")
	}
	if lock := g.Index(data.Unlocks); lock >= 0 && data.Copied >= data.Points {
		g.Nodes[lock].Password = true
		p.Say(rule.Hackers, "The data holds the password to %s.", g.Map[lock].Name).As(rule.Good).See("blocked")
	}
	return done
}

// ruin corrupts or destroys a point of data, one that has been copied if there is any.
func (g *Game) ruin(p *rule.Play, u *User, how string) rule.Outcome {
	data := &g.Nodes[u.At].Data
	if data.uncopied() == data.Intact() {
		data.Lost++
	}
	if how == Corrupt {
		data.Corrupted++
	} else {
		data.Destroyed++
	}
	if name := g.Map[u.At].Name; data.Intact() == 0 {
		p.Say(g.watchers(u), "%s %ss the last of the data in %s.", u.Name, how, name).As(rule.Good).See("data")
	} else {
		p.Say(g.watchers(u), "%s %ss a point of data in %s: %d to go.", u.Name, how, name, data.Intact()).As(rule.Good).See("data")
	}
	return done
}
