package format

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A migration rewrites a document of any kind, in place, from one version of the format to the next. Numbers in it
// are json.Number. A stored run reaches it in the shape of a run's file, and a backup's items reach it one by one.
type Migration func(kind string, doc map[string]any) error

// Migrations holds, for every released version before this one, the step to the next. None is ever removed.
var Migrations = map[int]Migration{}

// Upgrade brings a document of one kind to this release's format.
func Upgrade(text []byte, kind string) ([]byte, error) {
	h, err := ReadHeader(text)
	if err == nil {
		err = h.Check(kind)
	}
	if err != nil || h.Version == Version {
		return text, err
	}
	var doc map[string]any
	if err := DecodeNumbers(text, &doc); err != nil {
		return nil, err
	}
	for version := h.Version; version < Version; version++ {
		if err := Migrations[version](kind, doc); err != nil {
			return nil, fmt.Errorf("it could not be brought up from format %d: %w", version, err)
		}
	}
	doc["hackdeck"] = Version
	return Encode(doc)
}

// DecodeNumbers keeps every number as it was written.
func DecodeNumbers(text []byte, doc *map[string]any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return Explain(decoder.Decode(doc), text)
}
