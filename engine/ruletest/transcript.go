// Package ruletest tests rule systems: Table writes a ruling as a short transcript, and Suite holds every system to
// the contract of rule.Game.
package ruletest

import (
	"cmp"
	"math"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// Transcript is a run in which the test rolls every die. Each method fails the test if the run does not go as it says.
//
// An action is written "scan", or "attack@gate" with what it is On, and an argument "stealth=2".
type Transcript struct {
	*run.Run
	t    testing.TB
	seat rule.Seat
}

// Sit starts a scenario in GM view.
func Sit(t testing.TB, sys *rule.System, sc *rule.Scenario, lasting ...run.FiledMark) *Transcript {
	t.Helper()
	return SitWith(t, Sandbox(), sys, sc, lasting...)
}

// SitWith is Sit with an evaluator of the test's own.
func SitWith(t testing.TB, evaluate rule.Evaluator, sys *rule.System, sc *rule.Scenario, lasting ...run.FiledMark) *Transcript {
	t.Helper()
	identify(sys, sc)
	r, err := run.New(run.Start{
		ID: "test", System: sys, Scenario: sc, Marks: lasting, Evaluate: evaluate,
		Settings: view.Settings{HackerDice: true, GMDice: true, EveryDie: true},
	})
	if err != nil {
		t.Fatalf("starting: %v", err)
	}
	return &Transcript{Run: r, t: t}
}

func identify(sys *rule.System, sc *rule.Scenario) {
	sc.System = sys.ID
	id := ""
	sc.Identify(func() string {
		id += "x"
		return id
	})
}

// Quick is a system's quick start, with values such as "skill=16".
func Quick(t testing.TB, sys *rule.System, values ...string) *rule.Scenario {
	t.Helper()
	sc, err := sys.QuickScenario(args(values))
	if err != nil {
		t.Fatalf("quick start: %v", err)
	}
	return sc
}

func args(pairs []string) rule.Args {
	all := rule.Args{}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		all[name] = value
	}
	return all
}

func (tb *Transcript) must(doing string, err error) *Transcript {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatalf("%s: %v\n%s", doing, err, tb.Text(rule.GM))
	}
	return tb
}

// Game is the true game.
func (tb *Transcript) Game() rule.Game { return tb.State().Game }

// Action finds an action in the seat's view, and reports whether it is listed at all. If the goal is out of reach
// it plays on first, since most rulings are tested with no thought for the goal.
func (tb *Transcript) Action(action string) (rule.Action, bool) {
	if state := tb.State(); state.Closed() && state.Ended == rule.Stuck {
		tb.must("playing on", tb.Press(view.PlayOn))
	}
	id, on, _ := strings.Cut(action, "@")
	if a, listed := rule.FindAction(tb.View(tb.seat).Actions, id, on); listed {
		return a, true
	}
	return rule.Action{ID: id, On: on, Seat: tb.seat}, false
}

func (tb *Transcript) try(action string, arguments []string) error {
	a, _ := tb.Action(action)
	return tb.Send(view.Input{Kind: view.Act, Command: rule.Command{Seat: a.Seat, Action: a.ID, On: a.On, Args: args(arguments)}})
}

// Do starts an action.
func (tb *Transcript) Do(action string, arguments ...string) *Transcript {
	tb.t.Helper()
	return tb.must(action, tb.try(action, arguments))
}

// DoAs starts an action for one seat, where several are offered it.
func (tb *Transcript) DoAs(seat rule.Seat, action string, arguments ...string) *Transcript {
	tb.t.Helper()
	id, on, _ := strings.Cut(action, "@")
	return tb.must(action, tb.Send(view.Input{Kind: view.Act, Command: rule.Command{Seat: seat, Action: id, On: on, Args: args(arguments)}}))
}

// Refuses checks that an action cannot be taken, for a reason that contains why.
func (tb *Transcript) Refuses(why, action string, arguments ...string) *Transcript {
	tb.t.Helper()
	if err := tb.try(action, arguments); err == nil || !strings.Contains(err.Error(), why) {
		tb.t.Fatalf("%s: got %v, want a refusal saying %q", action, err, why)
	}
	return tb
}

// Asked checks the ID of the open ask, and returns it.
func (tb *Transcript) Asked(id string) rule.Ask {
	tb.t.Helper()
	prompt := cmp.Or(tb.View(tb.seat).Prompt, tb.View(rule.GM).Prompt, new(view.Prompt))
	if prompt.ID != id {
		tb.t.Fatalf("the rules ask for %q, not %q\n%s", prompt.ID, id, tb.Text(rule.GM))
	}
	return prompt.Ask
}

// Done checks that nothing more is asked.
func (tb *Transcript) Done() *Transcript {
	tb.t.Helper()
	tb.Asked("")
	return tb
}

// Against checks the Sum of the roll that is asked for.
func (tb *Transcript) Against(id string, total int) *Transcript {
	tb.t.Helper()
	if sum := tb.Asked(id).Roll.Sum; sum.Total() != total {
		tb.t.Fatalf("%s is at %d, want %d: %v", id, sum.Total(), total, sum)
	}
	return tb
}

// Roll answers with what the dice show, or with a number.
func (tb *Transcript) Roll(id string, result int) *Transcript {
	tb.t.Helper()
	tb.Asked(id)
	return tb.must(id, tb.Answer(result))
}

// Type answers a roll with a count of successes.
func (tb *Transcript) Type(id string, successes int) *Transcript {
	tb.t.Helper()
	tb.Asked(id)
	return tb.must(id, tb.Count(successes))
}

// Pick answers a choice.
func (tb *Transcript) Pick(id, option string) *Transcript {
	tb.t.Helper()
	options := tb.Asked(id).Options
	return tb.must(id+" "+option, tb.Answer(sheet.Index(options, option)))
}

// Adjust sets values in the game's sheet, written "path=value".
func (tb *Transcript) Adjust(changes ...string) *Transcript {
	tb.t.Helper()
	game := tb.Game().Clone()
	for _, change := range changes {
		path, value, _ := strings.Cut(change, "=")
		trail := sheet.Of(game).Find(path)
		if trail == nil {
			tb.t.Fatalf("the game's sheet has no %q", path)
		}
		tb.must(change, trail.Field().Set(value))
	}
	return tb.must("adjusting", Send(tb.Run, rule.GM, view.Adjusting(game)))
}

// As has the transcript go on from a seat. The app then makes the rolls that are secret from it.
func (tb *Transcript) As(seat rule.Seat) *Transcript {
	tb.seat = seat
	return tb
}

// Forecast is what the viewer is told of an action beforehand.
func (tb *Transcript) Forecast(action string, arguments ...string) view.Forecast {
	tb.t.Helper()
	a, listed := tb.Action(action)
	if !listed {
		tb.t.Fatalf("%s is not on offer", action)
	}
	c, err := a.Command(args(arguments))
	tb.must(action, err)
	f, err := tb.View(tb.seat).Forecast(a, c)
	tb.must("weighing "+action, err)
	return f
}

// Odds checks an action's headline chance.
func (tb *Transcript) Odds(want float64, action string, arguments ...string) *Transcript {
	tb.t.Helper()
	if f := tb.Forecast(action, arguments...); !f.Exact || math.Abs(f.Chance-want) > tolerance {
		tb.t.Fatalf("the odds of %s are %.12f (shown: %t), want %.12f", action, f.Chance, f.Exact, want)
	}
	return tb
}

// Text is the journal as a seat reads it.
func (tb *Transcript) Text(seat rule.Seat) string {
	var text strings.Builder
	entries := tb.Entries(seat, math.MaxInt)
	for _, e := range entries {
		text.WriteString(e.Text + "\n")
	}
	return text.String()
}

// Tells checks that the seat's journal contains some words.
func (tb *Transcript) Tells(seat rule.Seat, words string) *Transcript {
	tb.t.Helper()
	if text := tb.Text(seat); !strings.Contains(text, words) {
		tb.t.Fatalf("seat %d is not told %q:\n%s", seat, words, text)
	}
	return tb
}

// Hides checks that the seat's journal does not contain some words.
func (tb *Transcript) Hides(seat rule.Seat, words string) *Transcript {
	tb.t.Helper()
	if text := tb.Text(seat); strings.Contains(text, words) {
		tb.t.Fatalf("seat %d is told %q:\n%s", seat, words, text)
	}
	return tb
}
