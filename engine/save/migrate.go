package save

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A migration rewrites a document of any kind, in place, from one version of the format to the next. Numbers in it
// are json.Number. A stored run reaches it in the shape of a run's file, and a backup's items reach it one by one.
type migration func(kind string, doc map[string]any) error

// migrations holds, for every released version before this one, the step to the next. None is ever removed.
var migrations = map[int]migration{}

// upgrade brings a document of one kind to this release's format.
func upgrade(text []byte, kind string) ([]byte, error) {
	h, err := readHeader(text)
	if err == nil {
		err = h.check(kind)
	}
	if err != nil || h.Version == Version {
		return text, err
	}
	var doc map[string]any
	if err := decodeNumbers(text, &doc); err != nil {
		return nil, err
	}
	for version := h.Version; version < Version; version++ {
		if err := migrations[version](kind, doc); err != nil {
			return nil, fmt.Errorf("it could not be brought up from format %d: %w", version, err)
		}
	}
	doc["hackdeck"] = Version
	return Encode(doc)
}

// decodeNumbers keeps every number as it was written.
func decodeNumbers(text []byte, doc *map[string]any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return explain(decoder.Decode(doc), text)
}
