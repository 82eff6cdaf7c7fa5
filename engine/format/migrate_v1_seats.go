package format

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
