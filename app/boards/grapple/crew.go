package grapple

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
)

const (
	iconRemote kit.Icon = "M4 10a11 11 0 0116 0M7.5 14a6 6 0 019 0M12 18h.1"
	iconPlug   kit.Icon = "M9 3v5M15 3v5M6 8h12v3a6 6 0 01-12 0zM12 17v4"
)

// link is the gap between the crew and the machine: a cable from each hacker, the range, and what the machine rolls.
func (s scene) link() g.Node {
	cables := ""
	for i := range s.game.Crew {
		x := kit.Itoa((200*i + 100) / (2 * len(s.game.Crew)))
		cables += `<path class="` + cable(&s.target.Links[i]) + `" d="M` + x + ` 100C` + x + ` 55 50 90 50 30V0"/>`
	}
	icon, reach := iconRemote, rule.Count(s.bout.Yards(), "yard", "yards")
	switch {
	case s.bout.Direct:
		icon, reach = iconPlug, "plugged in"
	case s.bout.OutOfReach() != "":
		icon, reach = iconPlug, "no link"
	}
	return kit.Div("grapple-link",
		wiring(cables), piece.Spark(s.View()), s.defences(),
		h.Span(h.Class("grapple-range"), icon, g.Text(reach)),
	)
}

// cable is the class that says how a hacker is connected.
func cable(link *grapple.Link) string {
	switch {
	case link.Grip.Access && link.Grip.Subtle:
		return "live subtle"
	case link.Grip.Access:
		return "live"
	case link.Direct:
		return "plugged"
	}
	return "idle"
}

// defences is the number that the machine will roll against next, for those who may know it. Its sheet has the rest.
func (s scene) defences() g.Node {
	if !s.knowsNumbers() || s.target.Disabled() {
		return nil
	}
	defence, resist, _ := s.bout.Defences()
	if s.bout.Grip.Access {
		return kit.Span("grapple-defence", "Resists at "+rule.Numeral(resist))
	}
	return kit.Span("grapple-defence", "Defends at "+rule.Numeral(defence))
}

// crew is each hacker at the end of their cable. The one in play opens the link's sheet.
func (s scene) crew(avatars []g.Node) g.Node {
	var seats g.Group
	for i := range s.game.Crew {
		hacker, link := &s.game.Crew[i], &s.target.Links[i]
		class, state := "grapple-hacker "+cable(link), hold(&link.Grip)
		switch faced := &s.game.Targets[hacker.Facing]; {
		case hacker.Out():
			class, state = class+" out", "Down"
		case faced != s.target && !link.Grip.Access:
			state = "At " + faced.Name
		}
		acted := hacker.Acted && s.game.Acting == 0
		words := g.Group{avatars[i], h.Span(h.Class("words"),
			h.Span(h.Class("name"), g.Attr("dir", "auto"), g.Text(hacker.Name)), g.Text(" "), kit.Span("title", state)),
			g.If(acted, h.Span(h.Class("acted"), kit.IconTick, kit.Span("spoken", "has acted"))),
		}
		seat := kit.Div(class, words)
		if hacker == s.bout.Hacker {
			seat = piece.Button(s, class+" shown", s.showLink, words)
		}
		seats = append(seats, h.Div(seat))
	}
	return kit.Div("grapple-crew", seats)
}
