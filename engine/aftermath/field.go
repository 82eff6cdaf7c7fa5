package aftermath

import (
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Marks apply in the order of their keys. These put a field's setting before its rise, and a list's new items before
// their fields.
func settingKey(path string) string { return "field:" + path }
func raiseKey(path string) string   { return settingKey(path) + "+" }

// fieldMark is the mark that makes an edit of the field at the end of a trail at the start of every run. If
// that is one hacker's own value, the mark names them.
func fieldMark(trail sheet.Trail, edit rule.Edit, hacker string) rule.Mark {
	f, owner := *trail.Field(), ""
	for _, parent := range trail[:len(trail)-1] {
		if parent.Kind == sheet.Group {
			owner += parent.Label + ": "
		}
	}
	if !strings.Contains(owner+f.Label, hacker) {
		owner += hacker + ": "
	}
	m := rule.Mark{General: true, Holder: edit.Holder, Path: edit.Path, Key: raiseKey(edit.Path), Value: edit.Add}
	switch {
	case edit.Add > 0 && f.Kind == sheet.List:
		return m.Counting(rule.Wording{Before: owner, After: " more " + f.Label + ".", One: owner + "one more " + f.Noun + "."})
	case edit.Add > 0:
		return m.Counting(rule.Wording{Before: owner + f.Label + " is up by ", After: "."})
	case edit.Add < 0: // an Amount cannot be below 0
		n, _ := strconv.Atoi(f.Value())
		edit.To = strconv.Itoa(max(n+edit.Add, f.Min))
	}
	m.Key, m.Value, m.Setting = settingKey(edit.Path), 1, edit.To
	switch shown := edit.To; {
	case f.Kind == sheet.Flag && shown == "":
		m.Text = owner + "“" + f.Label + "” is off."
	case f.Kind == sheet.Flag:
		m.Text = owner + "“" + f.Label + "” is on."
	case f.Kind == sheet.Choice:
		m.Text = owner + f.Label + " is now “" + sheet.Label(f.Options, shown) + "”."
	default:
		m.Text = owner + f.Label + " is now " + shown + "."
	}
	return m
}
