package run

import (
	"errors"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// awardLoot hands out the loot of objectives that are met for the first time. The hackers keep it whatever follows.
func (ref *Referee) awardLoot(s *State, p *rule.Play) {
	for i := range ref.Scenario.Loot {
		id := ref.Scenario.Loot[i].Objective
		early := s.Ended != rule.Reached && slices.Contains(ref.System.Exits, id)
		if id != "" && !early && !slices.Contains(s.Achieved, id) && s.Game.Progress(id) == rule.Met {
			s.Achieved = append(s.Achieved, id)
			ref.winLoot(s, p, id)
			ref.awardLoot(s, p) // what it unlocks may meet another objective
		}
	}
}

// winLoot hands out the loot of one objective, or for "" of the goal, less any that the GM has handed out already.
func (ref *Referee) winLoot(s *State, p *rule.Play, objective string) {
	for place := range ref.Scenario.Loot {
		if loot := &ref.Scenario.Loot[place]; loot.Objective == objective && !slices.Contains(s.Reveals, place) {
			p.Say(rule.Hackers, "Loot won: %s.", loot.Name).As(rule.Good)
			ref.reveal(s, p, place)
		}
	}
}

// reveal shows the hackers a piece of loot, and the first time gives them what it holds.
func (ref *Referee) reveal(s *State, p *rule.Play, place int) {
	if !slices.Contains(s.Reveals, place) {
		for _, m := range ref.gifts(&ref.Scenario.Loot[place]) {
			same := func(old rule.Mark) bool { return old.Holder == m.Holder && old.Key == m.Key }
			s.General = append(slices.DeleteFunc(slices.Clone(s.General), same), m)
			ref.give(s, m)
			ref.warnIfNoRoom(s, p, m)
		}
	}
	s.Reveals = append(slices.Clip(s.Reveals), place)
}

// showLoot is the GM's reveal of any loot. The hackers have it from then on, as if they had won it.
func (r *Run) showLoot(seat rule.Seat, place int) error {
	switch {
	case seat != rule.GM:
		return onlyTheGM("show loot")
	case place < 0 || place >= len(r.Scenario.Loot):
		return errors.New("this run has no such loot")
	case r.state.InHand != nil:
		return errInHand
	}
	r.remember()
	r.note(func(s *State, p *rule.Play) {
		p.Say(rule.Hackers, "The GM shows: %s.", strings.TrimSuffix(r.Scenario.Loot[place].Name, ".")).As(rule.Good).See("table/loot")
		r.Referee.reveal(s, p, place)
	})
	return r.advance(seat)
}

// continueFromLoot lets the table screen leave the loot that has been revealed so far.
func (r *Run) continueFromLoot(side rule.Seat) error {
	if !r.inCharge(side) {
		return onlyTheGM("move the table screen on")
	}
	r.Seating.Continued = len(r.state.Reveals)
	return nil
}

// HasLoot reports whether the hackers have won, or been shown, the loot at a place in the scenario's list.
func (r *Run) HasLoot(place int) bool {
	s, objective := &r.state, r.Scenario.Loot[place].Objective
	// A run in format 1 lists no reveals, and has only its objectives and its ending to go by.
	return slices.Contains(s.Reveals, place) || slices.Contains(s.Achieved, objective) || objective == "" && s.Ended == rule.Reached
}

// loot is what the hackers have, and for the GM what they have not.
func (r *Run) loot(side rule.Seat) (won, unwon []view.Loot) {
	s := &r.state
	for place, loot := range r.Scenario.Loot {
		reveal := 0
		for i, revealed := range s.Reveals {
			if revealed == place {
				reveal = i + 1
			}
		}
		has := r.HasLoot(place)
		if !has && side != rule.GM {
			continue
		}
		shown := view.LootOf(r.Scenario, loot)
		shown.Reveal, shown.Continued = reveal, has && reveal <= r.Seating.Continued
		if side == rule.GM {
			shown.Place = place
		}
		if has {
			won = append(won, shown)
		} else {
			unwon = append(unwon, shown)
		}
	}
	return won, unwon
}
