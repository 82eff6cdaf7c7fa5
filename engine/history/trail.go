package history

import (
	"cmp"
	"slices"

	"hackdeck/engine/rule"
)

// trail is what has happened to one mark.
type trail struct {
	steps   []step // the changes that are not cancelled, in the order in which they count
	counter int    // the highest of any change, cancelled or not
}

type step struct {
	Change
	record, cause string
}

func (h *History) trail(key Key) trail {
	var t trail
	var steps []step
	cancels := map[string][]Cancel{}
	for _, id := range h.touched.get(key) {
		r := h.records[id]
		for _, c := range r.Changes {
			if c.Same(h.marks[key]) {
				steps, t.counter = append(steps, step{c, id, cmp.Or(c.Cause, r.Cause)}), max(t.counter, c.Counter)
			}
		}
		for _, c := range r.Cancels {
			if c.Mark == key {
				cancels[c.Record], t.counter = append(cancels[c.Record], c), max(t.counter, c.Counter)
			}
		}
	}
	for _, s := range steps {
		if s.survives(cancels[s.record]) {
			t.steps = append(t.steps, s)
		}
	}
	// Changes with one counter knew nothing of each other. Losses go first, so that none takes away a gain that it never
	// saw, and of two facts the greater holds.
	slices.SortStableFunc(t.steps, func(a, b step) int {
		return cmp.Or(cmp.Compare(a.Counter, b.Counter), cmp.Compare(a.size(), b.size()))
	})
	return t
}

func (c Change) size() int {
	if c.Kind == rule.Fact {
		return c.Value
	}
	return c.Value - c.From
}

// survives reports whether any of a change is left by some cancels, and cuts it down to that. A run may have gone on
// since its change was cancelled, and what it added since then counts.
func (c *Change) survives(cancels []Cancel) bool {
	rising := c.Value > c.From
	for _, seen := range cancels {
		switch {
		case seen.Counter != c.Counter:
		case seen.Value == c.Value:
			return false
		case c.Kind == rule.Fact:
		case rising == (seen.Value > c.Value):
			return false
		case rising:
			c.From = max(c.From, seen.Value)
		default:
			c.From = min(c.From, seen.Value)
		}
	}
	return true
}

// today is the mark after all its steps. Its Value is 0 if it is gone.
func (t trail) today() Memory {
	var m Memory
	for _, s := range t.steps {
		value := s.after(m.Mark)
		if value == 0 || s.Kind == rule.Fact {
			m.Causes = nil
		}
		if value != 0 && s.cause != "" && !slices.Contains(m.Causes, s.cause) {
			m.Causes = append(m.Causes, s.cause)
		}
		if m.FiledMark = s.FiledMark; value != s.Value || s.Value == 0 {
			m.Mark = m.At(value)
		}
	}
	return m
}

// after is the value that the change leaves a mark at.
func (c Change) after(m rule.Mark) int {
	switch {
	case c.Kind == rule.Amount && c.Counter == 0 && c.From == 0:
		return max(m.Value, c.Value) // two values to start from are two accounts of the same thing
	case c.Kind == rule.Amount:
		return max(m.Value+c.size(), 0)
	case c.Kind == rule.Rating && m.Value != 0 && c.size() > 0:
		return max(m.Base+m.Value-c.Base, c.Value)
	case c.Kind == rule.Rating && m.Value != 0:
		return max(m.Base+m.Value+c.size(), 0) - c.Base
	}
	return c.Value
}
