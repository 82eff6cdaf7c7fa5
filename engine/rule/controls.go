package rule

import "hackdeck/engine/sheet"

func (sc *Scenario) describeControls(s *sheet.Sheet) {
	sheet.ListOf(s, "controls", "Once inside", &sc.Controls, sheet.Items[string]{
		Noun: "control", Max: 12,
		New:   func() string { return "Open the door" },
		Title: func(control *string) string { return *control },
		Describe: func(control *string, s *sheet.Sheet) {
			s.Text("name", "What the hacker does", control).Required()
		},
	}).Explain("What the hackers can do once they are in, with no roll.")
}
