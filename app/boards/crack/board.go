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
	game := t.Sight().Game.(*crack.Game)
	return kit.Div("crack",
		kit.Div("crack-target", h.H2(g.Attr("dir", "auto"), g.Text(game.Target)), flags(game)),
		securityLane(game).draw(t.Env()),
		g.Iff(game.Encrypted(), func() g.Node { return encryptionLane(game).draw(t.Env()) }),
		outlook(t, game),
	)
}

// flags are what stands on the target beside its tracks. The viewer's game holds only those that they may know.
func flags(game *crack.Game) g.Node {
	var tags g.Group
	flag := func(raised bool, class, words string) {
		if raised {
			tags = append(tags, kit.Span("tag "+class, words))
		}
	}
	flag(game.Logged, "danger", "Logged")
	flag(game.OnFile && !game.Logged, "danger", "Address on file")
	flag(game.Rootkit == crack.Planted, "good", "Rootkit")
	flag(game.Rootkit == crack.Removed, "warn", "Rootkit removed")
	flag(game.Evidence, "warn", "Evidence")
	flag(game.Trace && !game.Logged && !game.TraceRun, "", "Trace")
	flag(game.Updated, "", "Updated")
	flag(game.Harm > 0, "danger", rule.Numeral(game.Harm)+" damage")
	for _, program := range game.Running() {
		flag(true, "", program.Name)
	}
	return tags
}
