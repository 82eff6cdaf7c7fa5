package play

import (
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/hosting"
	"hackdeck/app/kit"
	"hackdeck/app/screen"
	"hackdeck/app/share"
	"hackdeck/app/simulate"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

func (s *session) isGM() bool { return s.view.Seat == rule.GM }

// Controls implements table.Device.
func (s *session) Controls() g.Node {
	if s.file.Settings.Solo {
		return kit.Tag(kit.Plain, "Solo")
	}
	return g.Group{
		g.If(s.isGM(), g.Group{
			kit.Div("wide-only row", s.env.Hosting.Joined(), kit.Chip("Table screen", s.openScreen)),
			kit.Tap("chip invite", func() { s.env.Hosting.Invite(s.scene()) }, h.Aria("label", "Invite"), h.Span(kit.IconPeople, kit.Span("wide-only", "Invite"))),
		}),
		kit.Chip(viewName(s.seat), s.offerPass, kit.Pressed(s.isGM())),
	}
}

func (s *session) openScreen() { s.env.Failed(s.env.Browser.OpenWindow(screen.Link)) }

// scene offers the ways to bring a table in that need no relay.
func (s *session) scene() hosting.Scene {
	return hosting.Scene{View: s.Current, Offline: func() g.Node {
		return kit.Div("row offline",
			kit.Button("Table screen", s.openScreen),
			kit.Button("Pass the phone", s.offerPass),
			kit.Button("Send a solo link", func() { share.Solo(s.env, s.file.Scenario, s.file.StandingModifiers()...) }),
		)
	}}
}

// Busy implements table.Device.
func (s *session) Busy() bool { return false }

// Warning implements table.Device.
func (s *session) Warning() g.Node {
	unsaved := s.unsaved()
	if cutOff := s.env.Hosting.Warning(s.scene()); cutOff != nil && s.isGM() {
		return g.Group{unsaved, cutOff}
	}
	return unsaved
}

func (s *session) unsaved() g.Node {
	err := s.file.Err
	if s.env.Store.Blocked {
		err = storage.ErrBlocked
	}
	if err == nil {
		return nil
	}
	// The run's file holds its secrets, so a player gets the report, or hands the device back.
	return kit.Alert("Not saved: "+err.Error()+". You can play on, but closing this page loses the run.",
		g.If(s.isGM(), kit.Button("Download the run", s.download)),
		g.If(s.file.Settings.Solo, kit.Button("Report to the GM", s.Share)),
		g.If(!s.env.Store.Blocked, kit.Button("Try again", s.save)),
	)
}

func (s *session) download() {
	if text, err := s.file.Document(); !s.env.Failed(err) {
		share.JSON(s.env, s.file.Name, format.KindRun, text)
	}
}

// Aside implements table.Device.
func (s *session) Aside() g.Node {
	if !s.isGM() {
		return nil
	}
	return s.env.Hosting.Roster(s.view)
}

// Share implements table.Device.
func (s *session) Share() { share.Run(s.env, s.file, s.seat) }

// Improvised implements table.Device.
func (s *session) Improvised() bool { return s.improvised }

// OneRoll implements table.Device. The number is for the run as it stands, so if a player moves meanwhile the
// dice are refused, and it is worked out again.
func (s *session) OneRoll() {
	revision := s.view.Revision
	s.dropOneRoll()
	s.stopOneRoll = simulate.OneRoll(s.env, s.file.Run, func(in view.Input) error {
		err := s.Send(revision, in)
		if errors.Is(err, run.ErrStale) {
			if s.env.CloseAll(); s.view.Can.Settle {
				s.OneRoll()
			}
		}
		return err
	})
}

func (s *session) dropOneRoll() {
	if s.stopOneRoll != nil {
		s.stopOneRoll()
	}
}

func (s *session) runAgain() { Start(s.env, s.file.Scenario, s.file.Settings) }

// startAfresh is for after a rehearsal. It forgets only what this run changed.
func (s *session) startAfresh() {
	env := s.env
	undo, err := s.file.ForgetChanges()
	if env.Failed(err) {
		return
	}
	s.runAgain()
	env.Offer("Forgotten. This run starts without it.", "Take it back", func() {
		if !env.Failed(undo()) {
			env.Browser.Go(Link(s.file.ID))
		}
	})
}
