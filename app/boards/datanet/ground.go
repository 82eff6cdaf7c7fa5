package datanet

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/systems/datanet"
)

// ground is the part of a chart that depends only on its sites. A run draws it once.
type ground struct {
	sites        []datanet.Site
	pitch        int    // from one row to the next
	backing      string // of the names, as path data
	paths, names g.Node
	outlines     []string // each node's shape, as path data
	cells        []target
}

// newGround spreads the rows of a low map over a height, where that leaves each more than its cells need.
func newGround(sites []datanet.Site, height int) *ground {
	gr := &ground{sites: sites}
	gr.pitch = min(max(height/gr.extent().height, cellHeight), widestPitch)
	gr.paths = g.Raw(`<path class="paths" d="` + gr.pathData(func(int, int) bool { return true }) + `"/>`)
	var names lettering
	for i := range sites {
		s := &sites[i]
		names.backed("name", s.X*cellWidth, s.Y*gr.pitch+28, shorten(s.Name, 13))
		gr.outlines = append(gr.outlines, "M"+gr.at(s.X, s.Y)+shapes[s.Kind])
		gr.cells = append(gr.cells, newTarget(gr.at(s.X, s.Y), h.Data("node", s.ID)))
	}
	gr.names, gr.backing = g.Raw(names.words.String()), names.backing.String()
	return gr
}

// at is the middle of a cell's shape.
func (gr *ground) at(x, y int) string { return numbers(x*cellWidth, y*gr.pitch) }

// extent is the cells that the sites cover.
func (gr *ground) extent() box {
	left, top, right, bottom := gr.sites[0].X, gr.sites[0].Y, gr.sites[0].X, gr.sites[0].Y
	for i := range gr.sites {
		s := &gr.sites[i]
		left, top, right, bottom = min(left, s.X), min(top, s.Y), max(right, s.X), max(bottom, s.Y)
	}
	return box{left, top, right - left + 1, bottom - top + 1}
}

// lettering is words on the map, and the strokes behind them that keep paths from running through.
type lettering struct{ words, backing strings.Builder }

func (l *lettering) write(class string, x, y int, text string) {
	if text != "" {
		l.words.WriteString(`<text class="` + class + `" x="` + kit.Itoa(x) + `" y="` + kit.Itoa(y) + `">`)
		_ = g.Text(text).Render(&l.words) // a strings.Builder cannot fail
		l.words.WriteString("</text>")
	}
}

func (l *lettering) backed(class string, x, y int, text string) {
	l.write(class, x, y, text)
	// A letter is 5 or 6 wide, and the stroke's round ends make up the difference.
	if width := 5 * utf8.RuneCountInString(text); width > 0 {
		l.backing.WriteString("M" + numbers(x-width/2, y-4) + "h" + kit.Itoa(width))
	}
}

// pathData draws the paths that pass a test as one element's data, which keeps a big map quick to patch.
func (gr *ground) pathData(test func(a, b int) bool) string {
	var d strings.Builder
	sites := gr.sites
	for i := range sites {
		for _, j := range sites[i].Links {
			if j < i || !test(i, j) {
				continue
			}
			a, b := &sites[i], &sites[j]
			d.WriteString("M" + gr.at(a.X, a.Y))
			dx, dy := b.X-a.X, b.Y-a.Y
			if dx*dx+dy*dy > 2 && (dx == 0 || dy == 0 || dx*dx == dy*dy) {
				// Straight, it would seem to join the nodes that it runs under.
				bend := 50 / max(dx, -dx, dy, -dy)
				d.WriteString("Q" + numbers((a.X+b.X)*cellWidth/2+dy*bend*2, (a.Y+b.Y)*gr.pitch/2-dx*bend))
			}
			d.WriteString(" " + gr.at(b.X, b.Y))
		}
	}
	return d.String()
}

// target is the opening of a tag that covers a cell.
type target string

func newTarget(at string, name g.Node) target {
	var tag strings.Builder
	tag.WriteString(`<path d="M` + at + wholeCell + `"`)
	_ = name.Render(&tag) // a strings.Builder cannot fail
	return target(tag.String())
}

// on finishes the tag with what a tap does.
func (t target) on(tap func()) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		return errors.Join(g.Raw(string(t)).Render(w), kit.OnTap(tap).Render(w), g.Raw("/>").Render(w))
	})
}
