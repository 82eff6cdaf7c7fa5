package run

import (
	"errors"

	"hackdeck/engine/rule"
)

// end stops the run short. An action that is under way is finished by the app first, so that the journal, the board
// and what lasts all agree. Then comes the system's FinalAction, if one is due.
func (r *Run) end(side rule.Seat) error {
	switch {
	case r.state.Closed():
		return errors.New("the run has ended")
	case !r.can(side).End:
		return onlyTheGM("end the run")
	}
	r.remember()
	if action := r.state.InHand; action != nil && (len(action.Answers) > 0 || len(r.waiting.entries) > 0) {
		if err := r.play(r.decide); err != nil || r.state.Closed() {
			return err
		}
	}
	r.state.InHand, r.waiting = nil, nil
	if r.Settings.Solo {
		r.Past = nil // or Undo would tell whether a final action rolled dice
	}
	if r.beginEnding() {
		return r.advance(side)
	}
	return nil
}

// beginEnding ends the run, or else takes the system's FinalAction in hand and reports that it has to be played.
func (r *Run) beginEnding() bool {
	c, err := legal(r.offered(rule.GM), rule.Command{Seat: rule.GM, Action: r.Referee.System.FinalAction})
	if err != nil {
		r.note(quit)
		return false
	}
	r.begin(c)
	r.state.InHand.Last = true
	return true
}

func quit(s *State, p *rule.Play) {
	if s.Beyond = false; s.Ended == "" {
		s.Ended = rule.Quit
	}
	p.Say(rule.Everyone, "The run ends here.")
}

// canPlayOn reports whether the rules allow more of a run that has ended.
func (r *Run) canPlayOn() bool {
	return r.state.Closed() && r.state.Game.Status().Over == "" && !(r.Settings.Solo && r.state.Ended == rule.Late)
}

// playOn reopens a run that has ended. A goal that was reached or missed stays so.
func (r *Run) playOn(side rule.Seat) error {
	switch {
	case !r.canPlayOn():
		return errors.New("nothing more can happen in this run")
	case !r.can(side).PlayOn:
		return onlyTheGM("reopen the run")
	}
	r.remember()
	r.note(func(s *State, p *rule.Play) {
		if s.Ended == rule.Quit {
			s.Ended = ""
		}
		s.Beyond = s.Ended != ""
		p.Say(rule.Everyone, "Play goes on.")
	})
	return r.advance(side)
}
