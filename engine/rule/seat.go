package rule

// Seat is a place at the table.
type Seat int

// The seats. A scenario's second hacker is Hacker+1, and so on. Hackers are a team, and share what they know.
const (
	GM       Seat = iota // knows everything
	Defender             // the target's side, which may know less
	Hacker

	// Onlooker is a screen that both the hackers and the security player can see. It knows only what both know.
	Onlooker Seat = -1
	// Ally is the first ally's seat, far enough on to follow any crew. Allies are on the hackers' side, and share their view.
	Ally Seat = 100
)

// IsHacker reports whether the seat is on the hackers' side.
func (s Seat) IsHacker() bool { return s >= Hacker }

// IsAlly reports whether the seat is an ally's. No game ever meets one.
func (s Seat) IsAlly() bool { return s >= Ally }

// Team is the first seat of the seat's side: Hacker for any of the hackers.
func (s Seat) Team() Seat { return min(s, Hacker) }

// Side is the audience that the seat belongs to.
func (s Seat) Side() Audience {
	switch s {
	case GM:
		return GMOnly
	case Onlooker:
		return Everyone
	case Defender:
		return Defence
	}
	return Hackers
}

// Audience is the set of seats that may know something. The GM always may, so what is given no audience stays secret.
type Audience int

// The audiences. They combine with |.
const (
	GMOnly   Audience = 0
	Defence  Audience = 1
	Hackers  Audience = 2
	Everyone          = Defence | Hackers
)

// Has reports whether the seat may know.
func (a Audience) Has(s Seat) bool { return s == GM || a&s.Side() == s.Side() }

// OpenIf is Everyone where a scenario's numbers are open, and otherwise a.
func (a Audience) OpenIf(open bool) Audience {
	if open {
		return Everyone
	}
	return a
}
