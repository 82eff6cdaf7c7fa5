package edit

import (
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
)

// goalWatch notices an edit that may have put a goal's stored words out of date: an objective was changed, or
// something that one names was renamed.
type goalWatch struct {
	system *rule.System
	sc     *rule.Scenario
	stock  string // the goal's stock words before the edit
}

func watchGoal(sys *rule.System, sc *rule.Scenario) goalWatch {
	return goalWatch{sys, sc, sc.Goal.StockWords(sys.Objectives(sc))}
}

// follow is called after each edit. It drops stale words that the app wrote: a quick start's, or the stock words that
// format 1 stored. An author's words stay, with an offer to drop them, after which it calls changed.
func (w *goalWatch) follow(env *kit.Env, changed func()) {
	before, goal := w.stock, &w.sc.Goal
	if *w = watchGoal(w.system, w.sc); w.stock == before || goal.Text == "" {
		return
	}
	if quick, err := w.system.QuickScenario(nil); goal.Text == before || err == nil && goal.Text == quick.Goal.Text {
		goal.Text = ""
		return
	}
	env.Offer("The goal still reads “"+goal.Text+"”.", "Reword it", func() {
		goal.Text = ""
		changed()
		env.Tell("The goal now reads “" + w.stock + "”.")
	})
}
