package turbo

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/turbo"
)

// hosts is the card of the host faced, then the others, which a tap turns to.
func (s scene) hosts() g.Node {
	var others g.Group
	for i := range s.game.Hosts {
		if host := &s.game.Hosts[i]; host != s.host {
			others = append(others, s.otherHost(host))
		}
	}
	class := "turbo-host faced"
	if s.hacker.Derezzed {
		class += " derezzed"
	}
	return kit.Div("turbo-hosts",
		kit.Tap(class, s.showHost, h.Aria("haspopup", "dialog"), hostName(s.host), gains(s.host), s.flags()),
		g.If(len(others) > 0, kit.Div("turbo-others", h.Role("group"), h.Aria("label", "Other hosts"), h.TabIndex("0"), others)),
		g.If(s.gm, s.tap("turbo-new", "host", "", h.Aria("label", "New host"), kit.IconPlus)),
	)
}

func (s scene) otherHost(host *turbo.Host) g.Node {
	if !s.game.Found(host) {
		return s.tap("turbo-host unfound", "face", host.ID, hostName(host), kit.Span("detail", "not found"))
	}
	return s.tap("turbo-host", "face", host.ID, hostName(host), gains(host))
}

func hostName(host *turbo.Host) g.Node {
	return h.Span(h.Class("title"), g.Attr("dir", "auto"), g.Text(host.Name))
}

// gains is what a host seems to have given up, as three lamps and in words.
func gains(host *turbo.Host) g.Node {
	won := host.Apparent().Won
	words := won.String()
	if won == turbo.Nothing {
		words = "nothing yet"
	}
	return h.Span(h.Class("detail turbo-gains won-"+kit.Itoa(int(won))), g.Raw("<i></i><i></i><i></i>"), g.Text(words))
}

func (s scene) flags() g.Node {
	var t kit.Tags
	host, apparent := s.host, s.host.Apparent()
	t.Add(host.Decoy, kit.Danger, "Decoy")
	switch {
	case apparent.Crashed:
		t.Add(true, kit.Good, "Crashed")
	case s.gm:
		t.Add(apparent.Damage > 0, kit.Good, "Damage "+kit.Itoa(apparent.Damage)+"/"+kit.Itoa(host.Integrity))
	default:
		t.Add(apparent.Damage > 0, kit.Good, "Damaged")
	}
	t.Add(host.Alerted && !apparent.Crashed, kit.Warn, "Alerted")
	modifiers := host.Circumstances()
	t.Add(len(modifiers) > 0, kit.Plain, "Difficulty "+rule.Signed(modifiers.Total()))
	return g.If(len(t) > 0, h.Span(h.Class("turbo-flags"), g.Group(t)))
}

// difficulty spells out what the host adds to its die. The GM swaps a trait in for Barriers with a tap.
func (s scene) difficulty() g.Node {
	if !s.numbers() {
		return kit.Note(s.host.Scenery)
	}
	cell := func(label string, rating int) g.Node {
		return g.Group{kit.Span("figure", kit.Itoa(rating)), g.Text(" "), kit.Span("detail", label)}
	}
	cells := g.Group{kit.Div("fixed", cell("Security", s.host.Security)), kit.Span("plus", "+")}
	for _, o := range turbo.Obstacles {
		switch trait := cell(s.host.Obstacle(o.ID)); {
		case o.ID == s.host.Against:
			cells = append(cells, kit.Div("fixed", trait))
		case s.gm:
			cells = append(cells, s.tap("", "against", o.ID, trait))
		}
	}
	return kit.Div("turbo-difficulty", cells)
}

var hostActions = []string{"take", "run", "infiltrate", "crack", "sneak", "surface", "modifiers", "invent", "duel"}

// showHost opens all that the viewer knows of the host faced, and the ways to come at it.
func (s scene) showHost() {
	s.table.Env().Show(s.host.Name, func() g.Node {
		s := sceneOf(s.table)
		return kit.Stack(
			kit.Prose(s.host.Scenery),
			s.facts(),
			s.table.Buttons(func(a rule.Action) bool { return a.On == "" && slices.Contains(hostActions, a.ID) }),
		)
	})
}

func (s scene) facts() g.Node {
	var t kit.Tags
	host := s.host
	t.Add(host.Suite != "", kit.Plain, "Calls for "+s.hacker.SuiteFor(host).String())
	for _, m := range host.Circumstances() {
		t.Add(true, kit.Warn, m.Label+" "+rule.Signed(m.Value))
	}
	t.Add(host.Evidence, kit.Warn, "Evidence of cracking")
	t.Add(s.gm && host.Defended(), kit.Danger, "Defended by "+host.Rival.Name)
	for _, c := range host.Customs {
		t.Add(!c.Off, kit.Danger, c.Name)
	}
	trait := func(label string, rating int) { t.Add(s.numbers(), kit.Plain, label+" "+kit.Itoa(rating)) }
	trait("Security", host.Security)
	for _, o := range turbo.Obstacles {
		trait(host.Obstacle(o.ID))
	}
	trait("Integrity", host.Integrity)
	trait("Force", host.Force)
	trait("Static", host.Static)
	return kit.Div("turbo-flags", g.Group(t))
}
