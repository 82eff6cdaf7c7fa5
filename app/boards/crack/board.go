// Package crack draws the Crack board: the target as rings of firewall, security and encryption round its data, the
// crew's lines leading in, and the chances over the rolls to come.
package crack

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

const (
	iconLocked    kit.Icon = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3M12 14.5v2"
	iconOpen      kit.Icon = "M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 016.8-1.2"
	iconScrambled kit.Icon = "M6 3h8l4 4v14H6zM9 10h.1M12 10h1M10 13.5h2M15 13.5h.1M9 17h1M13 17h2"
	iconData      kit.Icon = "M6 3h8l4 4v14H6zM9 14l2 2 4-5"
	iconTrace     kit.Icon = "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h.1"
)

// Board is how Crack looks.
var Board = kit.Board{Icon: iconOpen, New: func() kit.Picture { return picture{} }, Threat: threat}

type picture struct{}

func gameOf(v *view.View) *crack.Game { return v.Game.(*crack.Game) }

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	return kit.Div("crack", kit.Div("crack-scene", vault(t.View())), legend(t), kit.Div("crack-tags", tags(t.View())), outlook(t))
}

// threat reaches its last step for a player only if they are hurt, since they are never told of being logged.
func threat(v *view.View) kit.Threat {
	return kit.ThreatOf(v.Status, [...]string{"Quiet", "Loud", "Hunted"})
}

// leftEvidence is as far as the viewer knows. A player knows of their own Cracks, and not whether the GM has cleared up.
func leftEvidence(v *view.View, h *crack.Cracker) bool {
	return h.Evidence || v.Seat != rule.GM && h.Cracked
}

// searching reports whether the viewer knows of a Trace that may still log a hacker.
func searching(game *crack.Game, h *crack.Cracker) bool {
	return game.Trace && !h.Logged && !h.TraceRun
}

// tags put the rest of the picture in words. The GM's are marked where the players cannot see them.
func tags(v *view.View) (tags g.Group) {
	game := gameOf(v)
	add := func(applies, secret bool, tone kit.Tone, words string) {
		if applies {
			tags = append(tags, kit.Tag(tone, words, g.If(secret && v.Seat == rule.GM, piece.Secret())))
		}
	}
	for i := range game.Crew {
		h, whose := &game.Crew[i], ""
		if len(game.Crew) > 1 {
			whose = h.Name + ": "
		}
		add(h.Logged, true, kit.Danger, whose+"Logged")
		add(h.OnFile && !h.Logged, true, kit.Danger, whose+"Address on file")
		add(h.Harm > 0, false, kit.Danger, whose+rule.Numeral(h.Harm)+" damage")
		add(h.Gone && whose != "", false, kit.Plain, h.Name+" has disconnected")
	}
	add(game.Any(func(h *crack.Cracker) bool { return leftEvidence(v, h) }), false, kit.Warn, "Left evidence")
	add(game.Rootkit == crack.Planted, false, kit.Good, "Rootkit")
	add(game.Rootkit == crack.Removed, true, kit.Warn, "Rootkit removed")
	add(game.Any(func(h *crack.Cracker) bool { return searching(game, h) }), !game.OpenStats, kit.Plain, "Trace")
	add(game.Updated, !game.OpenStats && !game.Pool, kit.Plain, "Updated")
	for _, program := range game.Running() {
		add(!program.Idle, !program.Known.Has(rule.Hacker), kit.Plain, program.Name)
	}
	return tags
}
