package rule

import (
	"slices"

	"hackdeck/engine/dice"
)

// Tree is a source of answers that gives every possible one in turn. An action is played once for each leaf, and the
// forks that it shares with the leaf before are remembered, so each distribution is worked out once.
type Tree struct {
	// About the leaf being played.
	Chance  float64
	Rolls   []Roll
	Secrets []Pick
	Scripts bool // a custom program's effects were left out

	trail   []fork
	at      int
	settled bool
}

// Pick is a secret choice, and the option taken.
type Pick struct {
	Ask   Ask
	Taken int
}

type fork struct {
	parts []dice.Part
	taken int
}

// Play returns a Play that follows the tree.
func (t *Tree) Play() *Play {
	t.Chance = 1
	return &Play{tree: t, Quiet: true}
}

// Next moves on to the next leaf, and reports whether there is one.
func (t *Tree) Next() bool {
	t.Chance, t.Rolls, t.Secrets, t.at, t.settled = 1, t.Rolls[:0], t.Secrets[:0], 0, false
	for len(t.trail) > 0 {
		last := &t.trail[len(t.trail)-1]
		if last.taken++; last.taken < len(last.parts) {
			return true
		}
		t.trail = t.trail[:len(t.trail)-1]
	}
	return false
}

// branch follows the next fork, calling split only if no earlier leaf came this way.
func (t *Tree) branch(split func() []dice.Part) *dice.Part {
	if t.at == len(t.trail) {
		parts := split()
		if t.settled {
			// The likeliest part stands for all, so that an aftermath which rolls until it succeeds comes to an end.
			likeliest := slices.MaxFunc(parts, func(a, b dice.Part) int { return int(1e9 * (a.Chance - b.Chance)) })
			likeliest.Chance = 1
			parts = []dice.Part{likeliest}
		}
		t.trail = append(t.trail, fork{parts: parts})
	}
	f := &t.trail[t.at]
	t.at++
	t.Chance *= f.parts[f.taken].Chance
	return &f.parts[f.taken]
}

func (t *Tree) choose(ask *Ask) int {
	if ask.Even == 0 {
		return ask.Default
	}
	taken := t.branch(func() []dice.Part {
		parts := make([]dice.Part, ask.Even)
		for i := range parts {
			parts[i] = dice.Part{Reading: i, Chance: 1 / float64(ask.Even)}
		}
		return parts
	}).Reading
	if ask.Secret && !t.settled {
		t.Secrets = append(t.Secrets, Pick{*ask, taken})
	}
	return taken
}

// unread is what a throw could still be, given what has been read from it.
type unread struct {
	tree   *Tree
	spread dice.Spread
	spent  bool
	roll   int // its place among the tree's Rolls, from 1; or 0
}

func (t *Tree) roll(r Roll, bonus int) Throw {
	u := &unread{tree: t, spread: r.Dice.Spread()}
	u.spread.Low += bonus
	if !t.settled {
		t.Rolls = append(t.Rolls, r)
		u.roll = len(t.Rolls)
	}
	return Throw{unread: u}
}

func (u *unread) read(f func(int) int) int {
	u.mustBeWhole()
	part := u.tree.branch(func() []dice.Part { return u.spread.Split(f) })
	u.spread = part.Spread
	return part.Reading
}

func (t *Tree) combine(a, b Throw, f func(a, b int) int) Throw {
	for _, u := range [...]*unread{a.unread, b.unread} {
		u.mustBeWhole()
		if u.spent = true; u.roll > 0 {
			t.Rolls[u.roll-1].Opposed = true
		}
	}
	part := t.branch(func() []dice.Part {
		both := dice.Combine(a.unread.spread, b.unread.spread, func(x, y int) int { return f(a.seen(x), b.seen(y)) })
		return []dice.Part{{Chance: 1, Spread: both}}
	})
	return Throw{unread: &unread{tree: t, spread: part.Spread}}
}

// mustBeWhole stops a rule from getting wrong odds by treating a throw as independent of one made from it.
func (u *unread) mustBeWhole() {
	if u.spent {
		panic("a throw was used after Combine")
	}
}
