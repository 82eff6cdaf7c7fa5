package crack

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

// usualRolls is how far ahead the headline looks when the goal sets no nearer limit.
const usualRolls = 3

// outlooks is the game's, with the standing modifiers that the viewer knows of.
func outlooks(v *view.View) []crack.Outlook {
	game := gameOf(v)
	bonuses := make([]int, len(game.Crew))
	for _, m := range v.Modifiers {
		for i := range bonuses {
			if m.Lasts == view.Standing && m.Roll == "" && m.Covers(game.Crew[i].Seat) {
				bonuses[i] += m.Value
			}
		}
	}
	return game.Outlooks(bonuses...)
}

// outlook charts the chances over the next rolls, or where those are secret says what the hacker does know.
func outlook(t kit.Table) g.Node {
	game := gameOf(t.View())
	if game.Blind && game.In() && !game.Scrambled() {
		return nil
	}
	if game.Blind {
		return h.P(h.Class("crack-hunch"), g.Text(hunch(game)))
	}
	rolls := usualRolls
	if left := game.Limit - game.Round; left > 0 {
		rolls = min(left, crack.Horizon)
	}
	var charts g.Group
	for _, o := range outlooks(t.View()) {
		charts = append(charts, chart(game, o, rolls))
	}
	return g.If(charts != nil, piece.Button(t, "crack-outlook", func() { showChances(t, "rolling") },
		kit.Span("name", aim(game)+" within "+rule.Count(rolls, step(game), step(game)+"s")), g.Text(" "), charts))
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
		return "Getting in"
	case game.Scrambled():
		return "Decrypting"
	}
	return "A rootkit"
}

// atRisk reports whether getting there and getting there untraced can differ.
func atRisk(game *crack.Game, way crack.Way) bool {
	return way != crack.Decrypt && (game.Trace || game.Status().Traced)
}

// chart has a bar for each number of rolls: its height is the chance of getting there, and its solid part untraced.
func chart(game *crack.Game, o crack.Outlook, rolls int) g.Node {
	solid, class, note := &o.Within, "untraced", ""
	if atRisk(game, o.Way) {
		solid, note = &o.Untraced, kit.Percent(o.Untraced[rolls-1])+" untraced"
	}
	if o.Stuck {
		class, note = "hopeless", "Can’t get through"
	}
	d := new(drawing)
	fmt.Fprintf(d, `<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path class="chosen" d="M%d 0h10v100h-10z"/>`, 10*(rolls-1))
	d.bars("pale", &o.Within)
	d.bars("solid", solid)
	d.WriteString(`</svg><span class="axis" aria-hidden="true">`)
	for n := 1; n <= crack.Horizon; n++ {
		fmt.Fprintf(d, "<i>%d</i>", n)
	}
	d.WriteString("</span>")
	return h.Span(h.Class("chart"),
		kit.Span("title", o.Way.String()+" "+kit.Percent(o.Within[rolls-1])), g.Text(" "),
		g.If(note != "", kit.Span(class, note)), g.Text(" "), g.Raw(d.String()),
	)
}

func (d *drawing) bars(class string, chances *[crack.Horizon]float64) {
	d.WriteString(`<path class="` + class + `" d="`)
	for i, chance := range chances {
		fmt.Fprintf(d, "M%d 100V%.0fh8V100", 10*i+1, 100-100*chance)
	}
	d.WriteString(`"/>`)
}

// showChances opens every figure of the charts, and the way to a heading of the rules.
func showChances(t kit.Table, heading string) {
	env := t.Env()
	env.Show("The chances", func() g.Node {
		v := t.View()
		game := gameOf(v)
		return kit.Stack(
			kit.Row(tags(v)),
			g.Iff(game.Blind, func() g.Node { return kit.Note(hunch(game)) }),
			chances(v),
			env.Terms(crack.System.ID, "Crack, Exploit, successes, Security Level, untraced"),
			kit.Button("Read the rule", func() { env.ShowRule(crack.System.ID, heading) }),
		)
	})
}

func chances(v *view.View) g.Node {
	game := gameOf(v)
	head, columns := g.Group{h.Th(h.Scope("col"), g.Text("Within"))}, [][crack.Horizon]float64(nil)
	column := func(title string, chances [crack.Horizon]float64) {
		head, columns = append(head, h.Th(h.Scope("col"), g.Text(title))), append(columns, chances)
	}
	for _, o := range outlooks(v) {
		if column(o.Way.String(), o.Within); atRisk(game, o.Way) {
			column(o.Way.String()+", untraced", o.Untraced)
		}
	}
	if columns == nil {
		return g.If(!game.Blind, kit.Note("There is nothing left to roll for."))
	}
	var rows g.Group
	for i := range crack.Horizon {
		row := g.Group{h.Th(h.Scope("row"), g.Text(rule.Count(i+1, step(game), step(game)+"s")))}
		for _, chances := range columns {
			row = append(row, h.Td(g.Text(kit.FinePercent(chances[i]))))
		}
		rows = append(rows, h.Tr(row))
	}
	return g.Group{
		kit.Eyebrow(aim(game)),
		h.Table(h.Class("matrix crack-table"), h.TabIndex("0"), h.THead(h.Tr(head)), h.TBody(rows)),
		kit.Note("These are exact if every roll from now on is of the same kind. They count standing modifiers, " +
			"but not custom programs or a modifier that is used once."),
		g.If(game.Trace && v.Seat != rule.GM, kit.Note("“Untraced” assumes that nobody has been logged yet.")),
	}
}

// hunch is what the last roll looked like from the hacker's side of the wall.
func hunch(game *crack.Game) string {
	last := game.Last
	scored := "The last roll scored " + rule.Count(last.Seemed, "success", "successes")
	switch {
	case last.Way == "":
		return "Successes add up until you are in. You can’t tell how many it will take."
	case last.Seemed == 0 && last.Gained == 0:
		return "The last roll scored nothing."
	case last.Seemed == 0:
		return "The last roll looked hopeless, but something got through."
	case last.Gained == 0:
		return scored + ", and nothing got through."
	}
	return scored + ", and something got through."
}
