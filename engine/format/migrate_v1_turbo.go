package format

// turboHostCounter drops the counter that Turbo numbered its hosts by. The hosts keep their IDs.
var turboHostCounter = step{scenario: func(sc object) {
	if textOf(sc, "system") == "turbo" {
		delete(child(child(sc, "target"), "stats"), "made")
	}
}}
