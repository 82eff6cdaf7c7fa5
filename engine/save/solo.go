package save

import (
	"encoding/json"
	"errors"

	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// KindSolo is the document of a scenario sent to a player, to play alone.
const KindSolo = "solo"

// sentPrefix starts the keys that note which solo runs this device sent, so that it can read their reports even if
// the player borrowed it.
const sentPrefix = "sent/"

type soloDocument struct {
	format.Header
	Run      string           `json:"run"`
	Scenario json.RawMessage  `json:"scenario"`
	Marks    []run.FiledMark  `json:"marks,omitempty"`
	Seen     history.Counters `json:"seen,omitempty"`

	Modifiers []view.Modifier `json:"modifiers,omitempty"`
}

// Solo is a scenario that a player was sent. It is never put in their library, where they could read its secrets.
type Solo struct {
	Run      string // the ID of the one run that it starts
	Scenario *rule.Scenario

	marks     []run.FiledMark
	seen      history.Counters
	modifiers []view.Modifier
}

// SoloDocument is a scenario for a player: without the GM's notes, and with the marks and modifiers that it is to start from.
func (s *Store) SoloDocument(sc *rule.Scenario, marks []run.FiledMark, modifiers ...view.Modifier) ([]byte, error) {
	if err := format.Playable(s.Systems, sc); err != nil {
		return nil, err
	}
	sent := *sc
	sent.Notes = ""
	body, err := format.EncodeBody(&sent)
	if err != nil {
		return nil, err
	}
	doc := soloDocument{Header: format.NewHeader(KindSolo), Run: format.NewID(), Scenario: body, Marks: marks, Seen: s.records().CountersFor(sc)}
	doc.Modifiers = modifiers
	_ = s.storage.Set(sentPrefix+doc.Run, "") // without the note, any other device can still read the report
	return format.Encode(doc)
}

// ReadSolo reads a solo document.
func (s *Store) ReadSolo(text []byte) (*Solo, error) {
	var doc soloDocument
	if err := format.Decode(text, KindSolo, &doc); err != nil {
		return nil, err
	}
	if err := format.CheckID(doc.Run); err != nil {
		return nil, err
	}
	sc, err := s.runScenario(doc.Scenario)
	return &Solo{doc.Run, sc, doc.Marks, doc.Seen, doc.Modifiers}, err
}

// Begun reports whether a run is on this device.
func (s *Store) Begun(id string) bool {
	_, stored := s.storage.Get(runPrefix + id)
	return stored || s.unsaved[id] != nil
}

// IsSolo reports whether a run is one that a player was sent.
func (s *Store) IsSolo(id string) bool {
	if f := s.unsaved[id]; f != nil {
		return f.Settings.Solo
	}
	head, _, _ := s.readHead(id)
	return head.Settings.Solo
}

// StartSolo starts the solo's run, or opens it if it was started before: a link is one try.
func (s *Store) StartSolo(solo *Solo) (*RunFile, error) {
	if s.Begun(solo.Run) {
		return s.OpenRun(solo.Run)
	}
	r, err := run.New(run.Start{
		ID: solo.Run, System: s.Systems.Find(solo.Scenario.System), Scenario: solo.Scenario, Seed: s.Seed(),
		Settings: view.Settings{Solo: true}, Marks: solo.marks, Modifiers: solo.modifiers, Evaluate: s.Evaluate,
	})
	if err != nil {
		return nil, err
	}
	return s.keep(r, solo.seen), nil
}

var errSoloCopy = errors.New("a solo run cannot be copied, since a copy would be a second try")
