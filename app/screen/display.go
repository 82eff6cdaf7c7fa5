package screen

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/table"
	"hackdeck/engine/recap"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

const (
	iconFullScreen kit.Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
	iconSoundOn    kit.Icon = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12"
	iconSoundOff   kit.Icon = "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5"
)

// Display draws the table screen from whatever view it was last shown.
type Display struct {
	board  still
	reveal reveal
	sound  bool // never remembered, since a browser plays nothing until its page has been tapped
}

// NewDisplay returns a display that shows the title.
func NewDisplay(env *kit.Env) *Display {
	return &Display{board: still{env: env}, reveal: reveal{browser: env.Browser, memory: table.NewReveals(env.Browser, "screen")}}
}

// Show replaces the view. Between runs it is nil.
func (d *Display) Show(v *view.View) {
	d.reveal.follow(v)
	b := &d.board
	if v != nil && (b.view == nil || b.view.System != v.System || b.view.Seat != v.Seat || b.view.Story.Name != v.Story.Name) {
		b.picture = b.env.Boards[v.System].New()
	}
	if b.view, b.env.Accent = v, ""; v != nil {
		b.env.Accent = v.System
	}
}

// Draw is the whole screen, with any news of the connection at its foot.
func (d *Display) Draw(news g.Node) g.Node {
	v := d.board.view
	if v == nil {
		return h.Main(h.Class("screen resting"),
			kit.Div("screen-title", h.H1(g.Text("Hackdeck")), h.P(g.Text("The next hack will show here."))),
			h.Div(h.Role("log"), h.Data("entries", "0")),
			kit.Div("screen-foot", news, d.switches()),
		)
	}
	board := d.board.env.Boards[v.System]
	class, danger := "screen", board.ThreatIn(v)
	if v.Tally.Closed {
		class += " ended"
	}
	return h.Main(h.Class(class), h.Data("danger", kit.Itoa(danger.Level)),
		kit.Div("screen-head", kit.Div("heading", h.H1(g.Text(v.Story.Name)), kit.Div("goal", table.Goal(v))), table.Meter(danger)),
		h.Div(h.Class("screen-stage"), g.If(v.Tally.Closed, g.Attr("data-fit")), d.stage(v)),
		h.Div(h.Class("screen-side"), h.Role("log"), h.Data("entries", kit.Itoa(v.Entries)), h.Aria("label", "What just happened"),
			g.If(d.sound, table.Cue(v)), g.Attr("data-fit"), h.Div(result(board, v), earlier(v))),
		kit.Div("screen-foot", crew(v), news, d.switches()),
		d.reveal.draw(),
	)
}

func (d *Display) switches() g.Node {
	icon := iconSoundOff
	if d.sound {
		icon = iconSoundOn
	}
	return kit.Div("screen-switches",
		kit.IconButton("Sound", icon, func() { d.sound = !d.sound }, kit.Pressed(d.sound), g.Attr("data-sound-switch")),
		kit.IconButton("Full screen", iconFullScreen, d.board.env.Browser.ToggleFullScreen),
	)
}

// stage is the board, or the recap. That only names the loot, whose handouts would shrink it past reading across a room.
func (d *Display) stage(v *view.View) g.Node {
	if !v.Tally.Closed {
		return kit.Div("board", g.Attr("inert"), d.board.picture.Draw(&d.board))
	}
	told := recap.Of(v).Lines
	return kit.Stack(table.Headline(v), g.If(len(told) > 0, kit.Card("", g.Map(told, kit.Prose))))
}

// lastDice is the roll behind the latest action's last word.
func lastDice(v *view.View) g.Node {
	step := v.LastStep()
	i := len(step) - 1
	for i >= 0 && len(step[i].Rolls) == 0 {
		i--
	}
	if i < 0 {
		return nil
	}
	roll := step[i].Rolls[0]
	summed := len(roll.Faces) > 1 && len(roll.Faces) <= table.MaxFaces
	return h.Div(h.ID("dice-"+kit.Itoa(v.Entries-len(step)+i)), h.Class("screen-dice"), table.Faces(roll),
		g.If(summed, kit.Span("screen-total", rule.Numeral(roll.Result))), kit.Span("detail", roll.String()))
}

// result is the card of the latest action: its dice, its last few sentences, and who is to move.
func result(board kit.Board, v *view.View) g.Node {
	const most = 4
	step := v.LastStep()
	var rows g.Group
	for i := max(len(step)-most, 0); i < len(step); i++ {
		rows = append(rows, h.P(h.ID("entry-"+kit.Itoa(v.Entries-len(step)+i)), h.Class("screen-result "+string(step[i].Tone)), g.Text(step[i].Text)))
	}
	return kit.Div("result "+string(table.Tone(step)), lastDice(v), table.Figure(board, v), rows, h.P(h.Class("screen-turn"), g.Text(turn(v))))
}

// earlier is the few sentences before the latest action, newest first.
func earlier(v *view.View) (rows g.Group) {
	const most = 3
	before := v.Latest[:len(v.Latest)-len(v.LastStep())]
	for _, e := range slices.Backward(before[max(len(before)-most, 0):]) {
		rows = append(rows, h.P(h.Class("screen-earlier"), g.Text(e.Text)))
	}
	return rows
}

// turn says whose move it is.
func turn(v *view.View) string {
	switch name := v.Name(v.Wanted); {
	case v.Tally.Closed:
		return "The run is over"
	case v.Prompt == nil:
		return name + "’s move"
	case v.Prompt.Kind == rule.AskDice:
		return name + " is rolling " + v.Prompt.Roll.Dice.String() + "…"
	default:
		return name + " is choosing…"
	}
}

// crew is the hackers and their allies, and what weighs on their rolls.
func crew(v *view.View) g.Node {
	var nodes g.Group
	names := kit.Crew(v)
	for i, avatar := range kit.Avatars(names) {
		wanted := i < len(v.Story.Hackers) && rule.Hacker+rule.Seat(i) == v.Wanted
		nodes = append(nodes, h.Li(g.If(wanted, h.Aria("current", "true")), avatar, kit.Span("name", names[i])))
	}
	for _, m := range v.Modifiers {
		nodes = append(nodes, h.Li(kit.Tag(table.ModifierTone(m), v.Word(m))))
	}
	for _, condition := range v.Programs.Conditions {
		nodes = append(nodes, h.Li(kit.Tag(kit.Warn, condition)))
	}
	return g.If(nodes != nil, h.Ul(h.Class("screen-crew"), nodes))
}
