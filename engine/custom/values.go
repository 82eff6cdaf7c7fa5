package custom

import (
	"fmt"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// reader is a game that programs read. It is laid out only if one does, and must not change meanwhile.
type reader struct {
	game    rule.Game
	laidOut *sheet.Sheet
	hackers *reader // what they believe, which is the same for them all
}

// find is the field at a path, if the program may know of it, and the path in full. A hacker's program has the game as
// its owner believes it to be. The defence's programs are the GM's own, and have it as it is.
func (v *reader) find(r rule.Running, path string) (*sheet.Field, string) {
	if r.Owner.IsHacker() {
		if v.hackers == nil {
			v.hackers = &reader{game: v.game.SeenBy(r.Owner)}
		}
		v = v.hackers
		r, _ = rule.FindRunning(v.game, r.ID) // even its foe may not be what it seems
	}
	if v.laidOut == nil {
		v.laidOut = sheet.Of(v.game)
	}
	path, _ = resolve(r, path)
	if trail := v.laidOut.Find(path); trail != nil {
		return trail.Field(), path
	}
	return nil, path
}

// read is the JSON for ctx.get.
func (v *reader) read(r rule.Running, path string) string {
	f, path := v.find(r, path)
	if f == nil {
		return "null"
	}
	return encode(plain(f, path))
}

// hides reports whether a path leads to nothing that a hacker's program knows of. If it could aim an effect there
// anyway, whether that worked would tell it a secret.
func (v *reader) hides(r rule.Running, path string) bool {
	if _, there := resolve(r, path); !there || !r.Owner.IsHacker() {
		return false
	}
	f, _ := v.find(r, path)
	return f == nil
}

// resolve makes a path that starts with "self" or "foe" absolute. It reports false if there is no such thing now.
func resolve(r rule.Running, path string) (string, bool) {
	first, _, _ := strings.Cut(path, ".")
	var root string
	switch first {
	case "self":
		root = r.Self
	case "foe":
		root = r.Foe
	default:
		return path, true
	}
	if root == "" {
		return "", false
	}
	return root + path[len(first):], true
}

// plain is a field as a script sees it. A list is an array, whose items know their own title and path.
func plain(f *sheet.Field, path string) any {
	switch f.Kind {
	case sheet.Number:
		n, _ := strconv.Atoi(f.Value()) // a Number's value always is one
		return n
	case sheet.Flag:
		return f.Value() != ""
	case sheet.Group:
		group := map[string]any{"title": f.Label, "path": path}
		for _, field := range f.Fields {
			group[field.Key] = plain(field, path+"."+field.Key)
		}
		return group
	case sheet.List:
		items := []any{}
		for _, item := range f.Fields {
			items = append(items, plain(item, path+"."+item.Key))
		}
		return items
	}
	return f.Value()
}

func brief(value string) string {
	if value == "null" {
		return "nothing is there, as far as its owner knows"
	}
	return fmt.Sprintf("%.200s", value)
}
