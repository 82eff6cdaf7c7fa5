package run

import (
	"errors"
	"slices"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
)

// failure is the custom program that the table must deal with, if any: one that failed as the run began, in the open
// action, or in the odds.
func (r *Run) failure() *rule.Failure {
	switch {
	case r.Referee.Programs == nil:
		return nil
	case r.state.Programs.LoadFailure != nil:
		return r.state.Programs.LoadFailure
	case r.waiting != nil:
		return r.waiting.ask.Failure
	}
	return r.Referee.Programs.OddsFailure()
}

// Failure words a custom program's failure for the viewer, or is "". Whoever holds the phone may answer it, with GoOn
// or Retry. A failure in the odds is known only after the Forecast that met it.
func (s Sight) Failure() string {
	if f := s.run.failure(); f != nil && !s.run.state.Closed() {
		return f.Told(s.Seat)
	}
	return ""
}

// Conditions is the timed conditions that the viewer knows of.
func (s Sight) Conditions() []custom.Condition {
	return slices.DeleteFunc(slices.Clone(s.run.state.Programs.Conditions), func(c custom.Condition) bool {
		return !c.For.Has(s.Seat)
	})
}

var errNoFailure = errors.New("no program has failed")

// GoOn switches off the program that failed, and goes on from where it stopped play.
func (r *Run) GoOn() error {
	f := r.failure()
	switch {
	case f == nil:
		return errNoFailure
	case r.waiting != nil:
		return r.Answer(0)
	}
	return r.change(func() error {
		r.remember()
		r.note(func(s *State, p *rule.Play) {
			s.Programs.Drop(s.Game, p, f)
			r.Referee.inspect(s)
		})
		return r.advance()
	})
}

// Retry runs the program that failed once more, in case the trouble was with the device.
func (r *Run) Retry() error {
	switch {
	case r.failure() == nil:
		return errNoFailure
	case r.waiting != nil:
		// The last answer is the script's own.
		return r.resume(func(open *InHand) { open.Answers = slices.Clip(open.Answers[:max(len(open.Answers)-1, 0)]) })
	case r.state.Programs.LoadFailure == nil:
		r.Referee.Programs.Retry()
		return nil
	}
	return r.change(func() error {
		r.dropFuture()
		r.note(func(s *State, _ *rule.Play) { r.Referee.inspect(s) })
		return r.advance()
	})
}

// inspect takes up the scripts that a failure kept Start from reaching.
func (ref *Referee) inspect(s *State) {
	ref.Programs.Inspect(&s.Programs, ref.Scenario)
	usable := s.Programs.Usable()
	for _, c := range custom.Customs(s.Game) {
		c.Usable = usable[c.Code]
	}
}

// forgetOdds lets the odds try every program again, once the run has moved on.
func (ref *Referee) forgetOdds() {
	if ref.Programs != nil {
		ref.Programs.Retry()
	}
}
