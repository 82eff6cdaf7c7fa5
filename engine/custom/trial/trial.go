// Package trial tries a custom program out, away from any run: it is the program editor's Test.
package trial

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"hackdeck/engine/custom"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// maxReactions bounds the outcomes that afterAction is tried on.
const maxReactions = 30

// Report is what a program did.
type Report struct {
	Hooks []custom.Hook
	Steps []Step // if it failed, the last is where
	Idle  bool   // play never got as far as running it, so it was tried with no foe
}

// Step is something that a hook did, and the cases in which it did just that.
type Step struct {
	Hook  custom.Hook // "" for the script's top level
	Cases []string
	Lines []string
}

type trial struct {
	Report
	referee *run.Referee
	state   run.State
	running rule.Running
	seed    uint64
	lines   []string
}

// Run tries every hook of one of a scenario's programs, each from the same state: the first in which the program is
// running. It changes the scenario. The error is a *rule.Failure if it is the program's.
func Run(sys *rule.System, sc *rule.Scenario, program *rule.Program, evaluate rule.Evaluator, seed uint64) (Report, error) {
	t, err := setUp(sys, sc, program, evaluate, seed)
	for _, hook := range t.Hooks {
		switch {
		case err != nil:
		case hook == custom.BeforeRoll:
			err = t.rolls()
		case hook == custom.AfterAction:
			err = t.reactions()
		default:
			err = t.try(hook, "", func(a *custom.Action, p *rule.Play) { a.Use(p, t.running.ID) })
		}
	}
	return t.Report, err
}

func setUp(sys *rule.System, sc *rule.Scenario, program *rule.Program, evaluate rule.Evaluator, seed uint64) (*trial, error) {
	t := &trial{seed: seed}
	if err := sys.Sheet(sc).Err(); err != nil {
		return t, err
	}
	for _, other := range sc.Programs() {
		if other != program {
			other.Script = "// left out of the trial"
		}
	}
	t.referee = run.NewReferee(sys, sc, evaluate)
	t.referee.Programs.Watch = func(line string) { t.lines = append(t.lines, line) }
	var err error
	if t.state, err = t.referee.Start(nil); err != nil {
		return t, err
	}
	if failure := t.state.Programs.LoadFailure; failure != nil {
		t.note("", "")
		return t, failure
	}
	if t.Hooks = t.state.Programs.Hooks[program.Code()]; len(t.Hooks) == 0 {
		t.note("", "")
	}
	return t, t.approach(program.Code(), !slices.Contains(sc.Target.Programs(), program))
}

// play answers a trial's asks. It rolls the same in each case, so that cases differ only where the script makes them.
func (t *trial) play() (*rule.Play, *rand.Rand) {
	rng := rand.New(rand.NewPCG(t.seed, 0))
	return rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (answer rule.Answer, err error) {
		switch ask.Kind {
		case rule.AskDice:
			answer = run.RollDice(ask, rng)
		case rule.AskScript:
			answer.Script, err = ask.Run()
		case rule.AskFailure:
			err = ask.Failure
		default:
			answer.Value = ask.Default
		}
		return answer, err
	}), rng
}

// try runs one case on a copy of the state.
func (t *trial) try(hook custom.Hook, name string, call func(*custom.Action, *rule.Play)) error {
	state := t.state.Clone()
	p, _ := t.play()
	action := t.referee.Programs.Begin(&state.Programs, state.Game)
	p.Scripts, t.lines = action, nil
	err := rule.Try(func() { call(action, p) })
	for _, e := range p.Entries() {
		t.lines = append(t.lines, readers[e.For]+e.Text)
		for _, roll := range e.Rolls {
			t.lines = append(t.lines, "  "+roll.String())
		}
	}
	for _, c := range custom.Customs(state.Game) {
		if c.ID == t.running.ID && c.Memory != "" {
			t.lines = append(t.lines, "remembers "+c.Memory)
		}
	}
	if err != nil {
		t.Steps = append(t.Steps, Step{hook, []string{name}, t.lines})
		return err
	}
	t.note(hook, name)
	return nil
}

var readers = map[rule.Audience]string{
	rule.GMOnly: "to the GM: ", rule.Defence: "to the defence: ", rule.Hackers: "to the hacker: ", rule.Everyone: "to all: ",
}

// note files the lines of a case, with any other that had the same.
func (t *trial) note(hook custom.Hook, name string) {
	if len(t.lines) == 0 {
		return
	}
	i := slices.IndexFunc(t.Steps, func(s Step) bool { return s.Hook == hook && slices.Equal(s.Lines, t.lines) })
	if i < 0 {
		i, t.Steps = len(t.Steps), append(t.Steps, Step{Hook: hook, Lines: t.lines})
	}
	t.Steps[i].Cases = append(t.Steps[i].Cases, name)
}

// rolls tries each kind of roll for each side.
func (t *trial) rolls() error {
	for _, by := range []rule.Seat{max(t.running.Owner, rule.Hacker), rule.Defender} {
		whose := " by the defender"
		if by.IsHacker() {
			whose = " by the hacker"
		}
		for _, kind := range t.referee.System.Rolls {
			err := t.try(custom.BeforeRoll, "“"+kind.ID+"”"+whose, func(a *custom.Action, p *rule.Play) {
				for _, term := range a.Modifiers(p, rule.Roll{ID: kind.ID, By: by, For: rule.Everyone, Place: t.running.Place}) {
					t.lines = append(t.lines, rule.Signed(term.Value)+" "+term.Label)
				}
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// reactions tries each way in which the hacker's actions could turn out.
func (t *trial) reactions() error {
	cases := t.outcomes()
	for _, c := range cases[:min(len(cases), maxReactions)] {
		name := fmt.Sprintf("“%s” (%s)", c.command.Action, c.outcome)
		err := t.try(custom.AfterAction, name, func(a *custom.Action, p *rule.Play) {
			if c.rolled {
				a.Rolled = rule.Everyone
			}
			a.Finish(p, c.command, c.outcome)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

type result struct {
	command rule.Command
	outcome rule.Outcome
	rolled  bool
}

func (t *trial) outcomes() (all []result) {
	game, seat := t.state.Game, max(t.running.Owner, rule.Hacker)
	for _, a := range game.Actions(seat) {
		a.Seat = seat
		c, err := a.Command(nil)
		if err != nil || a.Why != "" {
			continue
		}
		spread, _ := odds.Of(game, c, nil) // an action that is refused has no outcomes
		for _, share := range spread.Outcomes {
			alike := func(r result) bool { return r.command.Action == a.ID && r.outcome.Label == share.Outcome.Label }
			if !share.Outcome.Free && !slices.ContainsFunc(all, alike) {
				all = append(all, result{c, share.Outcome, len(spread.Outcomes) > 1})
			}
		}
	}
	if len(all) == 0 { // it is not the hacker's turn
		all = append(all, result{rule.Command{Seat: seat, Action: rule.Use}, rule.Outcome{Label: "Uses a program"}, false})
	}
	return all
}

var errNotInGame = errors.New("these rules leave that holder’s programs out of the run")
