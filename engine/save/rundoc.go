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

// Document is the whole run as one file.
func (f *RunFile) Document() ([]byte, error) {
	doc := runDocument{Header: format.NewHeader(format.KindRun), RunInfo: f.info(), runBasics: f.basics(), Now: f.Now.JSON, Journal: f.Journal}
	for _, s := range f.Past {
		doc.Past = append(doc.Past, s.JSON)
	}
	for _, s := range f.Future {
		doc.Future = append(doc.Future, s.JSON)
	}
	var err error
	if doc.Setup, err = format.Encode(f.Scenario); err != nil {
		return nil, err
	}
	return format.Encode(doc)
}

// ReadRun reads a run's document and checks every state in it. The run is not stored until it is saved.
func (s *Store) ReadRun(text []byte) (*RunFile, error) {
	var doc runDocument
	if err := format.Decode(text, format.KindRun, &doc); err != nil {
		return nil, err
	}
	if err := format.CheckID(doc.ID); err != nil {
		return nil, err
	}
	sc, err := s.runScenario(doc.Setup)
	if err != nil {
		return nil, fmt.Errorf("its scenario: %w", err)
	}
	if slices.Contains(doc.Journal, nil) {
		return nil, errors.New("its journal has a gap")
	}
	sys := s.Systems.Find(sc.System)
	var snapshots []*run.Snapshot
	for _, state := range slices.Concat(doc.Past, []json.RawMessage{doc.Now}, doc.Future) {
		if err := checkState(sys, state, len(doc.Journal)); err != nil {
			return nil, fmt.Errorf("its state of play: %w", err)
		}
		snapshots = append(snapshots, &run.Snapshot{JSON: format.Compact(state)})
	}
	now := len(doc.Past)
	record := run.Record{
		ID: doc.ID, Scenario: sc, Seed: doc.Seed, Settings: doc.Settings, Carried: doc.Carried, Journal: doc.Journal,
		Past: snapshots[:now:now], Now: snapshots[now], Future: snapshots[now+1:],
	}
	f := &RunFile{Name: cmp.Or(doc.Name, sc.Name), Desk: doc.Desk, store: s, touched: doc.Touched}
	if f.Run, err = run.Restore(sys, record, s.Evaluate); err != nil {
		return nil, err
	}
	if f.Settings.View < rule.GM || f.Settings.View >= rule.Hacker+rule.Seat(len(sc.Hackers)) {
		return nil, fmt.Errorf("“settings.view” is %d, and there is no such seat", f.Settings.View)
	}
	f.marks = f.Marks()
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
	return sc, format.CheckScenario(s.Systems, sc, false)
}

func checkState(sys *rule.System, text []byte, entries int) error {
	state := run.State{Game: sys.NewGame()}
	if err := format.DecodeStrictly(text, &state); err != nil {
		return err
	}
	if state.Game == nil || state.Entries < 0 || state.Entries > entries {
		return errors.New("it does not match the journal")
	}
	return rule.Check(state.Game)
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
	doc["id"], doc["scenario"], doc["journal"] = id, get(names.Scenario)[0], journal
	doc["past"], doc["now"], doc["future"] = get(names.Past...), get(names.Now)[0], get(names.Future...)
	text, err := format.Encode(doc)
	if in.fail(err); in.err != nil {
		return nil, damaged(in.err)
	}
	f, err := s.ReadRun(text)
	if err != nil {
		return nil, damaged(err)
	}
	f.head, f.parts = head, stored
	return f, nil
}
