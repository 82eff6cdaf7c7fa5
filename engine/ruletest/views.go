package ruletest

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
)

// CheckViews expects each game that a seat is shown to pass rule.Check, and to play the same after a trip through JSON.
func (s Suite) CheckViews(t *testing.T) {
	for i, sc := range append(slices.Clip(s.Scenarios), Quick(t, s.System)) {
		identify(s.System, sc)
		for state := range s.wanderer(t, sc, i).states(100) {
			for _, seat := range []rule.Seat{rule.Hacker, rule.Defender} {
				seen, again := state.Game.SeenBy(seat), s.System.NewGame()
				text, err := json.Marshal(seen)
				if err == nil {
					err = json.Unmarshal(text, again)
				}
				if err == nil {
					err = rule.Check(again)
				}
				if err != nil {
					t.Fatalf("%s, as seat %d sees it: %v\n%s", sc.Name, seat, err, text)
				}
				if !reflect.DeepEqual(behaviour(t, seen, seat), behaviour(t, again, seat)) {
					t.Fatalf("%s, as seat %d sees it, plays differently after a trip through JSON:\n%s", sc.Name, seat, text)
				}
			}
		}
	}
}

// behaviour is what a table asks of a seat's game.
func behaviour(t *testing.T, game rule.Game, seat rule.Seat) []any {
	all := []any{game.Status(), game.Marks()}
	for _, a := range game.Actions(seat) {
		a.Seat = seat
		c, err := a.Command(nil)
		if err != nil {
			t.Fatalf("%s: %v", a.ID, err)
		}
		if all = append(all, a); a.Why == "" {
			spread, err := odds.Of(game, c, nil)
			if err != nil && !errors.As(err, new(rule.Refusal)) {
				t.Fatalf("weighing %s: %v", a.ID, err)
			}
			all = append(all, spread.Outcomes, err)
		}
	}
	return all
}
