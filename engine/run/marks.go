package run

import (
	"slices"

	"hackdeck/engine/rule"
)

// FiledMark is a mark between runs, filed under the IDs of those it concerns.
type FiledMark struct {
	Target string `json:"target,omitzero"` // "" for a mark on a hacker's sheet
	Hacker string `json:"hacker,omitzero"` // "" for one that anyone meets
	rule.Mark
}

// Same reports whether two are the same mark, perhaps at different values.
func (m FiledMark) Same(other FiledMark) bool {
	return m.Target == other.Target && m.Hacker == other.Hacker && m.Key == other.Key
}

// Concerns reports whether the mark carries into a run of the scenario.
func (m FiledMark) Concerns(sc *rule.Scenario) bool {
	return (m.Target == "" || m.Target == sc.Target.ID) && (m.Hacker == "" || m.place(sc) >= 0)
}

func (m FiledMark) place(sc *rule.Scenario) int {
	return slices.IndexFunc(sc.Hackers, func(c rule.Character) bool { return c.ID == m.Hacker })
}

// MarksFor picks the marks that carry into a run of the scenario, and seats their holders.
func MarksFor(sc *rule.Scenario, all []FiledMark) []rule.Mark {
	var marks []rule.Mark
	for _, m := range all {
		if !m.Concerns(sc) {
			continue
		}
		if m.Hacker != "" {
			m.Holder = rule.Hacker + rule.Seat(m.place(sc))
		}
		marks = append(marks, m.Mark)
	}
	return marks
}

// Marks is what would outlast the run if it ended now.
func (r *Run) Marks() []FiledMark { return File(r.Scenario, r.state.Marks()) }

// File files the marks of a run of the scenario under the IDs of those they concern.
func File(sc *rule.Scenario, marks []rule.Mark) []FiledMark {
	var all []FiledMark
	for _, m := range marks {
		filed := FiledMark{Mark: m}
		if i := int(m.Holder - rule.Hacker); i >= 0 && i < len(sc.Hackers) {
			filed.Hacker = sc.Hackers[i].ID
		}
		if !m.OnHacker {
			filed.Target = sc.Target.ID
		}
		filed.Holder = rule.GM // a seat means nothing outside its run
		all = append(all, filed)
	}
	return all
}

// Fitting is those of some marks that a run of the scenario would take up, in today's names. A draft takes them all.
func Fitting(sys *rule.System, sc *rule.Scenario, marks []FiledMark) []FiledMark {
	if len(marks) == 0 || sys.Sheet(sc).Err() != nil {
		return marks
	}
	state, err := (&Referee{System: sys, Scenario: sc}).Start(MarksFor(sc, marks))
	if err != nil {
		return marks
	}
	return takenUp(marks, File(sc, state.Marks()))
}

// takenUp is those of the marks offered to a game that it has at its start.
func takenUp(offered, held []FiledMark) []FiledMark {
	var taken []FiledMark
	for _, m := range offered {
		if i := slices.IndexFunc(held, m.Same); i >= 0 {
			if held[i].Matches(m.Mark) {
				m.Text = held[i].Text
			}
			taken = append(taken, m)
		}
	}
	return taken
}

// markChanges words what the run has changed, as far as a seat knows, given the game that it sees.
func (r *Run) markChanges(seat rule.Seat, seen rule.Game) []string {
	var lines []string
	say := func(m FiledMark, text string) {
		if m.For.Has(seat) && (r.Overtaken == nil || !r.state.Closed() || !r.Overtaken(m)) {
			lines = append(lines, text)
		}
	}
	believed := File(r.Scenario, slices.Concat(seen.Marks(), r.state.General))
	for _, m := range believed {
		if i := slices.IndexFunc(r.Carried, m.Same); i < 0 || !r.Carried[i].Matches(m.Mark) {
			say(m, m.Text)
		}
	}
	if len(r.Carried) == 0 {
		return lines
	}
	held := slices.Concat(believed, r.Marks()) // a seat's game may lack the place where a mark is
	for _, m := range r.Carried {
		if !slices.ContainsFunc(held, m.Same) {
			m.Value = 0
			say(m, NoLonger+m.Text)
		}
	}
	return lines
}

// NoLonger goes before the words of a mark that a run has cleared.
const NoLonger = "No longer so: "
