package datanet

import (
	"math"
	"math/rand/v2"
	"slices"
)

type cell struct{ x, y int }

// columnsFor is the width of grid for a map. Up to twelve nodes it is the four that a phone shows without zooming.
func columnsFor(nodes int) int {
	if nodes <= 12 {
		return 4
	}
	return int(math.Ceil(math.Sqrt(float64(nodes) * 1.6)))
}

// strain is how bad a path between two cells looks: its length squared, and more if it runs across other cells.
func strain(a, b cell) int {
	dx, dy := max(a.x-b.x, b.x-a.x), max(a.y-b.y, b.y-a.y)
	if max(dx, dy) > 1 && (dx == 0 || dy == 0 || dx == dy) {
		return dx*dx + dy*dy + 8
	}
	return dx*dx + dy*dy
}

// Layout puts the nodes on a compact grid with short paths and the entry at the top left. It anneals from a fixed
// seed, so the same map always gets the same layout, in time proportional to its paths.
func (t *Target) Layout() {
	n := len(t.Nodes)
	if n == 0 {
		return
	}
	width := columnsFor(n)
	height := (n + width - 1) / width
	if n > 12 {
		height += (height + 3) / 4 // slack lets a big map untangle
	}
	l := layout{sites: t.Sites(), entries: t.entries(), cells: make([]cell, n), grid: slices.Repeat([]int{-1}, width*height), width: width}
	for i := range n {
		l.put(i, cell{i % width, i / width})
	}
	rng, steps := rand.New(rand.NewPCG(1, 1)), 1200*n
	for step := range steps {
		cooled := 1 - float64(step)/float64(steps)
		heat, reach := 0.2+float64(n)/2*cooled*cooled*cooled, 2+int(float64(width)*cooled*cooled)
		node := rng.IntN(n)
		to := cell{l.cells[node].x + rng.IntN(2*reach+1) - reach, l.cells[node].y + rng.IntN(2*reach+1) - reach}
		if to.x >= 0 && to.x < width && to.y >= 0 && to.y < height {
			l.try(node, to, heat*rng.ExpFloat64())
		}
	}
	for i, c := range l.cells {
		t.Nodes[i].X, t.Nodes[i].Y = c.x, c.y
	}
}

type layout struct {
	sites   []Site
	entries []int
	cells   []cell // of each node
	grid    []int  // the node in each cell, or -1
	width   int
}

func (l *layout) put(node int, c cell) {
	if l.grid[c.y*l.width+c.x] = node; node >= 0 {
		l.cells[node] = c
	}
}

// try swaps a node with whatever is in a cell, unless that adds more strain than is allowed.
func (l *layout) try(node int, to cell, allowed float64) {
	from, other := l.cells[node], l.grid[to.y*l.width+to.x]
	before := l.cost(node) + l.cost(other)
	l.put(other, from)
	l.put(node, to)
	if float64(l.cost(node)+l.cost(other)-before) > allowed {
		l.put(other, to)
		l.put(node, from)
	}
}

func (l *layout) cost(node int) int {
	if node < 0 {
		return 0
	}
	at, cost := l.cells[node], 0
	for _, next := range l.sites[node].Links {
		cost += strain(at, l.cells[next])
	}
	if slices.Contains(l.entries, node) {
		cost += 2 * (at.x + at.y)
	}
	return cost
}
