package save

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// A stored run is a small head that names parts: the scenario, each snapshot, and the journal in chunks. A part is
// named by its hash and never rewritten. A step writes its few new parts, then the head, then removes what the head
// no longer names. So it costs the same however long the run, and wherever it is cut off, the stored run is whole.

const (
	runPrefix = "run/"
	chunk     = 16 // journal entries in a part
)

// RunInfo is what a list shows of a run. It holds no secret.
type RunInfo struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	System   string     `json:"system"`
	Scenario string     `json:"scenarioId"`
	Touched  int64      `json:"touched"` // in Unix milliseconds
	Moves    int        `json:"moves,omitzero"`
	Ended    run.Ending `json:"ended,omitzero"` // only once play has stopped

	Err error `json:"-"` // why it cannot be opened
}

type runHead struct {
	format.Header
	RunInfo
	runBasics
	Parts runParts `json:"parts"`
}

// runBasics is what is too small to be a part.
type runBasics struct {
	Seed     uint64          `json:"seed,string"`
	Settings run.Settings    `json:"settings"`
	Carried  []run.FiledMark `json:"carried,omitzero"`
	Desk     Desk            `json:"desk,omitzero"`
}

// Desk is what the viewer has set up for the actions to come.
type Desk struct {
	Dials    rule.Args `json:"dials,omitempty"`
	Modifier int       `json:"modifier,omitzero"` // on the next action's first roll
}

// IsZero reports whether nothing is set.
func (d Desk) IsZero() bool { return len(d.Dials) == 0 && d.Modifier == 0 }

func (f *RunFile) basics() runBasics { return runBasics{f.Seed, f.Settings, f.Carried, f.Desk} }

type runParts struct {
	Scenario string   `json:"scenario"`
	Past     []string `json:"past,omitzero"`
	Now      string   `json:"now"`
	Future   []string `json:"future,omitzero"`
	Journal  []string `json:"journal,omitzero"`
}

// RunFile is a run and its place in the store.
type RunFile struct {
	*run.Run
	Name string
	Desk Desk
	// Err is why the last step is not stored, or nil.
	Err error
	// Forked says that the last Save found another tab's work in its place, and so took a new ID.
	Forked bool

	store   *Store
	touched int64
	head    string          // as last read or written
	parts   map[any]string  // the names of what is stored, by the pointer that it was made from
	marks   []run.FiledMark // as last filed
}

// Stale reports whether another tab has saved the run since this one read it.
func (f *RunFile) Stale() bool {
	head, ok := f.store.storage.Get(runPrefix + f.ID)
	return ok && head != f.head
}

// Save stores the run as it stands, and the marks that it has left. If that fails the stored run is as it was, and
// the store holds on to this one for as long as the page lives.
func (f *RunFile) Save() error {
	s := f.store
	delete(s.unsaved, f.ID)
	head, stored := s.storage.Get(runPrefix + f.ID)
	if f.Forked = stored && head != f.head; f.Forked {
		f.ID, f.Name = format.NewID(), suffixed(f.Name, " (this tab)")
	}
	if f.Forked || !stored {
		f.head, f.parts = "", nil
	}
	f.touched = s.now().UnixMilli()
	if f.Err = f.write(); f.Err == nil {
		f.Err = f.fileMarks()
	}
	if f.Err != nil {
		s.unsaved[f.ID] = f
	}
	return f.Err
}

func (f *RunFile) info() RunInfo {
	state := f.State()
	info := RunInfo{ID: f.ID, Name: f.Name, System: f.Scenario.System, Scenario: f.Scenario.ID, Touched: f.touched, Moves: state.Moves}
	if state.Closed() {
		info.Ended = state.Ended
	}
	return info
}

func (f *RunFile) write() error {
	w := partWriter{file: f, parts: make(map[any]string, len(f.parts)+2)}
	head := runHead{Header: format.NewHeader(format.KindRun), RunInfo: f.info(), runBasics: f.basics()}
	head.Parts = runParts{
		Scenario: w.put(f.Scenario, f.Scenario),
		Past:     w.snapshots(f.Past...),
		Now:      w.snapshots(f.Now)[0],
		Future:   w.snapshots(f.Future...),
	}
	for entries := range slices.Chunk(f.Journal, chunk) {
		// Entries never change, and only follow those they were written after, so the last stands for all.
		head.Parts.Journal = append(head.Parts.Journal, w.put(entries[len(entries)-1], entries))
	}
	text := w.encode(head)
	if w.set(runPrefix+f.ID, text); w.err != nil {
		f.drop(w.parts, f.parts)
		return w.err
	}
	f.drop(f.parts, w.parts)
	f.head, f.parts = string(text), w.parts
	return nil
}

// drop removes the stored parts that are among some and not among kept.
func (f *RunFile) drop(some, kept map[any]string) {
next:
	for from, name := range some {
		if kept[from] == name {
			continue
		}
		for _, other := range kept {
			if other == name {
				continue next // made twice over, with the same text
			}
		}
		f.store.storage.Remove(partKey(f.ID, name))
	}
}

func partKey(id, name string) string { return runPrefix + id + "/" + name }

// partWriter writes the parts that are not stored yet, until one fails.
type partWriter struct {
	file  *RunFile
	parts map[any]string
	err   error
}

func (w *partWriter) put(from, value any) string {
	name, stored := w.file.parts[from]
	if !stored {
		text, hash := w.encode(value), fnv.New64a()
		_, _ = hash.Write(text) // a hash cannot fail
		name = strconv.FormatUint(hash.Sum64()>>12, 36)
		w.set(partKey(w.file.ID, name), text)
	}
	w.parts[from] = name
	return name
}

func (w *partWriter) snapshots(snapshots ...*run.Snapshot) []string {
	var names []string
	for _, s := range snapshots {
		names = append(names, w.put(s, s))
	}
	return names
}

func (w *partWriter) encode(value any) []byte {
	if s, ok := value.(*run.Snapshot); ok {
		return s.JSON
	}
	text, err := json.Marshal(value)
	if w.err == nil {
		w.err = err
	}
	return text
}

func (w *partWriter) set(key string, text []byte) {
	if w.err == nil {
		w.err = w.file.store.storage.Set(key, string(text))
	}
}
