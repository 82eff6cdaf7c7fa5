package join

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/engine/live"
)

// lobby is the page until the device has a seat in a run.
func (p *page) lobby() g.Node {
	title, body := "Join the table", g.Node(nil)
	switch v := p.guest.View(); {
	case shutOut(p.guest.Standing):
		body = p.turnedAway()
	case p.guest.Standing != live.Joined:
	case p.guest.Trouble != nil:
		body = kit.Alert("The GM’s run cannot be shown: " + p.guest.Trouble.Error() + ".")
	case v == nil:
		body = kit.Div("callout", h.P(g.Text("You are in. When the GM starts a run with a seat for you, it will show here.")))
	default:
		title, p.Env.Accent = v.Story.Name, v.System
		body = g.Group{kit.Eyebrow("Pick your seat"), p.seats(), kit.Div("briefing", kit.Prose(v.Story.Briefing))}
	}
	return kit.Page(kit.Top("#/", title, "A live table"), p.news(), body)
}

func (p *page) turnedAway() g.Node {
	switch p.guest.Standing {
	case live.Full:
		return kit.Alert("This table is full: it takes " + kit.Itoa(live.MaxDevices) + " devices. You will get in when one leaves.")
	case live.Replaced:
		return kit.Alert("The GM has made new links, and this one no longer works. Ask for the new one.")
	}
	return kit.Alert("The GM has Hackdeck "+p.guest.GMVersion+", and you have "+p.Version+". Update, and if that does not help, ask the GM to.",
		kit.Primary("Update Hackdeck", p.Env.Browser.Update))
}

// seats has a button for each seat that this link can take.
func (p *page) seats() g.Node {
	var tiles g.Group
	free, avatars := 0, kit.Avatars(live.Names(p.guest.Seats))
	for i, seat := range p.guest.Seats {
		switch {
		case seat.Role() != p.link.Role || seat.Device == p.guest.Device:
		case seat.Device != "":
			tiles = append(tiles, kit.Div("tile", avatars[i], kit.Words(seat.Name, "Taken")))
		default:
			free++
			tiles = append(tiles, kit.Tap("tile", func() { p.claim(seat) }, h.Data("seat", kit.Itoa(int(seat.Seat))), kit.Once(),
				avatars[i], kit.Words(seat.Name, part(seat)), kit.IconNext))
		}
	}
	_, seated := p.guest.Seat()
	return kit.Stack(tiles, g.If(free == 0 && !seated, kit.Note("Every seat is taken. The GM can free one, or send you the link for watchers.")))
}

// part says what a seat does, if that is not to hack.
func part(seat live.Seat) string {
	if seat.Seat.IsAlly() {
		return "An ally, who helps the hackers"
	}
	return ""
}

func (p *page) claim(seat live.Seat) {
	if err := p.guest.Claim(seat.Seat); err != live.ErrOnItsWay {
		p.Env.Failed(err)
	}
}

// news says what is wrong with the connection and who is missing, or is nil.
func (p *page) news() g.Node {
	var words string
	switch standing := p.guest.Standing; {
	case shutOut(standing):
	case p.line.Status == relay.Down:
		words = "Cannot reach the relay. Trying again…"
	case standing == live.Stopped:
		words = "The GM has stopped the live table. You will be back in when it starts again."
	case standing == live.Joining:
		words = "Looking for the GM… They need to open Hackdeck and go live."
	case standing == live.GMMissing:
		words = "Lost touch with the GM. You will be back in as soon as they are."
	case p.guest.Flooded:
		words = "This link is sending more than " + kit.Itoa(live.MaxRate) + " messages a second, so some are refused."
	default:
		words = missing(p.guest.Seats)
	}
	return g.If(words != "", h.P(h.Class("callout news"), h.Role("status"), g.Text(words)))
}

func missing(seats []live.Seat) string {
	var names []string
	for _, seat := range seats {
		if seat.Missing() {
			names = append(names, seat.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "Missing: " + strings.Join(names, ", ")
}
