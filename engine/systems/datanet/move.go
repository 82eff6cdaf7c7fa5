package datanet

import (
	"slices"

	"hackdeck/engine/rule"
)

// Secured reports whether the node itself still stands against hackers, whoever is in it.
func (g *Game) Secured(node int) bool {
	n := &g.Nodes[node]
	return n.watches() || g.Map[node].Kind == SecurityNode && !n.Breached && !n.Is(Off)
}

// Cut reports whether the node is a routing node that has been switched off.
func (g *Game) Cut(node int) bool { return g.Nodes[node].Is(Off) && g.Map[node].Kind == RoutingNode }

// blocks reports whether a user must get past something in a node. If known is set, it goes only by what the
// user's side has seen.
func (g *Game) blocks(node int, u *User, known bool) bool {
	if u.IsHacker() && (!known || g.Nodes[node].Known) && g.Secured(node) {
		return true
	}
	for i := range g.Users {
		foe := &g.Users[i]
		// A hacker who barred the way before the alarm would give the game away.
		if foe.threatens(u, node) && foe.watches() && (u.IsHacker() || g.Alarm) && (foe.Met || !known) {
			return true
		}
	}
	return false
}

// Pinned reports whether the user can leave their node only by the way they came.
func (g *Game) Pinned(u *User) bool {
	if u.Stance == Past {
		return false
	}
	return g.Cut(u.At) || g.blocks(u.At, u, false) ||
		u.Stance == Spotted && g.first(func(foe *User) bool { return foe.threatens(u, u.At) }) != nil
}

// awaitsCheck reports whether the user has yet to be checked by the node where they came in.
func (g *Game) awaitsCheck(u *User) bool { return u.Stance == Arriving && g.blocks(u.At, u, false) }

// crosses reports whether the user expects to pass through a node without stopping.
func (g *Game) crosses(node int, u *User) bool {
	return g.Map[node].Kind == RoutingNode && !g.Cut(node) && !g.blocks(node, u, true)
}

// stops is, for each node where the user can end a move, the node before it on the shortest way there, and
// otherwise -1. It goes by what their side knows, so that the GM's view and theirs agree on the way.
func (g *Game) stops(u *User) []int {
	both := make([]int, 2*len(g.Map))
	before, queue := both[:len(g.Map)], append(both[len(g.Map):len(g.Map)], u.At)
	for i := range before {
		before[i] = -1
	}
	// A hacker who is stopped where they came in has no node to go back to.
	onlyBack := g.Pinned(u) && (u.Came != u.At || u.IsHacker() && u.At == u.Home && g.blocks(u.At, u, false))
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if i > 0 && !g.crosses(at, u) {
			continue
		}
		for _, next := range g.Map[at].Links {
			if before[next] < 0 && next != u.At && (i > 0 || !onlyBack || next == u.Came) {
				before[next], queue = at, append(queue, next)
			}
		}
	}
	return before
}

// wayTo lists the nodes on the way to one of the stops, ending with it.
func wayTo(stops []int, to int) []int {
	way := make([]int, 0, 4)
	for ; stops[to] >= 0; to = stops[to] {
		way = append(way, to)
	}
	slices.Reverse(way)
	return way
}

// move takes a user towards a node, as far as they get. To move to one's own node is to try its guards again.
func (g *Game) move(p *rule.Play, u *User, to int) rule.Outcome {
	if to == u.At {
		return g.sneak(p, u)
	}
	way := []int{to}
	if !slices.Contains(g.Map[u.At].Links, to) {
		way = wayTo(g.stops(u), to)
	}
	for _, node := range way {
		g.step(p, u, node)
		if g.blocks(node, u, false) {
			outcome := g.challenge(p, u)
			p.Settled()
			g.patrol(p, u)
			return outcome
		}
		if node == to {
			p.Say(g.watchers(u), "%s moves to %s.", u.Name, g.Map[node].Name).See("move")
		}
		if g.patrol(p, u) {
			return flushes
		}
	}
	return done
}

func (g *Game) step(p *rule.Play, u *User, node int) {
	u.Came, u.At, u.Stance = u.At, node, Past
	if u.IsHacker() {
		g.Nodes[node].Trodden = true
	}
	if g.Cut(node) {
		u.Stance = Held
	}
	g.vacate(p, u, u.Came)
	if g.hackerAt(node) != nil {
		g.reveal(node)
	}
}
