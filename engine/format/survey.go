package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// member is a field of an object that the survey is inside.
type member struct {
	name  string
	depth int
	size  int // of the text before its value
}

// neighbours is how far back a repeated name is looked for. No object of ours has so many fields.
const neighbours = 64

// survey skims JSON for what a decoder would find too late or not at all: a size past a limit, at which it stops, and
// a field given twice, of which a decoder keeps only the last. It leaves broken JSON to the decoder.
func survey(text []byte) (repeated, tooLarge error) {
	var (
		members []member
		body    member // the scenario or hacker that it is inside, if any
		last    []byte // the latest string
		size    int    // the bytes so far, without layout
		depth   int
		ours    bool
	)
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			last = quoted(text[i+1:])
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
		}
	}
	return repeated, nil
}

// quoted is the text up to the quote mark that ends a JSON string.
func quoted(text []byte) []byte {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			return text[:i]
		case '\\':
			i++
		}
	}
	return text
}

// lineAfter is the number of the line on which some text ends.
func lineAfter(text []byte) int {
	return 1 + max(bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r")))
}
