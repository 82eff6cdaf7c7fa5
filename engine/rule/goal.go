package rule

import (
	"cmp"
	"strings"

	"hackdeck/engine/sheet"
)

// Goal is what the hackers are after.
type Goal struct {
	// Text is the author's own words: "read the patient list". Without any, System.GoalOf words the goal.
	Text       string   `json:"text,omitzero"`
	Objectives []string `json:"feats"`            // all must hold at once
	Limit      int      `json:"actions,omitzero"` // in rounds; 0 for none
	Untraced   bool     `json:"untraced,omitzero"`
}

// DowntimeGoal is the text of the goal of a run that is time between jobs, and so is neither won nor lost.
const DowntimeGoal = "get ready for the next job"

// GoalOf is a scenario's goal as it is shown: in its author's words, or else in its stock words.
func (sys *System) GoalOf(sc *Scenario) Goal {
	goal := sc.Goal
	if strings.TrimSpace(goal.Text) == "" {
		goal.Text = goal.StockWords(sys.Objectives(sc))
	}
	return goal
}

// StockWords words a goal from its objectives. They are never stored, so that they follow a rename.
func (g Goal) StockWords(objectives []sheet.Option) string {
	labels := make([]string, len(g.Objectives))
	for i, id := range g.Objectives {
		labels[i] = ObjectiveLabel(objectives, id)
	}
	return strings.Join(labels, "; ")
}

// String is the goal with its conditions: "get in, untraced, within 6 rounds".
func (g Goal) String() string {
	words := g.Text
	if g.Untraced && !strings.Contains(words, "untraced") {
		words += ", untraced"
	}
	if g.Limit > 0 {
		words += ", within " + Count(g.Limit, "round", "rounds")
	}
	return words
}

func (g *Goal) describe(s *sheet.Sheet, objectives []sheet.Option) {
	s.Text("text", "In a few words", &g.Text).Explain("What the hacker is told. If you leave it empty, it reads: “" + g.StockWords(objectives) + "”.")
	sheet.ListOf(s, "feats", "Reached by", &g.Objectives, sheet.Items[string]{
		Noun: "objective", Min: 1, Max: 12,
		New: func() string {
			if len(objectives) == 0 {
				return ""
			}
			return objectives[0].ID
		},
		Title:    func(id *string) string { return ObjectiveLabel(objectives, *id) },
		Describe: func(id *string, s *sheet.Sheet) { sheet.OneOf(s, "feat", "Objective", id, objectives) },
	}).Explain("The hackers must manage all of these.")
	s.Number("actions", "Limit of rounds", &g.Limit, 0, 999).Explain("In a round each hacker acts once. 0 for no limit.")
	s.Flag("untraced", "Must stay untraced", &g.Untraced)
}

// ObjectiveLabel is the wording of one of a scenario's objectives.
func ObjectiveLabel(objectives []sheet.Option, id string) string {
	return cmp.Or(sheet.Label(objectives, id), "Something no longer in the target")
}
