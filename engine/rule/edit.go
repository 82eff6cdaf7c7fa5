package rule

import (
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/sheet"
)

// Edit is a change to one field of a game's sheet.
type Edit struct {
	Path   string `json:"path"`
	Holder Seat   `json:"holder,omitzero"` // the hacker whose own value it is, if each has one
	// Add raises a number, or lengthens a list. If it is 0, the field is set To a value.
	Add int    `json:"add,omitzero"`
	To  string `json:"to,omitzero"`
}

// Address is where the edit's field is.
func (e Edit) Address() sheet.Address { return sheet.Address{Path: e.Path, Owner: int(e.Holder)} }

// Edits is what would turn one sheet into another of the same data, short of shortening a list.
func Edits(before, after *sheet.Sheet) []Edit {
	old := before.ByAddress()
	var edits []Edit
	for trail := range after.All() {
		edit, now, was := editAt(trail, old), trail.Field(), old[trail.Address()]
		switch {
		case now.Kind == sheet.Group:
			continue
		case now.Kind == sheet.List:
			if was == nil || len(now.Fields) <= len(was.Fields) {
				continue
			}
			edit.Add = len(now.Fields) - len(was.Fields)
		case was != nil && now.Value() == was.Value():
			continue
		case was != nil && now.Kind == sheet.Number:
			edit.Add = number(now) - number(was)
		default:
			edit.To = now.Value()
		}
		edits = append(edits, edit)
	}
	return edits
}

// editAt addresses an edit. A new item goes by its place, since it gets another ID each time that it is added.
func editAt(trail sheet.Trail, old map[sheet.Address]*sheet.Field) Edit {
	known := len(trail)
	for known > 0 && old[trail[:known].Address()] == nil {
		known--
	}
	a := trail[:known].Address()
	return Edit{Path: strings.Trim(a.Path+"."+trail[known:].Path(), "."), Holder: Seat(a.Owner)}
}

// Then is some edits followed by others, with one edit for each field. It shares no memory with the first.
func Then(first, second []Edit) []Edit {
	all := slices.Clone(first)
	for _, e := range second {
		i := slices.IndexFunc(all, func(old Edit) bool { return old.Address() == e.Address() })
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
