package table

import (
	"slices"

	"hackdeck/engine/rule"
)

// rows is the action in each of the dock's rows, from the bottom up. The rows are of one height and rest on the foot of
// the dock, so each is a fixed place on the screen. An empty one holds the zero Action.
type rows []rule.Action

func same(a, b rule.Action) bool { return a.Is(b.ID, b.On) && a.Seat == b.Seat }

// of is an action's row, or -1.
func (r rows) of(a rule.Action) int {
	return slices.IndexFunc(r, func(other rule.Action) bool { return same(a, other) })
}

func (r rows) vacant(row int) bool { return row >= len(r) || r[row].ID == "" }

// next lays out the actions that follow these, the first on top. One that asks first never takes a row that another
// action had, where a finger may be on its way: it moves up to the first that was free, or its own.
func (r rows) next(actions []rule.Action) rows {
	placed := make(rows, len(r)+2*len(actions))
	for i, a := range actions {
		if a.Warning == "" {
			continue
		}
		row := len(actions) - 1 - i
		for !placed.vacant(row) || !r.vacant(row) && !same(r[row], a) {
			row++
		}
		placed[row] = a
	}
	for _, a := range slices.Backward(actions) {
		if a.Warning == "" {
			placed[placed.of(rule.Action{})] = a
		}
	}
	for len(placed) > 0 && placed.vacant(len(placed)-1) {
		placed = placed[:len(placed)-1]
	}
	return placed
}
