// Package turbo draws the Turbo board: the hosts on top, the hacker's rack of suites below, and between them the link,
// which runs through the host's barrier.
package turbo

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/turbo"
	"hackdeck/engine/view"
)

const iconBolt kit.Icon = "M13 3L5 14h6l-1 7 8-11h-6z"

// Board is how Turbo looks.
var Board = kit.Board{Icon: iconBolt, New: func() kit.Picture { return picture{} }, Threat: threat}

type picture struct{}

// scene is one painting's view of the game, around one hacker.
type scene struct {
	kit.Table
	game   *turbo.Game
	seat   int // the hacker's place in the team
	hacker *turbo.Hacker
	host   *turbo.Host // the one faced
	gm     bool
}

// sceneOf shows a player's own hacker on their own phone, and elsewhere the one whose turn it is.
func sceneOf(t kit.Table) scene {
	v := t.View()
	game := v.Game.(*turbo.Game)
	seat := game.Turn
	if v.Own.IsHacker() && !v.Own.IsAlly() {
		seat = int(v.Own - rule.Hacker)
	}
	hacker := &game.Hackers[seat]
	return scene{t, game, seat, hacker, game.Host(hacker.At), v.Seat == rule.GM}
}

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	s, class := sceneOf(t), "turbo"
	if s.Still() {
		class += " still"
	}
	if s.hacker.Downtime {
		return kit.Div(class+" downtime", s.calendar(), s.workbench())
	}
	if s.hacker.Derezzed {
		class += " derezzed"
	}
	avatars := kit.Avatars(kit.Crew(s.View()))
	return kit.Div(class, s.hosts(avatars), s.link(avatars[s.seat]), s.rack())
}

// threat is Hunted once something has come after a hacker. Only the GM's view knows of a Tracer.
func threat(v *view.View) kit.Threat {
	game, t := v.Game.(*turbo.Game), kit.Threat{Steps: [...]string{"Unseen", "Alerted", "Hunted"}}
	if game.Noticed {
		t.Level = 1
	}
	for i := range game.Hackers {
		if hacker := &game.Hackers[i]; game.Hurt || hacker.Traced || game.Foe(hacker) != nil {
			t.Level = 2
		}
	}
	return t
}

// Prompt implements kit.Prompter. A dozen countermeasures fit on a phone only two abreast.
func (picture) Prompt(t kit.Table, prompt *view.Prompt) g.Node {
	if len(prompt.Options) < 3 {
		return nil
	}
	var tiles g.Group
	for i, o := range prompt.Options {
		tiles = append(tiles, h.Button(h.Type("button"), h.Class("tile"), t.Answer(i), kit.Words(o.Label, o.Detail)))
	}
	return kit.Div("turbo-choices", tiles)
}

// numbers reports whether the viewer's game holds the target's numbers.
func (s scene) numbers() bool { return s.gm || s.game.OpenStats }

// control is a button that takes an action, or a plain block while that is not on offer.
func (s scene) control(class, id, on string, children ...g.Node) g.Node {
	a, listed := rule.FindAction(s.View().Actions, id, on)
	if !listed || a.Why != "" {
		return kit.Div(class, children...)
	}
	return kit.Tap(class, func() { s.Take(a) }, children...)
}
