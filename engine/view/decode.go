package view

import (
	"encoding/json"
	"errors"
	"fmt"

	"hackdeck/engine/rule"
)

// Decode reads a view that came from another window or device. It is checked like an imported file, so that no board
// can be made to draw an impossible game.
func Decode(systems rule.Systems, text []byte) (*View, error) {
	var head struct {
		System string `json:"system"`
	}
	if err := json.Unmarshal(text, &head); err != nil {
		return nil, err
	}
	sys := systems.Find(head.System)
	if sys == nil {
		return nil, fmt.Errorf("this version has no rule system “%.40s”", head.System)
	}
	v := &View{Game: sys.NewGame()}
	if err := json.Unmarshal(text, v); err != nil {
		return nil, err
	}
	var problem error
	if err := rule.Try(func() { problem = v.check(sys) }); err != nil {
		return nil, err
	}
	return v, problem
}

func (v *View) check(sys *rule.System) error {
	const maxAnswer = 1 << 20
	seats := []rule.Seat{v.Seat, v.Wanted, v.AlsoWanted, v.Status.Turn}
	for _, a := range v.Actions {
		seats = append(seats, a.Seat)
	}
	if v.InHand != nil {
		seats = append(seats, v.InHand.By)
	}
	if p := v.Prompt; p != nil {
		low, high := p.Range()
		if low < -maxAnswer || high > maxAnswer || low > high || p.Even < 0 || p.Even > len(p.Options) {
			return errors.New("its question cannot be answered")
		}
		seats = append(seats, p.By)
	}
	for _, seat := range seats {
		if (seat < rule.Onlooker || seat >= rule.Hacker+rule.Seat(sys.MaxHackers)) && v.Story.Ally(seat) == nil {
			return fmt.Errorf("there is no seat %d", seat)
		}
	}
	if v.Game == nil || len(v.Latest) > Window || v.Entries < len(v.Latest) {
		return errors.New("its game or its journal is missing")
	}
	return rule.Check(v.Game)
}
