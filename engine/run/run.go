// Package run plays a scenario at a table: it takes commands and answers, keeps the journal and the undo history,
// and shows each seat what it may see. It knows no rule system.
package run

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hackdeck/engine/rule"
)

// Settings are how the table plays. Undo leaves them alone.
type Settings struct {
	View    rule.Seat `json:"view,omitzero"`    // whose eyes the screen is for
	Curtain bool      `json:"curtain,omitzero"` // the phone is being passed to that seat
	From    rule.Seat `json:"from,omitzero"`    // who is passing it

	HackerDice bool `json:"hackerDice,omitzero"` // the hackers roll real dice
	GMDice     bool `json:"gmDice,omitzero"`     // the GM and the defence do
	EveryDie   bool `json:"everyDie,omitzero"`   // real dice for bookkeeping rolls too

	AppDefends bool `json:"appDefends,omitzero"`
	// Solo is a run that a player was sent: only the hacker's view, against the app, with no taking back a roll.
	Solo bool `json:"solo,omitzero"`
}

// Snapshot is a State as JSON. It never changes, so a pointer to it tells whether it has been stored.
type Snapshot struct{ JSON []byte }

// Record is all that is kept of a run.
type Record struct {
	ID       string
	Scenario *rule.Scenario
	Seed     uint64
	Settings Settings
	Carried  []FiledMark // the marks that a solo run began with, so that its report can say what changed

	Past    []*Snapshot // oldest first
	Now     *Snapshot
	Future  []*Snapshot   // furthest first
	Journal []*rule.Entry // with the entries that Redo would bring back
}

// Run is a scenario in play. A method that fails leaves it as it was.
type Run struct {
	Record
	Referee *Referee

	state   State
	waiting *waiting // set whenever state.Open is
}

// Start is what a run begins with.
type Start struct {
	ID       string
	System   *rule.System
	Scenario *rule.Scenario // the run keeps it, and it must not change
	Seed     uint64
	Settings Settings
	Marks    []FiledMark // from any earlier runs; those between other parties are ignored
	Evaluate rule.Evaluator
}

// New starts a run.
func New(start Start) (*Run, error) {
	sc := start.Scenario
	if err := start.System.Sheet(sc).Err(); err != nil {
		return nil, err
	}
	r := &Run{
		Record:  Record{ID: start.ID, Scenario: sc, Seed: start.Seed, Settings: start.Settings.allowed()},
		Referee: NewReferee(start.System, sc, start.Evaluate),
	}
	marks := MarksFor(sc, start.Marks)
	state, err := r.Referee.Start(marks)
	if err != nil {
		return nil, err
	}
	if r.state = state; r.Settings.Solo {
		r.Carried = r.Marks()
	}
	return r, r.change(func() error {
		r.note(func(_ *State, p *rule.Play) {
			p.Say(rule.Hackers, "The run begins. The goal: %s.", start.System.GoalOf(sc))
			for _, m := range marks {
				p.Say(m.For, "From an earlier run: %s", m.Text)
			}
		})
		return r.advance()
	})
}

// Restore picks a run up from its record.
func Restore(sys *rule.System, record Record, evaluate rule.Evaluator) (*Run, error) {
	r := &Run{Record: record, Referee: NewReferee(sys, record.Scenario, evaluate)}
	r.Settings = r.Settings.allowed()
	return r, r.load(record.Now)
}

// State is the run as it stands. It must not be changed.
func (r *Run) State() *State { return &r.state }

// load makes a snapshot the present, and finds where its open action had got to.
func (r *Run) load(snapshot *Snapshot) error {
	state := State{Game: r.Referee.System.NewGame()}
	if err := json.Unmarshal(snapshot.JSON, &state); err != nil {
		return err
	}
	if state.Game == nil || state.Entries < 0 || state.Entries > len(r.Journal) {
		return errors.New("its state does not match its journal")
	}
	if err := rule.Check(state.Game); err != nil {
		return err
	}
	r.state, r.Now, r.waiting = state, snapshot, nil
	r.Referee.forgetOdds()
	if state.InHand != nil && !r.findAsk() {
		// A rule has been corrected since the save, and its answers no longer lead to a question.
		r.state.InHand = nil
	}
	return nil
}

// change applies an edit whole or not at all. Edits replace the run's slices and states, and never write into them.
func (r *Run) change(edit func() error) error {
	before := *r
	err := edit()
	if err == nil {
		r.Now = new(Snapshot)
		r.Now.JSON, err = json.Marshal(r.state)
	}
	if err != nil {
		*r = before
		return err
	}
	r.Referee.forgetOdds()
	return nil
}

// commit makes next the present, with the entries that led to it.
func (r *Run) commit(next State, entries []*rule.Entry) {
	r.group(entries)
	r.Journal = append(r.Journal, entries...)
	next.Entries = len(r.Journal)
	r.state, r.waiting = next, nil
}

// group marks entries as one step of the journal. What the app does for the defence belongs to the step that it
// answers, so that the table shows the two together.
func (r *Run) group(entries []*rule.Entry) {
	step := r.state.Entries
	if open := r.state.InHand; step > 0 && open != nil && open.Command.Seat == rule.Defender && r.Settings.AppDefends {
		step = r.Journal[step-1].Step
	}
	for _, e := range entries {
		e.Step = step
	}
}

// note changes the state outside any action.
func (r *Run) note(edit func(*State, *rule.Play)) {
	next, p := r.state.Clone(), rule.NewPlay(nil)
	edit(&next, p)
	r.Referee.judge(&next, p)
	r.commit(next, p.Entries())
}

// Set changes how the table plays, and goes on with whatever that leaves to the app.
func (r *Run) Set(s Settings) error {
	return r.change(func() error {
		r.Settings = s.allowed()
		before := r.state
		if before.InHand == nil && r.appHasMove() {
			r.remember()
		}
		err := r.advance()
		if r.state.Step != before.Step {
			r.Future = nil
		}
		return err
	})
}

func (s Settings) allowed() Settings {
	if s.Solo {
		s.View, s.Curtain, s.AppDefends, s.GMDice = rule.Hacker, false, true, false
	}
	return s
}

// End stops the run short, after the system's FinalAction if one is due.
func (r *Run) End() error {
	if r.state.Closed() {
		return nil
	}
	return r.change(func() error {
		r.remember()
		// What an unfinished action has shown stays shown.
		if r.waiting != nil {
			r.commit(r.state.Clone(), r.waiting.entries)
		}
		if r.Settings.Solo {
			r.Past = nil // or Undo would tell whether a reckoning rolled dice
		}
		c, err := legal(r.Sight(rule.GM).Actions(), rule.Command{Seat: rule.GM, Action: r.Referee.System.FinalAction})
		if err != nil {
			r.note(quit)
			return nil
		}
		r.state.InHand = &InHand{Command: c, Last: true}
		return r.advance()
	})
}

func quit(s *State, p *rule.Play) {
	if s.Beyond = false; s.Ended == "" {
		s.Ended = Quit
	}
	p.Say(rule.Everyone, "The run is called to an end.")
}

// CanPlayOn reports whether the rules allow more of a run that has ended.
func (r *Run) CanPlayOn() bool {
	return r.state.Closed() && r.state.Game.Status().Over == "" && !(r.Settings.Solo && r.state.Ended == Late)
}

// PlayOn reopens a run that has ended. A goal that was reached or missed stays so.
func (r *Run) PlayOn() error {
	if !r.CanPlayOn() {
		return errors.New("nothing more can happen in this run")
	}
	return r.change(func() error {
		r.remember()
		r.note(func(s *State, p *rule.Play) {
			if s.Ended == Quit {
				s.Ended = ""
			}
			s.Beyond = s.Ended != ""
			p.Say(rule.Everyone, "Play goes on.")
		})
		return r.advance()
	})
}

// Ready says why no new action can start, if so.
func (r *Run) Ready() error {
	switch {
	case r.state.Closed():
		return errors.New("the run has ended")
	case r.state.Programs.LoadFailure != nil:
		return errors.New("a custom program has failed")
	case r.state.InHand != nil:
		return errors.New("finish or undo the action in hand first")
	}
	return nil
}

// Do starts an action that the viewer is offered, and plays it up to the first answer that a person must give.
func (r *Run) Do(c rule.Command) error {
	if err := r.Ready(); err != nil {
		return err
	}
	c, err := legal(r.Sight(r.Settings.View).Actions(), c)
	if err != nil {
		return err
	}
	return r.change(func() error {
		r.remember()
		r.state.InHand = &InHand{Command: c}
		return r.advance()
	})
}

// legal checks a command against the actions on offer, and fills in its defaults.
func legal(offered []rule.Action, c rule.Command) (rule.Command, error) {
	i := slices.IndexFunc(offered, func(a rule.Action) bool { return a.ID == c.Action && a.On == c.On && a.Seat == c.Seat })
	switch {
	case i < 0:
		return c, rule.Refusal(fmt.Sprintf("“%s” is not on offer.", c.Action))
	case offered[i].Why != "":
		return c, rule.Refusal(offered[i].Why)
	}
	whole, err := offered[i].Command(c.Args)
	whole.Modifiers = c.Modifiers
	return whole, err
}
