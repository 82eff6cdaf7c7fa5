package datanet

import (
	"strconv"

	"hackdeck/engine/rule"
)

// Security numbers only the hackers whom it can see. If it knew the only intruder as hacker-2, it could tell that
// another had left before the alarm. So its view and its actions use these numbers, and Do turns them back.

func nthHackerID(place int) string { return hackerID + strconv.Itoa(place+1) }

// idAtSecurity is the ID by which security knows a hacker, or "" for one whom it cannot see. Any other ID is unchanged.
func (g *Game) idAtSecurity(id string) string {
	seen := 0
	for i := 0; i < len(g.Users) && g.Users[i].IsHacker(); i++ {
		switch visible := g.watchers(&g.Users[i]).Has(rule.Defender); {
		case g.Users[i].ID == id && visible:
			return nthHackerID(seen)
		case g.Users[i].ID == id:
			return ""
		case visible:
			seen++
		}
	}
	return id
}

// aimAt is the On of a user's action against a foe.
func (g *Game) aimAt(u *User, foe string) string {
	if u.IsHacker() {
		return foe
	}
	return g.idAtSecurity(foe)
}

// aimedAt undoes aimAt.
func (g *Game) aimedAt(u *User, on string) string {
	if foe := g.first(func(foe *User) bool { return g.aimAt(u, foe.ID) == on }); foe != nil {
		return foe.ID
	}
	return on
}

// renumber closes the gaps that unseen hackers leave in a view that security may see.
func (g *Game) renumber(v *Game) {
	gap := false
	for i := 0; i < len(v.Users) && v.Users[i].IsHacker(); i++ {
		if u, seat := &v.Users[i], rule.Hacker+rule.Seat(i); u.Seat != seat {
			u.ID, u.Seat, gap = nthHackerID(i), seat, true
		}
	}
	if !gap {
		return
	}
	v.Mover = g.idAtSecurity(v.Mover)
	for i, id := range v.Sequence {
		v.Sequence[i] = g.idAtSecurity(id)
	}
	fought := v.Fought // it shares the game's memory
	v.Fought = nil
	for _, pair := range fought {
		if a, b := g.idAtSecurity(pair[0]), g.idAtSecurity(pair[1]); a != "" && b != "" {
			v.Fought = append(v.Fought, [2]string{a, b})
		}
	}
}
