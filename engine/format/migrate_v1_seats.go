package format

import (
	"encoding/json"
	"maps"
	"slices"
)

// seats takes who holds the phone out of a run's settings, since that is now the device's to know, and moves the dials
// and the modifier into the present state, where Undo can give them back.
var seats = step{document: func(kind string, doc object) {
	if kind != KindRun {
		return
	}
	for _, field := range []string{"view", "curtain", "from"} {
		delete(child(doc, "settings"), field)
	}
	if now := child(doc, "now"); now != nil && doc["desk"] != nil {
		now["desk"] = doc["desk"]
	}
	delete(doc, "desk")
}}

// namedModifiers turns the free modifiers, on the next action or on rolls of the one in hand, into named ones that are
// each for that one roll.
var namedModifiers = step{state: func(_, state object) {
	desk, command := child(state, "desk"), child(child(state, "open"), "command")
	byRoll := child(command, "modifiers")
	if next := desk["modifier"]; next != nil && command == nil {
		byRoll = object{"first": next}
	}
	delete(desk, "modifier")
	delete(command, "modifiers")
	var named []any
	for _, roll := range slices.Sorted(maps.Keys(byRoll)) {
		const gmOnly, hackers, defender = 0, 2, "1"
		knownTo := gmOnly // format 1 told the side that rolls, and only an action's first roll is sure to be its own
		if seat, _ := command["seat"].(json.Number); roll == "first" && seat != defender {
			knownTo = hackers
		}
		named = append(named, object{"label": "Free modifier", "value": byRoll[roll], "lasts": "roll", "roll": roll, "for": knownTo})
	}
	if named != nil {
		state["modifiers"] = named
	}
}}
