package hosting

import (
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/engine/live"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

var errNoRelay = errors.New("give the address of at least one relay")

// Joined is the tag that counts the devices at the table, or nil if this tab is not hosting.
func (t *Table) Joined() g.Node {
	switch {
	case t.host == nil:
		return nil
	case t.line.Status == relay.Down:
		return kit.Tag(kit.Danger, "No relay")
	case t.line.Status != relay.Connected:
		return kit.Tag(kit.Plain, "Connecting…")
	}
	return kit.Tag(kit.Good, kit.Itoa(t.host.Present(live.Players, live.Watchers, live.Security))+" joined")
}

// Roster is the card that says who has joined and who is waited for, or nil if the table is not live.
func (t *Table) Roster(v *view.View) g.Node {
	switch {
	case t.host != nil:
		return t.roster(v, false)
	case t.Live():
		return t.elsewhere()
	}
	return nil
}

func (t *Table) roster(v *view.View, manage bool) g.Node {
	var rows g.Group
	seats := t.host.Seats()
	avatars := kit.Avatars(live.Names(seats))
	for i, seat := range seats {
		words, tone := doing(v, seat)
		free := func() { t.host.Free(seat.Seat) }
		rows = append(rows, h.Li(avatars[i], kit.Span("title", seat.Name), g.Text(" "), kit.Span("doing "+string(tone), words),
			g.If(manage && seat.Device != "", kit.Chip("Free", free, h.Aria("label", "Free the seat of "+seat.Name), kit.Once()))))
	}
	if n := t.host.Present(live.Watchers); n > 0 {
		rows = append(rows, h.Li(h.Class("watchers"), h.Span(h.Class("avatar"), h.Aria("hidden", "true"), g.Text("TV")), kit.Span("title", rule.Count(n, "screen", "screens")), g.Text(" "), kit.Span("doing", "watching")))
	}
	return kit.Div("card roster", kit.Eyebrow("At the table"), h.Ul(rows))
}

// doing says how a seat stands.
func doing(v *view.View, seat live.Seat) (string, kit.Tone) {
	switch wanted := !v.Tally.Closed && (v.Wanted == seat.Seat || v.AlsoWanted == seat.Seat); {
	case seat.Device == "":
		return "seat free", kit.Plain
	case seat.Missing():
		return "missing", kit.Danger
	case wanted && v.Prompt != nil && v.Prompt.Kind == rule.AskDice:
		return "rolling", kit.Warn
	case wanted:
		return "choosing", kit.Warn
	case seat.Seat.IsAlly():
		return "ally", kit.Good
	}
	return "here", kit.Good
}

// Warning is what the GM must know of the connection, with the ways to play on without it. It is nil if all is well.
func (t *Table) Warning(scene Scene) g.Node {
	if t.host != nil && t.line.Status == relay.Down {
		return g.Group{t.trouble(), scene.Offline()}
	}
	return t.trouble()
}

func (t *Table) trouble() g.Node {
	switch {
	case t.host == nil:
		return nil
	case t.line.Status == relay.Down:
		return kit.Alert("No relay can be reached, so the players’ phones are cut off. The run is safe here, and the app keeps trying.")
	case t.tooLarge:
		return kit.Alert("This run cannot be sent to the players: " + live.ErrTooLarge.Error() + ". Shorten its briefing or its loot.")
	case t.host.StrangeVersion != "":
		return kit.Alert("A device with another version of Hackdeck is trying to join. It has been told to update. If that does not help, update here too.",
			kit.Button("Update Hackdeck", t.env.Browser.Update))
	}
	return nil
}
