package play

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/aftermath"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
)

// followEnding keeps the GM's panel in step with the run: there is one only while the run is over.
func (s *session) followEnding() {
	s.dropPanel()
	if s.isGM() && s.view.Tally.Closed {
		s.panel = aftermath.New(s.env, s.file)
	}
}

func (s *session) dropPanel() {
	if s.panel != nil {
		s.panel.Stop()
		s.panel = nil
	}
}

// Leave implements kit.Leaver.
func (s *session) Leave() {
	s.dropPanel()
	s.dropOneRoll()
	s.game.Leave()
}

// Aftermath implements table.Device.
func (s *session) Aftermath() g.Node {
	if !s.isGM() || s.isDowntime() {
		return nil
	}
	downtime := func(hacker rule.Character) g.Node { return DowntimeTile(s.env, s.file.Referee.System, hacker) }
	return g.Group{
		g.Iff(s.panel != nil, s.panel.View),
		g.Map(s.file.Scenario.Hackers, downtime),
		g.If(len(s.view.Tally.Marks) > 0, kit.Button("Forget this, and run it again", s.startAfresh, kit.Once())),
	}
}

// Afterwards implements table.Device.
func (s *session) Afterwards() g.Node {
	if s.file.Settings.Solo {
		return kit.Primary("Report to the GM", s.Share, kit.Once())
	}
	again, home := kit.Button("Run it again", s.runAgain, kit.Once()), func() { s.env.Browser.Go("#/") }
	if s.isDowntime() {
		return kit.Primary("Done", home, kit.Once())
	}
	if s.panel != nil {
		if onward := s.panel.Onward(); onward != nil {
			return g.Group{again, kit.Button("Done", home, kit.Once()), kit.Div("onward", onward)}
		}
	}
	return g.Group{again, kit.Primary("Done", home, kit.Once())}
}
