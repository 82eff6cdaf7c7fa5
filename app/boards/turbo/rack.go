package turbo

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems/turbo"
)

// maxDrawn is the most copies or free slots that get a bar each.
const maxDrawn = 6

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
			slots = append(slots, s.slot("", c.Name, "program", s.column(1, s.bar("custom", 0, 1, 0, c.Rating)), s.offer(c.Name, c.ID)))
		} else {
			shelf = append(shelf, c.Name)
		}
	}
	free, load := who.Slots()-who.Used(), func() {
		s.table.Offer("Load into Memory", func(a rule.Action) bool { return a.ID == "load" && a.Seat.IsHacker() })
	}
	if free > 0 {
		bars, n := "", min(free, maxDrawn)
		for i := range n {
			bars += s.bar("free", i, n, 0, s.scale())
		}
		slots = append(slots, s.slot("", "Load", kit.Itoa(free)+" free", s.column(n, bars), load))
	}
	return s.frame(slots, g.If(len(shelf) > 0, kit.Note("Not loaded: "+strings.Join(shelf, ", "))))
}

func (s scene) frame(slots g.Group, footer g.Node) g.Node {
	who := s.hacker
	return kit.Div("turbo-rack",
		kit.Div("line",
			h.H2(h.Class("eyebrow ceiling"), g.Text("Processor "+kit.Itoa(who.Ceiling()))),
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

func (s scene) loaded(k turbo.Kind) g.Node {
	suite, class, state := s.hacker.Suites[k], "", s.rating(k)
	switch {
	case suite.Running == 0:
		class, state = "down", "crashed"
	case suite.True() > s.hacker.Ceiling():
		state = kit.Itoa(suite.True()) + "→" + kit.Itoa(s.hacker.Works(k))
		if suite.Trojan > 0 {
			state += " (Trojan)"
		}
	}
	if suite.Running > 1 {
		state += " ×" + kit.Itoa(suite.Running)
	}
	if slices.ContainsFunc(s.hacker.Operations, func(o turbo.Operation) bool { return o.Suite == k.ID() }) {
		state += " live"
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
	if prompt := s.table.View().Prompt; prompt != nil && (prompt.ID == "victim" || prompt.ID == "fall") {
		if i := sheet.Index(prompt.Options, k.ID()); i >= 0 {
			return h.Button(h.Type("button"), h.Class("turbo-slot "+class), s.table.Answer(i), s.column(n, bars), caption(k.String(), state))
		}
	}
	return s.slot(class, k.String(), state, s.column(n, bars), s.offer(k.String(), k.ID()))
}

// workbench is the rack in downtime: every suite owned, with its chance of decay.
func (s scene) workbench() g.Node {
	var slots g.Group
	for i, suite := range s.hacker.Suites {
		if suite.Rating == 0 {
			continue
		}
		k, risk := turbo.Kind(i), "decay "+kit.Itoa(10*max(10-suite.Rating, 0))+"%"
		switch {
		case s.game.NoDecay:
			risk = ""
		case suite.Safe > 0:
			risk = "safe " + kit.Itoa(suite.Safe) + " mo"
		}
		slots = append(slots, s.slot("wide", k.String()+" "+s.rating(k), risk, s.column(1, s.suiteBar(k, 0, 1)), s.offer(k.String(), k.ID())))
	}
	return s.frame(slots, g.If(len(slots) > 0, kit.Note("Tap a suite to spend a month improving it.")))
}

func (s scene) slot(class, name, state string, column g.Node, act func()) g.Node {
	return kit.Tap("turbo-slot "+class, act, h.Aria("haspopup", "dialog"), column, caption(name, state))
}

func caption(name, state string) g.Node {
	return g.Group{kit.Span("title", name), g.Text(" "), kit.Span("detail", state)}
}

// offer opens what can be done with a suite or a program.
func (s scene) offer(title, id string) func() {
	aimed := s.hacker.SuiteFor(s.host).ID() == id
	return func() {
		s.table.Offer(title, func(a rule.Action) bool {
			if a.On == "" {
				return aimed && (a.ID == "run" || a.ID == "infiltrate") || id == turbo.Cracking.ID() && a.ID == "crack"
			}
			return a.On == id && a.ID != "face" || a.ID == "stop" && strings.HasPrefix(a.On, id+"/")
		})
	}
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
