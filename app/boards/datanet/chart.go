package datanet

import (
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/systems/datanet"
)

// A cell of the map's grid, and the most of them that a phone shows without panning. A unit is a pixel at 360 wide.
const (
	cellWidth, cellHeight = 83, 68
	shapeDrop             = 20 // from the top of a cell to the middle of its shape, leaving room for two lines below
	fitColumns, fitRows   = 4, 4
	windowRows            = 3
	widestPitch           = 86  // any more, and a fight’s result pushes the tray out of sight
	tableHeight           = 216 // what the rest of the table leaves for the map on a phone
)

// shapes are drawn from wherever the pen is, so that any number of them make one path.
var shapes = map[datanet.NodeKind]string{
	datanet.UserNode:     "m0-17l18 30h-36z",
	datanet.SecurityNode: "m-20-14h40v28h-40z",
	datanet.RoutingNode:  "m-9 0a9 9 0 1018 0 9 9 0 10-18 0z",
	datanet.DataNode:     "m-16-10a16 5 0 0132 0v19a16 5 0 01-32 0zm32 0a16 5 0 01-32 0",
}

const wholeCell = "m-41-20h83v68h-83z"

// mood is how a node is picked out.
type mood int

const (
	plain mood = iota
	lit
	trouble
)

var moodClasses = [...]string{plain: "plain", lit: "lit", trouble: "trouble"}

// icons are the same shapes, for buttons and lists.
var icons = map[datanet.NodeKind]kit.Icon{
	datanet.UserNode:     "M12 4l9 15H3z",
	datanet.SecurityNode: "M3 6h18v12H3z",
	datanet.RoutingNode:  "M7 12a5 5 0 1010 0 5 5 0 10-10 0",
	datanet.DataNode:     "M5 7a7 3 0 0114 0v10a7 3 0 01-14 0zM5 7a7 3 0 0014 0",
}

// spot is a node as it is drawn.
type spot struct {
	mood   mood
	glyph  string // inside its shape
	note   string // under its name
	chosen bool
	tap    func()
}

// chart is a map to draw, for the table or the editor.
type chart struct {
	key     string // tells maps apart, so that each keeps its own pan and zoom
	summary string // for those who cannot see it
	*ground
	spot  func(node int) spot
	lit   func(a, b int) bool // whether a path is picked out
	focus int                 // the node to keep in sight
	step  string              // on the table, changes when something happens
	over  g.Node              // tokens, drawn last
	still bool                // it is shown whole, however big, and is only to be looked at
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

// grid is the cells that the chart covers.
func (c *chart) grid() box {
	cells := c.extent()
	if c.vacant != nil {
		return box{cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2}
	}
	return cells
}

func (c *chart) draw() g.Node {
	cells := c.grid()
	whole := box{cells.x*cellWidth - cellWidth/2, cells.y*c.pitch - shapeDrop, cells.width * cellWidth, (cells.height-1)*c.pitch + cellHeight}
	width := fitColumns * cellWidth
	if c.pitch > cellHeight && cells.width < fitColumns && cells.height == 1 {
		width -= cellWidth // a short row with room to spare is drawn larger
	}
	view := box{whole.x + (whole.width-width)/2, whole.y, width, whole.height}
	var gestures, zoom, reveal g.Node
	focus := &c.sites[c.focus]
	// A map that fits is drawn smaller while it has a border of new cells, so that they are all in sight.
	if c.still || c.vacant != nil && cells.width <= fitColumns+2 && cells.height <= fitRows+2 {
		view = box{min(view.x, whole.x), whole.y, max(view.width, whole.width), whole.height}
	} else if cells.width > fitColumns || cells.height > fitRows {
		view.height = windowRows * cellHeight
		view.x = centred(focus.X*cellWidth, view.width, whole.x, whole.width)
		view.y = centred(focus.Y*c.pitch+cellHeight/2-shapeDrop, view.height, whole.y, whole.height)
		// The page's glue pans and zooms a map that has these.
		gestures = g.Group{g.Attr("data-map", c.key), g.Attr("data-bounds", whole.String()), g.Attr("data-follow", c.at(focus.X, focus.Y))}
		zoom = kit.Div("net-zoom", zoomButton("in", "Zoom in", kit.IconPlus), zoomButton("out", "Zoom out", kit.IconMinus))
	} else if c.step != "" && cells.height > 1 {
		// A long result cuts off the lower rows, so the page scrolls to this.
		reveal = g.El("path", h.Class("net-focus"), g.Attr("d", "M"+c.at(focus.X, focus.Y)+wholeCell), h.Data("reveal", c.step))
	}
	spots := make([]spot, len(c.sites))
	for i := range spots {
		spots[i] = c.spot(i)
	}
	// The drawing is always inert, under a layer of targets, so that a sheet opening over it restyles none of it.
	viewBox := g.Attr("viewBox", view.String())
	return kit.Div("net-map",
		h.Div(g.Attr("inert"), h.SVG(viewBox, c.paths, c.litPaths(), c.nodes(spots), steady("names", c.names), g.El("g", c.over))),
		h.SVG(viewBox, h.Role("img"), h.Aria("label", c.summary), gestures, g.If(!c.still, steady("targets", c.targets(cells, spots))), reveal),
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
	return h.Button(h.Type("button"), h.Class("icon-button"), h.Data("zoom", way), h.Aria("label", name), icon)
}

// litPaths draws the paths that are picked out, over the ground's.
func (c *chart) litPaths() g.Node {
	return g.Raw(`<path class="paths lit" d="` + c.pathData(c.lit) + `"/>`)
}

// nodes draws the shapes as one path for each mood, and then the words.
func (c *chart) nodes(spots []spot) g.Node {
	var outlines [len(moodClasses)]strings.Builder
	var notes lettering
	all := ""
	for i, s := range spots {
		site := &c.sites[i]
		outlines[s.mood].WriteString(c.outlines[i])
		if s.chosen {
			all = `<path class="chosen" d="M` + c.at(site.X, site.Y) + wholeCell + `"/>`
		}
		x, y, alert := site.X*cellWidth, site.Y*c.pitch, when(s.mood == trouble, " trouble")
		notes.backed("note"+alert, x, y+40, shorten(s.note, 16))
		notes.write("glyph"+alert, x, y+7, s.glyph)
	}
	for m, class := range moodClasses {
		all += `<path class="shapes ` + class + `" d="` + outlines[m].String() + `"/>`
	}
	return g.Group{
		steady("backing", g.Raw(`<path class="backing" d="`+c.backing+notes.backing.String()+`"/>`)),
		g.Raw(all),
		steady("notes", g.Raw(notes.words.String())),
	}
}

// steady is a layer of the map that a move seldom changes.
func steady(name string, layer g.Node) g.Node { return kit.Steady("g", "net-"+name, layer) }

func shorten(text string, most int) string {
	if utf8.RuneCountInString(text) > most {
		return string([]rune(text)[:most-1]) + "…"
	}
	return text
}

// targets are whole cells, so that a thumb need not find the shape.
func (c *chart) targets(cells box, spots []spot) g.Node {
	var targets g.Group
	if focus := &c.sites[c.focus]; c.vacant != nil {
		const reach = 10 // cells from the node that is being moved: a stray one must not make a million
		for y := max(cells.y, focus.Y-reach); y < min(cells.y+cells.height, focus.Y+reach); y++ {
			for x := max(cells.x, focus.X-reach); x < min(cells.x+cells.width, focus.X+reach); x++ {
				targets = append(targets, newTarget(c.at(x, y), h.Data("cell", numbers(x, y))).on(func() { c.vacant(x, y) }))
			}
		}
	}
	for i, s := range spots {
		targets = append(targets, c.cells[i].on(s.tap))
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
