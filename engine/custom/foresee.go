package custom

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Foresee asks the programs that a seat knows of about every roll that the given seats could make, on the game as that
// seat believes it to be. It returns their bonuses, whose actions they may react to, and the first failure, if any.
func (h *Host) Foresee(s *State, believed rule.Game, seat rule.Seat, rollers []rule.Seat) (view.Programs, *rule.Failure) {
	a := &Action{host: h, state: s, game: believed, before: &reader{game: believed}, seat: seat, odds: true}
	known := slices.DeleteFunc(believed.Running(), func(r rule.Running) bool { return !r.Known.Has(seat) })
	places := []string{""}
	for _, r := range known {
		if !slices.Contains(places, r.Place) {
			places = append(places, r.Place)
		}
	}
	var ahead view.Programs
	for _, by := range rollers {
		if slices.ContainsFunc(known, func(r rule.Running) bool { return a.hears(r, rule.Command{Seat: by}) }) {
			ahead.Heard = append(ahead.Heard, by)
		}
		for _, kind := range h.system.Rolls {
			ahead.Bonuses = append(ahead.Bonuses, a.bonuses(kind.ID, by, places)...)
		}
	}
	if len(a.failed) > 0 {
		return ahead, a.failed[0]
	}
	return ahead, nil
}

// bonuses is what programs add to one kind of roll anywhere, and at each place where that differs. The first place is "".
func (a *Action) bonuses(roll string, by rule.Seat, places []string) (bonuses []view.Bonus) {
	var anywhere []rule.Term
	p := new(rule.Tree).Play()
	for _, place := range places {
		terms := a.Modifiers(p, rule.Roll{ID: roll, By: by, Place: place, For: rule.Everyone})
		if !slices.Equal(terms, anywhere) {
			bonuses = append(bonuses, view.Bonus{Roll: roll, By: by, Place: place, Terms: terms})
		}
		if place == "" {
			anywhere = terms
		}
	}
	return bonuses
}
