package run

import (
	"errors"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// foreseen is what the scripts that a side knows of would add to its odds.
type foreseen struct {
	view.Programs
	failure *rule.Failure
}

// programs is what a side knows of the custom programs.
func (r *Run) programs(side rule.Seat, game rule.Game) view.Programs {
	if r.Referee.Programs == nil || r.state.Closed() {
		return view.Programs{}
	}
	known := r.foresee(side, game).Programs
	if f := r.failure(side); f != nil {
		known.Failure = f.Told(side)
	}
	for _, c := range r.state.Programs.Conditions {
		if c.For.Has(side) {
			known.Conditions = append(known.Conditions, c.String())
		}
	}
	return known
}

// foresee asks the scripts about every roll that could come. It keeps the answer until the run changes, so that a
// script which hangs costs the table one wait.
func (r *Run) foresee(side rule.Seat, game rule.Game) *foreseen {
	if r.foreseen[side] != nil {
		return r.foreseen[side]
	}
	ahead := new(foreseen)
	if r.foreseen[side] = ahead; r.ready() == nil {
		ahead.Programs, ahead.failure = r.Referee.Programs.Foresee(&r.state.Programs, game, side, r.rollers(side))
	}
	return ahead
}

// rollers is the seats whose rolls a side's odds may need. The defence gets a full crew's, so that it cannot count them.
func (r *Run) rollers(side rule.Seat) []rule.Seat {
	seats := r.seats()
	for i := len(r.Scenario.Hackers); side == rule.Defender && i < r.Referee.System.MaxHackers; i++ {
		seats = append(seats, rule.Hacker+rule.Seat(i))
	}
	return seats
}

// failure is the custom program that a side must deal with, if any: one that failed as the run began, in the action
// in hand, or when it was asked about the odds.
func (r *Run) failure(side rule.Seat) *rule.Failure {
	switch {
	case r.Referee.Programs == nil:
		return nil
	case r.state.Programs.LoadFailure != nil:
		return r.state.Programs.LoadFailure
	case r.waiting != nil:
		return r.waiting.ask.Failure
	case r.foreseen[side] != nil:
		return r.foreseen[side].failure
	}
	return r.foresee(side, r.gameFor(side)).failure
}

// ownFailure is the failure that a side may answer. Whoever holds a passed phone may.
func (r *Run) ownFailure(side rule.Seat) (*rule.Failure, error) {
	f := r.failure(side)
	switch {
	case f == nil:
		return nil, errors.New("no program has failed")
	case !r.can(side).Mend:
		return nil, onlyTheGM("deal with a failed program at a live table")
	}
	return f, nil
}

// skipProgram switches off the program that failed, and goes on from where it stopped play.
func (r *Run) skipProgram(side rule.Seat) error {
	f, err := r.ownFailure(side)
	switch {
	case err != nil:
		return err
	case r.waiting != nil:
		return r.reply(side, rule.Answer{ID: r.waiting.ask.ID})
	}
	r.remember()
	r.note(func(s *State, p *rule.Play) {
		s.Programs.Drop(s.Game, p, f)
		r.Referee.inspect(s)
	})
	return r.advance(side)
}

// retryProgram runs the program that failed once more, in case the trouble was with the device.
func (r *Run) retryProgram(side rule.Seat) error {
	_, err := r.ownFailure(side)
	switch {
	case err != nil:
		return err
	case r.waiting != nil:
		// The last answer is the script's own.
		return r.resume(side, func(action *InHand) { action.Answers = action.Answers[:max(len(action.Answers)-1, 0)] })
	case r.state.Programs.LoadFailure == nil:
		return nil // any change has the next view ask the scripts again
	}
	r.dropFuture()
	r.note(func(s *State, _ *rule.Play) { r.Referee.inspect(s) })
	return r.advance(side)
}

// inspect takes up the scripts that a failure kept Start from reaching.
func (ref *Referee) inspect(s *State) {
	ref.Programs.Inspect(&s.Programs, ref.Scenario)
	usable := s.Programs.Usable()
	for _, c := range custom.Customs(s.Game) {
		c.Usable = usable[c.Code]
	}
}
