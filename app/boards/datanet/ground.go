package datanet

import (
	"errors"
	"io"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/systems/datanet"
)

// ground is the part of a chart that depends only on its sites. A run draws it once.
type ground struct {
	sites        []datanet.Site
	paths, names g.Node
	outlines     []string // each node's shape, as path data
	cells        []target
}

func newGround(sites []datanet.Site) *ground {
	gr := &ground{sites: sites, paths: g.Raw(`<path class="paths" d="` + pathData(sites, func(int, int) bool { return true }) + `"/>`)}
	var names strings.Builder
	for i := range sites {
		s := &sites[i]
		label(&names, "name", s.X*cellWidth, s.Y*cellHeight+28, shorten(s.Name, 13))
		gr.outlines = append(gr.outlines, "M"+at(s.X, s.Y)+shapes[s.Kind])
		gr.cells = append(gr.cells, newTarget(s.X, s.Y, h.Data("node", s.ID)))
	}
	gr.names = g.Raw("<g>" + names.String() + "</g>")
	return gr
}

// pathData draws the paths that pass a test as one element's data, which keeps a big map quick to patch.
func pathData(sites []datanet.Site, test func(a, b int) bool) string {
	var d strings.Builder
	for i := range sites {
		for _, j := range sites[i].Links {
			if j < i || !test(i, j) {
				continue
			}
			a, b := &sites[i], &sites[j]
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
	return d.String()
}

// target is the opening of a tag that covers a cell.
type target string

func newTarget(x, y int, name g.Node) target {
	var tag strings.Builder
	tag.WriteString(`<path d="M` + at(x, y) + wholeCell + `"`)
	_ = name.Render(&tag) // a strings.Builder cannot fail
	return target(tag.String())
}

// on finishes the tag with what a tap does.
func (t target) on(tap func()) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		return errors.Join(g.Raw(string(t)).Render(w), kit.OnTap(tap).Render(w), g.Raw("/>").Render(w))
	})
}
