// Package crack draws the Crack board: successes breaking on the firewall or filling the security track, a second
// track for encryption, and the chances over the rolls to come.
package crack

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
)

const (
	iconLocked kit.Icon = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3"
	iconOpen   kit.Icon = "M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 016.8-1.2"
	iconKey    kit.Icon = "M7 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM10.5 12H21M17 12v3M20.5 12v3"
)

// Board is how Crack looks.
var Board = kit.Board{Icon: iconOpen, New: func() kit.Picture { return picture{} }}

type picture struct{}

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	game := t.View().Game.(*crack.Game)
	return kit.Div("crack",
		kit.Div("crack-target", h.H2(g.Attr("dir", "auto"), g.Text(game.Target)), flags(game)),
		securityLane(game).draw(t.Env()),
		g.Iff(game.Encrypted(), func() g.Node { return encryptionLane(game).draw(t.Env()) }),
		outlook(t, game),
	)
}

// flags are what stands on the target beside its tracks. The viewer's game holds only those that they may know.
func flags(game *crack.Game) g.Node {
	var tags kit.Tags
	tags.Add(game.Rootkit == crack.Planted, kit.Good, "Rootkit")
	tags.Add(game.Rootkit == crack.Removed, kit.Warn, "Rootkit removed")
	tags.Add(game.Trace && game.Any(func(h *crack.Cracker) bool { return !h.Logged && !h.TraceRun }), kit.Plain, "Trace")
	tags.Add(game.Updated, kit.Plain, "Updated")
	for _, hacker := range game.Crew {
		whose := ""
		if len(game.Crew) > 1 {
			whose = hacker.Name + ": "
			tags.Add(hacker.Acted && !hacker.Gone, kit.Plain, hacker.Name+" has acted")
			tags.Add(hacker.Gone, kit.Plain, hacker.Name+" has disconnected")
		}
		tags.Add(hacker.Logged, kit.Danger, whose+"Logged")
		tags.Add(hacker.OnFile && !hacker.Logged, kit.Danger, whose+"Address on file")
		tags.Add(hacker.Evidence, kit.Warn, whose+"Evidence")
		tags.Add(hacker.Harm > 0, kit.Danger, whose+rule.Numeral(hacker.Harm)+" damage")
	}
	for _, program := range game.Running() {
		tags.Add(!program.Idle, kit.Plain, program.Name)
	}
	return g.Group(tags)
}
