package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// libraryDocument is the document of a scenario, a hacker or a target.
type libraryDocument struct {
	Header
	Dates
	// Draft excuses what could not be played yet. Without it, an impossible value is a mistake in the file.
	Draft    bool            `json:"draft,omitzero"`
	Scenario json.RawMessage `json:"scenario,omitzero"`
	Hacker   json.RawMessage `json:"hacker,omitzero"`
	Target   json.RawMessage `json:"target,omitzero"`
}

// Dates are an item's times, in Unix milliseconds. The store and backups hold them, and links do not.
type Dates struct {
	Created int64 `json:"created,omitzero"` // a scenario's, which orders a target's jobs
	Touched int64 `json:"touched,omitzero"`
}

// bodies is the fields that can hold the item, by its kind.
func (doc *libraryDocument) bodies() map[string]*json.RawMessage {
	return map[string]*json.RawMessage{KindScenario: &doc.Scenario, KindHacker: &doc.Hacker, KindTarget: &doc.Target}
}

// ScenarioDocument is a scenario as a file or a link holds it.
func ScenarioDocument(systems rule.Systems, sc *rule.Scenario) ([]byte, error) {
	return EncodeScenario(systems, sc, Dates{})
}

// EncodeScenario is a scenario's document with its dates, as the store and backups hold it.
func EncodeScenario(systems rule.Systems, sc *rule.Scenario, dates Dates) ([]byte, error) {
	body, err := EncodeBody(sc)
	if err != nil {
		return nil, err
	}
	draft := Playable(systems, sc) != nil
	head, err := Encode(libraryDocument{Header: NewHeader(KindScenario), Dates: dates, Draft: draft})
	if err != nil {
		return nil, err
	}
	// An editor saves at every key. Given the body as a field, the encoder would take longer to check it than to write it.
	return slices.Concat(head[:len(head)-1], []byte(`,"scenario":`), body, []byte("}")), nil
}

// EncodeBody writes a scenario or a hacker without a header, unless it is past the size limit.
func EncodeBody(v any) ([]byte, error) {
	body, err := Encode(v)
	if len(body) > MaxScenario {
		return nil, ErrLargeScenario
	}
	return body, err
}

// Playable names the first thing that keeps a scenario from being played, or is nil.
func Playable(systems rule.Systems, sc *rule.Scenario) error {
	return checkSheet(playable, sc, func() *sheet.Sheet { return systems.Find(sc.System).Sheet(sc) })
}

// standard is what a scenario or a hacker is held to.
type standard int

const (
	opens    standard = iota // it can be laid on its sheet, or its editor could not open
	fits                     // and no list or text is past its limit
	playable                 // and nothing else is wrong
)

func (doc libraryDocument) standard(from Origin) standard {
	switch {
	case from == Stored:
		return opens
	case doc.Draft || from == OlderBackup:
		return fits
	}
	return playable
}

// checkSheet holds data to a standard, by the sheet that describe makes of it.
func checkSheet(want standard, data any, describe func() *sheet.Sheet) error {
	if want > opens {
		if count := countListed(reflect.ValueOf(data)); count > maxListed {
			return fmt.Errorf("its lists hold %d things in all, and the limit is %d", count, maxListed)
		}
	}
	var s *sheet.Sheet
	if err := rule.Try(func() { s = describe() }); err != nil {
		return errors.New("its values contradict each other")
	}
	switch want {
	case playable:
		return s.Err()
	case fits:
		return checkSizes(s)
	}
	return nil
}

func decodeLibraryDocument(text []byte, kind string) (doc libraryDocument, body []byte, err error) {
	if err := Decode(text, kind, &doc); err != nil {
		return doc, nil, err
	}
	for field, text := range doc.bodies() {
		if (*text != nil) != (field == kind) {
			return doc, nil, fmt.Errorf("a %[1]s’s fields belong under “%[1]s”, and nowhere else", kind)
		}
	}
	body = *doc.bodies()[kind]
	if body = Compact(body); len(body) > MaxScenario {
		return doc, nil, ErrLargeScenario
	}
	return doc, body, nil
}

// bodyAsWritten is a document's scenario or hacker before any migration. The IDs that a file leaves out are derived
// from it, so that every release gives them alike and the file is never imported twice.
func bodyAsWritten(text []byte) string {
	var doc libraryDocument
	_ = json.Unmarshal(text, &doc) // it has been decoded before
	return string(Compact(doc.Scenario)) + string(Compact(doc.Hacker)) + string(Compact(doc.Target))
}

// Origin is where a document comes from, which decides how strictly it is read.
type Origin int

const (
	// Outside is a file or a link.
	Outside Origin = iota
	// OlderBackup is a backup from an earlier release, whose rules may have allowed more. All in it counts as a draft.
	OlderBackup
	// Stored is this device's store. What it holds opens whatever its values and sizes, so that a rule made
	// stricter never locks the user out.
	Stored
)

// ReadScenario reads a scenario's document. It is playable unless the document says that it is a draft.
func ReadScenario(systems rule.Systems, text []byte) (*rule.Scenario, error) {
	sc, _, err := ReadDatedScenario(systems, text, Outside)
	return sc, err
}

// ReadDatedScenario reads a scenario's document, and gives its dates.
func ReadDatedScenario(systems rule.Systems, text []byte, from Origin) (*rule.Scenario, Dates, error) {
	doc, body, err := decodeLibraryDocument(text, KindScenario)
	if err != nil {
		return nil, Dates{}, err
	}
	sc, err := DecodeScenario(systems, body)
	if err != nil {
		return nil, Dates{}, err
	}
	var id string
	sc.Identify(func() string {
		if id == "" {
			id = bodyAsWritten(text)
		}
		id = DerivedID(id)
		return id
	})
	if err := checkScenario(systems, sc, doc.standard(from)); err != nil {
		return nil, Dates{}, err
	}
	return sc, doc.Dates, nil
}

// CheckScenario names the first thing wrong with a decoded scenario's IDs, or that keeps it from being played.
func CheckScenario(systems rule.Systems, sc *rule.Scenario) error {
	return checkScenario(systems, sc, playable)
}

func checkScenario(systems rule.Systems, sc *rule.Scenario, want standard) error {
	seen := map[string]bool{}
	for _, hacker := range sc.Hackers {
		if seen[hacker.ID] {
			return fmt.Errorf("two hackers have the “id” “%.40s”", hacker.ID)
		}
		seen[hacker.ID] = true
	}
	if err := CheckID(sc.ID); err != nil {
		return err
	}
	return checkSheet(want, sc, func() *sheet.Sheet { return systems.Find(sc.System).Sheet(sc) })
}
