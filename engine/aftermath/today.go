package aftermath

import (
	"slices"
	"strings"

	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// ShowToday makes the fields of a target's own sheet read as its responses and kept Adjusts have left them, and leaves
// the data alone. To set such a field is to overrule those marks, so typed is then called with them. It returns the
// changes that no field can show, such as an added Guardian.
func ShowToday(target *sheet.Sheet, marks []run.FiledMark, typed func([]run.FiledMark)) (rest []run.FiledMark) {
	byField := map[string][]run.FiledMark{}
	for _, m := range marks {
		if m.Path != "" && m.Hacker == "" {
			byField[ownPath(m.Path)], rest = append(byField[ownPath(m.Path)], m), append(rest, m)
		}
	}
	if rest == nil {
		return nil
	}
	for trail := range target.All() {
		f, changes := trail.Field(), byField[ownPath(trail.Address().Path)]
		if changes == nil || f.Kind == sheet.List {
			continue
		}
		value := f.Value()
		for _, m := range changes {
			value, rest = run.ValueAfter(m.Mark, f, value), slices.DeleteFunc(rest, m.Same)
		}
		f.Explain(strings.TrimSpace(f.Hint+" It has changed in play: this is today’s.")).Mask(value, func() { typed(changes) })
	}
	return rest
}

// ownPath is the part of a path that a game's sheet and its target's have in common.
func ownPath(path string) string {
	if i := strings.Index(path, "@"); i >= 0 {
		return path[i:]
	}
	return strings.TrimPrefix(path, "target.")
}
