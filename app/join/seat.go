package join

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/app/table"
	"hackdeck/engine/live"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// seat is a player's place in one run. It is the table's Source and its Device.
type seat struct {
	*page
	live.Seat
	run       string
	team, own *view.View // the link's view, and the same with only this seat's moves
}

// Current implements table.Source.
func (s *seat) Current() *view.View {
	if team := s.guest.View(); team != nil && team != s.team {
		s.team, s.own = team, team.For(s.Seat.Seat)
	}
	return s.own
}

// Send implements table.Source. The GM's answer comes later, and a refusal is shown then.
func (s *seat) Send(revision int, in view.Input) error {
	if s.line.Status == relay.Down {
		return rule.Refusal("There is no connection, so that was not played.")
	}
	return s.guest.Play(revision, in)
}

// Entries implements table.Source.
func (s *seat) Entries(n int) []rule.Entry { return s.guest.Entries(n) }

// Controls implements table.Device.
func (s *seat) Controls() g.Node {
	return kit.Chip(s.Name, s.showSeats, h.Aria("haspopup", "dialog"), g.If(s.guest.Standing == live.Joined, g.Attr("data-set")))
}

func (s *seat) showSeats() {
	s.Env.Show("You are playing "+s.Name, func() g.Node {
		return kit.Stack(s.seats(), kit.Button("Give up this seat", func() { s.claim(live.Seat{Seat: rule.GM}) }, kit.Once()))
	})
}

// Warning implements table.Device.
func (s *seat) Warning() g.Node { return s.news() }

// Busy implements table.Device.
func (s *seat) Busy() bool { return s.guest.Moving() }

// Aside implements table.Device.
func (s *seat) Aside() g.Node { return nil }

// Waiting implements table.Device.
func (s *seat) Waiting(rule.Seat) g.Node {
	return h.P(h.Class("question waiting"), g.Text("Your moves will show here when it is your turn."))
}

// Afterwards implements table.Device.
func (s *seat) Afterwards() g.Node {
	return h.P(h.Class("question waiting"), g.Text("Stay here. The GM’s next run will open by itself."))
}

// Aftermath implements table.Device.
func (s *seat) Aftermath() g.Node { return nil }

// Improvised implements table.Device.
func (s *seat) Improvised() bool { return false }

// OneRoll implements table.Device. No player's view offers it.
func (s *seat) OneRoll() {}

// Share implements table.Device.
func (s *seat) Share() {
	s.Env.Show("Share", func() g.Node {
		line := table.ChatLine(s.own.LastStep()...)
		return kit.Stack(kit.Prose(line), kit.Primary("Copy for a chat", func() { s.Env.Copy(line, "Copied.") }),
			kit.Note("To copy an earlier result, tap it in the journal."))
	})
}
