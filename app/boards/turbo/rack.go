package turbo

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems/turbo"
)

// maxDrawn is the most copies or free slots that get a bar each.
const maxDrawn = 6

const (
	iconWorm  kit.Icon = "M3 17c2-9 6-9 7-3s5 6 6-1c.5-4 2-6 5-6M20 4v.1"
	iconSpawn kit.Icon = "M12 7a4 5 0 00-4 5v2a4 5 0 008 0v-2a4 5 0 00-4-5zM8 10L4 7M16 10l4-3M8 13H3M16 13h5M8 16l-4 4M16 16l4 4M10 7L9 3M14 7l1-4"
	iconBurnt kit.Icon = "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4-1-6 1-10z"
)

// rack is what Memory holds: a bar for each copy, as tall as its rating, under the Processor's ceiling.
func (s scene) rack() g.Node {
	who := s.hacker
	var slots g.Group
	var shelf []string
	for i, suite := range who.Suites {
		switch k := turbo.Kind(i); {
		case suite.Running+suite.Crashed > 0:
			slots = append(slots, s.loaded(k))
		case suite.Rating > 0:
			shelf = append(shelf, k.String()+" "+s.rating(k))
		}
	}
	for i := range who.Customs {
		if c := &who.Customs[i]; who.Loaded(c) {
			slots = append(slots, s.slot("", c.Name, "program", s.column(1, s.bar("custom", 0, 1, 0, c.Rating)), func() { s.showSuite(c.Name, c.ID) }))
		} else {
			shelf = append(shelf, c.Name)
		}
	}
	for _, p := range pestsOf(who) {
		slots = append(slots, s.slot("pest", p.name, p.harm, h.Span(h.Class("column"), p.icon), s.showLink))
	}
	free, load := who.Slots()-who.Used(), func() {
		s.Offer("Load into Memory", func(a rule.Action) bool { return a.ID == "load" && a.Seat.IsHacker() })
	}
	if free > 0 {
		bars, n := "", min(free, maxDrawn)
		for i := range n {
			bars += s.bar("free", i, n, 0, s.scale())
		}
		slots = append(slots, s.slot("empty", "Load", kit.Itoa(free)+" free", s.column(n, bars), load))
	}
	return s.frame(slots, g.If(len(shelf) > 0, kit.Note("Not loaded: "+strings.Join(shelf, ", "))))
}

// pest is a countermeasure that has got into the rack.
type pest struct {
	icon       kit.Icon
	name, harm string
}

func pestsOf(who *turbo.Hacker) (pests []pest) {
	if who.Worms > 0 {
		pests = append(pests, pest{iconWorm, "Worms", rule.Signed(-who.Worms) + " Memory"})
	}
	if who.BurntMemory > 0 {
		pests = append(pests, pest{iconBurnt, "Overload", rule.Signed(-who.BurntMemory) + " Memory"})
	}
	if who.Spawn > 0 {
		pests = append(pests, pest{iconSpawn, "Spawn", "eats " + kit.Itoa(who.Spawn)})
	}
	return pests
}

func (s scene) frame(slots g.Group, footer g.Node) g.Node {
	who := s.hacker
	processor := "Processor " + kit.Itoa(who.Ceiling())
	if who.BurntProcessor > 0 {
		processor += " of " + kit.Itoa(who.Processor)
	}
	return kit.Div("turbo-rack",
		kit.Div("line",
			kit.Span("eyebrow ceiling", processor),
			kit.Span("eyebrow", "Memory "+kit.Itoa(who.Used())+"/"+kit.Itoa(who.Slots())),
		),
		kit.Div("turbo-slots", slots),
		footer,
	)
}

// rating is a suite's rating, and for the GM what a Trojan has left of it.
func (s scene) rating(k turbo.Kind) string {
	suite := s.hacker.Suites[k]
	if suite.Trojan > 0 {
		return kit.Itoa(suite.True()) + " (Trojan)"
	}
	return kit.Itoa(suite.Rating)
}

// live reports whether a suite is running an operation.
func (s scene) live(k turbo.Kind) bool {
	return slices.ContainsFunc(s.hacker.Operations, func(o turbo.Operation) bool { return o.Suite == k.ID() })
}

func (s scene) loaded(k turbo.Kind) g.Node {
	suite, class, state := s.hacker.Suites[k], "", s.rating(k)
	switch {
	case suite.Running == 0:
		class, state = "down", "crashed"
	case suite.True() > s.hacker.Ceiling():
		state = kit.Itoa(s.hacker.Works(k))
		if suite.Trojan > 0 {
			state += " (Trojan)"
		}
	}
	if suite.Running > 1 {
		state += " ×" + kit.Itoa(suite.Running)
	}
	if s.live(k) {
		class, state = class+" live", state+" live"
	}
	if k == s.hacker.SuiteFor(s.host) {
		class += " aimed"
	}
	bars, n := "", min(suite.Running+suite.Crashed, maxDrawn)
	for i := range n {
		if i < suite.Running {
			bars += s.suiteBar(k, i, n)
		} else {
			bars += s.bar("crashed", i, n, 0, suite.Rating)
		}
	}
	// While the question is which suite suffers, a tap on one answers it.
	if prompt := s.View().Prompt; prompt != nil && !s.Still() && (prompt.ID == "victim" || prompt.ID == "fall") {
		if i := sheet.Index(prompt.Options, k.ID()); i >= 0 {
			return h.Button(h.Type("button"), h.Class("turbo-slot at-stake "+class), s.Answer(i), s.column(n, bars), caption(k.String(), state))
		}
	}
	return s.slot(class, k.String(), state, s.column(n, bars), func() { s.showSuite(k.String(), k.ID()) })
}

// calendar heads the board in downtime.
func (s scene) calendar() g.Node {
	who, spent := s.hacker, "Nothing spent yet"
	if who.Spent > 0 {
		spent = turbo.Dollars(who.Spent) + " spent"
	}
	return kit.Div("turbo-calendar",
		kit.Words(kit.Dotted(s.nameInTeam(), "Downtime"), kit.Dotted("Month "+kit.Itoa(who.Months+1), spent)),
		kit.Div("turbo-flags", s.conditions(), s.infections()))
}

// workbench is the rack in downtime: every suite owned, with its chance of decay.
func (s scene) workbench() g.Node {
	var slots g.Group
	for i, suite := range s.hacker.Suites {
		if suite.Rating == 0 {
			continue
		}
		k, risk := turbo.Kind(i), kit.Itoa(10*max(10-suite.Rating, 0))+"% to decay"
		switch {
		case s.game.NoDecay:
			risk = ""
		case suite.Safe > 0:
			risk = "safe " + rule.Count(suite.Safe, "month", "months")
		}
		slots = append(slots, s.slot("", k.String()+" "+s.rating(k), risk, s.column(1, s.suiteBar(k, 0, 1)), func() { s.showSuite(k.String(), k.ID()) }))
	}
	return s.frame(slots, g.If(len(slots) > 0 && !s.Still(), kit.Note("Tap a suite to spend a month improving it.")))
}

func (s scene) slot(class, name, state string, column g.Node, act func()) g.Node {
	return piece.Button(s, "turbo-slot "+class, act, column, caption(name, state))
}

func caption(name, state string) g.Node {
	return g.Group{piece.Name(name), g.Text(" "), kit.Span("detail", state)}
}

// scale is the rating at the top of the rack.
func (s scene) scale() int {
	top := max(10, s.hacker.Ceiling())
	for _, suite := range s.hacker.Suites {
		top = max(top, suite.Rating)
	}
	return top
}

func percent(part, whole int) string { return kit.Itoa(100*part/whole) + "%" }

// column is the drawing of n bars, with the ceiling across it.
func (s scene) column(n int, bars string) g.Node {
	y := percent(s.scale()-s.hacker.Ceiling(), s.scale())
	return g.Raw(`<span class="column of-` + kit.Itoa(n) + `"><svg aria-hidden="true">` + bars +
		`</svg><svg aria-hidden="true"><line x2="100%" y1="` + y + `" y2="` + y + `"/></svg></span>`)
}

// suiteBar is a running copy: what works, what the ceiling wastes, and what a Trojan has taken.
func (s scene) suiteBar(k turbo.Kind, i, n int) string {
	suite, works := s.hacker.Suites[k], s.hacker.Works(k)
	return s.bar("works", i, n, 0, works) + s.bar("wasted", i, n, works, suite.True()) + s.bar("trojan", i, n, suite.True(), suite.Rating)
}

// bar is the ith of n side by side, from one rating up to another.
func (s scene) bar(class string, i, n, from, to int) string {
	top := s.scale()
	if to = min(to, top); from >= to {
		return ""
	}
	return `<rect class="` + class + `" x="` + percent(10*i+1, 10*n) + `" width="` + percent(8, 10*n) +
		`" y="` + percent(top-to, top) + `" height="` + percent(to-from, top) + `"/>`
}
