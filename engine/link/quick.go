package link

import "strings"

const quickRoute = "#/quick/"

// Quick is a quick start's link, such as "#/quick/intrusion?skill=16&guardian=4".
type Quick struct {
	System string // in lower case
	Pairs  []Pair
}

// Pair is one part of a quick link, as its writer spelt it.
type Pair struct {
	Name, Value string
	HasValue    bool // false for a name alone, as in "?updated"
}

// punctuation is what a link takes with it from the sentence or the markup around it.
const punctuation = ` .,;:!?)]>"'”’*_|`

// escapes undoes what HTML, JSON and Markdown make of & and =.
var escapes = strings.NewReplacer(
	"&#38;", "&", "&#038;", "&", "&#x26;", "&", `\u0026`, "&", `\&`, "&",
	"&#61;", "=", "&#061;", "=", "&#x3d;", "=", "&#x3D;", "=", `\u003d`, "=", `\=`, "=",
)

// ReadQuick reads a fragment as a quick link, however often it was escaped on the way. Everything after the system's
// name goes into a Pair, so that the caller can name what it does not understand.
func ReadQuick(fragment string) (q Quick, ok bool) {
	text := strings.TrimRight(escapes.Replace(decode(fragment)), punctuation)
	if !hasPrefixFold(text, quickRoute) {
		return q, false
	}
	text = text[len(quickRoute):]
	system := firstPiece(text)
	q.System = strings.ToLower(system)
	separates := func(r rune) bool { return r == '&' || r == ';' || r == '?' }
	for part := range strings.FieldsFuncSeq(strings.TrimLeft(text[len(system):], "/"), separates) {
		part = strings.TrimSpace(part)
		if part == "" || strings.EqualFold(part, "amp") { // the middle of "&amp;" or "&amp;amp;"
			continue
		}
		name, value, hasValue := strings.Cut(part, "=")
		q.Pairs = append(q.Pairs, Pair{strings.TrimSpace(name), strings.Trim(value, ` +"'“”`), hasValue})
	}
	return q, true
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
