// Package grapple draws the Grapple board: a schematic of the target, whose systems light up as they are seized, with
// the hacker's link and growing penalty in its corners.
package grapple

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
)

const (
	iconRobot  kit.Icon = "M5 9h14v10H5zM12 9V5M12 4h.1M9 13v2M15 13v2M2 13v2M22 13v2"
	iconRemote kit.Icon = "M4 10a11 11 0 0116 0M7.5 14a6 6 0 019 0M12 18h.1"
	iconPlug   kit.Icon = "M9 3v5M15 3v5M6 8h12v3a6 6 0 01-12 0zM12 17v4"
)

// Board is how Grapple looks.
var Board = kit.Board{Icon: iconRobot, New: func() kit.Picture { return picture{} }}

type picture struct{}

// scene is one hacker's bout with one target, as the viewer sees it.
type scene struct {
	kit.Table
	game   *grapple.State
	bout   grapple.Bout
	target *grapple.Target
}

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	game := t.View().Game.(*grapple.State)
	seat := t.Actor()
	if !seat.IsHacker() {
		seat = game.Crew[game.Latest].Seat
	}
	bout := game.BoutOf(seat)
	s := scene{t, game, bout, bout.Target}
	return kit.Div("grapple",
		kit.Div("grapple-head", s.targets(), kit.Span("grapple-turn", "Turn "+kit.Itoa(game.Turn))),
		s.schematic(),
		kit.Div("grapple-tags", s.tags()),
	)
}

func (s scene) action(id, on string) (rule.Action, bool) {
	all := s.View().Actions
	if i := slices.IndexFunc(all, func(a rule.Action) bool { return a.Is(id, on) && s.inPlay(a) }); i >= 0 {
		return all[i], true
	}
	return rule.Action{}, false
}

// inPlay leaves out the actions of the hackers whom the board is not showing.
func (s scene) inPlay(a rule.Action) bool { return !a.Seat.IsHacker() || a.Seat == s.bout.Hacker.Seat }

func (s scene) offer(title string, test func(rule.Action) bool) {
	s.Offer(title, func(a rule.Action) bool { return s.inPlay(a) && test(a) })
}

func anyOf(ids ...string) func(rule.Action) bool {
	return func(a rule.Action) bool { return slices.Contains(ids, a.ID) }
}

func (s scene) knowsNumbers() bool { return s.game.Open || s.View().Seat == rule.GM }

// targets names the target, or with several is a button for each.
func (s scene) targets() g.Node {
	if len(s.game.Targets) == 1 {
		return h.H2(g.Attr("dir", "auto"), g.Text(s.target.Name))
	}
	var chips g.Group
	for i := range s.game.Targets {
		t := &s.game.Targets[i]
		face, can := s.action(grapple.Face, grapple.On(t.ID))
		chips = append(chips, kit.Chip(kit.Dotted(t.Name, standing(t)), func() { s.Take(face) },
			kit.Pressed(t == s.target), g.If(!can, h.Disabled())))
	}
	return kit.Div("chips", chips)
}

// standing is how far the crew has got with a target, in a word or two.
func standing(t *grapple.Target) string {
	held := 0
	for _, link := range t.Links {
		held += len(link.Grip.Held)
	}
	switch {
	case t.Disabled():
		return "disabled"
	case t.Controlled():
		return "controlled"
	case held > 0:
		return kit.Itoa(held) + " held"
	case t.Grappled():
		return "grappled"
	}
	return ""
}

// link is the corner that shows how the hacker is connected.
func (s scene) link() g.Node {
	t := s.bout
	icon, state, how := iconRemote, "No access", rule.Count(t.Yards(), "yard", "yards")
	switch {
	case t.Direct:
		icon, how = iconPlug, "plugged in"
	case t.OutOfReach() != "":
		icon, how = iconPlug, "no link"
	}
	switch {
	case t.Grip.Control:
		state = "In control"
	case t.Grip.Access && t.Grip.Subtle:
		state = "Subtle hold"
	case t.Grip.Access:
		state = "Loud hold"
	}
	offer := anyOf(grapple.Access, grapple.Plug, grapple.Unplug, grapple.GoLoud, grapple.LetGo, grapple.Alert, grapple.SetRange)
	return kit.Tap("grapple-corner link", func() { s.offer("The link", offer) }, kit.Span("title", state), detail(icon, how))
}

func detail(icon kit.Icon, words string) g.Node {
	return h.Span(h.Class("detail"), g.Text(" "), icon, g.Text(words))
}

// strain is the corner that counts the systems held, with a pip for each, and what they cost.
func (s scene) strain() g.Node {
	held, class := s.bout.SystemsHeld(), "grapple-corner strain"
	cost := "No penalty"
	if strain := s.bout.Strain(); strain < 0 {
		class, cost = class+" costly", "Hacking "+rule.Signed(strain)
	}
	words := kit.Itoa(held) + " held "
	if s.bout.Grip.Control {
		words = "counts as " + kit.Itoa(held) + " "
	}
	return kit.Tap(class, func() { s.Env().ShowRule(grapple.System.ID, "holding") },
		h.Span(h.Class("title"), h.Span(h.Class("pips"), g.Raw(strings.Repeat("<i></i>", min(held, 5)))), g.Text(words)),
		kit.Span("detail", cost),
	)
}

// setUp is the corner for what prepares an access roll.
func (s scene) setUp() g.Node {
	t := s.bout
	if t.Grip.Access {
		return nil
	}
	evaluate, feint := "Evaluate", "Feint"
	if t.Evaluated > 0 {
		evaluate += " " + rule.Signed(t.Evaluated)
	}
	if t.Feinted > 0 {
		feint += " " + rule.Signed(-t.Feinted)
	}
	return kit.Tap("grapple-corner set-up", func() { s.offer("Before the attack", anyOf(grapple.Evaluate, grapple.Feint)) },
		kit.Span("title", evaluate), g.Text(" "), kit.Span("title", feint))
}

// defences is the corner with the target's numbers, for those who may know them. A disabled target uses none.
func (s scene) defences() g.Node {
	if !s.knowsNumbers() || s.target.Disabled() {
		return nil
	}
	defence, resist, breakFree := s.bout.Defences()
	first := "Defends at " + rule.Numeral(defence)
	if s.bout.Grip.Access {
		first = "Break Free " + rule.Numeral(breakFree)
	}
	return kit.Tap("grapple-corner defences", func() { s.Env().ShowRule(grapple.System.ID, "defence") },
		kit.Span("detail", first), g.Text(" "), kit.Span("detail", "Resists at "+rule.Numeral(resist)))
}

// tags are what the rest of the fight needs to know, with the time left on each timer.
func (s scene) tags() g.Node {
	var tags kit.Tags
	t := s.target
	iq, dx := t.Penalty()
	tags.Add(iq+dx > 0, kit.Good, penalties(iq, dx))
	tags.Add(t.Grappled() && !t.Aware, kit.Good, "Unaware")
	tags.Add(t.Aware && (s.bout.Grip.Subtle || !s.bout.Grip.Access), kit.Warn, "Aware")
	tags.Add(t.Stunned, kit.Good, "Stunned")
	tags.Add(t.Broken, kit.Good, "Disabled until repaired")
	tags.Add(t.Down > 0, kit.Good, "Disabled "+clock(t.Down))
	for _, e := range t.Effects {
		tags.Add(true, kit.Good, e.String()+" "+clock(e.Left))
	}
	for _, sensor := range t.Sensors {
		tags.Add(t.Blind(sensor.ID), kit.Good, sensor.Name+" off")
	}
	for _, f := range t.Files {
		tags.Add(t.Copying(f.ID) > 0, kit.Plain, "Copying "+f.Name+" "+clock(t.Copying(f.ID)))
	}
	for _, link := range t.Links {
		tags.Add(link.Grip.NextTry > 0 && !t.Disabled(), kit.Warn, "Break Free in "+clock(link.Grip.NextTry))
	}
	tags.Add(t.Rival.Skill > 0 && !t.RivalIdle, kit.Warn, t.Rival.Called()+" lends "+kit.Itoa(t.Rival.Skill))
	tags.Add(t.Injury > 0, kit.Plain, "HP "+rule.Numeral(t.HP-t.Injury))
	for i, hacker := range s.game.Crew {
		crew, grip := len(s.game.Crew) > 1, t.Links[i].Grip
		tags.Add(crew && hacker.Acted && s.game.Acting == 0, kit.Plain, hacker.Name+" has acted")
		tags.Add(crew && grip.Access && hacker.Seat != s.bout.Hacker.Seat, kit.Good, hacker.Name+" has a hold")
		tags.Add(grip.Lending, kit.Warn, hacker.Name+" lends "+kit.Itoa(hacker.Skill))
		tags.Add(hacker.Maneuver.Guard() != "", kit.Warn, hacker.Name+": "+hacker.Maneuver.Guard())
		tags.Add(hacker.Injury > 0, kit.Danger, hacker.Name+": HP "+rule.Numeral(hacker.HP-hacker.Injury))
		tags.Add(hacker.Shock > 0, kit.Danger, hacker.Name+": shock "+rule.Signed(-hacker.Shock))
	}
	for _, program := range s.game.Running() {
		tags.Add(program.Place == "" || program.Place == s.bout.Place(), kit.Plain, program.Name)
	}
	return g.Group(tags)
}

// penalties words what the target has lost, leaving out an attribute that is whole.
func penalties(iq, dx int) string {
	switch {
	case iq == 0:
		return "DX " + rule.Signed(-dx)
	case dx == 0:
		return "IQ " + rule.Signed(-iq)
	}
	return "DX " + rule.Signed(-dx) + ", IQ " + rule.Signed(-iq)
}

// clock writes a timer as minutes and seconds: "2:05".
func clock(seconds int) string {
	return kit.Itoa(seconds/60) + ":" + kit.Itoa(seconds%60/10) + kit.Itoa(seconds%10)
}
