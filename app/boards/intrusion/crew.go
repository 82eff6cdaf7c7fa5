package intrusion

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// actor is the hacker whose ladder the board shows. While the defence is asked, it is the one that it is up against.
func actor(t kit.Table) rule.Seat {
	v, game := t.View(), gameOf(t)
	for _, seat := range [...]rule.Seat{t.Actor(), v.AlsoWanted} {
		if seat.IsHacker() {
			return seat
		}
	}
	for seat := range game.Seats() {
		if v.Prompt != nil && v.Prompt.Roll.Place == game.Here(seat).Place() {
			return seat
		}
	}
	return v.Status.Turn
}

// session is that hacker at the system which they are working on.
func session(t kit.Table) intrusion.Session { return gameOf(t).Here(actor(t)) }

// crew is a tag for each other hacker, saying how they stand and where.
func crew(t kit.Table) g.Node {
	game := gameOf(t)
	if !game.HasCrew() {
		return nil
	}
	var tags kit.Tags
	for seat := range game.Seats() {
		d := game.Here(seat)
		words := d.Hacker.Name + ": " + d.Access.String() + " on " + d.Name
		if d.Vulnerabilities > 0 {
			words += ", " + intrusion.Vulnerabilities(d.Vulnerabilities)
		}
		if d.Hacker.Acted && game.Limit > 0 {
			words += ", has acted"
		}
		tags.Add(seat != actor(t), kit.Plain, words)
	}
	return h.Div(h.Class("intrusion-standing"), h.Role("group"), h.Aria("label", "The rest of the crew"), g.Group(tags))
}

// holder says who is on the marked rung.
func holder(t kit.Table) string {
	if gameOf(t).HasCrew() {
		return session(t).Hacker.Name + " is here"
	}
	return "you are here"
}
