package edit

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// goalWords keeps a goal's words in step with its objectives, until the GM writes words of their own.
type goalWords struct {
	system     *rule.System
	sc         *rule.Scenario
	objectives []string // as the words last knew them
	stock      string   // the words that the GM did not write, if they stand
}

func watchGoal(sys *rule.System, sc *rule.Scenario) goalWords {
	w := goalWords{system: sys, sc: sc, objectives: slices.Clone(sc.Goal.Objectives)}
	w.stock = w.ofObjectives()
	if quick, err := sys.QuickScenario(nil); err == nil && sc.Goal.Text == quick.Goal.Text {
		w.stock = sc.Goal.Text // a new scenario starts as a quick one
	}
	return w
}

// follow rewords the goal only when its objectives change, since the GM then has the words in sight.
func (w *goalWords) follow() {
	goal := &w.sc.Goal
	if slices.Equal(goal.Objectives, w.objectives) {
		return
	}
	w.objectives = slices.Clone(goal.Objectives)
	if words := w.ofObjectives(); goal.Text == w.stock && words != "" && len(words) <= sheet.MaxText {
		goal.Text, w.stock = words, words
	}
}

func (w *goalWords) ofObjectives() string {
	options := w.system.Objectives(w.sc)
	var labels []string
	for _, objective := range w.sc.Goal.Objectives {
		labels = append(labels, rule.ObjectiveLabel(options, objective))
	}
	return strings.Join(labels, "; ")
}
