package grapple

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
)

const (
	iconSenses kit.Icon = "M3 7h13v10H3zM16 11l5-3v8l-5-3M7 11h.1"
	iconMemory kit.Icon = "M5 6c0-4 14-4 14 0v12c0 4-14 4-14 0zM5 6c0 4 14 4 14 0M5 12c0 4 14 4 14 0"
	iconMotive kit.Icon = "M10 3h4l.6 3 1.3.8 2.9-1 2 3.4-2.3 2v1.6l2.3 2-2 3.4-2.9-1-1.3.8-.6 3h-4l-.6-3-1.3-.8-2.9 1-2-3.4 2.3-2v-1.6l-2.3-2 2-3.4 2.9 1L9.4 6zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z"
	iconWeapon kit.Icon = "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6"

	// coreDrawing is an eye on a chip, inside four claws. The style sheet opens the eye and closes the claws.
	coreDrawing = `<svg class="grapple-eye" viewBox="-50 -50 100 100" aria-hidden="true">` +
		`<circle class="dial" r="46"/><circle class="ticks" r="41"/><path class="plate" d="M0-34l29.5 17v34L0 34l-29.5-17v-34z"/>` +
		`<g class="lid"><path d="M-22 0Q0-24 22 0 0 24-22 0z"/><circle class="iris" r="8"/><circle class="pupil" r="3"/></g>` +
		`<path class="claws" d="M14-40a42 42 0 0126 26l-6 2M14 40a42 42 0 0026-26l-6-2M-14 40a42 42 0 01-26-26l6-2M-14-40a42 42 0 00-26 26l6 2"/></svg>`

	// maxWeapons is how many weapons are drawn one by one. Any more share a block, with a lamp each.
	maxWeapons = 3
	// maxListed is how many sensors or files a block names.
	maxListed = 3
)

// block is one box of the schematic: a system, or all the weapons of a machine that has many.
type block struct {
	systems []grapple.Subsystem
	icon    kit.Icon
	side    string // of the core
	y       int    // its middle, as a percentage of the machine's height
}

// blocksOf shares a machine's systems, all but the core, between the two sides.
func blocksOf(t *grapple.Target) []block {
	var blocks []block
	add := func(icon kit.Icon, systems ...grapple.Subsystem) {
		blocks = append(blocks, block{systems: systems, icon: icon})
	}
	if len(t.Sensors) > 0 {
		add(iconSenses, grapple.Senses)
	}
	add(iconMemory, grapple.Memory)
	if t.Motive != "" {
		add(iconMotive, grapple.Motive)
	}
	var weapons []grapple.Subsystem
	for _, w := range t.Weapons {
		if weapons = append(weapons, w.Subsystem()); len(t.Weapons) <= maxWeapons {
			add(iconWeapon, w.Subsystem())
		}
	}
	if len(weapons) > maxWeapons {
		add(iconWeapon, weapons...)
	}
	left := (len(blocks) + 1) / 2
	for i := range blocks {
		side, row, rows := "left", i, left
		if i >= left {
			side, row, rows = "right", i-left, len(blocks)-left
		}
		blocks[i].side, blocks[i].y = side, (100*row+50)/rows
	}
	return blocks
}

// schematic is the machine: its systems on either side, each wired to the core.
func (s scene) schematic(avatars []g.Node) g.Node {
	t, blocks := s.target, blocksOf(s.target)
	var left, right g.Group
	wires := `<g class="feed">` + wire(t.Grappled(), "M50 100V50") + `</g>`
	for _, b := range blocks {
		start, column := "M20 "+kit.Itoa(b.y)+"H38", &left
		if b.side == "right" {
			start, column = "M80 "+kit.Itoa(b.y)+"H62", &right
		}
		wires += wire(slices.ContainsFunc(b.systems, t.Held), start+"L50 50")
		*column = append(*column, h.Div(s.block(b)))
	}
	if s.rivalHelps() {
		wires += `<path class="hostile" d="M50 0V50"/>`
	}
	return h.Div(h.ID("machine-"+grapple.On(t.ID)), h.Class("grapple-machine"),
		wiring(wires),
		kit.Div("grapple-side", left),
		s.part("grapple-core", grapple.Core, g.Raw(coreDrawing)),
		kit.Div("grapple-side", right),
		g.If(s.rivalHelps(), piece.Hex("rival", kit.Danger, piece.Mask)),
		s.tokens(blocks, avatars),
	)
}

func wire(live bool, path string) string {
	if live {
		return `<path class="live" d="` + path + `"/>`
	}
	return `<path d="` + path + `"/>`
}

// wiring stretches paths on a 100-unit square over its parent.
func wiring(paths string) g.Node {
	return g.Raw(`<svg class="grapple-wires" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">` + paths + `</svg>`)
}

// tokens shows how far in each hacker is: outside, at the port, or on the system that they seized last.
func (s scene) tokens(blocks []block, avatars []g.Node) g.Node {
	var tokens g.Group
	for i := range s.game.Crew {
		place := "outside"
		switch grip := &s.target.Links[i].Grip; {
		case grip.Control:
			place = "core"
		case len(grip.Held) > 0:
			place = "core"
			for _, b := range blocks {
				if slices.Contains(b.systems, grip.Held[len(grip.Held)-1]) {
					place = b.side + " y-" + kit.Itoa(b.y)
				}
			}
		case grip.Access:
			place = "port"
		}
		tokens = append(tokens, h.Div(h.ID("grappler-"+kit.Itoa(i)), h.Class("at-"+place), avatars[i]))
	}
	return kit.Div("grapple-tokens", tokens)
}

func (s scene) block(b block) g.Node {
	if len(b.systems) == 1 {
		return s.part("grapple-part", b.systems[0], b.icon)
	}
	class, held, lamps := "grapple-part", 0, ""
	for _, system := range b.systems {
		if s.target.Held(system) {
			held, lamps = held+1, lamps+`<i class="on"></i>`
		} else {
			lamps += "<i></i>"
		}
	}
	if held == len(b.systems) {
		class += " held"
	}
	return piece.Button(s, class, func() { s.showSystems("Weapons", b.systems...) }, b.icon,
		kit.Words("Weapons", kit.Itoa(held)+" of "+kit.Itoa(len(b.systems))+" held"), h.Span(h.Class("lamps"), g.Raw(lamps)))
}

// part draws a system. One tap tries to seize it if that can be done, and otherwise opens its sheet.
func (s scene) part(class string, system grapple.Subsystem, drawing g.Node) g.Node {
	name := s.target.NameOf(system)
	state, tap := rule.Signed(system.Penalty().Value)+" to seize", func() { s.showSystems(name, system) }
	if s.target.Held(system) {
		class, state = class+" held", s.heldState(system)
	} else if seize, ok := s.action(grapple.Seize, string(system)); ok {
		if f, err := s.Forecast(seize, nil); err == nil {
			class, tap = class+" open", func() { s.Take(seize) }
			if f.Exact {
				state = "Seize " + kit.Percent(f.Chance)
			}
		}
	}
	var listed g.Group
	contents := contentsOf(s.target, system)
	for _, c := range contents[:min(len(contents), maxListed)] {
		listed = append(listed, h.Span(g.If(c.done, h.Class("done")), g.Attr("dir", "auto"), g.Text(c.name)))
	}
	if more := len(contents) - maxListed; more > 0 {
		listed = append(listed, h.Span(g.Text("and "+kit.Itoa(more)+" more")))
	}
	return piece.Button(s, class, tap, h.Data("system", string(system)), drawing,
		h.Span(h.Class("words"), piece.Name(name), g.Text(" "), kit.Span("detail", state)),
		g.If(len(listed) > 0, h.Span(h.Class("contents"), listed)))
}

// heldState is what a held system is being made to do, or else who holds it.
func (s scene) heldState(system grapple.Subsystem) string {
	var news []string
	for _, c := range contentsOf(s.target, system) {
		if c.news != "" {
			news = append(news, c.news)
		}
	}
	holder := "Held"
	if len(s.game.Crew) > 1 {
		holder = s.game.Hacker(s.target.Holder(system)).Name
	} else if len(news) > 0 {
		holder = ""
	}
	return kit.Dotted(holder, strings.Join(news, ", "))
}

// content is a sensor or a file.
type content struct {
	name, state string
	news        string // what has been done to it, if anything
	done        bool   // it is switched off, or copied
}

func contentsOf(t *grapple.Target, system grapple.Subsystem) (all []content) {
	switch system {
	case grapple.Senses:
		for _, sensor := range t.Sensors {
			c := content{name: sensor.Name, state: "working"}
			if t.Blind(sensor.ID) {
				c.state, c.news, c.done = "disabled", sensor.Name+" off", true
			}
			all = append(all, c)
		}
	case grapple.Memory:
		for _, f := range t.Files {
			c := content{name: f.Name, state: rule.Duration(f.Seconds) + " to copy"}
			if left := t.Copying(f.ID); left > 0 {
				c.state, c.news = piece.Stopwatch(left)+" left", "Copy "+piece.Stopwatch(left)
			} else if t.Copied(f.ID) {
				c.state, c.news, c.done = "copied", "Copied", true
			}
			all = append(all, c)
		}
	}
	return all
}
