package rule

import (
	"slices"
	"strconv"

	"hackdeck/engine/sheet"
)

// Edit is a change to one field of a game's sheet.
type Edit struct {
	Path string `json:"path"`
	// Add raises a number, or lengthens a list. If it is 0, the field is set To a value.
	Add int    `json:"add,omitzero"`
	To  string `json:"to,omitzero"`
}

// Edits is what would turn one sheet into another of the same data, short of shortening a list.
func Edits(before, after *sheet.Sheet) []Edit {
	var edits []Edit
	for trail := range after.All() {
		edit, now, was := Edit{Path: trail.Path()}, trail.Field(), before.Find(trail.Path())
		switch {
		case now.Kind == sheet.Group:
			continue
		case now.Kind == sheet.List:
			if was != nil && len(now.Fields) > len(was.Field().Fields) {
				edits = append(edits, Edit{Path: edit.Path, Add: len(now.Fields) - len(was.Field().Fields)})
			}
			continue
		case was != nil && now.Value() == was.Field().Value():
			continue
		case was != nil && now.Kind == sheet.Number:
			edit.Add = number(now) - number(was.Field())
		default:
			edit.To = now.Value()
		}
		edits = append(edits, edit)
	}
	return edits
}

// Then is some edits followed by others, with one edit for each field. It shares no memory with the first.
func Then(first, second []Edit) []Edit {
	all := slices.Clone(first)
	for _, e := range second {
		i := slices.IndexFunc(all, func(old Edit) bool { return old.Path == e.Path })
		switch {
		case i < 0:
			all = append(all, e)
		case e.Add == 0:
			all[i] = e
		case all[i].Add == 0:
			n, _ := strconv.Atoi(all[i].To) // it is a number, since e adds to it
			all[i].To = strconv.Itoa(n + e.Add)
		case all[i].Add+e.Add == 0:
			all = slices.Delete(all, i, i+1)
		default:
			all[i].Add += e.Add
		}
	}
	return all
}

func number(f *sheet.Field) int {
	n, _ := strconv.Atoi(f.Value()) // a Number's value is one
	return n
}
