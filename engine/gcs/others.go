package gcs

import (
	"bytes"
	"encoding/json"
	"strings"
)

// Unreadable is the error for a file that holds a character, but not in a form that can be read.
type Unreadable string

func (u Unreadable) Error() string { return string(u) }

// The character files that cannot be read.
const (
	ErrOld     Unreadable = "it is from an old GCS, which stored no skill levels; open it in a current GCS and save it again"
	ErrXML     Unreadable = "it is an XML file from a GCS older than mid-2020; open it in a current GCS and save it again"
	ErrGCA     Unreadable = "it is from GCA (GURPS Character Assistant), and Hackdeck reads characters only from GCS"
	ErrFoundry Unreadable = "it is an actor from Foundry VTT, and Hackdeck reads characters only from GCS"
	ErrExport  Unreadable = "it is an XML export for a virtual tabletop, and Hackdeck reads only the .gcs file that GCS saves"
)

// xmlError says what an XML file is, going by its outermost element.
func xmlError(text []byte) error {
	for tag := range bytes.SplitSeq(text, []byte("<")) {
		words := strings.FieldsFunc(string(tag), func(r rune) bool { return r <= ' ' || r == '>' })
		switch {
		case len(words) == 0 || words[0][0] == '?' || words[0][0] == '!': // a declaration or a comment
			continue
		case words[0] == "character":
			return ErrXML
		case words[0] == "gca5", words[0] == "root" && bytes.Contains(tag, []byte("GCA")):
			return ErrGCA
		case words[0] == "root" && bytes.Contains(text, []byte("<character")):
			return ErrExport
		}
		break
	}
	return ErrNotGCS
}

// isFoundryActor knows an actor by its items and its token, which Foundry 10 renamed.
func isFoundryActor(text []byte) bool {
	var actor struct{ Items, Token, PrototypeToken json.RawMessage }
	return json.Unmarshal(text, &actor) == nil && (actor.PrototypeToken != nil || actor.Token != nil && actor.Items != nil)
}
