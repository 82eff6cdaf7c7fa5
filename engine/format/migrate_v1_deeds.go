package format

// rememberDeeds hands a game the deeds that only its run remembered in format 1, where every objective that had once
// held was listed in the state. The games kept all other deeds themselves.
var rememberDeeds = step{state: func(run, state object) {
	game := child(state, "game")
	reached, _ := state["feats"].([]any)
	for _, value := range reached {
		objective, _ := value.(string)
		switch textOf(child(run, "scenario"), "system") {
		case "crack":
			if objective == "data" && game != nil {
				game["read"] = true
			}
		case "datanet":
			nodes := children(game, "nodes")
			for i, site := range children(game, "map") {
				if id := textOf(site, "id"); i < len(nodes) && (objective == "operate:"+id || objective == "fire:"+id) {
					nodes[i]["worked"] = true
				}
			}
		case "turbo":
			for _, host := range children(game, "hosts") {
				if objective == textOf(host, "id")+"/duel" {
					host["beaten"] = true
				}
			}
		}
	}
}}
