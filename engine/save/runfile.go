package save

import (
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// RunInfo is what a list shows of a run. It holds no secret.
type RunInfo struct {
	ID         string      `json:"id"`
	Name       string      `json:"name"`
	System     string      `json:"system"`
	Scenario   string      `json:"scenarioId"`
	Crew       []string    `json:"crew,omitzero"` // the hackers' names
	Target     string      `json:"targetId,omitzero"`
	TargetName string      `json:"targetName,omitzero"`
	Touched    int64       `json:"touched"` // in Unix milliseconds
	Moves      int         `json:"moves,omitzero"`
	Ended      rule.Ending `json:"ended,omitzero"` // only once play has stopped

	Err     error `json:"-"` // why it cannot be opened
	Unsaved bool  `json:"-"` // its latest steps are only in this page's memory
}

type runHead struct {
	format.Header
	RunInfo
	runBasics
	Parts runParts `json:"parts"`
	Saves lineage  `json:"saves,omitzero"`
}

// runBasics is what is too small to be a part.
type runBasics struct {
	Seed     uint64          `json:"seed,string"`
	Settings view.Settings   `json:"settings"`
	Carried  []run.FiledMark `json:"carried,omitzero"`
	Seating  run.Seating     `json:"seating,omitzero"`
	Basis    recordBasis     `json:"record,omitzero"`
}

func (f *RunFile) basics() runBasics {
	return runBasics{f.Seed, f.Settings, f.Carried, f.Seating, f.basis}
}

// RunFile is a run and its place in the store.
type RunFile struct {
	*run.Run
	Name string
	// Err is why the last step is not stored, or nil.
	Err error
	// Forked says that the last save, here or by the store, found another tab's work in its place, and so took a new ID.
	Forked bool

	store   *Store
	touched int64
	head    string         // as last read or written
	parts   map[any]string // the names of what is stored, by what it was made from
	basis   recordBasis
	last    recorded
	saves   lineage // as last read or written
	stamp   stamp   // of this tab's last save
	needs   int     // about how much room the last write lacked
}

// Stale reports whether another tab has saved the run since this one read it.
func (f *RunFile) Stale() bool {
	head, ok := f.store.storage.Get(runPrefix + f.ID)
	return ok && head != f.head
}

// Save stores the run as it stands, and its record. If that fails the stored run is as it was, and
// the store holds on to this one, for SaveUnsaved, as long as the page lives.
func (f *RunFile) Save() error {
	f.touched = f.store.now().UnixMilli()
	return f.save()
}

// roomForRecord is about what a record of a few changes takes.
const roomForRecord = 1 << 10

func (f *RunFile) save() error {
	s := f.store
	delete(s.unsaved, f.ID)
	head, stored := s.storage.Get(runPrefix + f.ID)
	if f.Forked = stored && head != f.head; f.Forked {
		f.ID, f.Name = format.NewID(), suffixed(f.Name, " (this tab)")
	}
	if f.Forked || !stored {
		f.head, f.parts, f.saves = "", nil, nil
	}
	f.advanceRecord()
	f.saves, f.needs = f.saves.after(f.stamp), roomForRecord
	f.stamp, s.lastSaved = f.saves.last(), f
	if f.Err = s.makingRoom(f.write); f.Err == nil {
		f.Err = s.makingRoom(f.fileRecord)
	}
	if f.Err != nil {
		s.unsaved[f.ID] = f
	}
	return f.Err
}

func (f *RunFile) info() RunInfo {
	state := f.State()
	info := RunInfo{ID: f.ID, Name: f.Name, System: f.Scenario.System, Scenario: f.Scenario.ID, Touched: f.touched, Moves: state.Moves}
	if !f.Settings.Solo { // its player may not know what they are up against
		info.Target, info.TargetName = f.Scenario.Target.ID, f.Scenario.Target.Name
	}
	for _, hacker := range f.Scenario.Hackers {
		info.Crew = append(info.Crew, hacker.Name)
	}
	if state.Closed() {
		info.Ended = state.Ended
	}
	return info
}
