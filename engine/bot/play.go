// Package bot plays whole runs with nobody at the table, to tell how hard a scenario is.
package bot

import (
	"math/rand/v2"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// Patience is how many actions the bots take for each hacker before a run fails, unless the goal sets another limit.
const Patience = 60

// maxSteps bounds a run in which the hackers take only free actions, or the defence never yields.
const maxSteps = 5000

// Player plays runs of one scenario, for both sides.
type Player struct {
	// Hacker plays the hackers. It is the system's bot unless it is replaced.
	Hacker rule.Bot

	referee *run.Referee
	start   run.State
	habits  habits
	seed    uint64

	state  run.State
	usage  map[string]usage                     // by the program's ID
	views  struct{ hackers, defence rule.Game } // each side's last, whose memory its next one reuses
	source rand.PCG
	rng    *rand.Rand
	play   *rule.Play

	written *view.Playout // while a run is being written down
}

// NewPlayer returns a player whose runs start with the given marks, and are decided by the seed.
func NewPlayer(referee *run.Referee, marks []rule.Mark, seed uint64) (*Player, error) {
	start, err := referee.Start(marks)
	if err != nil {
		return nil, err
	}
	return PlayerFrom(referee, start, seed)
}

// PlayerFrom returns a player whose runs go on from a state between actions.
func PlayerFrom(referee *run.Referee, start run.State, seed uint64) (*Player, error) {
	if failure := start.Programs.LoadFailure; failure != nil {
		return nil, failure
	}
	b := &Player{Hacker: referee.System.Bot, referee: referee, start: start, seed: seed, usage: map[string]usage{}}
	b.rng = rand.New(&b.source)
	b.play = rule.NewPlay(b.answer)
	b.play.Quiet = true
	return b, nil
}

// Result is how one run went.
type Result struct {
	Won    bool
	Ended  rule.Ending
	Moves  int
	Status rule.Status
}

// Run plays a run to its end. The seed and the run's number decide its dice, whatever was played before.
func (b *Player) Run(number int) (Result, error) {
	const scatter = 0x9e3779b97f4a7c15 // so that neighbouring numbers start far apart
	b.source.Seed(b.seed, uint64(number+1)*scatter)
	clear(b.usage)
	b.state = b.start.Clone()
	s := &b.state
	err := rule.Try(func() {
		for s.Ended == "" {
			if s.Step-b.start.Step >= maxSteps || s.Moves-b.start.Moves >= Patience*len(b.referee.Scenario.Hackers) && b.referee.Scenario.Goal.Limit == 0 {
				s.Ended = rule.Late
				return
			}
			seat := s.Game.Status().Turn
			known := b.view(seat)
			c := b.botFor(seat).Move(known)
			if len(b.habits) > 0 && seat.IsHacker() {
				c = b.byHabit(known, c)
			}
			if c.Seat = seat; c.Action == "" || !b.move(c) {
				s.Ended = rule.Quit
				return
			}
		}
	})
	return Result{Won: b.referee.Won(s), Ended: s.Ended, Moves: s.Moves, Status: s.Game.Status()}, err
}

func (b *Player) botFor(seat rule.Seat) rule.Bot {
	if seat.IsHacker() {
		return b.Hacker
	}
	return b.referee.System.Bot
}

func (b *Player) view(seat rule.Seat) rule.BotView {
	last := &b.views.defence
	if seat.IsHacker() {
		last = &b.views.hackers
	}
	known := b.referee.BotViewAgain(&b.state, seat, *last)
	known.Rand, *last = b.rng, known.Game
	return known
}

func (b *Player) answer(_ *rule.Play, ask *rule.Ask) (answer rule.Answer, err error) {
	switch {
	case ask.Kind == rule.AskDice:
		answer = run.RollDice(ask, b.rng)
	case ask.Kind == rule.AskScript:
		answer.Script, err = ask.Run()
	case ask.Kind == rule.AskFailure:
		err = ask.Failure
	case ask.Ruling():
		answer.Value = ask.Default
	default:
		answer.Value = b.botFor(ask.By).Choose(b.view(ask.By), ask)
	}
	answer.ID = ask.ID
	b.writeAnswer(answer)
	return answer, err
}

// Tally plays the runs numbered from one up to, but not including, another.
func (b *Player) Tally(from, to int) (*Estimate, error) {
	e := new(Estimate)
	for number := from; number < to; number++ {
		result, err := b.Run(number)
		if err != nil {
			return nil, err
		}
		e.add(result)
	}
	return e, nil
}

// Chance is the share of n runs that reach the goal.
func (b *Player) Chance(n int) (float64, error) {
	e, err := b.Tally(0, n)
	if err != nil {
		return 0, err
	}
	return e.Chance(), nil
}
