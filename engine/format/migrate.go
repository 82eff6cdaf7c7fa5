package format

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// migrations holds, for each released format, the steps that bring it to the next, in order. Each step has a file of
// its own, named migrate_v<format>_<subject>.go. None is ever removed.
var migrations = map[int][]step{
	1: {
		intrusionSerial,
		intrusionCrew,
		rememberDeeds,
		grappleRangeAndLimit,
		turboHostCounter,
		seats,
		namedModifiers,
		markKinds,
		crackCrew,
		grappleCrew,
	},
}

// object is a JSON object in a document that is being migrated. Its numbers are json.Number.
type object = map[string]any

// step is one change to the format. It edits raw JSON in place, through whichever of its functions are set, and must
// let be what has the wrong shape: the decoder comes after it, and names the mistake.
type step struct {
	// document gets each whole document. A stored run has the shape of a run's file. A backup's items and a report's
	// run are documents of their own, and come one by one.
	document func(kind string, doc object)
	// scenario gets every scenario: alone, in a run, or in a solo.
	scenario func(sc object)
	// hacker gets every hacker: alone, or in any scenario.
	hacker func(system string, hacker object)
	// state gets every state of a run, past and future too, with the run's document. That holds for format
	// 1, whose states are all whole; a step from a later format must first unfold the deltas in those two lists.
	state func(run, state object)
}

func (s step) apply(kind string, doc object) {
	if s.document != nil {
		s.document(kind, doc)
	}
	sc := child(doc, "scenario")
	if s.scenario != nil && sc != nil {
		s.scenario(sc)
	}
	if s.hacker != nil {
		for _, hacker := range children(doc, "hacker") {
			s.hacker(textOf(hacker, "system"), hacker)
		}
		for _, hacker := range children(sc, "hackers") {
			s.hacker(textOf(sc, "system"), hacker)
		}
	}
	if s.state != nil && kind == KindRun {
		for _, state := range children(doc, "past", "now", "future") {
			s.state(doc, state)
		}
	}
}

// child is the object in a field, or nil.
func child(parent object, field string) object {
	found, _ := parent[field].(object)
	return found
}

// children is the objects in some fields, each of which holds one or a list of them.
func children(parent object, fields ...string) []object {
	var found []object
	for _, field := range fields {
		list, isList := parent[field].([]any)
		if !isList {
			list = []any{parent[field]}
		}
		for _, value := range list {
			if each, ok := value.(object); ok {
				found = append(found, each)
			}
		}
	}
	return found
}

// textOf is the string in a field, or "".
func textOf(parent object, field string) string {
	text, _ := parent[field].(string)
	return text
}

// Upgrade brings a document of one kind to this release's format.
func Upgrade(text []byte, kind string) ([]byte, error) {
	h, err := ReadHeader(text)
	if err == nil && h.Packed != nil && h.Version <= Version {
		if text, err = unpack(h.Packed); err == nil {
			h, err = ReadHeader(text)
		}
	}
	if err == nil {
		err = h.Check(kind)
	}
	if err != nil || h.Version == Version {
		return text, err
	}
	var doc object
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber() // a float would round large numbers
	if err := decoder.Decode(&doc); err != nil {
		return nil, fmt.Errorf("it could not be read as format %d: %w", h.Version, err)
	}
	for version := h.Version; version < Version; version++ {
		for _, s := range migrations[version] {
			s.apply(kind, doc)
		}
	}
	doc["hackdeck"] = Version
	return Encode(doc)
}
