// Package bot plays whole runs with nobody at the table, to tell how hard a scenario is.
package bot

import (
	"math/rand/v2"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Patience is how many actions a bot takes before its run fails, unless the goal sets another limit.
const Patience = 60

// maxSteps bounds a run in which the hackers take only free actions, or the defence never yields.
const maxSteps = 5000

// Player plays runs of one scenario, for both sides.
type Player struct {
	// Hacker plays the hackers. It is the system's bot unless it is replaced.
	Hacker rule.Bot

	referee *run.Referee
	start   run.State
	state   run.State
	seen    rule.Game // by the last bot to decide
	rng     *rand.Rand
	play    *rule.Play
}

// NewPlayer returns a player whose runs start with the given marks, and are decided by the seed.
func NewPlayer(referee *run.Referee, marks []rule.Mark, seed uint64) (*Player, error) {
	start, err := referee.Start(marks)
	if unfit := start.Programs.LoadFailure; unfit != nil {
		err = unfit
	}
	b := &Player{Hacker: referee.System.Bot, referee: referee, start: start, rng: rand.New(rand.NewPCG(seed, ^seed))}
	b.play = rule.NewPlay(b.answer)
	b.play.Quiet = true
	return b, err
}

// Result is how one run went.
type Result struct {
	Won    bool
	Ended  run.Ending
	Moves  int
	Rounds int
	Status rule.Status
}

// Run plays one run to its end.
func (b *Player) Run() (Result, error) {
	b.state = b.start.Clone()
	s := &b.state
	err := rule.Try(func() {
		for s.Ended == "" {
			if s.Step >= maxSteps || s.Moves >= Patience && b.referee.Scenario.Goal.Limit == 0 {
				s.Ended = run.Late
				return
			}
			seat := s.Game.Status().Turn
			c := b.botFor(seat).Move(b.view(seat))
			if c.Seat = seat; c.Action == "" {
				s.Ended = run.Quit
				return
			}
			b.referee.Play(s, b.play, c)
		}
	})
	return Result{Won: b.referee.Won(s), Ended: s.Ended, Moves: s.Moves, Rounds: b.referee.Rounds(s), Status: s.Game.Status()}, err
}

func (b *Player) botFor(seat rule.Seat) rule.Bot {
	if seat.IsHacker() {
		return b.Hacker
	}
	return b.referee.System.Bot
}

func (b *Player) view(seat rule.Seat) rule.BotView {
	mind := b.referee.BotViewAgain(&b.state, seat, b.seen)
	mind.Rand, b.seen = b.rng, mind.Game
	return mind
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
	return answer, err
}

// Chance is the share of n runs that reach the goal.
func (b *Player) Chance(n int) (float64, error) {
	e, err := b.Estimate(func(e *Estimate) bool { return e.Runs == n })
	if err != nil {
		return 0, err
	}
	return e.Chance(), nil
}
