package rule

// SeenBy is an entry without the rolls and terms that are secret from a seat. openStats is the scenario's.
func (e *Entry) SeenBy(seat Seat, openStats bool) Entry {
	seen := Entry{Text: e.Text, For: e.For.toldTo(seat), Tone: e.Tone, Rule: e.Rule, Figure: e.Figure, Ruling: e.Ruling, Opens: true}
	for _, roll := range e.Rolls {
		if !roll.For.Has(seat) {
			continue
		}
		roll.For = roll.For.toldTo(seat)
		if roll.Sum, roll.Partial = roll.Sum.ToldTo(seat, openStats); roll.Partial {
			roll.Verdict, roll.Needs = "", 0
		}
		seen.Rolls = append(seen.Rolls, roll)
	}
	return seen
}

// ToldTo is the part of a sum that a seat may see. Unless the target's stats are open, a player is never told that a
// sum is whole: being told only sometimes would itself give a secret away.
func (s Sum) ToldTo(seat Seat, openStats bool) (seen Sum, partial bool) {
	seen, whole := s.SeenBy(seat)
	for i := range seen {
		seen[i].For = seen[i].For.toldTo(seat)
	}
	return seen, seat != GM && !(whole && openStats)
}

// toldTo is an audience as a seat is shown it. A player is not told who else knows a thing: security would learn from
// that where the hackers are.
func (a Audience) toldTo(seat Seat) Audience {
	if seat == GM {
		return a
	}
	return seat.Side()
}
