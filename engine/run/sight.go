package run

import (
	"slices"

	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
)

// Sight is the run as one seat may see it. It is the one door through which secrets could leave: a screen is drawn
// from a Sight and nothing else. It is good until the run next changes.
type Sight struct {
	Seat   rule.Seat
	Game   rule.Game // as the seat believes it to be
	Status rule.Status

	run *Run
}

// Sight is the run as the seat sees it. The hackers share one, which acts for whichever of them is wanted.
func (r *Run) Sight(seat rule.Seat) Sight {
	s := Sight{Seat: seat, Game: r.state.Game, run: r}
	if wanted := r.Wanted(); seat.IsHacker() && wanted.IsHacker() {
		s.Seat = wanted
	}
	if seat != rule.GM {
		s.Game = s.Game.SeenBy(s.Seat)
	}
	s.Status = s.Game.Status()
	return s
}

// Wanted is the seat that the run is waiting for.
func (r *Run) Wanted() rule.Seat {
	if r.state.Programs.LoadFailure != nil || r.waiting != nil && r.waiting.ask.Failure != nil {
		return r.Settings.View
	}
	if r.waiting != nil {
		return r.waiting.ask.By
	}
	return r.state.Game.Status().Turn
}

// Actions is what the viewer may start now. The GM can act for every seat.
func (s Sight) Actions() []rule.Action {
	if s.run.Ready() != nil {
		return nil
	}
	seats := []rule.Seat{s.Seat}
	if s.Seat == rule.GM {
		seats = []rule.Seat{s.Status.Turn}
		for seat := rule.Hacker + rule.Seat(len(s.run.Scenario.Hackers)) - 1; seat >= rule.GM; seat-- {
			if seat != s.Status.Turn {
				seats = append(seats, seat)
			}
		}
	}
	var all []rule.Action
	for _, seat := range seats {
		actions := s.Game.Actions(seat)
		if guide, ok := s.Game.(rule.Guide); ok && seat.IsHacker() {
			guide.Towards(s.run.Referee.objectives(s.run.state.Game, rule.Pending), actions)
		}
		for _, a := range actions {
			if a.Seat = seat; s.run.Settings.Solo {
				a.Params = slices.DeleteFunc(slices.Clone(a.Params), func(p rule.Param) bool { return p.Ruling })
			}
			all = append(all, a)
		}
	}
	return all
}

// Forecast is what the viewer may know of an action beforehand.
type Forecast struct {
	odds.Spread
	Exact bool // the chances are known; otherwise there is only the known part of the first roll
}

// Forecast weighs a command for one of the Actions. The error is a rule.Refusal if the command is illegal.
func (s Sight) Forecast(a rule.Action, c rule.Command) (Forecast, error) {
	f, weigh := Forecast{Exact: a.OddsFor.Has(s.Seat)}, odds.Preview
	if f.Exact {
		weigh = odds.Of
	}
	var err error
	if host := s.run.Referee.Programs; host == nil {
		f.Spread, err = weigh(s.Game, c, nil)
	} else {
		programs := host.Weigh(&s.run.state.Programs, s.Game, s.Seat)
		f.Spread, err = weigh(s.Game, c, programs)
		f.Scripts = f.Scripts || programs.Reacts(c)
		f.Exact = f.Exact && host.OddsFailure() == nil
	}
	f.Rolls = slices.DeleteFunc(f.Rolls, func(r odds.Roll) bool {
		return !r.For.Has(s.Seat) || !f.Exact && r.By != s.Seat
	})
	for i := range f.Rolls {
		f.Rolls[i].Sum, _ = f.Rolls[i].Sum.SeenBy(s.Seat)
	}
	return f, err
}

// Prompt is an ask as the viewer may see it.
type Prompt struct {
	rule.Ask
	Partial bool // the roll's Sum may lack terms that the viewer does not know
}

// Prompt is the open ask, if there is one that the viewer may answer.
func (s Sight) Prompt() (Prompt, bool) {
	w := s.run.waiting
	if w == nil || w.ask.Failure != nil || s.Seat != rule.GM && s.Seat != w.ask.By {
		return Prompt{}, false
	}
	p := Prompt{Ask: w.ask}
	if p.Roll.Sum, p.Partial = s.known(p.Roll.Sum); p.Partial {
		p.Roll.Verdict = nil
	}
	return p, true
}

// known is the part of a sum that the viewer may see. Unless the scenario's numbers are open, a player is never told
// that a sum is whole: being told only sometimes would itself give a secret away.
func (s Sight) known(sum rule.Sum) (seen rule.Sum, partial bool) {
	seen, whole := sum.SeenBy(s.Seat)
	return seen, s.Seat != rule.GM && !(whole && s.run.Scenario.OpenStats)
}

// Entries is the last n journal entries that the viewer may see, oldest first, and whether there are earlier ones.
func (s Sight) Entries(n int) (entries []rule.Entry, more bool) {
	parts, step := s.journal(), -1
	for _, part := range slices.Backward(parts[:]) {
		for _, e := range slices.Backward(part) {
			if !e.For.Has(s.Seat) {
				continue
			}
			if len(entries) > 0 {
				entries[len(entries)-1].Opens = e.Step != step
			}
			if more = len(entries) == n; more {
				slices.Reverse(entries)
				return entries, true
			}
			step = e.Step
			entries = append(entries, s.entry(*e))
		}
	}
	slices.Reverse(entries)
	return entries, false
}

// Count is how many journal entries the viewer may see.
func (s Sight) Count() int {
	n := 0
	for _, part := range s.journal() {
		for _, e := range part {
			if e.For.Has(s.Seat) {
				n++
			}
		}
	}
	return n
}

// journal is the finished actions' entries, and those of the action in hand.
func (s Sight) journal() [2][]*rule.Entry {
	parts := [2][]*rule.Entry{s.run.Journal[:s.run.state.Entries]}
	if w := s.run.waiting; w != nil {
		parts[1] = w.entries
	}
	return parts
}

func (s Sight) entry(e rule.Entry) rule.Entry {
	rolls := e.Rolls
	e.Rolls, e.Step, e.Opens = nil, 0, true
	for _, r := range rolls {
		if !r.For.Has(s.Seat) {
			continue
		}
		if r.Sum, r.Partial = s.known(r.Sum); r.Partial {
			r.Verdict = ""
		}
		e.Rolls = append(e.Rolls, r)
	}
	return e
}

// Story is the scenario's prose, as far as the viewer may read it.
type Story struct {
	Name, Briefing, Notes string
	Goal                  rule.Goal // without its objectives
	Hackers               []string
	Loot                  []rule.Loot // what has been won
	Unwon                 []rule.Loot // for the GM
}

// Story is the scenario's prose. The defender is not told what the hackers are after.
func (s Sight) Story() Story {
	sc, state := s.run.Scenario, &s.run.state
	story := Story{Name: sc.Name}
	if s.Seat == rule.Defender {
		return story
	}
	story.Briefing, story.Goal = sc.Briefing, s.run.Referee.System.GoalOf(sc)
	story.Goal.Objectives = nil
	for _, hacker := range sc.Hackers {
		story.Hackers = append(story.Hackers, hacker.Name)
	}
	for _, loot := range sc.Loot {
		switch won := slices.Contains(state.Achieved, loot.Objective) || loot.Objective == "" && state.Ended == Reached; {
		case won:
			story.Loot = append(story.Loot, rule.Loot{Name: loot.Name, Text: loot.Text})
		case s.Seat == rule.GM:
			story.Unwon = append(story.Unwon, loot)
		}
	}
	if s.Seat == rule.GM {
		story.Notes = sc.Notes
	}
	return story
}

// Tally is how the run has gone, as far as the viewer knows.
type Tally struct {
	Ended   Ending
	Closed  bool
	Spoiled bool // the goal was reached, but traced where it had to be untraced
	Moves   int
	Rounds  int
	Time    string
	Marks   []string
}

// Tally sums the run up.
func (s Sight) Tally() Tally {
	state := &s.run.state
	t := Tally{Ended: state.Ended, Closed: state.Closed(), Time: s.run.Referee.System.Time(s.Status.Clock)}
	t.Spoiled = t.Ended == Reached && s.run.Scenario.Goal.Untraced && s.Status.Traced
	if s.Seat != rule.Defender {
		t.Moves, t.Rounds = state.Moves, s.run.Referee.Rounds(state)
	}
	for _, m := range s.Game.Marks() {
		if m.For.Has(s.Seat) {
			t.Marks = append(t.Marks, m.Text)
		}
	}
	return t
}
