package rule

import (
	"strconv"

	"hackdeck/engine/dice"
)

// FirstRoll is the Key of an action's first roll.
const FirstRoll = "first"

// ProgramRoll is the ID of the dice that a script rolls for itself, which take no modifiers.
const ProgramRoll = "program"

// Roll is dice about to be thrown, and the number that goes with them.
type Roll struct {
	ID    string    `json:"id,omitzero"`   // the kind of roll, one of System.Rolls
	Name  string    `json:"name,omitzero"` // as the prompt and journal title it: "Scan"
	By    Seat      `json:"by,omitzero"`   // whose dice they are
	Dice  dice.Dice `json:"dice,omitzero"`
	Sum   Sum       `json:"sum,omitempty"`  // added to the dice; or their target, if Under; or the size of a pool
	Under bool      `json:"under,omitzero"` // the dice must show at most the Sum
	Spare int       `json:"spare,omitzero"` // how far under the Sum they must be to gain anything, where that is more than 0
	For   Audience  `json:"for,omitzero"`   // who may see the roll at all
	Minor bool      `json:"minor,omitzero"` // bookkeeping, which the app rolls unless the table asks for every die; it takes no modifiers
	// Place is where it is made, in a game that has more than one place. See Running.Place.
	Place string `json:"place,omitzero"`
	// Countable says that the rule wants only a count of successes, which a table with other dice may type in.
	Countable bool `json:"countable,omitzero"`

	// Verdict words a result, "made it by 2", and says whether it is good for the roller. It is optional, and is
	// shown only to seats that know the whole Sum.
	Verdict func(result, total int) (words string, good bool) `json:"-"`

	Key string `json:"key,omitzero"` // tells the rolls of one action apart; set by Prepare
	// Opposed says that the roll is weighed against another, so that its own number decides nothing. The odds set it.
	Opposed bool `json:"opposed,omitzero"`
}

// Judge words a result by the roll's Verdict, and says whether it gains the roller anything.
func (r *Roll) Judge(result int) (words string, gains bool) {
	total := r.Sum.Total()
	words, good := r.Verdict(result, total)
	if good && r.Spare > 0 && total-result < r.Spare {
		return bareSuccess, false
	}
	return words, good
}

// bareSuccess is the verdict on a roll that succeeds by less than its Spare.
const bareSuccess = "only a bare success"

// Needs is the highest result that gains anything on a roll Under its Sum, and whether any does.
func (r *Roll) Needs() (atMost int, possible bool) {
	low, high := r.Dice.Range()
	for n := high; n >= low; n-- {
		gains := r.Sum.Total()-n >= r.Spare
		if r.Verdict != nil {
			_, gains = r.Judge(n)
		}
		if gains {
			return n, true
		}
	}
	return 0, false
}

// Prepared is a roll that has taken its modifiers.
type Prepared struct {
	Key, ID string
	By      Seat
}

// Prepare adds the named modifiers and custom programs' modifiers to a roll. Roll does that itself; call Prepare first
// only where the rule must know the final number before the dice are thrown.
func (p *Play) Prepare(r Roll) Roll {
	if r.Key != "" || r.Minor {
		return r
	}
	r.Key = p.keyFor(r.ID)
	p.prepared = append(p.prepared, Prepared{r.Key, r.ID, r.By})
	if p.Scripts != nil {
		r.Sum = r.Sum.With(p.Scripts.Modifiers(p, r)...)
	}
	return r
}

func (p *Play) keyFor(id string) string {
	earlier := 0
	for _, other := range p.prepared {
		if other.ID == id {
			earlier++
		}
	}
	switch {
	case len(p.prepared) == 0:
		return FirstRoll
	case earlier == 0:
		return id
	}
	return id + "#" + strconv.Itoa(earlier+1)
}

// Roll throws the dice. The Throw's value is the dice plus the Sum; for a roll Under, or a pool, the dice alone.
func (p *Play) Roll(r Roll) Throw {
	r = p.Prepare(r)
	bonus := 0
	if !r.Under && !r.Dice.Pool() {
		bonus = r.Sum.Total()
	}
	if p.tree != nil {
		return p.tree.roll(r, bonus)
	}
	by := r.By
	if by == Defender && !r.For.Has(by) {
		by = GM // to ask the security player would tell them of it
	}
	answer := p.ask(Ask{Kind: AskDice, ID: r.ID, By: by, Roll: r})
	if answer.Counted {
		bonus = 0
	}
	t := Throw{value: answer.Value + bonus, counted: answer.Counted}
	if !p.Quiet {
		t.records = []int{len(p.records)}
		p.records = append(p.records, record{Rolled: r.rolled(answer), shown: r.Minor})
	}
	return t
}

// Throw is a number that came from dice. A rule reads from it only what it needs to know, and the odds branch only
// on that: a roll read as "noticed or not" makes two branches, not sixteen. It can be read any number of times.
type Throw struct {
	value   int
	counted bool
	records []int // the rolls behind it, for the journal

	// While the odds are weighed there is no value, only what it could still be.
	unread *unread
	view   func(int) int
}

// Counted reports whether the number is a count of successes, typed in place of a Countable roll's dice.
func (t Throw) Counted() bool { return t.counted }

// Read is what f makes of the number.
func (t Throw) Read(f func(int) int) int {
	if t.unread == nil {
		return f(t.value)
	}
	return t.unread.read(func(n int) int { return f(t.seen(n)) })
}

// Is reports whether the number passes a test.
func (t Throw) Is(test func(int) bool) bool {
	return t.Read(func(n int) int {
		if test(n) {
			return 1
		}
		return 0
	}) == 1
}

// AtLeast reports whether the number is least or more.
func (t Throw) AtLeast(least int) bool { return t.Is(func(n int) bool { return n >= least }) }

// Every counts the full steps in the number, such as a margin of success. Below 0 there are none.
func (t Throw) Every(step int) int { return t.Read(func(n int) int { return max(n, 0) / step }) }

// Value is the number itself, at the cost of a branch for each that it could be.
func (t Throw) Value() int { return t.Read(func(n int) int { return n }) }

// Peek is the number for a journal sentence, at no cost. No rule may depend on it: it is 0 while the odds are weighed.
func (t Throw) Peek() int { return t.value }

// Map is the same dice read another way, such as a total as a margin. Both throws stay usable.
func (t Throw) Map(f func(int) int) Throw {
	if t.unread == nil {
		t.value = f(t.value)
		return t
	}
	before := t
	t.view = func(n int) int { return f(before.seen(n)) }
	return t
}

// Combine makes one number of two separate throws, such as the lead in a contest. Read what is needed from either
// alone beforehand: afterwards only Peek and the journal may use them.
func Combine(a, b Throw, f func(a, b int) int) Throw {
	if a.unread != nil {
		return a.unread.tree.combine(a, b, f)
	}
	return Throw{value: f(a.value, b.value), records: append(a.records[:len(a.records):len(a.records)], b.records...)}
}

// Minus is t less other, by Combine.
func (t Throw) Minus(other Throw) Throw {
	return Combine(t, other, func(a, b int) int { return a - b })
}

func (t Throw) seen(n int) int {
	if t.view == nil {
		return n
	}
	return t.view(n)
}
