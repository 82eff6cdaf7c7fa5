package datanet

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/systems/datanet"
)

// A map of up to this many cells fits a phone. A bigger one is panned and zoomed.
const fitColumns, fitRows = 4, 4

// chart is a map to draw, for the table, the editor or paper. It says only which cell each thing is in, and the style
// sheet stretches the cells over whatever room there is.
type chart struct {
	key   string // tells maps apart, so that each keeps its own pan and zoom
	sites []datanet.Site
	cells box // those that are drawn
	focus int // the node to keep in sight

	spot  func(node int) spot
	paths []pathLayer // drawn over the plain paths
	over  g.Node      // drawn last

	// vacant, if set, makes every empty cell a target.
	vacant func(x, y int)
}

// spot is a node as it is drawn.
type spot struct {
	class      string
	icon       kit.Icon
	badge      string // markup
	name, note string
	tap        func() // nil for a node that is only looked at
}

// pathLayer picks out the paths that pass a test.
type pathLayer struct {
	class string
	has   func(a, b int) bool
}

// box is some cells of the map's grid.
type box struct{ x, y, width, height int }

// extent is the cells that the sites cover.
func extent(sites []datanet.Site) box {
	left, top, right, bottom := sites[0].X, sites[0].Y, sites[0].X, sites[0].Y
	for i := range sites {
		s := &sites[i]
		left, top, right, bottom = min(left, s.X), min(top, s.Y), max(right, s.X), max(bottom, s.Y)
	}
	return box{left, top, right - left + 1, bottom - top + 1}
}

func (b box) holds(x, y int) bool {
	return x >= b.x && x < b.x+b.width && y >= b.y && y < b.y+b.height
}

// around is the part of the box, of at most a given size, that is centred most nearly on a cell.
func (b box) around(x, y, width, height int) box {
	width, height = min(width, b.width), min(height, b.height)
	return box{min(max(x-width/2, b.x), b.x+b.width-width), min(max(y-height/2, b.y), b.y+b.height-height), width, height}
}

// xy is the classes that set --x and --y in the style sheet. map.ts defines them.
func xy(x, y int) string { return " x" + kit.Itoa(x) + " y" + kit.Itoa(y) }

// at is the classes that put something in a node's cell.
func (c *chart) at(node int) string { return xy(c.sites[node].X-c.cells.x, c.sites[node].Y-c.cells.y) }

func (c *chart) shows(node int) bool { return c.cells.holds(c.sites[node].X, c.sites[node].Y) }

// big reports whether the map can be panned and zoomed.
func (c *chart) big() bool {
	whole := extent(c.sites)
	return c.key != "" && (whole.width > fitColumns || whole.height > fitRows)
}

func (c *chart) draw() g.Node {
	const oneLine = 12 // the letters of a name that a phone's cell has room for
	wordy := slices.ContainsFunc(c.sites, func(s datanet.Site) bool { return utf8.RuneCountInString(s.Name) > oneLine })
	big, spots := c.big(), make([]spot, len(c.sites))
	for node := range spots {
		spots[node] = c.spot(node)
	}
	nodes := c.drawNodes(spots, !big)
	if big {
		// Its drawing is always inert, under a layer of targets, so that a sheet opening over it restyles none of it.
		nodes = g.Group{h.Div(g.Attr("inert"), nodes), c.drawTargets(spots)}
	}
	return h.Div(h.Class("net-map"+when(wordy, " wordy")+xy(c.cells.width, c.cells.height)), h.Role("group"), h.Aria("label", "Map"),
		g.If(big, h.Data("map", c.key)),
		kit.Div("net-grid", c.drawPaths(), c.drawVacant(), nodes, h.Div(h.Class("net-over"), h.Aria("hidden", "true"), c.over),
			h.Div(h.Class("net-cell"+c.at(c.focus)), h.Data("follow", c.sites[c.focus].ID))))
}

// zoomButtons go beside a big map, where they cover none of it.
func (c *chart) zoomButtons() g.Node {
	button := func(way string, icon kit.Icon) g.Node {
		return h.Button(h.Type("button"), h.Class("icon-button"), h.Data("zoom", way), h.Aria("label", "Zoom "+way), icon)
	}
	return g.If(c.big(), g.Group{button("out", kit.IconMinus), button("in", kit.IconPlus)})
}

// drawNodes draws the nodes in batches, so that the page patches only the batches that a move has changed.
func (c *chart) drawNodes(spots []spot, asButtons bool) g.Node {
	const batchSize = 8
	var batches g.Group
	for first := 0; first < len(c.sites); first += batchSize {
		batches = append(batches, kit.Steady("div", "net-nodes-"+kit.Itoa(first), g.NodeFunc(func(w io.Writer) error {
			for node := first; node < min(first+batchSize, len(c.sites)); node++ {
				if c.shows(node) {
					c.writeNode(w, node, spots[node], asButtons && spots[node].tap != nil)
				}
			}
			return nil
		})))
	}
	return batches
}

// writeNode writes its markup by hand, because a tree of elements for each of 200 nodes would slow every tap.
func (c *chart) writeNode(w io.Writer, node int, s spot, asButton bool) {
	site := &c.sites[node]
	// The writer is a frame or a strings.Builder, which cannot fail.
	raw := func(markup ...string) {
		for _, part := range markup {
			_, _ = io.WriteString(w, part)
		}
	}
	safe := func(n g.Node) { _ = n.Render(w) }
	tag := "div"
	if asButton {
		tag = "button"
	}
	raw("<", tag)
	safe(h.Class("net-cell net-node " + string(site.Kind) + s.class + when(hasLongWord(s.name), " condensed") + c.at(node)))
	if asButton {
		raw(` type="button"`)
		safe(h.Data("node", site.ID))
		safe(kit.OnTap(s.tap))
	}
	raw(`><svg class="net-glyph" viewBox="-12 -12 48 48" aria-hidden="true"><path d="`, shapes[site.Kind], `"/><path d="`, string(s.icon), `"/></svg>`,
		s.badge, "<span><b>")
	safe(g.Text(s.name))
	if raw("</b>"); s.note != "" {
		safe(h.Small(g.Text(" " + s.note)))
	}
	raw("</span></", tag, ">")
}

// hasLongWord reports whether a name has a word that is too wide for a phone's cell.
func hasLongWord(name string) bool {
	const fits = 11
	for word := range strings.FieldsSeq(name) {
		if utf8.RuneCountInString(word) > fits {
			return true
		}
	}
	return false
}

// drawTargets covers each node's cell for a finger. A keyboard has the list of nodes instead.
func (c *chart) drawTargets(spots []spot) g.Node {
	targets := make(g.Group, len(spots))
	for node, s := range spots {
		site := &c.sites[node]
		targets[node] = g.El("path", g.Attr("d", "M"+pair(site.X, site.Y)+"h1v1h-1z"), h.Data("node", site.ID), kit.OnTap(s.tap))
	}
	return h.SVG(h.Class("net-targets"), g.Attr("viewBox", pair(c.cells.x, c.cells.y)+" "+pair(c.cells.width, c.cells.height)),
		g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"), kit.Steady("g", "net-targets", targets))
}

func (c *chart) drawVacant() (targets g.Group) {
	if c.vacant == nil {
		return nil
	}
	const reach = 20 // cells across, around the node that is being moved: a stray one must not make a million
	near := c.cells.around(c.sites[c.focus].X, c.sites[c.focus].Y, reach, reach)
	for y := near.y; y < near.y+near.height; y++ {
		for x := near.x; x < near.x+near.width; x++ {
			targets = append(targets, h.Div(h.Class("net-cell"+xy(x-c.cells.x, y-c.cells.y)), h.Data("cell", pair(x, y)), kit.OnTap(func() { c.vacant(x, y) })))
		}
	}
	return targets
}

// cellUnits is the side of a cell in the drawing of the paths.
const cellUnits = 10

func (c *chart) drawPaths() g.Node {
	markup := `<path d="` + c.pathData(func(int, int) bool { return true }) + `"/>`
	for _, layer := range c.paths {
		markup += `<path class="` + layer.class + `" d="` + c.pathData(layer.has) + `"/>`
	}
	viewBox := pair(c.cells.x*cellUnits-cellUnits/2, c.cells.y*cellUnits) + " " + pair(c.cells.width*cellUnits, c.cells.height*cellUnits)
	return g.Raw(`<svg class="net-paths" viewBox="` + viewBox + `" preserveAspectRatio="none" aria-hidden="true">` + markup + `</svg>`)
}

// pathData draws the paths that pass a test as one element's data, which keeps a big map quick to patch.
func (c *chart) pathData(test func(a, b int) bool) string {
	var d strings.Builder
	point := func(s *datanet.Site, right, down int) string { return pair(s.X*cellUnits+right, s.Y*cellUnits+down) }
	for i := range c.sites {
		for _, j := range c.sites[i].Links {
			if j < i || !test(i, j) {
				continue
			}
			a, b := &c.sites[i], &c.sites[j]
			d.WriteString("M" + point(a, 0, 0))
			// A long straight path would seem to join the nodes that it runs under. It bows down or to the right,
			// where even the last row or column has room for it.
			if dx, dy := b.X-a.X, b.Y-a.Y; dx*dx+dy*dy > 2 && (dx == 0 || dy == 0 || dx*dx == dy*dy) {
				right, down := 0, 6
				if dx == 0 {
					right, down = down, right
				}
				d.WriteString("C" + point(a, right, down) + " " + point(b, right, down))
			}
			d.WriteString(" " + point(b, 0, 0))
		}
	}
	return d.String()
}

func pair(x, y int) string { return kit.Itoa(x) + " " + kit.Itoa(y) }

// armament is as much of a node's programs as fits under its name.
func armament(rating func(datanet.Program) int) string {
	var parts []string
	for _, p := range datanet.NodePrograms {
		if n := rating(p); n > 0 && len(parts) < 2 {
			parts = append(parts, strings.TrimPrefix(p.String(), "Head-")+"\u00a0"+kit.Itoa(n))
		}
	}
	return strings.Join(parts, " ")
}
