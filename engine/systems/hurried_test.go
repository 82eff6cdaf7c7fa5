package systems_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/skill"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// secretWord is in every secret modifier and note.
const secretWord = "Xyzzy"

// hurriedGM improvises at a live table, in any order and at any moment, while the players play on.
type hurriedGM struct {
	*run.Run
	t   *testing.T
	rng *rand.Rand
}

func TestAHurriedGMBreaksNothingAndGivesNothingAway(t *testing.T) {
	const steps = 150
	for _, sys := range systems.All {
		for i, sc := range content.Scenarios(sys) {
			t.Run(sc.ID, func(t *testing.T) {
				t.Parallel()
				gm := hurriedGM{ruletest.Sit(t, sys, sc).Run, t, rand.New(rand.NewPCG(uint64(i), 1))}
				gm.Live = true
				for range steps {
					gm.step()
					gm.checkPlayersViews()
				}
			})
		}
	}
}

func (gm hurriedGM) step() {
	v := gm.View(rule.GM)
	switch n := gm.rng.IntN(20); {
	case v.Tally.Closed:
		gm.must(view.Input{Kind: view.Undo})
	case n == 0 && v.Can.Settle:
		gm.settle()
	case n < 10:
		_ = ruletest.Send(gm.Run, rule.GM, gm.whim(v)) // much of it comes at the wrong moment
	case v.Prompt != nil:
		low, high := v.Prompt.Range()
		gm.must(view.Input{Kind: view.Answer, Number: low + gm.rng.IntN(high-low+1)})
	default:
		gm.takeATurn(v.Wanted)
	}
}

func (gm hurriedGM) must(in view.Input) {
	if err := ruletest.Send(gm.Run, rule.GM, in); err != nil {
		gm.t.Fatalf("%s: %v", in.Kind, err)
	}
}

func (gm hurriedGM) whim(v *view.View) view.Input {
	modifier := view.Modifier{
		Label: "Rain", For: rule.Everyone, Value: gm.rng.IntN(21) - 10, On: rule.Seat(gm.rng.IntN(2 + len(v.Story.Hackers))),
		Lasts: oneOf(gm.rng, view.Standing, view.OneRoll, view.OneAction),
	}
	secret := modifier
	secret.Label, secret.For = secretWord, rule.GMOnly
	allies := []view.Ally{{ID: "a", Name: "Ada", Level: 4}, {ID: "b", Name: "Bram", Level: 12}}
	ally := skill.SeatID(rule.Ally + rule.Seat(gm.rng.IntN(2)))
	return oneOf(gm.rng,
		view.Input{Kind: view.AddModifier, Modifier: modifier},
		view.Input{Kind: view.AddModifier, Modifier: secret},
		view.Input{Kind: view.RemoveModifier},
		view.Input{Kind: view.Note, Text: secretWord},
		view.Input{Kind: view.SetAllies, Allies: allies[gm.rng.IntN(3):]},
		view.Input{Kind: view.Act, Command: rule.Command{Action: skill.Help, On: ally}},
		view.Input{Kind: view.Act, Command: rule.Command{Action: skill.Ask, Args: rule.Args{skill.Who: oneOf(gm.rng, ally, "1", "2")}}},
		view.Input{Kind: oneOf(gm.rng, view.Undo, view.Undo, view.Redo, view.Correct, view.End)},
	)
}

// takeATurn has a seat take any action that its own view allows. Only the GM's view can know of a reason to refuse it.
func (gm hurriedGM) takeATurn(seat rule.Seat) {
	by := seat
	if !seat.IsHacker() {
		by = rule.GM
	}
	v := gm.View(by)
	actions := slices.DeleteFunc(slices.Clone(v.Actions), func(a rule.Action) bool { return a.Seat != seat || a.Why != "" })
	if len(actions) == 0 {
		gm.t.Fatalf("it is the turn of seat %d, who can do nothing", seat)
	}
	a := oneOf(gm.rng, actions[0], oneOf(gm.rng, actions...))
	c, err := v.Command(a, nil)
	if err == nil {
		_, err = v.Forecast(a, c)
	}
	if errors.As(err, new(rule.Refusal)) {
		return
	}
	if err := ruletest.Send(gm.Run, by, view.Input{Kind: view.Act, Command: c}); err != nil {
		gm.t.Fatalf("seat %d is offered %s, and then told: %v (under %v)", seat, a.ID, err, gm.State().Modifiers)
	}
}

func (gm hurriedGM) settle() {
	player, err := bot.PlayerFrom(gm.Referee, *gm.State(), 1)
	if err != nil {
		gm.t.Fatal(err)
	}
	playout, result, err := player.Playout(0)
	if err != nil {
		gm.t.Fatalf("the bots stopped: %v (under %v)", err, gm.State().Modifiers)
	}
	settlement := &view.Settlement{Lost: playout}
	if result.Won {
		settlement = &view.Settlement{Won: playout}
	}
	if gm.must(view.Input{Kind: view.Settle, Settlement: settlement}); !gm.State().Closed() {
		gm.t.Fatal("One roll left the run open")
	}
}

func (gm hurriedGM) checkPlayersViews() {
	seats := []rule.Seat{rule.Hacker}
	if gm.Referee.System.SecuritySeat {
		seats = append(seats, rule.Defender, rule.Onlooker)
	}
	for _, seat := range seats {
		text, err := json.Marshal(gm.View(seat))
		if err == nil {
			_, err = view.Decode(systems.All, text)
		}
		if err != nil || strings.Contains(string(text), secretWord) {
			gm.t.Fatalf("seat %d is sent this (%v): %s", seat, err, text)
		}
	}
}

func oneOf[T any](rng *rand.Rand, all ...T) T { return all[rng.IntN(len(all))] }
