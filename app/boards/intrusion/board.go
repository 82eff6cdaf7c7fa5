// Package intrusion draws the Intrusion board: the network from the hacker's rig inwards, with a ladder of access for
// each system, and the two secret cards once they are turned over.
package intrusion

import (
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

const (
	iconLadder   kit.Icon = "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10"
	iconFirewall kit.Icon = "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7"
	iconClock    kit.Icon = "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2"
	iconSlow     kit.Icon = "M7 4h10M7 20h10M8 4c0 7 8 9 8 16M16 4c0 7-8 9-8 16"
	iconUnstable kit.Icon = "M3 12h4l3-7 4 14 3-7h4"
	iconFile     kit.Icon = "M6 3h8l4 4v14H6zM9 12h6M9 16h6"
	iconPower    kit.Icon = "M12 3v9M7 6a8 8 0 1010 0"
	iconFlame    kit.Icon = "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-3 2-4 3-6 1 2 2 2 2 2s2-4 1-8z"
)

// Board is how Intrusion looks.
var Board = kit.Board{Icon: iconLadder, New: func() kit.Picture { return picture{} }, Threat: threat, Figure: figure, Coach: coach}

type picture struct{}

// scene is what one painting of the board goes by.
type scene struct {
	kit.Table
	game *intrusion.Game
	here intrusion.Session // the hacker whom the board follows, at the system that they are working on
}

func sceneAt(t kit.Table) scene {
	v := t.View()
	game, seat := v.Game.(*intrusion.Game), v.Status.Turn
	plays := func(seat rule.Seat) bool { return seat.IsHacker() && int(seat-rule.Hacker) < len(game.Hackers) }
	switch {
	case v.InHand != nil && plays(v.InHand.By):
		seat = v.InHand.By
	case plays(v.Own):
		seat = v.Own
	case plays(t.Actor()):
		seat = t.Actor()
	case !plays(seat):
		seat = rule.Hacker
	}
	return scene{t, game, game.Here(seat)}
}

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	s := sceneAt(t)
	layers, rest := arrange(s.game, s.here)
	return kit.Div("intrusion", s.network(layers), s.rest(rest), s.tags(), cardsInPlay(t.View()))
}

// isGM reports whether the viewer sees the whole game, and so needs telling what the players cannot.
func (s scene) isGM() bool { return !s.game.Partial }

// fighting reports whether security has struck back in the action in hand.
func fighting(v *view.View) bool {
	return slices.ContainsFunc(v.SoFar(), func(e rule.Entry) bool { return e.Rule == "countermeasures" })
}

func threat(v *view.View) kit.Threat {
	t := kit.Threat{Steps: [...]string{"Unseen", "Noticed", "Hunted"}}
	game, expelled := v.Game.(*intrusion.Game), false
	for seat := range game.Seats() {
		expelled = expelled || game.Here(seat).Expulsions > 0
	}
	switch s := v.Status; {
	case fighting(v) || s.Traced || s.Hurt || s.Noticed && expelled:
		t.Level = 2
	case s.Noticed:
		t.Level = 1
	}
	return t
}

// classes joins a class to those of some others that are not empty.
func classes(class string, others ...string) string {
	for _, other := range others {
		if other != "" {
			class += " " + other
		}
	}
	return class
}

// when is text if a condition holds, and otherwise "".
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
