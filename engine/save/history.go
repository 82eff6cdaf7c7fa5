package save

import (
	"encoding/json"
	"iter"
	"slices"

	"hackdeck/engine/delta"
	"hackdeck/engine/format"
	"hackdeck/engine/run"
)

// A run's past and future are each kept as a list of deltas. Every state is written as its difference from the next
// in the list, which is one step nearer to the present, so a new step adds one delta and leaves the others as they are.

// maxHistory bounds what a list of deltas may unfold to, in bytes.
const maxHistory = run.UndoDepth * format.MaxScenario

// change is a state, and the one that it is written against.
type change struct{ state, base *run.Snapshot }

func (c change) encode() []byte { return delta.Make(c.base.JSON, c.state.JSON) }

// changes pairs each state with the next, and the last with base.
func changes(states []*run.Snapshot, base *run.Snapshot) iter.Seq2[int, change] {
	return func(yield func(int, change) bool) {
		for i, state := range states {
			c := change{state, base}
			if i+1 < len(states) {
				c.base = states[i+1]
			}
			if !yield(i, c) {
				return
			}
		}
	}
}

// foldHistory writes states for a file. The last is written against nothing: a delta counts bytes, and a tool that
// lays the file out again may spell the present state differently.
func foldHistory(states []*run.Snapshot) []json.RawMessage {
	var texts []json.RawMessage
	for _, c := range changes(states, new(run.Snapshot)) {
		texts = append(texts, c.encode())
	}
	return texts
}

// unfoldHistory reads a list whose last delta is written against base. A state may also be there whole, as all are in
// format 1.
func unfoldHistory(texts []json.RawMessage, base []byte) ([]*run.Snapshot, error) {
	states, room := make([]*run.Snapshot, len(texts)), maxHistory
	for i, text := range slices.Backward(texts) {
		var err error
		if !delta.Is(text) {
			base = format.Compact(text)
		} else if base, err = delta.Apply(base, text, room); err != nil {
			return nil, err
		}
		states[i], room = &run.Snapshot{JSON: base}, room-len(base)
	}
	return states, nil
}
