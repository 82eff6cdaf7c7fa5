package table

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/view"
)

// controls is the buttons for what the hackers can make the target do, now that they have reached the goal.
func (t *Table) controls() g.Node {
	var buttons g.Group
	for place, control := range t.view.Story.Controls {
		buttons = append(buttons, kit.Button(control, func() { t.send(view.Input{Kind: view.UseControl, Number: place}) }, kit.Once()))
	}
	return g.If(len(buttons) > 0, kit.Div("card once-inside", kit.Eyebrow("Once inside"), kit.Row(buttons)))
}
