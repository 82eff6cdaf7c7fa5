package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/fnv"
	"slices"
	"strconv"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// A stored run is a small head that names parts: the scenario, the present state, a delta for each other state, and
// the journal in chunks. A part is named by its hash and never rewritten. A step writes its few new parts, then the
// head, then removes what the head no longer names. So it costs the same however long the run, and wherever it is cut
// off, the stored run is whole.

const (
	runPrefix = "run/"
	chunk     = 16 // journal entries in a part
)

type runParts struct {
	Scenario string   `json:"scenario"`
	Past     []string `json:"past,omitzero"`
	Now      string   `json:"now"`
	Future   []string `json:"future,omitzero"`
	Journal  []string `json:"journal,omitzero"`
}

func (p runParts) all() []string {
	return slices.Concat([]string{p.Scenario, p.Now}, p.Past, p.Future, p.Journal)
}

func partKey(id, name string) string { return runPrefix + id + "/" + name }

// write stores the run, or leaves the stored one as it was.
func (f *RunFile) write() error {
	w := partWriter{file: f, parts: make(map[any]string, len(f.parts)+2)}
	head := runHead{Header: format.NewHeader(format.KindRun), RunInfo: f.info(), runBasics: f.basics(), Saves: f.saves}
	head.Parts = runParts{
		Scenario: w.put(f.Scenario, f.Scenario),
		Past:     w.history(f.Past),
		Now:      w.put(f.Now, f.Now),
		Future:   w.history(f.Future),
	}
	for entries := range slices.Chunk(f.Journal, chunk) {
		// Entries never change, and only follow those they were written after, so the last stands for all.
		head.Parts.Journal = append(head.Parts.Journal, w.put(entries[len(entries)-1], entries))
	}
	text := w.encode(head)
	if w.set(runPrefix+f.ID, text); w.err != nil {
		f.needs = w.size - len(f.head)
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

// partWriter writes the parts that are not stored yet, until one fails.
type partWriter struct {
	file  *RunFile
	parts map[any]string
	size  int // of all that it was given to write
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

func (w *partWriter) history(states []*run.Snapshot) []string {
	var names []string
	for _, c := range changes(states, w.file.Now) {
		names = append(names, w.put(c, c))
	}
	return names
}

func (w *partWriter) encode(value any) []byte {
	switch value := value.(type) {
	case *run.Snapshot:
		return value.JSON
	case change:
		return value.encode()
	}
	text, err := json.Marshal(value)
	w.err = cmp.Or(w.err, err)
	return text
}

func (w *partWriter) set(key string, text []byte) {
	if w.size += len(key) + len(text); w.err == nil {
		w.err = w.file.store.storage.Set(key, string(text))
	}
}

// partReader reads a run's parts, and notes in its file that they are stored. It keeps the first error.
type partReader struct {
	file *RunFile
	id   string
	err  error
}

func (in *partReader) get(name string) []byte {
	text, ok := in.file.store.storage.Get(partKey(in.id, name))
	if !ok {
		in.fail(errors.New("a part of it is missing"))
	}
	return []byte(text)
}

func (in *partReader) fail(err error) { in.err = cmp.Or(in.err, err) }

func (in *partReader) scenario(name string) *rule.Scenario {
	sc, err := format.DecodeScenario(in.file.store.Systems, in.get(name))
	in.fail(err)
	in.file.parts[sc] = name
	return sc
}

func (in *partReader) present(name string) *run.Snapshot {
	now := &run.Snapshot{JSON: in.get(name)}
	in.file.parts[now] = name
	return now
}

func (in *partReader) history(names []string, now *run.Snapshot) []*run.Snapshot {
	texts := make([]json.RawMessage, len(names))
	for i, name := range names {
		texts[i] = in.get(name)
	}
	states, err := unfoldHistory(texts, now.JSON)
	in.fail(err)
	for i, c := range changes(states, now) {
		in.file.parts[c] = names[i]
	}
	return states
}

func (in *partReader) journal(names []string) []*rule.Entry {
	var journal []*rule.Entry
	for _, name := range names {
		var entries []*rule.Entry
		in.fail(json.Unmarshal(in.get(name), &entries))
		if len(entries) == 0 || slices.Contains(entries, nil) {
			in.fail(errors.New("its journal has a gap"))
			continue
		}
		journal, in.file.parts[entries[len(entries)-1]] = append(journal, entries...), name
	}
	return journal
}
