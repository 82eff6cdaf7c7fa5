package app

import (
	"strings"

	"hackdeck/app/kit"
	"hackdeck/content"
	"hackdeck/engine/systems"
)

// termLists is the terms of art that a system's screens explain: its own, those of its dice, and the table's.
func termLists(system string) []kit.TermList {
	pages := []string{system, "table"}
	if sys := systems.All.Find(system); sys != nil && strings.HasPrefix(sys.PlaysWith, "GURPS") {
		pages = append(pages, "3d6")
	}
	var lists []kit.TermList
	for _, page := range pages {
		lists = append(lists, kit.TermList{Page: page, Lines: content.Terms(page)})
	}
	return lists
}
