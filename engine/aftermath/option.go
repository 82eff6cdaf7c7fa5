package aftermath

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Option is one thing that the GM can make last.
type Option struct {
	ID, Label string
	// Changes are as the store records them: an Amount adds its Value, any other mark is set, and a mark at 0 is gone.
	Changes []run.FiledMark
}

// After is some marks as they would be with the option taken, in the order of their keys.
func (o Option) After(marks []run.FiledMark) []run.FiledMark {
	marks = slices.Clone(marks)
	for _, change := range o.Changes {
		switch i := slices.IndexFunc(marks, change.Same); {
		case i < 0:
			marks = append(marks, change)
		case change.Kind == rule.Amount:
			marks[i].Mark = change.At(max(marks[i].Value+change.Value, 0))
		default:
			marks[i] = change
		}
	}
	slices.SortStableFunc(marks, func(a, b run.FiledMark) int { return strings.Compare(a.Key, b.Key) })
	return slices.DeleteFunc(marks, func(m run.FiledMark) bool { return m.Value == 0 })
}

// cancel is the change that takes a mark away.
func cancel(m rule.Mark) rule.Mark {
	if m.Kind == rule.Amount {
		m.Value = -m.Value
	} else {
		m.Value = 0
	}
	return m
}
