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
func (l FiledMark) Same(other FiledMark) bool {
	return l.Target == other.Target && l.Hacker == other.Hacker && l.Key == other.Key
}

// Concerns reports whether the mark carries into a run of the scenario.
func (l FiledMark) Concerns(sc *rule.Scenario) bool {
	return (l.Target == "" || l.Target == sc.Target.ID) && (l.Hacker == "" || l.place(sc) >= 0)
}

func (l FiledMark) place(sc *rule.Scenario) int {
	return slices.IndexFunc(sc.Hackers, func(c rule.Character) bool { return c.ID == l.Hacker })
}

// MarksFor picks the marks that carry into a run of the scenario, and seats their holders.
func MarksFor(sc *rule.Scenario, all []FiledMark) []rule.Mark {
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

// Marks is what would outlast the run if it ended now.
func (r *Run) Marks() []FiledMark { return File(r.Scenario, r.state.Marks()) }

// File files the marks of a run of the scenario under the IDs of those they concern.
func File(sc *rule.Scenario, marks []rule.Mark) []FiledMark {
	var all []FiledMark
	for _, m := range marks {
		l := FiledMark{Mark: m}
		if i := int(m.Holder - rule.Hacker); i >= 0 && i < len(sc.Hackers) {
			l.Hacker = sc.Hackers[i].ID
		}
		if !m.OnHacker {
			l.Target = sc.Target.ID
		}
		l.Holder = rule.GM // a seat means nothing outside its run
		all = append(all, l)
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

// lasting words what the run has changed, as far as a seat knows, given the game that it sees.
func (r *Run) lasting(seat rule.Seat, seen rule.Game) []string {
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
