package ruletest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// ViewsSurviveJSON plays scenarios without scripts, half by the system's bot and half at random. Before every action
// and at every ask, each side's view must come back from JSON whole, and pass rule.Check.
func ViewsSurviveJSON(t *testing.T, sys *rule.System, scenarios ...*rule.Scenario) {
	for _, sc := range scenarios {
		referee, rng := run.NewReferee(sys, sc, nil), rand.New(rand.NewPCG(1, 2))
		state, err := referee.Start(nil)
		if err != nil {
			t.Fatalf("starting %s: %v", sc.Name, err)
		}
		p := rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) {
			checkViews(t, sys, state.Game)
			low, high := ask.Range()
			return rule.Answer{Value: low + rng.IntN(high-low+1)}, nil
		})
		for range 60 {
			checkViews(t, sys, state.Game)
			seat := state.Game.Status().Turn
			view := referee.BotView(&state, seat)
			view.Rand = rng
			c := sys.Bot.Move(view)
			if c.Action == "" || rng.IntN(2) == 0 {
				c = bot.Random{}.Move(view)
			}
			c.Seat = seat
			referee.Play(&state, p, c)
		}
	}
}

func checkViews(t *testing.T, sys *rule.System, game rule.Game) {
	t.Helper()
	for _, seat := range []rule.Seat{rule.Hacker, rule.Defender} {
		seen, decoded := game.SeenBy(seat), sys.NewGame()
		text, err := json.Marshal(seen)
		if err == nil {
			err = json.Unmarshal(text, decoded)
		}
		if err == nil {
			err = rule.Check(decoded)
		}
		// Printing shows the fields that JSON drops, and does not tell an empty list from none.
		if want, got := fmt.Sprintf("%+v", seen), fmt.Sprintf("%+v", decoded); err != nil || got != want {
			t.Fatalf("seat %d: %v\n%s\nbecomes\n%s", seat, err, want, got)
		}
	}
}
