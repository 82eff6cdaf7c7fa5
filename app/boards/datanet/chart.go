package datanet

import (
	"strings"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/systems/datanet"
)

// A cell of the map's grid, and the most of them that a phone shows without panning. A unit is a pixel at 360 wide.
const (
	cellWidth, cellHeight = 83, 68
	shapeDrop             = 20 // from the top of a cell to the middle of its shape, leaving room for two lines below
	fitColumns, fitRows   = 4, 4
	windowRows            = 3
)

// shapes are drawn around the origin.
var shapes = map[datanet.NodeKind]string{
	datanet.UserNode:     "M0-17L18 13H-18z",
	datanet.SecurityNode: "M-20-14h40v28h-40z",
	datanet.RoutingNode:  "M-9 0a9 9 0 1018 0 9 9 0 10-18 0",
	datanet.DataNode:     "M-16-10a16 5 0 0132 0v19a16 5 0 01-32 0zM16-10a16 5 0 01-32 0",
}

// icons are the same shapes, for buttons and lists.
var icons = map[datanet.NodeKind]kit.Icon{
	datanet.UserNode:     "M12 4l9 15H3z",
	datanet.SecurityNode: "M3 6h18v12H3z",
	datanet.RoutingNode:  "M7 12a5 5 0 1010 0 5 5 0 10-10 0",
	datanet.DataNode:     "M5 7a7 3 0 0114 0v10a7 3 0 01-14 0zM5 7a7 3 0 0014 0",
}

// spot is a node as it is drawn.
type spot struct {
	class string
	glyph string // inside its shape
	note  string // under its name
	tap   func()
}

// chart is a map to draw, for the table or the editor.
type chart struct {
	key     string // tells maps apart, so that each keeps its own pan and zoom
	summary string // for those who cannot see it
	sites   []datanet.Site
	spot    func(node int) spot
	lit     func(a, b int) bool // whether a path is picked out
	focus   int                 // the node to keep in sight
	over    g.Node              // tokens, drawn last
	still   bool                // it is shown whole, however big, and is only to be looked at
	// vacant, if set, makes every empty cell, and a border of new ones, a target.
	vacant func(x, y int)
}

type box struct{ x, y, width, height int }

func (b box) String() string { return numbers(b.x, b.y, b.width, b.height) }

func numbers(ns ...int) string {
	texts := make([]string, len(ns))
	for i, n := range ns {
		texts[i] = kit.Itoa(n)
	}
	return strings.Join(texts, " ")
}

// at is the middle of a cell's shape.
func at(x, y int) string { return numbers(x*cellWidth, y*cellHeight) }

func placed(x, y int) g.Node { return g.Attr("transform", "translate("+at(x, y)+")") }

// grid is the cells that the chart covers.
func (c *chart) grid() box {
	left, top, right, bottom := c.sites[0].X, c.sites[0].Y, c.sites[0].X, c.sites[0].Y
	for i := range c.sites {
		s := &c.sites[i]
		left, top, right, bottom = min(left, s.X), min(top, s.Y), max(right, s.X), max(bottom, s.Y)
	}
	cells := box{left, top, right - left + 1, bottom - top + 1}
	if c.vacant != nil {
		if cells.height++; cells.width != fitColumns {
			cells.width++
		}
	}
	return cells
}

func (c *chart) draw() g.Node {
	cells := c.grid()
	whole := box{cells.x*cellWidth - cellWidth/2, cells.y*cellHeight - shapeDrop, cells.width * cellWidth, cells.height * cellHeight}
	view := box{whole.x + (whole.width-fitColumns*cellWidth)/2, whole.y, fitColumns * cellWidth, whole.height}
	var gestures, zoom g.Node
	if c.still {
		view = box{min(view.x, whole.x), whole.y, max(view.width, whole.width), whole.height}
	} else if cells.width > fitColumns || cells.height > fitRows {
		focus := &c.sites[c.focus]
		view.height = windowRows * cellHeight
		view.x = centred(focus.X*cellWidth, view.width, whole.x, whole.width)
		view.y = centred(focus.Y*cellHeight+cellHeight/2-shapeDrop, view.height, whole.y, whole.height)
		// The page's glue pans and zooms a map that has these.
		gestures = g.Group{g.Attr("data-map", c.key), g.Attr("data-bounds", whole.String()), g.Attr("data-focus", at(focus.X, focus.Y))}
		zoom = kit.Div("net-zoom", zoomButton("in", "Zoom in", kit.IconPlus), zoomButton("out", "Zoom out", kit.IconMinus))
	}
	nodes := make(g.Group, len(c.sites))
	for i := range c.sites {
		nodes[i] = c.node(i)
	}
	return kit.Div("net-map",
		g.El("svg", g.Attr("viewBox", view.String()), g.Attr("role", "img"), g.Attr("aria-label", c.summary), gestures,
			c.paths(), g.El("g", c.vacancies(cells)), g.El("g", nodes), g.El("g", g.Attr("class", "tokens"), c.over)),
		zoom)
}

// centred is where a window starts if it is to centre on a point, and not show more beyond the map than it must.
func centred(point, window, start, length int) int {
	if length <= window {
		return start + (length-window)/2
	}
	return min(max(point-window/2, start), start+length-window)
}

func zoomButton(way, name string, icon kit.Icon) g.Node {
	return g.El("button", g.Attr("type", "button"), g.Attr("class", "icon-button"), g.Attr("data-zoom", way), g.Attr("aria-label", name), icon)
}

// paths draws all the paths as two elements, which keeps a big map quick to patch.
func (c *chart) paths() g.Node {
	var plain, lit strings.Builder
	for i := range c.sites {
		a := &c.sites[i]
		for _, j := range a.Links {
			if j < i {
				continue
			}
			b, d := &c.sites[j], &plain
			if c.lit(i, j) {
				d = &lit
			}
			d.WriteString("M" + at(a.X, a.Y))
			dx, dy := b.X-a.X, b.Y-a.Y
			if dx*dx+dy*dy > 2 && (dx == 0 || dy == 0 || dx*dx == dy*dy) {
				// Straight, it would seem to join the nodes that it runs under.
				bend := 50 / max(dx, -dx, dy, -dy)
				d.WriteString("Q" + numbers((a.X+b.X)*cellWidth/2+dy*bend*2, (a.Y+b.Y)*cellHeight/2-dx*bend))
			}
			d.WriteString(" " + at(b.X, b.Y))
		}
	}
	return g.Raw(`<path class="paths" d="` + plain.String() + `"/><path class="paths lit" d="` + lit.String() + `"/>`)
}

// target is the whole of a cell, so that a thumb need not find the shape.
const target = `<rect class="target" x="-41" y="-20" width="83" height="68" rx="10"/>`

func (c *chart) node(i int) g.Node {
	site, s := &c.sites[i], c.spot(i)
	return g.El("g", g.Attr("class", "node "+s.class), g.Attr("data-node", site.ID), placed(site.X, site.Y), g.If(!c.still, kit.OnTap(s.tap)),
		g.Raw(target+`<path d="`+shapes[site.Kind]+`"/>`),
		label("name", "28", shorten(site.Name, 13)), label("note", "40", shorten(s.note, 16)), label("glyph", "7", s.glyph))
}

func label(class, y, text string) g.Node {
	if text == "" {
		return nil
	}
	return g.Group{g.Raw(`<text class="` + class + `" y="` + y + `">`), g.Text(text), g.Raw(`</text>`)}
}

func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}

func (c *chart) vacancies(cells box) g.Node {
	if c.vacant == nil {
		return nil
	}
	// The cells nearest the node that is being moved are enough: a stray node must not make a million.
	const reach = 10
	var targets g.Group
	focus := &c.sites[c.focus]
	for y := max(cells.y, focus.Y-reach); y < min(cells.y+cells.height, focus.Y+reach); y++ {
		for x := max(cells.x, focus.X-reach); x < min(cells.x+cells.width, focus.X+reach); x++ {
			targets = append(targets, g.El("g", g.Attr("class", "vacant"), g.Attr("data-cell", numbers(x, y)), placed(x, y),
				kit.OnTap(func() { c.vacant(x, y) }), g.Raw(target)))
		}
	}
	return targets
}

// armament is as much of a node's programs as fits under its name.
func armament(rating func(datanet.Program) int) string {
	var parts []string
	for _, p := range datanet.NodePrograms {
		if n := rating(p); n > 0 && len(parts) < 2 {
			parts = append(parts, strings.TrimPrefix(p.String(), "Head-")+" "+kit.Itoa(n))
		}
	}
	return strings.Join(parts, " ")
}
