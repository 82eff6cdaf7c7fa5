package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// runDocument is a run outside the store, with its parts in place.
type runDocument struct {
	format.Header
	RunInfo
	runBasics
	Setup   json.RawMessage   `json:"scenario"`
	Past    []json.RawMessage `json:"past,omitzero"`
	Now     json.RawMessage   `json:"now"`
	Future  []json.RawMessage `json:"future,omitzero"`
	Journal []*rule.Entry     `json:"journal"`
}

// Document is the whole run as one file. A solo run's is packed, because its player must not read it.
func (f *RunFile) Document() ([]byte, error) {
	text, err := f.plainDocument()
	if err == nil && f.Settings.Solo {
		return format.Pack(format.KindRun, text)
	}
	return text, err
}

func (f *RunFile) plainDocument() ([]byte, error) {
	doc := runDocument{Header: format.NewHeader(format.KindRun), RunInfo: f.info(), runBasics: f.basics(), Now: f.Now.JSON, Journal: f.Journal}
	doc.Past, doc.Future = foldHistory(f.Past), foldHistory(f.Future)
	var err error
	if doc.Setup, err = format.Encode(f.Scenario); err != nil {
		return nil, err
	}
	return format.Encode(doc)
}

// ReadRun reads a run's document and checks every state in it. The run is not stored until it is saved.
func (s *Store) ReadRun(text []byte) (*RunFile, error) { return s.readRun(text, format.Outside) }

func (s *Store) readRun(text []byte, from format.Origin) (*RunFile, error) {
	var doc runDocument
	if err := format.Decode(text, format.KindRun, &doc); err != nil {
		return nil, err
	}
	if err := format.CheckID(doc.ID); err != nil {
		return nil, err
	}
	var sc *rule.Scenario
	var err error
	if from == format.Outside {
		sc, err = s.runScenario(doc.Setup)
	} else {
		sc, err = format.DecodeScenario(s.Systems, doc.Setup) // it could be played when the run began
	}
	if err != nil {
		return nil, fmt.Errorf("its scenario: %w", err)
	}
	if slices.Contains(doc.Journal, nil) {
		return nil, errors.New("its journal has a gap")
	}
	sys := s.Systems.Find(sc.System)
	past, pastErr := unfoldHistory(doc.Past, nil)
	future, futureErr := unfoldHistory(doc.Future, nil)
	if err := cmp.Or(pastErr, futureErr); err != nil {
		return nil, fmt.Errorf("its undo history: %w", err)
	}
	now := &run.Snapshot{JSON: format.Compact(doc.Now)}
	for _, state := range slices.Concat(past, future, []*run.Snapshot{now}) {
		if err := checkState(sys, state.JSON, len(doc.Journal)); err != nil {
			return nil, fmt.Errorf("its state of play: %w", err)
		}
	}
	record := run.Record{
		ID: doc.ID, Scenario: sc, Seed: doc.Seed, Settings: doc.Settings, Seating: doc.Seating, Carried: doc.Carried, Journal: doc.Journal,
		Past: past, Now: now, Future: future,
	}
	f := &RunFile{Name: cmp.Or(doc.Name, sc.Name), store: s, touched: doc.Touched}
	if f.Run, err = run.Restore(sys, record, s.Evaluate); err != nil {
		return nil, err
	}
	f.resumeRecord(doc.Basis)
	return f, nil
}

func (s *Store) runScenario(text []byte) (*rule.Scenario, error) {
	if text = format.Compact(text); len(text) > format.MaxScenario {
		return nil, format.ErrLargeScenario
	}
	sc, err := format.DecodeScenario(s.Systems, text)
	if err != nil {
		return nil, err
	}
	return sc, format.CheckScenario(s.Systems, sc)
}

func checkState(sys *rule.System, text []byte, entries int) error {
	state := run.State{Game: sys.NewGame()}
	if err := format.DecodeStrictly(text, &state); err != nil {
		return err
	}
	if state.Game == nil || state.Entries < 0 || state.Entries > entries {
		return errors.New("it does not match the journal")
	}
	return rule.CheckWhole(state.Game)
}

// openOlderRun puts a stored run together as a document, which is what migrations know. Its next Save replaces every
// stored part.
func (s *Store) openOlderRun(id string, names runParts, head string) (*RunFile, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(head), &fields); err != nil {
		return nil, damaged(err)
	}
	doc := map[string]any{}
	for name, value := range fields {
		doc[name] = value
	}
	in := partReader{file: &RunFile{store: s}, id: id}
	stored := map[any]string{}
	get := func(names ...string) (parts []json.RawMessage) {
		for _, name := range names {
			parts, stored[name] = append(parts, in.get(name)), name
		}
		return parts
	}
	var journal []json.RawMessage
	for _, part := range get(names.Journal...) {
		var entries []json.RawMessage
		in.fail(json.Unmarshal(part, &entries))
		journal = append(journal, entries...)
	}
	delete(doc, "parts")
	delete(doc, "saves")
	doc["id"], doc["scenario"], doc["journal"] = id, get(names.Scenario)[0], journal
	doc["past"], doc["now"], doc["future"] = get(names.Past...), get(names.Now)[0], get(names.Future...)
	text, err := format.Encode(doc)
	if in.fail(err); in.err != nil {
		return nil, damaged(in.err)
	}
	f, err := s.readRun(text, format.Stored)
	if err != nil {
		return nil, damaged(err)
	}
	f.head, f.parts = head, stored
	return f, nil
}
