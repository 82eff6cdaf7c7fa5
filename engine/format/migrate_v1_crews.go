package format

import (
	"maps"

	"hackdeck/engine/rule"
)

// crackCrew makes the one hacker of a Crack game into a crew of one.
var crackCrew = step{state: func(run, state object) {
	game := child(state, "game")
	if textOf(child(run, "scenario"), "system") != "crack" || game == nil {
		return
	}
	hacker := takeFields(game, "name", "traits", "custom", "harm", "gone", "stalled", "cracked", "evidence", "logged", "onFile", "exposed", "traceRun")
	hacker["seat"] = rule.Hacker
	hacker["rolled"] = hacker["cracked"] != nil || hacker["stalled"] != nil || child(game, "security")["headway"] != nil
	game["crew"] = []any{hacker}
	if moves, set := takeFields(game, "moves")["moves"]; set {
		game["round"] = moves
	}
}}

// grappleCrew does the same for Grapple, where each target now keeps a link for each hacker.
var grappleCrew = step{state: func(run, state object) {
	game := child(state, "game")
	hacker := child(game, "hacker")
	if textOf(child(run, "scenario"), "system") != "grapple" || hacker == nil {
		return
	}
	delete(game, "hacker")
	maps.Copy(hacker, takeFields(game, "facing"))
	hacker["seat"], hacker["acted"] = rule.Hacker, game["acting"] != nil
	game["crew"] = []any{hacker}
	for _, target := range children(game, "targets") {
		target["links"] = []any{takeFields(target, "direct", "evaluated", "feinted", "grip")}
	}
}}

// takeFields moves those of some fields that an object has into a new one.
func takeFields(from object, fields ...string) object {
	taken := object{}
	for _, field := range fields {
		if value, set := from[field]; set {
			taken[field] = value
			delete(from, field)
		}
	}
	return taken
}
