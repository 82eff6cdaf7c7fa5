package format

// intrusionSerial drops the counter that numbered an Intrusion target's systems and activities. New ones get random IDs.
var intrusionSerial = step{scenario: func(sc object) {
	if textOf(sc, "system") == "intrusion" {
		delete(child(child(sc, "target"), "stats"), "serial")
	}
}}
