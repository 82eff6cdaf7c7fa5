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

// show opens a sheet, whose body follows the game as it changes.
func (s scene) show(title string, body func(scene) g.Node) {
	s.Env().Show(title, func() g.Node { return kit.Stack(body(sceneOf(s.Table))) })
}

// buttons draws the actions of some kinds, or nothing if the viewer has none of them.
func (s scene) buttons(ids ...string) g.Node {
	test := func(a rule.Action) bool { return slices.Contains(ids, a.ID) && (a.ID != "run" || a.On == "") }
	if !slices.ContainsFunc(s.View().Actions, test) {
		return nil
	}
	return s.Buttons(test)
}

// showHost opens all that the viewer knows of the host faced, and the ways to come at it.
func (s scene) showHost() {
	s.show(s.host.Name, func(s scene) g.Node {
		return g.Group{
			kit.Prose(s.host.Scenery), s.facts(),
			piece.Note(s, "Beat its roll by 1 for a scrap, by 3 for a full answer, or by 5 for everything. If it beats yours, it uses a countermeasure."),
			s.buttons("take", "run", "infiltrate", "crack", "sneak", "surface", "modifiers", "invent", "duel"),
		}
	})
}

func (s scene) showHosts() { s.show("Hosts", func(s scene) g.Node { return s.Buttons(isSwitch) }) }

func isSwitch(a rule.Action) bool { return a.ID == "face" }

func (s scene) facts() g.Node {
	var t kit.Tags
	host := s.host
	t.Add(host.Suite != "", kit.Plain, "Needs "+s.hacker.SuiteFor(host).String())
	for _, m := range host.Circumstances() {
		t.Add(true, kit.Warn, m.Label+": difficulty "+rule.Signed(m.Value))
	}
	t.Add(host.Evidence, kit.Warn, "Evidence of cracking")
	t.Add(s.gm && host.Defended(), kit.Danger, "Defended by "+host.Rival.Name)
	for _, c := range host.Customs {
		t.Add(!c.Off, kit.Danger, c.Name)
	}
	trait := func(label string, rating int) {
		t.Add(s.numbers() && rating > 0, kit.Plain, label+" "+kit.Itoa(rating))
	}
	trait("Security", host.Security)
	for _, o := range turbo.Obstacles {
		trait(host.Obstacle(o.ID))
	}
	trait("Integrity", host.Integrity)
	trait("Force", host.Force)
	trait("Static", host.Static)
	return kit.Row(g.Group(t))
}

// showBarrier spells out what the host adds to its die. The GM swaps another trait in for Barriers here.
func (s scene) showBarrier() {
	s.show("The host’s roll", func(s scene) g.Node {
		about, terms := "The host rolls a d6 and adds numbers that only the GM knows.", s.host.Circumstances()
		if s.numbers() {
			about, terms = "The host rolls a d6 and adds these.", s.host.Difficulty()
		}
		var lines g.Group
		for _, term := range terms {
			lines = append(lines, kit.Div("line", h.Span(s.Env().Explained(turbo.System.ID, term.Label)), kit.Span("figure", rule.Numeral(term.Value))))
		}
		return g.Group{
			piece.Note(s, about+" The hacker rolls a d6 and adds Turbohacking and a suite."),
			g.If(len(lines) > 0, kit.Card("", lines)), s.buttons("against", "modifiers"),
		}
	})
}

// showLink opens how the hacker stands: their connection, any duel, and whatever ails them.
func (s scene) showLink() {
	s.show(s.hacker.Name, func(s scene) g.Node {
		_, words := connection(s.hacker)
		return g.Group{
			piece.Note(s, words+"."), s.duel(), kit.Row(s.conditions(), s.infections()),
			s.Env().Terms(turbo.System.ID, troubles(s.hacker)),
			s.buttons("connect", "strike", "purge", "audit", "surface", "disconnect"),
		}
	})
}

func (s scene) duel() g.Node {
	foe := s.game.Foe(s.hacker)
	if foe == nil {
		return nil
	}
	return kit.Card("Initiative",
		kit.Line(s.hacker.Name, kit.Itoa(s.hacker.Initiative())),
		g.If(s.numbers(), kit.Line(foe.Rival.Name, kit.Itoa(foe.Rival.Initiative()))),
		piece.Note(s, "In a duel, the higher Processor + Reflex goes first."),
	)
}

// showSuite opens what can be done with a suite or a program.
func (s scene) showSuite(title, id string) {
	s.show(title, func(s scene) g.Node {
		aimed := s.hacker.SuiteFor(s.host).ID() == id
		return g.Group{s.aboutSuite(id), s.Buttons(func(a rule.Action) bool {
			if a.On == "" {
				return aimed && (a.ID == "run" || a.ID == "infiltrate") || id == turbo.Cracking.ID() && a.ID == "crack"
			}
			return a.On == id && !isSwitch(a) || a.ID == "stop" && strings.HasPrefix(a.On, id+"/")
		})}
	})
}

// aboutSuite explains the numbers under a suite's bars.
func (s scene) aboutSuite(id string) g.Node {
	k := turbo.Kind(sheet.Index(turbo.Suites[:], id))
	if k < 0 {
		return nil
	}
	suite := s.hacker.Suites[k]
	about := turbo.Suites[k].Detail + ". This suite adds " + kit.Itoa(s.hacker.Works(k)) + " to a roll."
	if suite.Trojan > 0 {
		about += " A Trojan has secretly taken " + kit.Itoa(suite.Trojan) + " from it."
	}
	if suite.True() > s.hacker.Ceiling() {
		about += " It is rated " + kit.Itoa(suite.True()) + ", but the Processor holds it back."
	}
	if suite.Running > 1 {
		about += " A backup takes over if it crashes."
	}
	if s.live(k) {
		about += " It is live: an operation is still running."
	}
	return piece.Note(s, about)
}
