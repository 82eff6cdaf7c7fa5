// Package save is Hackdeck's one JSON format, and the places it goes: local storage, files and links.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
)

// Version is the format that this release writes.
const Version = 1

// ErrNewer means that something was saved by a later release. It is kept as it is.
var ErrNewer = errors.New("it was saved by a newer version of Hackdeck")

// Header starts every document.
type Header struct {
	Version int    `json:"hackdeck"`
	Kind    string `json:"kind"`
}

func (h Header) check(kind string) error {
	switch {
	case h.Version > Version:
		return ErrNewer
	case h.Version < 1 || h.Kind != kind:
		return fmt.Errorf("it is not a Hackdeck %s", kind)
	}
	return nil
}

// NewID makes an ID that no other device will.
func NewID() string { return strconv.FormatUint(rand.Uint64()>>8|1<<55, 36) }

// decodeStrictly refuses a field that v does not have: it is a misspelling, and to ignore it would lose its value.
func decodeStrictly(text []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(v)
}
