package run

import (
	"slices"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
)

// Ending is why a run stopped.
type Ending string

// The endings. A run in play has none.
const (
	Reached Ending = "goal"
	Late    Ending = "limit" // the goal's limit of actions ran out
	Over    Ending = "over"  // the rules leave nothing to do
	Quit    Ending = "quit"
)

// State is all that undo restores: the game, and the run's own tally around it.
type State struct {
	Game       rule.Game `json:"game"`
	Step       int       `json:"step,omitzero"`    // actions finished by any seat
	Moves      int       `json:"moves,omitzero"`   // the hackers' actions that count against a limit
	Entries    int       `json:"entries,omitzero"` // the journal's length
	Objectives []string  `json:"feats,omitzero"`   // those of the goal and the loot that have been reached
	Ended      Ending    `json:"ended,omitzero"`
	Beyond     bool      `json:"beyond,omitzero"` // the table is playing on after the ending
	InHand     *InHand   `json:"open,omitzero"`

	Programs custom.State `json:"programs,omitzero"`
}

// InHand is an unfinished action. The game is as it was before it.
type InHand struct {
	Command rule.Command  `json:"command"`
	Answers []rule.Answer `json:"answers,omitzero"`
	Last    bool          `json:"last,omitzero"` // the run ends with it
}

// Clone is a copy that an action can be played on.
func (s State) Clone() State {
	s.Game, s.Objectives, s.InHand = s.Game.Clone(), slices.Clone(s.Objectives), nil
	return s
}

// Closed reports whether play has stopped.
func (s *State) Closed() bool { return s.Ended != "" && !s.Beyond }

// Referee applies one scenario's rules to states. A table and a simulation play through the same one.
type Referee struct {
	System   *rule.System
	Scenario *rule.Scenario
	Programs *custom.Host // nil if the scenario has none

	watched []string // the objectives that the goal or the loot depend on
}

// NewReferee takes a valid scenario. evaluate is needed only if it has custom programs.
func NewReferee(sys *rule.System, sc *rule.Scenario, evaluate rule.Evaluator) *Referee {
	ref := &Referee{System: sys, Scenario: sc, Programs: custom.NewHost(sys, sc, evaluate), watched: slices.Clone(sc.Goal.Objectives)}
	for _, loot := range sc.Loot {
		if loot.Objective != "" && !slices.Contains(ref.watched, loot.Objective) {
			ref.watched = append(ref.watched, loot.Objective)
		}
	}
	return ref
}

// Start is the state before the first action. If a script is unfit, its Programs say so.
func (ref *Referee) Start(marks []rule.Mark) (State, error) {
	var s State
	setup := rule.Setup{Scenario: ref.Scenario, Marks: marks}
	if ref.Programs != nil {
		ref.Programs.Inspect(&s.Programs, ref.Scenario)
		setup.Usable = s.Programs.Usable()
	}
	err := rule.Try(func() { s.Game = ref.System.Start(setup) })
	if err != nil {
		return s, err
	}
	return s, rule.Check(s.Game)
}

// Play carries out a command on s, in place. Call it within rule.Try.
func (ref *Referee) Play(s *State, p *rule.Play, c rule.Command) rule.Outcome {
	p.Begin(c)
	outcome := ref.do(s, p, c)
	s.Step++
	if c.Seat.IsHacker() && !outcome.Free {
		s.Moves++
	}
	ref.judge(s, p)
	return outcome
}

func (ref *Referee) do(s *State, p *rule.Play, c rule.Command) rule.Outcome {
	if p.Scripts = nil; ref.Programs == nil {
		return s.Game.Do(p, c)
	}
	programs := ref.Programs.Begin(&s.Programs, s.Game)
	p.Scripts = programs
	outcome := s.Game.Do(p, c)
	programs.Finish(p, c, outcome)
	return outcome
}

// judge hands out loot, and ends the run if it is won or lost.
func (ref *Referee) judge(s *State, p *rule.Play) {
	for _, objective := range ref.watched {
		if !slices.Contains(s.Objectives, objective) && s.Game.Reached(objective) {
			s.Objectives = append(s.Objectives, objective)
			ref.announceLoot(p, objective)
		}
	}
	goal := &ref.Scenario.Goal
	missing := func(objective string) bool { return !slices.Contains(s.Objectives, objective) }
	over := s.Game.Status().Over != ""
	switch {
	case s.Ended != "":
		s.Beyond = s.Beyond && !over
	case !slices.ContainsFunc(goal.Objectives, missing):
		s.Ended = Reached
		if goal.Untraced {
			p.Say(rule.Hackers, "Goal reached, unless it was traced: %s.", goal.Text).As(rule.Good)
		} else {
			p.Say(rule.Hackers, "Goal reached: %s.", goal.Text).As(rule.Good)
		}
		ref.announceLoot(p, "")
	case over:
		s.Ended = Over
	case goal.Limit > 0 && s.Moves >= goal.Limit:
		s.Ended = Late
		p.Say(rule.Hackers, "Out of time: the goal allowed %s.", rule.Count(goal.Limit, "action", "actions")).As(rule.Bad)
	}
}

// LootFigure starts the Figure of an entry that announces loot. The loot's name follows.
const LootFigure = "loot"

func (ref *Referee) announceLoot(p *rule.Play, objective string) {
	for _, loot := range ref.Scenario.Loot {
		if loot.Objective == objective {
			p.Say(rule.Hackers, "Loot won: %s.", loot.Name).As(rule.Good).Draw(LootFigure, loot.Name)
		}
	}
}

// Won reports whether the goal is met in full. A hacker who reached it may not know that they were traced.
func (ref *Referee) Won(s *State) bool {
	return s.Ended == Reached && !(ref.Scenario.Goal.Untraced && s.Game.Status().Traced)
}

// BotView is what a bot in the seat may go by, less its random numbers.
func (ref *Referee) BotView(s *State, seat rule.Seat) rule.BotView {
	return ref.BotViewAgain(s, seat, nil)
}

// BotViewAgain is BotView, and may overwrite the Game of an earlier one.
func (ref *Referee) BotViewAgain(s *State, seat rule.Seat, spent rule.Game) rule.BotView {
	mind := rule.BotView{Seat: seat}
	if game, ok := s.Game.(rule.Recycler); ok && spent != nil {
		mind.Game = game.SeenAgainBy(seat, spent)
	} else {
		mind.Game = s.Game.SeenBy(seat)
	}
	if seat.IsHacker() {
		mind.Goal, mind.Done, mind.Moves = ref.Scenario.Goal, s.Objectives, s.Moves
	}
	return mind
}
