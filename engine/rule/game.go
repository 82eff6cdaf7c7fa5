// Package rule is the language that the rule systems are written in. The systems share a procedure (ask, roll,
// journal) and no nouns: each is a Game, whose rules are straight-line functions that ask a Play for whatever
// they cannot compute.
package rule

import (
	"errors"
	"strconv"
	"strings"

	"hackdeck/engine/sheet"
)

// Game is one run's state under one system's rules: a pointer to plain data that survives JSON. It holds no prose
// and no script, since a copy is stored for every step that can be undone. Its rules use no map order, clock or
// global state.
type Game interface {
	// Actions lists what the seat may try now, likeliest first, and why not the rest. Out of turn that is only
	// what can be done at any time, often nothing. The GM's are those that belong to neither side, such as
	// moving the clock. It also works on the result of SeenBy for that seat.
	Actions(Seat) []Action

	// Do carries out a command for an action that was offered. It changes the game in place, and is
	// deterministic given the Play's answers. It may be abandoned at any ask; the game is then thrown away.
	// The odds run it on the result of SeenBy too.
	Do(*Play, Command) Outcome

	// Status says how things stand. It is called after every simulated action, so it must be cheap.
	Status() Status

	// Progress says how one of the scenario's objectives stands now. A deed, such as a file copied, stays Met for
	// good. A state, such as a switch turned off, is Met only while it is so. OutOfReach reckons with the best
	// dice, but with no named modifier and no help from the GM; in doubt, say Pending. On a hacker's SeenBy it is
	// OutOfReach only if that is true. It is called several times for every simulated action, so it must be cheap.
	Progress(objective string) Progress

	// Marks is everything that would outlast the run if it ended now, what was carried into it included.
	Marks() []Mark

	// SeenBy is the game as a hacker or the defender believes it to be. Start from a zero value and copy in what
	// they know, so that an oversight hides too much. It may hold falsehoods. It may share memory with the game, and is never changed.
	SeenBy(Seat) Game

	// Clone is a copy that shares no memory which Do or Describe's fields could change.
	Clone() Game

	// Validate checks what Describe's fields do not, such as an index, so that no other method can panic on a
	// damaged save.
	Validate() error

	// Describe lays out every value that the GM can adjust, which custom programs can read and set too.
	sheet.Describer

	Programmable
}

// Progress is how an objective stands.
type Progress int

// The ways in which an objective can stand.
const (
	Pending    Progress = iota // not met, and the hackers may still meet it
	Met                        // done, or true now
	OutOfReach                 // no luck and no action of the hackers' can meet it any more
)

// MetIf is Met or Pending.
func MetIf(met bool) Progress {
	if met {
		return Met
	}
	return Pending
}

// PendingIf is Pending or OutOfReach.
func PendingIf(possible bool) Progress {
	if possible {
		return Pending
	}
	return OutOfReach
}

// Timekeeper is a Game that counts its own rounds. In any other, a round is one action by each hacker.
type Timekeeper interface {
	// Rounds is how many rounds of this scene the hackers have used up. The goal's limit counts them.
	Rounds() int
}

// Recycler is a Game so big that making a new view of it at every move would be most of a simulation's work.
type Recycler interface {
	// SeenAgainBy is SeenBy, built in the memory of an earlier view that nobody needs any more.
	SeenAgainBy(seat Seat, spent Game) Game
}

// TwoSided is the Game of a system with a SecuritySeat.
type TwoSided interface {
	// SeenByBoth is SeenBy for an Onlooker: only what the hackers and the defender both know.
	SeenByBoth() Game
}

// Guide is a Game whose likeliest actions depend on the goal.
type Guide interface {
	// Towards rearranges a hacker's Actions, given the goal's objectives that are not reached yet.
	Towards(objectives []string, actions []Action)
}

// Check reports what makes a game unplayable. It guards saves, links, the GM's edits and scripts' effects.
func Check(g Game) error {
	if err := g.Validate(); err != nil {
		return err
	}
	return sheet.Of(g).Err()
}

// Viewable is a Game whose rules act differently on a seat's view of it.
type Viewable interface {
	// IsView reports whether this is a result of SeenBy that is marked as one.
	IsView() bool
}

// CheckWhole is Check for a game that is to be played on, which a seat's view cannot be.
func CheckWhole(g Game) error {
	if v, ok := g.(Viewable); ok && v.IsView() {
		return errors.New("it holds one seat’s view of the game, not the whole game")
	}
	return Check(g)
}

// Status is how a game stands.
type Status struct {
	Turn  Seat   `json:"turn,omitzero"`  // whose move it is: a hacker or the defender
	Mover string `json:"mover,omitzero"` // their name
	Over  string `json:"over,omitzero"`  // a sentence for everyone on why nothing more can be done, or ""
	Stage string `json:"stage,omitzero"` // how far the hacker has got, in a few words, for a tally of where runs fail
	Clock int    `json:"clock,omitzero"` // game time, in the units that System.Time writes

	// What has befallen any hacker so far in this run.
	Noticed bool `json:"noticed,omitzero"`
	Traced  bool `json:"traced,omitzero"`
	Hurt    bool `json:"hurt,omitzero"`
}

// Outcome is how an action turned out, as a line in the spread of its odds. A system declares its outcomes once.
type Outcome struct {
	Label   string // "Finds {n}": {n} stands for N, and {s} for "s" unless N is 1
	N       int
	Success bool   // counts towards the action's headline chance
	Feigned bool   // a failure that the hacker takes for a success
	Risk    string // a mishap whose chance is shown beside the headline: "noticed"
	Free    bool   // took no effort and revealed nothing, so it does not count against a limit of actions
}

// Of is the outcome with its number.
func (o Outcome) Of(n int) Outcome {
	o.N = n
	return o
}

// String words the outcome.
func (o Outcome) String() string {
	label := strings.ReplaceAll(o.Label, "{n}", strconv.Itoa(o.N))
	if o.N == 1 {
		return strings.ReplaceAll(label, "{s}", "")
	}
	return strings.ReplaceAll(label, "{s}", "s")
}
