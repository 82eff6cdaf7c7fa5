package crack

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
)

// usualRolls is how far ahead the headline looks when the goal sets no nearer limit.
const usualRolls = 3

// outlook charts the chances over the next rolls, or where those are secret says what the hacker does know.
func outlook(t kit.Table, game *crack.Game) g.Node {
	if game.Blind {
		return hunch(game)
	}
	outlooks := game.Outlooks()
	if len(outlooks) == 0 {
		return nil
	}
	rolls := usualRolls
	if left := game.Limit - game.Round; left > 0 {
		rolls = min(left, crack.Horizon)
	}
	var charts g.Group
	for _, o := range outlooks {
		charts = append(charts, chart(game, o, rolls))
	}
	return kit.Tap("crack-outlook", func() { showTable(t) }, h.Aria("haspopup", "dialog"),
		kit.Span("eyebrow", aim(game)+" within "+rule.Count(rolls, step(game), step(game)+"s")), g.Text(" "),
		kit.Span("more", "Table"), g.Text(" "),
		h.Span(h.Class("charts"), charts),
		kit.Span("detail caveat", "Without the modifier or custom programs"),
	)
}

// step is what the chances are counted in. A hacker alone makes one roll in a round.
func step(game *crack.Game) string {
	if len(game.Crew) > 1 {
		return "round"
	}
	return "roll"
}

func aim(game *crack.Game) string {
	switch {
	case !game.In():
		return "Access"
	case game.Scrambled():
		return "The data"
	}
	return "A rootkit"
}

// atRisk reports whether getting there and getting there untraced can differ.
func atRisk(game *crack.Game, way crack.Way) bool {
	return way != crack.Decrypt && (game.Trace || game.Status().Traced)
}

// chart has a bar for each number of rolls: its height is the chance of getting there, and its solid part untraced.
func chart(game *crack.Game, o crack.Outlook, rolls int) g.Node {
	const width = 146.0
	const pitch = width / crack.Horizon
	tallest := 36.0
	if game.Encrypted() {
		tallest = 16 // the second lane needs the room
	}
	floor := tallest + 1
	d, solid := new(drawing), &o.Within
	note := ""
	if atRisk(game, o.Way) {
		solid, note = &o.Untraced, kit.Percent(o.Untraced[rolls-1])+" untraced"
	}
	for i, chance := range o.Within {
		x := float64(i)*pitch + 1
		if i == rolls-1 {
			d.box("chosen", x-1.5, floor+1, pitch, 12)
		}
		d.box("slot", x, floor-tallest, pitch-3, tallest)
		d.box("hollow", x+0.5, floor-tallest*chance, pitch-4, tallest*chance)
		d.box("solid", x, floor-tallest*solid[i], pitch-3, tallest*solid[i])
		d.text(kit.Itoa(i+1), x+(pitch-3)/2, floor+10.5)
	}
	class := "detail untraced"
	if game.Hopeless(o.Way) {
		class, note = "detail hopeless", "Cannot progress"
	}
	return h.Span(h.Class("chart"),
		kit.Span("title", o.Way.String()+" "+kit.Percent(o.Within[rolls-1])), g.Text(" "),
		g.If(note != "", kit.Span(class, note)), g.Text(" "),
		d.node(width, floor+14),
	)
}

// showTable opens every figure of the charts.
func showTable(t kit.Table) {
	t.Env().Show("The next ten "+step(t.View().Game.(*crack.Game))+"s", func() g.Node {
		game := t.View().Game.(*crack.Game)
		head, columns := g.Group{h.Th(h.Scope("col"), g.Text("Within"))}, [][crack.Horizon]float64(nil)
		column := func(title string, chances [crack.Horizon]float64) {
			head, columns = append(head, h.Th(h.Scope("col"), g.Text(title))), append(columns, chances)
		}
		for _, o := range game.Outlooks() {
			if column(o.Way.String(), o.Within); atRisk(game, o.Way) {
				column(o.Way.String()+", untraced", o.Untraced)
			}
		}
		var rows g.Group
		for i := range crack.Horizon {
			row := g.Group{h.Th(h.Scope("row"), g.Text(rule.Count(i+1, step(game), step(game)+"s")))}
			for _, chances := range columns {
				row = append(row, h.Td(g.Text(kit.FinePercent(chances[i]))))
			}
			rows = append(rows, h.Tr(row))
		}
		return kit.Stack(
			kit.Eyebrow(aim(game)+": the chances"),
			h.Table(h.Class("matrix crack-table"), h.TabIndex("0"), h.THead(h.Tr(head)), h.TBody(rows)),
			kit.Note("Exact chances if every roll from now on is of the same kind. Modifiers and custom programs are left out."),
			g.If(game.Trace && t.View().Seat != rule.GM, kit.Note("“Untraced” assumes that nobody has been logged yet.")),
		)
	})
}

// hunch is what the last roll looked like from the hacker's side of the wall.
func hunch(game *crack.Game) g.Node {
	last := game.Last
	if last.Way == "" {
		return kit.Note("Successes add up until you are in. You cannot tell how many it will take.")
	}
	fate := "Something got through."
	switch {
	case last.Seemed == 0 && last.Gained == 0:
		fate = ""
	case last.Gained == 0:
		fate = "Nothing got through."
	}
	return kit.Note("The last " + last.Way.String() + " scored " + rule.Count(last.Seemed, "success", "successes") + " before the defences. " + fate)
}
