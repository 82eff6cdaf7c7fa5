package format

import "maps"

// intrusionCrew makes an Intrusion game's only hacker a crew of one. What they had on each system becomes their
// foothold there, and each of their actions was a round.
var intrusionCrew = step{state: func(run, state object) {
	sc, game := child(run, "scenario"), child(state, "game")
	hacker := child(game, "hacker")
	if textOf(sc, "system") != "intrusion" || hacker == nil {
		return
	}
	maps.Copy(hacker, takeFields(game, "at"))
	game["hackers"] = []any{hacker}
	delete(game, "hacker")
	for _, system := range children(game, "systems") {
		foothold := takeFields(system, "reached", "access", "vulnerabilities", "expulsions", "foiled", "effects", "rootkit", "rootkitMargin")
		system["footholds"] = []any{foothold}
	}
	if moves, set := state["moves"]; set {
		game["rounds"] = moves
	}
	if limit, set := child(sc, "goal")["actions"]; set {
		game["limit"] = limit
	}
}}
