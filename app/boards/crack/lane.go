package crack

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
)

// lane is a track as it is drawn: a wall, and behind it a cell for each success needed.
type lane struct {
	rule        string
	guard, tale string // what the wall is, and how the total stands

	wall, spent int // the guard's rating, and how much of it is used up for good
	stopped     int // the last roll's successes that it took
	filled      int
	fresh       int // of those filled, by the last roll
	goal, cells int // past the goal, the cells lead to a rootkit
	open        bool
	rooted      bool
	idle        bool // the next rolls are for the other track, so this one is drawn small
	// A lane whose numbers are secret has a cell for each roll that made headway, and then fades out.
	blind bool
}

func securityLane(game *crack.Game) lane {
	t := game.Security
	l := newLane(game, t, game.Last.Way != crack.Decrypt)
	l.rule, l.guard, l.open, l.rooted = "firewall", "Firewall", game.In(), game.Rootkit == crack.Planted
	l.cells = game.RootkitMark()
	l.idle = l.open && game.Scrambled() && game.Last.Way == crack.Decrypt && (!game.AfterRootkit || l.rooted)
	switch {
	case game.Backdoor:
		l.tale = "In by the rootkit"
	case l.blind && l.open && l.rooted:
		l.tale = "In"
	case l.blind && l.open:
		l.tale = "In · a rootkit lies deeper"
	case l.blind:
		l.tale = headway(t, "Outside")
	case l.open && t.Total >= l.cells:
		l.tale = "In, at " + kit.Itoa(t.Total)
	case l.open:
		l.tale = "In · " + outOf(t.Total, l.cells) + " for a rootkit"
	default:
		l.tale = "Security " + outOf(t.Total, t.Goal())
	}
	return l
}

func encryptionLane(game *crack.Game) lane {
	t := game.Encryption
	l := newLane(game, t, game.Last.Way == crack.Decrypt)
	l.rule, l.guard, l.open, l.cells = "decrypt", "Encryption", t.Won(), l.goal
	l.idle = !game.In()
	switch {
	case l.open:
		l.tale = "Decrypted"
	case l.blind:
		l.tale = headway(t, "Scrambled")
	default:
		l.tale = "Decrypted " + outOf(t.Total, t.Goal())
	}
	return l
}

// newLane shows the last roll too, if it was made on this track.
func newLane(game *crack.Game, t crack.Track, rolled bool) lane {
	l := lane{blind: game.Blind, wall: t.Rating, spent: t.Rating - game.Guard(t), filled: t.Total, goal: t.Goal()}
	if l.blind {
		l.filled = t.Headway
	}
	if rolled {
		l.fresh, l.stopped = game.Last.Gained, game.Last.Successes-game.Last.Gained
	}
	switch {
	case l.blind && l.fresh > 0:
		l.stopped = 0 // the hacker cannot tell how many got through
	case !l.blind && l.stopped > l.wall:
		l.stopped = 0 // the wall has been lowered since
	}
	return l
}

func outOf(total, goal int) string { return kit.Itoa(total) + " of " + kit.Itoa(goal) }

func headway(t crack.Track, otherwise string) string {
	if t.Headway == 0 {
		return otherwise
	}
	return "Headway on " + rule.Count(t.Headway, "roll", "rolls")
}

func (l lane) draw(env *kit.Env) g.Node {
	guard := l.guard + " " + kit.Itoa(l.wall)
	switch {
	case l.blind:
		guard = l.guard + " unknown"
	case l.wall == 0:
		guard = "No firewall"
	case l.spent > 0:
		guard += ", " + kit.Itoa(l.spent) + " spent"
	case l.stopped > 0:
		guard += " took " + kit.Itoa(l.stopped)
	}
	class := "crack-lane"
	if l.idle {
		class += " idle"
	}
	return kit.Tap(class, func() { env.ShowRule(crack.System.ID, l.rule) },
		kit.Span("detail", guard), g.Text(" "), kit.Span("title", l.tale), l.picture())
}
