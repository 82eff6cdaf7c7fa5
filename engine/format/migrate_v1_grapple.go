package format

import (
	"encoding/json"
	"strconv"
	"strings"
)

// grappleRangeAndLimit gives a Grapple game two numbers that format 1 kept elsewhere: the goal's limit, and the range
// that was dialled for an access roll which is still waiting for its dice.
var grappleRangeAndLimit = step{state: func(run, state object) {
	sc, game := child(run, "scenario"), child(state, "game")
	if textOf(sc, "system") != "grapple" || game == nil {
		return
	}
	if limit, set := child(sc, "goal")["actions"]; set {
		game["limit"] = limit
	}
	place, _ := game["facing"].(json.Number)
	facing, _ := strconv.Atoi(place.String()) // left out at 0
	targets, args := children(game, "targets"), child(child(child(state, "open"), "command"), "args")
	for name := range args {
		// Each machine had a dial of its own: "yards", "yards2".
		yards, err := strconv.Atoi(textOf(args, name))
		if strings.HasPrefix(name, "yards") && err == nil && 0 <= facing && facing < len(targets) {
			targets[facing]["yards"] = yards
			delete(args, name)
		}
	}
}}
