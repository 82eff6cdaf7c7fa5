package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// KindReport is the document that a player sends back from a solo run.
const KindReport = "report"

// ErrOwnReport keeps a player from reading the secrets in a report of their own.
var ErrOwnReport = errors.New("it is your own report, and holds the GM’s secrets, so send it to the GM")

// Report is how a solo run has gone, secrets and all.
type Report struct {
	format.Header
	ID      string   `json:"id"` // the solo run's
	Name    string   `json:"name"`
	System  string   `json:"system"`
	Hackers []string `json:"hackers"`

	Ended   rule.Ending `json:"ended,omitzero"` // none, if the run goes on
	Spoiled bool        `json:"spoiled,omitzero"`
	Moves   int         `json:"moves,omitzero"`
	Time    string      `json:"time,omitzero"`
	Stage   string      `json:"place,omitzero"`
	Noticed bool        `json:"noticed,omitzero"`
	Traced  bool        `json:"traced,omitzero"`
	Hurt    bool        `json:"hurt,omitzero"`
	Loot    []string    `json:"loot,omitzero"`
	Rulings []string    `json:"rulings,omitzero"` // defaults that stood in for the GM

	// Record is what the run has changed.
	Record history.Record `json:"record,omitzero"`
	// Format 1 gave instead the marks that the run began with, and those that it had now.
	Before []run.FiledMark `json:"before,omitzero"`
	After  []run.FiledMark `json:"after,omitzero"`

	// Run is the run's own document. A short report, made to fit a QR code, has none.
	Run json.RawMessage `json:"run,omitzero"`

	// Sent says that this device sent the solo link, and so is the GM's.
	Sent bool `json:"-"`
}

// Report is the run's report as a document. A whole one has the run in it.
func (f *RunFile) Report(whole bool) ([]byte, error) {
	f.advanceRecord()
	revealed := *f.Run
	revealed.Overtaken = nil
	revealed.Settings.Solo = false
	v := revealed.View(rule.GM)
	story, tally, status := v.Story, v.Tally, v.Status
	r := Report{
		Header: format.NewHeader(KindReport), ID: f.ID, Name: story.Name, System: f.Scenario.System, Hackers: story.Hackers,
		Ended: tally.Ended, Spoiled: tally.Spoiled, Moves: tally.Moves, Time: tally.Time,
		Stage: status.Stage, Noticed: status.Noticed, Traced: status.Traced, Hurt: status.Hurt,
		Record: f.last.record,
	}
	for _, loot := range story.Loot {
		r.Loot = append(r.Loot, loot.Name)
	}
	for _, e := range revealed.Entries(rule.GM, v.Entries) {
		if e.Ruling && !slices.Contains(r.Rulings, e.Text) {
			r.Rulings = append(r.Rulings, e.Text)
		}
	}
	if whole {
		present, bare := *f.Run, *f
		present.Forget()
		bare.Run = &present
		var err error
		if r.Run, err = bare.plainDocument(); err != nil {
			return nil, err
		}
	}
	return format.Encode(r)
}

// ReadReport reads a report, and the run in it if there is one. That run is in GM view and under an ID of its own,
// and is not stored until TakeOver.
func (s *Store) ReadReport(text []byte) (*Report, *RunFile, error) {
	r := new(Report)
	if err := format.Decode(text, KindReport, r); err != nil {
		return nil, nil, err
	}
	if _, err := format.FindSystem(s.Systems, r.System); err != nil {
		return nil, nil, err
	}
	if _, r.Sent = s.storage.Get(sentPrefix + r.ID); !r.Sent && s.Begun(r.ID) {
		return nil, nil, ErrOwnReport
	}
	if r.Record.ID == "" {
		s.recordFormat1(r)
	}
	if err := checkRecord(r.Record); err != nil {
		return nil, nil, fmt.Errorf("its record: %w", err)
	}
	if r.Run == nil {
		return r, nil, nil
	}
	f, err := s.ReadRun(r.Run)
	if err != nil {
		return nil, nil, fmt.Errorf("its run: %w", err)
	}
	if r.Before != nil {
		f.Carried = r.Before
	}
	f.ID, f.Settings, f.basis.TakenOver = format.DerivedID(r.ID+string(f.Now.JSON)), view.Settings{}, true
	f.last = f.snapshot()
	f.Scenario.Notes = s.notesOf(f.Scenario.ID)
	return r, f, nil
}

// notesOf is the GM's notes on a scenario, which a solo link leaves behind.
func (s *Store) notesOf(id string) string {
	if original, err := s.open(format.KindScenario, id); err == nil {
		return original.(*ScenarioFile).Notes
	}
	return ""
}

// TakeOver stores a report's run as the GM's own, with its lasting changes, unless that was done before.
func (s *Store) TakeOver(f *RunFile) {
	if !s.Begun(f.ID) {
		_ = f.Save() // kept in f.Err, and the table says so
	}
}

// Changes words what the run has changed.
func (r *Report) Changes() []string {
	var lines []string
	for _, c := range r.Record.Changes {
		switch {
		case c.Key == history.HeatKey:
			lines = append(lines, "The target noticed, and gains 1 heat.")
		case c.Value != 0:
			lines = append(lines, c.Text)
		case c.From != 0:
			lines = append(lines, run.NoLonger+c.Text)
		}
	}
	return lines
}

// KeepReport files a report's record, unless a later one of the same run is here.
func (s *Store) KeepReport(r *Report) error {
	return s.makingRoom(func() error {
		_, err := s.putRecord(r.Record)
		return err
	})
}

// Kept reports whether the store has the report's record, and whether what it has is of a later state of the run.
func (s *Store) Kept(r *Report) (kept, later bool) {
	stored, err := s.storedRecord(r.Record.ID)
	return err == nil && stored.Version >= r.Record.Version, err == nil && stored.Version > r.Record.Version
}
