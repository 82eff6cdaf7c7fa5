package intrusion

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// actor is the hacker whose ladder the board shows.
func actor(t kit.Table) rule.Seat {
	if prompt := t.View().Prompt; prompt != nil && prompt.By.IsHacker() {
		return prompt.By
	}
	return t.View().Status.Turn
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
