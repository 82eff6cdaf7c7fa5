package run

import (
	"encoding/json"
	"errors"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// Referee applies one scenario's rules to states. A table and a simulation play through the same one.
type Referee struct {
	System   *rule.System
	Scenario *rule.Scenario
	Programs *custom.Host // nil if the scenario has none, and the hackers have won none

	evaluate rule.Evaluator
}

// NewReferee takes a valid scenario. evaluate is needed only if it has custom programs.
func NewReferee(sys *rule.System, sc *rule.Scenario, evaluate rule.Evaluator) *Referee {
	return &Referee{System: sys, Scenario: sc, Programs: custom.NewHost(sys, sc, evaluate), evaluate: evaluate}
}

// Start is the state before the first action. If a script fails to load, its Programs say so.
func (ref *Referee) Start(marks []rule.Mark) (State, error) {
	var s State
	setup := rule.Setup{Scenario: ref.Scenario, Marks: marks}
	if ref.Programs != nil {
		ref.Programs.Inspect(&s.Programs, ref.Scenario)
		setup.Usable = s.Programs.Usable()
	}
	err := rule.Try(func() {
		s.Game = ref.System.Start(setup)
		s.carry(marks)
		for _, m := range s.General {
			ref.give(&s, m)
		}
	})
	if err != nil {
		return s, err
	}
	return s, rule.Check(s.Game)
}

// Resume reads a state that was written as JSON.
func (ref *Referee) Resume(text []byte) (State, error) {
	s := State{Game: ref.System.NewGame()}
	if err := json.Unmarshal(text, &s); err != nil {
		return s, err
	}
	if s.Game == nil {
		return s, errors.New("its state has no game")
	}
	if err := rule.CheckWhole(s.Game); err != nil {
		return s, err
	}
	ref.learnPrograms(&s)
	return s, nil
}

// Play carries out a command on s, in place. Call it within rule.Try.
func (ref *Referee) Play(s *State, p *rule.Play, c rule.Command) rule.Outcome {
	p.Begin(c)
	rounds := ref.Rounds(s)
	outcome := ref.do(s, p, c)
	s.spendModifiers(p, outcome)
	s.Step++
	if c.Seat.IsHacker() && !outcome.Free {
		s.Moves++
	}
	if game, ok := s.Game.(rule.Clocked); ok && ref.Scenario.RoundSeconds > 0 {
		game.Elapse(p, (ref.Rounds(s)-rounds)*ref.Scenario.RoundSeconds)
	}
	ref.judge(s, p)
	return outcome
}

func (ref *Referee) do(s *State, p *rule.Play, c rule.Command) rule.Outcome {
	p.Scripts = view.Modified(nil, s.Modifiers)
	switch {
	case skill.Is(c.Action):
		return ref.rollSkill(s, p, c)
	case ref.Programs == nil:
		return s.Game.Do(p, c)
	}
	programs := ref.Programs.Begin(&s.Programs, s.Game)
	p.Scripts = view.Modified(programs, s.Modifiers)
	outcome := s.Game.Do(p, c)
	programs.Finish(p, c, outcome)
	return outcome
}

// BotView is what a bot in the seat may go by, less its random numbers.
func (ref *Referee) BotView(s *State, seat rule.Seat) rule.BotView {
	return ref.BotViewAgain(s, seat, nil)
}

// BotViewAgain is BotView, and may overwrite the Game of an earlier one.
func (ref *Referee) BotViewAgain(s *State, seat rule.Seat, spent rule.Game) rule.BotView {
	known := rule.BotView{Seat: seat}
	if game, ok := s.Game.(rule.Recycler); ok && spent != nil {
		known.Game = game.SeenAgainBy(seat, spent)
	} else {
		known.Game = s.Game.SeenBy(seat)
	}
	if seat.IsHacker() {
		known.Goal, known.Met, known.Rounds = ref.Scenario.Goal, ref.objectives(s.Game, rule.Met), ref.Rounds(s)
	}
	return known
}
