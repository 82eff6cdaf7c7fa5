package crack

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
)

// layer is a track as the viewer knows it: a cell for each success needed, behind something that stops some of them.
type layer struct {
	cells, filled int
	fresh         int // of those filled, by the last roll
	stopped       int // the last roll's successes that did not get through
	open          bool
	// A layer whose numbers are secret has a cell for each roll that made headway, and no telling how many are left.
	blind bool
}

func securityLayer(game *crack.Game) layer {
	l := newLayer(game, game.Security, game.Last.Way != crack.Decrypt)
	l.open = game.In()
	return l
}

func encryptionLayer(game *crack.Game) layer {
	return newLayer(game, game.Encryption, game.Last.Way == crack.Decrypt)
}

// newLayer shows the last roll too, if it was made on this track.
func newLayer(game *crack.Game, t crack.Track, rolled bool) layer {
	l := layer{blind: game.Blind, cells: t.Goal(), filled: t.Total, open: t.Won()}
	if l.blind {
		l.filled = t.Headway
	}
	if rolled {
		l.fresh, l.stopped = game.Last.Gained, game.Last.Successes-game.Last.Gained
	}
	if l.blind && l.fresh > 0 || !l.blind && l.stopped > t.Rating {
		l.stopped = 0 // the hacker cannot tell how many got through, or the wall has been lowered since
	}
	return l
}

// share is how much of the way through the layer the crew seems to be, from 0 to 1.
func (l layer) share() float64 {
	switch {
	case l.open:
		return 1
	case l.blind:
		return float64(l.filled) / float64(l.filled+2)
	}
	return float64(l.filled) / float64(l.cells)
}

func (l layer) standing() string {
	switch {
	case !l.blind:
		return kit.Itoa(l.filled) + " of " + kit.Itoa(l.cells)
	case l.filled == 0:
		return "No headway"
	}
	return "Headway on " + rule.Count(l.filled, "roll", "rolls")
}

// legend names each ring and says how it stands. A tap on one leads to its chances or its rule.
func legend(t kit.Table) g.Node {
	game := gameOf(t.View())
	key := func(class, name, standing string, act func()) g.Node {
		return piece.Button(t, "crack-key "+class, act, kit.Span("name", name), g.Text(" "), kit.Span("title", standing))
	}
	name, standing := firewallWords(game)
	keys := g.Group{
		key("wall", name, standing, func() { t.Env().ShowRule(crack.System.ID, "firewall") }),
		key("security", "Security", securityWords(game), func() { showChances(t, "access") }),
	}
	if game.Encrypted() {
		name, standing = encryptionWords(game)
		keys = append(keys, key("cipher", name, standing, func() { showChances(t, "decrypt") }))
	}
	return h.Div(h.Class("crack-legend"), h.Role("group"), h.Aria("label", game.Target), keys)
}

func firewallWords(game *crack.Game) (name, standing string) {
	stopped, rating := securityLayer(game).stopped, game.Security.Rating
	left := game.Guard(game.Security)
	switch {
	case game.Blind && stopped > 0:
		return "Firewall", "Nothing got through"
	case game.Blind:
		return "Firewall", "Unknown"
	case rating == 0:
		return "Firewall", "None"
	case stopped > 0:
		standing = "Stopped " + kit.Itoa(stopped)
	case left == 0:
		standing = "Spent"
	case game.FirewallOnce:
		standing = "Stops the next " + kit.Itoa(left)
	default:
		standing = "Stops " + kit.Itoa(rating) + " a roll"
	}
	return "Firewall " + kit.Itoa(rating), standing
}

func securityWords(game *crack.Game) string {
	switch l := securityLayer(game); {
	case game.Backdoor:
		return "In by the rootkit"
	case !l.open:
		return l.standing()
	case l.blind || game.Rootkit != crack.NoRootkit || l.filled >= game.RootkitMark():
		return "Broken"
	default:
		return "In, " + kit.Itoa(game.RootkitMark()-l.filled) + " more for a rootkit"
	}
}

func encryptionWords(game *crack.Game) (name, standing string) {
	l := encryptionLayer(game)
	if name = "Encryption"; !l.blind {
		name += " " + kit.Itoa(game.Encryption.Rating)
	}
	if l.open {
		return name, "Broken"
	}
	return name, l.standing()
}
