// Package format is Hackdeck's one JSON format, with its limits and migrations. The store, files and links all hold
// its documents.
package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"hackdeck/engine/storage"
)

// Version is the format that this release writes.
const Version = 2

// The kinds of document.
const (
	KindScenario = "scenario"
	KindHacker   = "hacker"
	KindTarget   = "target"
	KindRun      = "run"
	KindMark     = "mark"
	KindBackup   = "backup"
)

// The limits, in bytes of JSON.
const (
	MaxScenario = 1 << 20 // and a hacker
	MaxFile     = 20 << 20
)

// Why a document is refused. Each reads as the end of a sentence, as do all this package's errors.
var (
	// ErrNewer means that something was saved by a later release. It is kept as it is.
	ErrNewer         = errors.New("it was saved by a newer version of Hackdeck")
	ErrForeign       = errors.New("it is not a Hackdeck file")
	ErrLargeScenario = errors.New("it is larger than 1 MB, the limit for a scenario, a hacker or a target")
	ErrNoRoom        = fmt.Errorf("it is too large for the space left: %w", storage.ErrFull)
	ErrLargeFile     = errors.New("it is larger than 20 MB, the limit for a file (or 100 MB with its pictures)")
)

// Header starts every document.
type Header struct {
	Version int    `json:"hackdeck"`
	Kind    string `json:"kind"`
	// Packed, if it is set, is the whole document: see Pack.
	Packed []byte `json:"packed,omitzero"`
}

// NewHeader starts a document of one kind, in this release's format.
func NewHeader(kind string) Header { return Header{Version: Version, Kind: kind} }

// Check says why a document with this header cannot be read as the kind given, or is nil.
func (h Header) Check(kind string) error {
	switch {
	case h.Version > Version:
		return ErrNewer
	case h.Version == 0 && h.Kind == "":
		return ErrForeign
	case h.Version < 1:
		return errors.New("its field “hackdeck” must give the version of its format, from 1")
	case h.Kind != kind:
		return fmt.Errorf("its “kind” is “%.40s”, not “%s”", h.Kind, kind)
	}
	return nil
}

// KindOf says what a document from outside holds.
func KindOf(text []byte) (string, error) {
	repeated, tooLarge := survey(text)
	if tooLarge != nil {
		return "", tooLarge
	}
	h, err := ReadHeader(text)
	if err != nil {
		return "", err
	}
	return h.Kind, cmp.Or(h.Check(h.Kind), repeated)
}

// ReadHeader reads the header of a document of any version, without checking it.
func ReadHeader(text []byte) (h Header, err error) {
	if rest, object := bytes.CutPrefix(bytes.TrimSpace(text), []byte("{")); !object || !bytes.HasPrefix(bytes.TrimSpace(rest), []byte(`"`)) {
		if bytes.Contains(text, []byte(`"hackdeck":`)) {
			return h, errors.New("it has other text before its JSON; remove all that comes before the first {")
		}
		return h, ErrForeign
	}
	if err := json.Unmarshal(text, &h); err != nil && h.Version <= Version {
		return h, Explain(err, text)
	}
	return h, nil
}

// Encode writes a document, which embeds a Header, as compactly as JSON allows.
func Encode(doc any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(doc)
	return bytes.TrimSpace(text.Bytes()), err
}

// Decode reads a document of one kind, written by this or any earlier release, into doc, which embeds a Header.
func Decode(text []byte, kind string, doc any) error {
	text, err := Upgrade(text, kind)
	if err != nil {
		return err
	}
	return DecodeStrictly(text, doc)
}

// DecodeStrictly refuses a field that v does not have: it is a misspelling, and to ignore it would lose its value.
func DecodeStrictly(text []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return Explain(decoder.Decode(v), text)
}

// NewID makes an ID that no other device will.
func NewID() string { return formatID(rand.Uint64()) }

// DerivedID is the ID that every device makes from the same text.
func DerivedID(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash cannot fail
	return formatID(hash.Sum64())
}

func formatID(bits uint64) string { return strconv.FormatUint(bits>>8|1<<55, 36) }

// CheckID keeps out what could not be part of a storage key and of an address.
func CheckID(id string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
	if id == "" || len(id) > 100 || strings.Trim(id, allowed) != "" {
		return fmt.Errorf("“id” takes 1 to 100 letters, digits, hyphens, underscores or dots, not “%.40s”", id)
	}
	return nil
}

// Compact takes the layout out of JSON that has already been parsed.
func Compact(text []byte) []byte {
	var out bytes.Buffer
	_ = json.Compact(&out, text) // only an absent field fails, and stays empty
	return out.Bytes()
}
