package simulate

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/bot"
	"hackdeck/engine/dice"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// OneRoll opens the sheet that settles the rest of a run. It simulates the run from where it stands, shows the number
// needed, and hands send the input for the dice. Call stop when the table is left.
func OneRoll(env *shell.Env, r *run.Run, send func(view.Input) error) (stop func()) {
	var job botJob
	var settlement *view.Settlement
	from := bot.Job{From: r.Now.JSON, Pick: uint32(r.Seed)}
	start := func() { job.start(env, r.Scenario, from, func(report bot.Report) { settlement = report.Settlement }) }
	start()
	settle := func(rolled int) func() {
		return func() {
			if !env.Failed(send(view.Input{Kind: view.Settle, Settlement: settlement, Number: rolled})) {
				env.CloseAll()
			}
		}
	}
	env.Show("One roll", func() g.Node {
		switch {
		case job.busy():
			return job.view("Working out the number")
		case settlement == nil:
			return kit.Stack(kit.Note("The simulation stopped before it had the number."), kit.Button("Try again", start, kit.Once()))
		}
		heading, detail := words(settlement)
		return kit.Stack(
			kit.Card("", h.P(h.Class("big"), g.If(settlement.Won == nil, g.Attr("data-lost")), g.Text(heading)), kit.Note(detail)),
			keypad(settlement, settle),
		)
	})
	return job.Cancel
}

func words(s *view.Settlement) (heading, detail string) {
	const rest = "The app plays out the rest by the full rules, and Undo takes it back."
	switch {
	case s.Lost == nil:
		return "It works", "Every simulated run from here reaches the goal, so any roll will do. " + rest
	case s.Won == nil:
		return "It fails", "No simulated run from here reaches the goal, so no roll is good enough. " + rest
	}
	return kit.Itoa(s.Needs()) + " or less on 3d6", kit.Percent(s.Chance) + " of simulated runs from here reach the goal. " + rest
}

func keypad(s *view.Settlement, settle func(rolled int) func()) g.Node {
	forMe := kit.Primary("Roll for me", settle(0), h.Data("answer", "app"), kit.Once())
	if s.Certain() {
		return forMe
	}
	var keys g.Group
	low, high := dice.ThreeD6.Range()
	for n := low; n <= high; n++ {
		class := "key"
		if n <= s.Needs() {
			class = "key good"
		}
		keys = append(keys, kit.Tap(class, settle(n), h.Data("answer", kit.Itoa(n)), kit.Once(), g.Text(kit.Itoa(n))))
	}
	return g.Group{h.P(h.Class("question"), g.Text("What did 3d6 show?")), kit.Div("keys", keys, forMe)}
}
