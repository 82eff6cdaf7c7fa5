package crack

import (
	"fmt"
	"math"
	"strings"

	"hackdeck/app/kit"
)

// point is a place in a drawing's own units.
type point struct{ x, y float64 }

// towards is the point that lies some share of the way to another.
func (p point) towards(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// drawing is the inside of an SVG in the making. Nothing that a user typed goes into one.
type drawing struct{ strings.Builder }

func (d *drawing) disc(class string, at point, radius float64) {
	fmt.Fprintf(d, `<circle class="%s" cx="%.0f" cy="%.0f" r="%.0f"/>`, class, at.x, at.y, radius)
}

func (d *drawing) line(class string, points ...point) {
	fmt.Fprintf(d, `<path class="%s" d="M`, class)
	for _, p := range points {
		fmt.Fprintf(d, "%.0f %.0f ", p.x, p.y)
	}
	d.WriteString(`"/>`)
}

func (d *drawing) icon(class string, icon kit.Icon, at point, size float64) {
	fmt.Fprintf(d, `<path class="glyph %s" transform="translate(%.1f %.1f) scale(%.2f)" d="%s"/>`, class, at.x-size/2, at.y-size/2, size/24, icon)
}

// ring is a circle that is divided into cells, clockwise from the left, where the crew's lines come in.
type ring struct {
	at            point
	radius, width float64
	cells         int
	turn          float64 // in cells
}

// arc draws a ring's cells from one up to another, as the dashes of a single stroke.
func (d *drawing) arc(class string, r ring, from, to int) {
	const maxApart = 40 // more cells than this run together
	if from, to = max(from, 0), min(to, r.cells); from >= to {
		return
	}
	round := 2 * math.Pi * r.radius
	cell := round / float64(r.cells)
	gap, count := min(3, cell/5), to-from
	dashes := fmt.Sprintf("%.2f %.2f ", cell-gap, gap)
	switch {
	case r.cells > maxApart:
		dashes = fmt.Sprintf("%.2f %.0f", cell*float64(count), round)
	case count < r.cells:
		dashes = strings.Repeat(dashes, count) + fmt.Sprintf("0 %.0f", round)
	}
	angle := 180 + 360*((float64(from)+r.turn)*cell+gap/2)/round
	fmt.Fprintf(d, `<circle class="arc %s" r="%.1f" stroke-width="%.1f" stroke-dasharray="%s" transform="translate(%.0f %.0f) rotate(%.1f)"/>`,
		class, r.radius, r.width, dashes, r.at.x, r.at.y, angle)
}
