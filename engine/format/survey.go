package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hackdeck/engine/storage"
)

// member is a field of an object that the survey is inside.
type member struct {
	name  string
	depth int
	size  int // of the text before its value
}

const (
	neighbours   = 64                                     // how far back a repeated name is looked for; no object of ours has so many fields
	beyondAnyone = storage.Capacity + storage.Capacity/10 // characters, more than any store could have held
)

// survey skims JSON for what a decoder would find too late or not at all: a size past a limit, at which it stops, and
// a field given twice, of which a decoder keeps only the last. It leaves broken JSON to the decoder.
func survey(text []byte) (repeated, tooLarge error) {
	var (
		members     []member
		body        member // the scenario or hacker that it is inside, if any
		last        []byte // the latest string
		size, spare int    // the bytes so far without layout, and how many more those are than characters
		depth       int
		ours        bool
	)
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			last = quoted(text[i+1:], &spare)
			i, size = i+len(last)+1, size+len(last)+1
		case '{':
			depth++
		case '}':
			for len(members) > 0 && members[len(members)-1].depth == depth {
				members = members[:len(members)-1]
			}
			if depth--; depth <= body.depth {
				body = member{}
			}
		case ':':
			m := member{string(last), depth, size + 1}
			twin := func(other member) bool {
				// A decoder matches fields in any case. Outside a scenario or hacker, a name may be a map's key.
				return other.depth == depth && (other.name == m.name || body.name != "" && strings.EqualFold(other.name, m.name))
			}
			if repeated == nil && slices.ContainsFunc(members[max(len(members)-neighbours, 0):], twin) {
				repeated = fmt.Errorf("“%.40s” is given twice, the second time on line %d", m.name, lineAfter(text[:i]))
			}
			members, ours, last = append(members, m), ours || m.name == "hackdeck", nil
			if (m.name == KindScenario || m.name == KindHacker) && body.name == "" && bytes.HasPrefix(bytes.TrimSpace(text[i+1:]), []byte("{")) {
				body = m
			}
		}
		switch size++; {
		case len(members) > MaxScenario/neighbours:
			return repeated, nil // nested past what a decoder takes
		case ours && body.name != "" && size-body.size > MaxScenario:
			return repeated, ErrLargeScenario
		case ours && size-spare > beyondAnyone:
			return repeated, ErrNoRoom
		}
	}
	return repeated, nil
}

// quoted is the text up to the quote mark that ends a JSON string. It adds to spare each byte past a character's first.
func quoted(text []byte, spare *int) []byte {
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b == '"':
			return text[:i]
		case b == '\\':
			i++
			*spare++
			if i < len(text) && text[i] == 'u' {
				*spare += len("00e9")
			}
		case !utf8.RuneStart(b):
			*spare++
		}
	}
	return text
}

// lineAfter is the number of the line on which some text ends.
func lineAfter(text []byte) int {
	return 1 + max(bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r")))
}
