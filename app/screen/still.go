package screen

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// still is a kit.Table at which nothing can be done, for a board that is only looked at.
type still struct {
	env     *kit.Env
	view    *view.View
	picture kit.Picture
}

func (s *still) Env() *kit.Env                       { return s.env }
func (s *still) View() *view.View                    { return s.view }
func (s *still) Actor() rule.Seat                    { return s.view.Mover() }
func (*still) Still() bool                           { return true }
func (*still) Take(rule.Action)                      {}
func (*still) Buttons(func(rule.Action) bool) g.Node { return nil }
func (*still) Offer(string, func(rule.Action) bool)  {}
func (*still) Answer(int) g.Node                     { return nil }

func (s *still) Forecast(rule.Action, rule.Args) (view.Forecast, error) {
	return view.Forecast{}, rule.Refusal("Nothing can be done from the table screen.")
}
