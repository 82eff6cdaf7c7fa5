package screen

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/table"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

const iconFullScreen kit.Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"

// Display draws the table screen from whatever view it was last shown.
type Display struct {
	board  still
	reveal reveal
}

// NewDisplay returns a display that shows the title.
func NewDisplay(env *kit.Env) *Display {
	return &Display{still{env: env}, reveal{browser: env.Browser, memory: table.NewReveals(env.Browser, "screen")}}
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
	full := kit.IconButton("Full screen", iconFullScreen, d.board.env.Browser.ToggleFullScreen)
	if v == nil {
		return h.Main(h.Class("screen resting"),
			kit.Div("screen-title", h.H1(g.Text("Hackdeck")), h.P(g.Text("The next hack will show here."))),
			h.Div(h.Role("log"), h.Data("entries", "0")),
			kit.Div("screen-foot", news, full),
		)
	}
	danger := d.board.env.Boards[v.System].ThreatIn(v)
	return h.Main(h.Class("screen"), h.Data("danger", kit.Itoa(danger.Level)),
		kit.Div("screen-head",
			kit.Div("heading", h.H1(g.Text(v.Story.Name)), h.P(g.Text(kit.Dotted(capital(v.Story.Goal.Text), v.Clock(), v.RoundsLeft())))),
			meter(danger),
		),
		h.Div(h.Class("screen-stage"), g.If(v.Tally.Closed, g.Attr("data-fit")), d.stage(v)),
		kit.Div("screen-side", lastDice(v), log(v), h.P(h.Class("screen-turn"), h.Role("status"), g.Text(turn(v)))),
		kit.Div("screen-foot", crew(v), news, full),
		d.reveal.draw(),
	)
}

func capital(words string) string { return strings.TrimSuffix(kit.Sentence(words), ".") }

func (d *Display) stage(v *view.View) g.Node {
	if !v.Tally.Closed {
		return kit.Div("board", g.Attr("inert"), d.board.picture.Draw(&d.board))
	}
	return kit.Stack(table.Headline(v), g.Map(v.Story.Loot, func(l view.Loot) g.Node { return kit.Loot(l) }))
}

func meter(danger kit.Threat) g.Node {
	var steps g.Group
	for i, name := range danger.Steps {
		steps = append(steps, h.Li(g.If(i == danger.Level, h.Aria("current", "step")), g.Text(name)))
	}
	return h.Ol(h.Class("screen-meter"), h.Aria("label", "Danger"), steps)
}

// lastDice is the first roll of the latest action, which is the one that its player made.
func lastDice(v *view.View) g.Node {
	const maxFaces = 6
	step := v.LastStep()
	i := slices.IndexFunc(step, func(e rule.Entry) bool { return len(e.Rolls) > 0 })
	if i < 0 {
		return nil
	}
	roll := step[i].Rolls[0]
	var faces g.Group
	for _, face := range roll.Faces[:min(len(roll.Faces), maxFaces)] {
		faces = append(faces, kit.Span("screen-die", kit.Itoa(face)))
	}
	if len(faces) == 0 || len(roll.Faces) > maxFaces {
		faces = nil
	}
	return h.Div(h.ID("dice-"+kit.Itoa(v.Entries-len(step)+i)), h.Class("screen-dice"), faces,
		g.If(len(faces) != 1 || roll.Dice.Pool(), kit.Span("screen-total", rule.Numeral(roll.Result))), kit.Span("detail", roll.Name))
}

// log has the latest action's sentences, and under them the few before, newest first.
func log(v *view.View) g.Node {
	const maxLatest, maxEarlier = 4, 3
	step := v.LastStep()
	earlier := v.Latest[:len(v.Latest)-len(step)]
	var rows g.Group
	for _, e := range step[max(len(step)-maxLatest, 0):] {
		rows = append(rows, h.P(h.Class("screen-result "+string(e.Tone)), g.Text(e.Text)))
	}
	for _, e := range slices.Backward(earlier[max(len(earlier)-maxEarlier, 0):]) {
		rows = append(rows, h.P(h.Class("screen-earlier"), g.Text(e.Text)))
	}
	return h.Div(h.Class("screen-log"), h.Role("log"), h.Data("entries", kit.Itoa(v.Entries)), h.Aria("label", "What just happened"), g.Attr("data-fit"), h.Div(rows))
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
	for i, name := range v.Story.Hackers {
		nodes = append(nodes, h.Li(g.If(rule.Hacker+rule.Seat(i) == v.Wanted, h.Aria("current", "true")), kit.Avatar(name), g.Text(name)))
	}
	for _, ally := range v.Story.Allies {
		nodes = append(nodes, h.Li(h.Class("ally"), kit.Avatar(ally.Name), g.Text(ally.Name)))
	}
	for _, m := range v.Modifiers {
		nodes = append(nodes, h.Li(kit.Tag(table.ModifierTone(m), v.Word(m))))
	}
	for _, condition := range v.Programs.Conditions {
		nodes = append(nodes, h.Li(kit.Tag(kit.Warn, condition)))
	}
	return g.If(nodes != nil, h.Ul(h.Class("screen-crew"), nodes))
}
