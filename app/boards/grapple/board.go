// Package grapple draws the Grapple board: a schematic of the machine, whose systems light up as they are seized, with
// the crew's links reaching in from below.
package grapple

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
	"hackdeck/engine/view"
)

const iconRobot kit.Icon = "M5 9h14v10H5zM12 9V5M12 4h.1M9 13v2M15 13v2M2 13v2M22 13v2"

// maxTabs is how many machines get a tab each. Any more are listed in the machine's sheet.
const maxTabs = 3

// Board is how Grapple looks.
var Board = kit.Board{Icon: iconRobot, New: func() kit.Picture { return picture{} }, Threat: threat}

type picture struct{}

// scene is one hacker's bout with one target, as the viewer sees it.
type scene struct {
	kit.Table
	game   *grapple.State
	bout   grapple.Bout
	target *grapple.Target
}

// sceneOf shows a player's own hacker on their own phone. The table screen stays with whoever acted last, so that it
// shows what the journal has just told.
func sceneOf(t kit.Table) scene {
	game, seat := t.View().Game.(*grapple.State), t.Actor()
	if own := t.View().Own; own.IsHacker() && !own.IsAlly() {
		seat = own
	} else if !seat.IsHacker() || t.Still() {
		seat = game.Crew[game.Latest].Seat
	}
	bout := game.BoutOf(seat)
	return scene{t, game, bout, bout.Target}
}

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	s, avatars := sceneOf(t), kit.Avatars(kit.Crew(t.View()))
	return kit.Div("grapple mood-"+string(moodOf(s.target))+" grip-"+gripOn(s.target),
		kit.Div("grapple-head", s.tabs(), kit.Span("grapple-turn", "Turn "+kit.Itoa(s.game.Turn))),
		s.schematic(avatars),
		s.link(),
		s.crew(avatars),
		kit.Div("grapple-tags", s.tags()),
	)
}

// threat is the worst that any machine is doing. A hacker who has been hurt has met one that fights back.
func threat(v *view.View) kit.Threat {
	t := kit.Threat{Steps: [...]string{"Unseen", "Noticed", "Fighting"}}
	if v.Status.Noticed {
		t.Level = 1
	}
	targets := v.Game.(*grapple.State).Targets
	for i := range targets {
		if v.Status.Hurt || moodOf(&targets[i]) == fighting {
			t.Level = 2
		}
	}
	return t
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

func anyOf(ids ...string) func(rule.Action) bool {
	return func(a rule.Action) bool { return slices.Contains(ids, a.ID) }
}

func (s scene) knowsNumbers() bool { return s.game.OpenStats || s.View().Seat == rule.GM }

// tabs names the machines. A tap on another switches to it, and a tap on the one shown opens its sheet.
func (s scene) tabs() g.Node {
	var tabs g.Group
	count := len(s.game.Targets)
	for i := range s.game.Targets {
		t := &s.game.Targets[i]
		words := g.Group{piece.Name(t.Name), g.Text(" "), kit.Span("detail", standing(t))}
		switch face, can := s.action(grapple.Face, grapple.On(t.ID)); {
		case t == s.target:
			place := g.If(count > 1, kit.Span("grapple-place", kit.Itoa(i+1)+" of "+kit.Itoa(count)))
			tabs = append(tabs, piece.Button(s, "grapple-tab shown", s.showMachine, words, place))
		case count > maxTabs:
		case can:
			tabs = append(tabs, kit.Tap("grapple-tab", func() { s.Take(face) }, h.Aria("description", face.Label), words))
		default:
			tabs = append(tabs, kit.Div("grapple-tab", words))
		}
	}
	return tabs
}
