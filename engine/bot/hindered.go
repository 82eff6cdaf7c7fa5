package bot

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// move plays a bot's command, and reports whether its seat found anything to do. Bots do not know of modifiers, so a
// penalty can forbid what one has planned. The hacker then takes any harmless action that uses a modifier up.
func (b *Player) move(c rule.Command) bool {
	s := &b.state
	if !c.Seat.IsHacker() || !slices.ContainsFunc(s.Modifiers, func(m view.Modifier) bool { return !m.Helps() }) {
		b.writeMove(c)
		b.referee.Play(s, b.play, c)
		return true
	}
	if b.attempt(c, func() bool { return true }) {
		return true
	}
	inForce := len(s.Modifiers)
	for _, a := range s.Game.SeenBy(c.Seat).Actions(c.Seat) {
		a.Seat = c.Seat
		other, err := a.Command(nil)
		if err == nil && a.Why == "" && a.Warning == "" && b.attempt(other, func() bool { return len(s.Modifiers) < inForce }) {
			return true
		}
	}
	return false
}

// attempt plays a command, and takes it back if it is refused or did not serve.
func (b *Player) attempt(c rule.Command, served func() bool) bool {
	before := b.state.Clone()
	b.writeMove(c)
	err := rule.Try(func() { b.referee.Play(&b.state, b.play, c) })
	if err != nil && !errors.As(err, new(rule.Refusal)) {
		b.play.Fail(err)
	}
	if err == nil && served() {
		return true
	}
	b.state = before
	b.eraseMove()
	return false
}
