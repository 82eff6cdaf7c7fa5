package crack

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
)

// A lane's picture, in its own units.
const (
	laneWidth, laneHeight = 304.0, 40.0
	cellTop, cellHeight   = 6.0, 28.0
	wire                  = 14.0 // leads in from the hacker
	widestWall            = 72.0
	fogCells              = 4
)

// drawing is an SVG in the making. Nothing that a user typed goes into one.
type drawing struct{ strings.Builder }

func (d *drawing) box(class string, x, y, width, height float64) {
	fmt.Fprintf(d, `<rect class="%s" x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f"/>`, class, x, y, width, height, min(width, height)/6)
}

// icon is centred on x, half way down a lane.
func (d *drawing) icon(class string, icon kit.Icon, x, size float64) {
	fmt.Fprintf(d, `<path class="glyph %s" transform="translate(%.1f %.1f) scale(%.2f)" d="%s"/>`, class, x-size/2, (laneHeight-size)/2, size/24, icon)
}

func (d *drawing) text(words string, x, y float64) {
	fmt.Fprintf(d, `<text x="%.1f" y="%.1f">%s</text>`, x, y, words)
}

func (d *drawing) node(width, height float64) g.Node {
	return g.Rawf(`<svg viewBox="0 0 %.0f %.0f" aria-hidden="true">%s</svg>`, width, height, d.String())
}

func (l lane) picture() g.Node {
	d := new(drawing)
	d.icon("wire", kit.IconNext, wire/2-2, 16)
	if x := l.drawWall(d) + 6; l.blind {
		l.drawFog(d, x)
	} else {
		l.drawCells(d, x)
	}
	return d.node(laneWidth, laneHeight)
}

// drawWall lays a column of bricks for each point, with the success that it stopped, and returns where they end.
func (l lane) drawWall(d *drawing) float64 {
	columns, class := l.wall, "brick"
	if l.blind {
		columns, class = 2, "brick unknown"
	}
	width := min(widestWall/float64(max(columns, 1)), 20)
	for i := range columns {
		x, class := wire+float64(i)*width, class
		if i < l.spent {
			class = "brick spent"
		}
		const course = laneHeight / 3
		for y := -course / 2 * float64(i%2); y < laneHeight-1; y += course {
			top := max(y, 0)
			d.box(class, x, top, width*0.9, min(y+course, laneHeight)-top-1.5)
		}
	}
	// A wall that counts once has crumbled as far as the last roll reached.
	first := max(l.spent-l.stopped, 0)
	for i := first; i < min(first+l.stopped, columns); i++ {
		x := wire + (float64(i)+0.45)*width
		if l.blind {
			x = wire + 0.95*width
		}
		fmt.Fprintf(d, `<circle class="stopped" cx="%.1f" cy="%.0f" r="8.5"/>`, x, laneHeight/2)
		d.icon("stop", kit.IconClose, x, 15)
	}
	return wire + float64(columns)*width
}

func (l lane) lock() kit.Icon {
	if l.open {
		return iconOpen
	}
	return iconLocked
}

func (l lane) cellClass(n int) string {
	switch {
	case n > l.filled:
		return "cell"
	case n > l.filled-l.fresh:
		return "cell full fresh"
	}
	return "cell full"
}

// drawCells marks the goal with a padlock, and the rootkit beyond it with a key.
func (l lane) drawCells(d *drawing, left float64) {
	width := (laneWidth - left) / float64(l.cells)
	gap := min(width/6, 3)
	for n := 1; n <= l.cells; n++ {
		x, class, inset := left+float64(n-1)*width, l.cellClass(n), 0.0
		if n > l.goal {
			class += " beyond"
		}
		if n > l.goal && n < l.cells {
			inset = 6
		}
		d.box(class, x, cellTop+inset, width-gap, cellHeight-2*inset)
	}
	mark := func(n int, icon kit.Icon, won bool) {
		class := ""
		if n <= l.filled {
			class = "on-full"
		} else if won {
			class = "won"
		}
		d.icon(class, icon, left+(float64(n)-0.5)*width-gap/2, min(max(width-gap, 12), 20))
	}
	if mark(l.goal, l.lock(), l.open); l.cells > l.goal {
		mark(l.cells, iconKey, l.rooted)
	}
}

// drawFog shows the headway made, and nothing of how far there is to go.
func (l lane) drawFog(d *drawing, left float64) {
	const door, maxCells = 30.0, 24
	fog := fogCells
	if l.open {
		fog = 0
	}
	l.filled = min(l.filled, maxCells)
	room := laneWidth - left - door - 4
	width := min(room/float64(max(l.filled+fog, 1)), 30)
	if l.open {
		width = room / float64(max(l.filled, 1))
	}
	fmt.Fprintf(d, `<path class="unknown way" d="M%.1f %.0fH%.1f"/>`, left+float64(l.filled+fog)*width, laneHeight/2, left+room)
	for n := 1; n <= l.filled+fog; n++ {
		class := l.cellClass(n)
		if n > l.filled {
			class += " fog-" + kit.Itoa(n-l.filled)
		}
		d.box(class, left+float64(n-1)*width, cellTop, width-min(width/6, 3), cellHeight)
	}
	cell, glyph := "cell", ""
	if l.open {
		cell, glyph = "cell full", "on-full"
	}
	d.box(cell, laneWidth-door-1, cellTop, door, cellHeight)
	d.icon(glyph, l.lock(), laneWidth-door/2-1, 20)
}
