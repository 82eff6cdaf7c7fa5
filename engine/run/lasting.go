package run

import (
	"slices"

	"hackdeck/engine/rule"
)

// Lasting is a mark between runs, filed under the IDs of those it concerns.
type Lasting struct {
	Target string `json:"target,omitzero"` // "" for a mark on a hacker's sheet
	Hacker string `json:"hacker,omitzero"` // "" for one that anyone meets
	rule.Mark
}

// Same reports whether two are the same mark, perhaps at different values.
func (l Lasting) Same(other Lasting) bool {
	return l.Target == other.Target && l.Hacker == other.Hacker && l.Key == other.Key
}

// Concerns reports whether the mark carries into a run of the scenario.
func (l Lasting) Concerns(sc *rule.Scenario) bool {
	return (l.Target == "" || l.Target == sc.Target.ID) && (l.Hacker == "" || l.place(sc) >= 0)
}

func (l Lasting) place(sc *rule.Scenario) int {
	return slices.IndexFunc(sc.Hackers, func(c rule.Character) bool { return c.ID == l.Hacker })
}

// MarksFor picks the marks that carry into a run of the scenario, and seats their holders.
func MarksFor(sc *rule.Scenario, all []Lasting) []rule.Mark {
	var marks []rule.Mark
	for _, l := range all {
		if !l.Concerns(sc) {
			continue
		}
		if l.Hacker != "" {
			l.Holder = rule.Hacker + rule.Seat(l.place(sc))
		}
		marks = append(marks, l.Mark)
	}
	return marks
}

// Lasting is what would outlast the run if it ended now.
func (r *Run) Lasting() []Lasting {
	var all []Lasting
	for _, m := range r.state.Game.Marks() {
		l := Lasting{Mark: m}
		if i := int(m.Holder - rule.Hacker); i >= 0 && i < len(r.Scenario.Hackers) {
			l.Hacker = r.Scenario.Hackers[i].ID
		}
		if !m.Sheet {
			l.Target = r.Scenario.Target.ID
		}
		l.Holder = rule.GM // a seat means nothing outside its run
		all = append(all, l)
	}
	return all
}
