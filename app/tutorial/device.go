package tutorial

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
)

// Controls implements table.Device.
func (s *session) Controls() g.Node {
	restart := func() {
		s.env.Confirm("Start again?", "The job goes back to its first move.", "Start again", s.restart)
	}
	return g.If(len(s.Inputs) > 0 && !s.Over, kit.Chip("Restart", restart))
}

// Warning implements table.Device. It is the coach's line.
func (s *session) Warning() g.Node {
	title, text := s.lesson()
	return h.P(h.ID("coach"), h.Class("coach"), h.Aria("live", "polite"),
		h.Strong(g.Text(title)), g.Text(" "), s.env.Explained(s.view.System, text))
}

func (s *session) lesson() (title, text string) {
	switch v := s.view; {
	case v.Tally.Closed:
		return "That was the hacker’s side.", "Now see what the GM saw, and how to bring your players in: Invite, a table screen, passing the phone or a solo link."
	case v.Tally.Ended != "":
		return "The job is done.", "Try what you like. To stop, tap the title and end the run."
	case v.Prompt != nil && v.Prompt.Kind == rule.AskDice:
		return "Your dice.", "Roll them and tap the total, or leave it to the app."
	}
	return s.env.Boards[s.view.System].Coach(s.view)
}

// Aftermath implements table.Device.
func (*session) Aftermath() g.Node { return nil }

// Afterwards implements table.Device.
func (s *session) Afterwards() g.Node {
	return kit.Primary("See the GM’s side", s.openDebrief, kit.Once())
}

// Share implements table.Device.
func (s *session) Share() {
	s.env.Show("Share", func() g.Node {
		return kit.Stack(kit.Prose("This practice run stays on your device. A real one can be shared."), waysIn())
	})
}

// Aside implements table.Device.
func (*session) Aside() g.Node { return nil }

// Waiting implements table.Device. The app plays the defence, so nobody is waited for.
func (*session) Waiting(rule.Seat) g.Node { return nil }

// Busy implements table.Device.
func (*session) Busy() bool { return false }

// Improvised implements table.Device.
func (*session) Improvised() bool { return false }

// OneRoll implements table.Device. Only a GM is offered it.
func (*session) OneRoll() {}
