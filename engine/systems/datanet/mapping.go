package datanet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Add puts a new node beside the one at from, linked to it, and returns its place. With from at -1 it stands alone.
func (t *Target) Add(kind NodeKind, from int) (int, error) {
	if len(t.Nodes) >= MaxNodes {
		return 0, fmt.Errorf("a map holds at most %d nodes: remove one to add another", MaxNodes)
	}
	t.Nodes = append(t.Nodes, t.newNode(kind, from))
	return len(t.Nodes) - 1, nil
}

var plainNames = map[NodeKind]string{UserNode: "Terminal", SecurityNode: "Gate", RoutingNode: "Router", DataNode: "Files"}

// newID is an ID that no node of this map has had.
func (t *Target) newID() string {
	for {
		t.Serial++
		if id := "n" + strconv.Itoa(t.Serial); t.Index(id) < 0 {
			return id
		}
	}
}

// retire keeps an ID from being given out again. A map written by hand may have IDs beyond its Serial.
func (t *Target) retire(id string) {
	if number, err := strconv.Atoi(strings.TrimPrefix(id, "n")); err == nil {
		t.Serial = max(t.Serial, number)
	}
}

func (t *Target) newNode(kind NodeKind, from int) Plan {
	n := Plan{ID: t.newID(), Name: plainNames[kind], Kind: kind, Entry: len(t.Nodes) == 0}
	for i := 2; slices.ContainsFunc(t.Nodes, func(other Plan) bool { return other.Name == n.Name }); i++ {
		n.Name = plainNames[kind] + " " + strconv.Itoa(i)
	}
	switch kind {
	case DataNode:
		n.Data = 3
	case UserNode:
		n.Does = "A staff terminal"
	}
	if from >= 0 {
		n.X, n.Y, n.Links = t.Nodes[from].X, t.Nodes[from].Y, []string{t.Nodes[from].ID}
	}
	n.X, n.Y = t.freeCellNear(n.X, n.Y)
	return n
}

// freeCellNear prefers cells that keep a small map within the width of a phone.
func (t *Target) freeCellNear(x, y int) (bestX, bestY int) {
	taken := make(map[cell]bool, len(t.Nodes))
	for i := range t.Nodes {
		taken[cell{t.Nodes[i].X, t.Nodes[i].Y}] = true
	}
	const reach = 8 // a square this far each way has more cells than a map has nodes
	width, best := columnsFor(len(t.Nodes)+1), -1
	for dy := reach; dy >= -reach; dy-- {
		for dx := reach; dx >= -reach; dx-- {
			c := cell{x + dx, y + dy}
			cost := 2*strain(cell{x, y}, c) + dy*dy
			if c.x < 0 || c.y < 0 || c.x >= width {
				cost += 9
			}
			if !taken[c] && (best < 0 || cost < best) {
				best, bestX, bestY = cost, c.x, c.y
			}
		}
	}
	return bestX, bestY
}

// NodeAt is the place of the first node in a cell of the grid, or -1.
func (t *Target) NodeAt(x, y int) int {
	for i := range t.Nodes {
		if t.Nodes[i].X == x && t.Nodes[i].Y == y {
			return i
		}
	}
	return -1
}

// Move puts a node in a cell. Any node already there takes its old one.
func (t *Target) Move(node, x, y int) {
	n := &t.Nodes[node]
	if other := t.NodeAt(x, y); other >= 0 {
		t.Nodes[other].X, t.Nodes[other].Y = n.X, n.Y
	}
	n.X, n.Y = x, y
}

// Link joins two nodes by a path, or parts them if they have one.
func (t *Target) Link(i, j int) {
	a, b := &t.Nodes[i], &t.Nodes[j]
	before := len(a.Links) + len(b.Links)
	a.Links = slices.DeleteFunc(a.Links, func(id string) bool { return id == b.ID })
	b.Links = slices.DeleteFunc(b.Links, func(id string) bool { return id == a.ID })
	if i != j && len(a.Links)+len(b.Links) == before {
		a.Links = append(a.Links, b.ID)
	}
	t.prune()
}

// setPaths gives a node paths to the nodes with these IDs and no others, all stored at its own end.
func (t *Target) setPaths(n *Plan, ids []string) {
	for i := range t.Nodes {
		other := &t.Nodes[i]
		other.Links = slices.DeleteFunc(other.Links, func(id string) bool { return id == n.ID })
	}
	n.Links = nil
	for _, id := range ids {
		if id != n.ID && !slices.Contains(n.Links, id) {
			n.Links = append(n.Links, id)
		}
	}
	t.prune()
}

// Remove takes a node off the map, with all that refers to it. A defender who started there is left with no node.
func (t *Target) Remove(node int) {
	t.retire(t.Nodes[node].ID)
	t.Nodes = slices.Delete(t.Nodes, node, node+1)
	t.prune()
}

// prune clears whatever names a node that is gone, or a neighbour that no longer is one.
func (t *Target) prune() {
	gone := func(id string) bool { return t.Index(id) < 0 }
	for i := range t.Nodes {
		n := &t.Nodes[i]
		n.Links = slices.DeleteFunc(n.Links, gone)
		if gone(n.Unlocks) {
			n.Unlocks = ""
		}
		from := t.Index(n.FreeFrom)
		if from < 0 || !slices.Contains(n.Links, n.FreeFrom) && !slices.Contains(t.Nodes[from].Links, n.ID) {
			n.FreeFrom = ""
		}
	}
	for i := range t.Defenders {
		if d := &t.Defenders[i]; gone(d.At) {
			d.At = ""
		}
	}
}

// Rating is that of one of the node's programs, or 0.
func (n *Plan) Rating(p Program) int {
	if i := slices.IndexFunc(n.Programs, func(c Copy) bool { return c.Program == p }); i >= 0 {
		return n.Programs[i].Rating
	}
	return 0
}

// Arm gives the node one copy of a program, or at rating 0 none.
func (n *Plan) Arm(p Program, rating int) {
	n.Programs = slices.DeleteFunc(n.Programs, func(c Copy) bool { return c.Program == p })
	if rating > 0 {
		n.Programs = append(n.Programs, Copy{p, rating})
	}
}
