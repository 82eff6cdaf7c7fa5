package datanet

import (
	"fmt"
	"strconv"

	"hackdeck/engine/rule"
)

// userKey names a user in a script's paths. Defenders are numbered among those that the game holds, so a view counts
// only the ones that its side has met.
func (g *Game) userKey(u *User) string {
	if u.IsHacker() {
		return u.ID
	}
	number := 1
	for i := 0; g.Users[i].ID != u.ID; i++ {
		if !g.Users[i].IsHacker() {
			number++
		}
	}
	return defenderID + strconv.Itoa(number)
}

func (g *Game) userPath(u *User) string { return "users." + g.userKey(u) }

func (g *Game) nodePath(node int) string { return "nodes." + g.Map[node].ID }

// Running implements rule.Programmable. A user's custom programs work while in CPU, and a node's until it is broken
// open or switched off. Security's reach no further than their own node.
func (g *Game) Running() []rule.Running {
	var running []rule.Running
	for i := range g.Users {
		u := &g.Users[i]
		if len(u.Custom) == 0 || u.Presence != In || u.Duty == Bystander {
			continue
		}
		as := rule.Running{Owner: u.Seat, Known: u.knownTo() & g.watchers(u), Holder: u.Name, Self: g.userPath(u), Foe: g.foePath(u)}
		if !u.IsHacker() {
			as.Place = g.Map[u.At].ID
		}
		running = rule.AppendLoaded(running, u.Custom, as, func(j int) bool { return !u.Stored.Has(CustomProgram(j)) })
	}
	for i := range g.Nodes {
		n := &g.Nodes[i]
		if len(n.Custom) == 0 || n.Breached || n.Is(Off) {
			continue
		}
		as := rule.Running{
			Owner: rule.Defender, Known: g.witnesses(g.nodeSide(i)), Holder: g.Map[i].Name,
			Self: g.nodePath(i), Place: g.Map[i].ID, Idle: true,
		}
		if intruder := g.intruderAt(i); intruder != nil {
			as.Foe, as.Idle = g.userPath(intruder), false
		}
		running = rule.AppendRunning(running, n.Custom, as)
	}
	return running
}

// intruderAt is the hacker whom a node faces: one that it has spotted, or else any.
func (g *Game) intruderAt(node int) *User {
	if u := g.first(func(u *User) bool { return u.IsHacker() && u.IsIn(node) && u.Stance == Spotted }); u != nil {
		return u
	}
	return g.hackerAt(node)
}

// foePath is what a user faces: an enemy whom they can see in their node, or for a hacker the node itself.
func (g *Game) foePath(u *User) string {
	if foe := g.first(func(foe *User) bool { return foe.threatens(u, u.At) && g.watchers(foe).Has(u.Seat) }); foe != nil {
		return g.userPath(foe)
	}
	if u.IsHacker() {
		return g.nodePath(u.At)
	}
	return ""
}

func (g *Game) custom(id string) *rule.Custom {
	r, _ := rule.FindRunning(g, id)
	return r.Custom
}

// Damage implements rule.Programmable. It is combat, and so sounds the alarm.
func (g *Game) Damage(p *rule.Play, path string, points int) error {
	var target side
	if u := g.first(func(u *User) bool { return g.userPath(u) == path && u.Presence == In }); u != nil {
		target = g.userSide(u)
	}
	for i := range g.Nodes {
		if g.nodePath(i) == path {
			target = g.nodeSide(i)
		}
	}
	if target.Rig == nil {
		return fmt.Errorf("“%.40s” is neither a node nor a user in the net", path)
	}
	if points > 0 {
		g.soundAlarm(p)
		g.damage(p, target, points)
	}
	return nil
}
