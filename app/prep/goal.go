package prep

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// goalWords keeps a goal's words in step with its feats, until the GM writes words of their own.
type goalWords struct {
	system *rule.System
	sc     *rule.Scenario
	feats  []string // as the words last knew them
	stock  string   // the words that the GM did not write, if they stand
}

func watchGoal(sys *rule.System, sc *rule.Scenario) goalWords {
	w := goalWords{system: sys, sc: sc, feats: slices.Clone(sc.Goal.Feats)}
	w.stock = w.ofFeats()
	if quick, err := sys.QuickScenario(nil); err == nil && sc.Goal.Text == quick.Goal.Text {
		w.stock = sc.Goal.Text // a new scenario starts as a quick one
	}
	return w
}

// follow rewords the goal only when its feats change, since the GM then has the words in sight.
func (w *goalWords) follow() {
	goal := &w.sc.Goal
	if slices.Equal(goal.Feats, w.feats) {
		return
	}
	w.feats = slices.Clone(goal.Feats)
	if words := w.ofFeats(); goal.Text == w.stock && words != "" && len(words) <= sheet.MaxText {
		goal.Text, w.stock = words, words
	}
}

func (w *goalWords) ofFeats() string {
	options := w.system.Feats(w.sc)
	var labels []string
	for _, feat := range w.sc.Goal.Feats {
		labels = append(labels, rule.FeatLabel(options, feat))
	}
	return strings.Join(labels, "; ")
}
