package history

import (
	"cmp"
	"maps"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// History is the latest state of each record, indexed so that a question about one target or hacker reads no other's.
type History struct {
	records map[string]Record
	marks   map[Key]run.FiledMark // whom each mark concerns
	touched index[Key, string]    // the records that change a mark, or cancel a change to it
	held    index[party, Key]
	jobs    index[string, string] // records, by target
}

// party is a target or a hacker. A mark belongs to its target, or if it has none, to its hacker.
type party struct{ target, hacker string }

func partyOf(m run.FiledMark) party {
	if m.Target != "" {
		return party{target: m.Target}
	}
	return party{hacker: m.Hacker}
}

// index only grows. What it points to may have been replaced, so its readers check.
type index[K comparable, V cmp.Ordered] map[K]map[V]bool

func (x index[K, V]) add(key K, value V) {
	if x[key] == nil {
		x[key] = map[V]bool{}
	}
	x[key][value] = true
}

func (x index[K, V]) get(key K) []V { return slices.Sorted(maps.Keys(x[key])) }

// New is a history with no records.
func New() *History {
	return &History{map[string]Record{}, map[Key]run.FiledMark{}, index[Key, string]{}, index[party, Key]{}, index[string, string]{}}
}

// Add takes in a record, unless it has the same state of it or a later one.
func (h *History) Add(r Record) {
	if have, ok := h.records[r.ID]; ok && !r.Replaces(have) {
		return
	}
	h.records[r.ID] = r
	for _, c := range r.Changes {
		h.touch(c.FiledMark, r.ID)
	}
	// A cancel counts even where the change that it saw was replaced before it could arrive.
	for _, c := range r.Cancels {
		h.touch(c.Mark.mark(), r.ID)
	}
	if r.Job != nil {
		h.jobs.add(r.Job.Target, r.ID)
	}
}

func (h *History) touch(m run.FiledMark, record string) {
	key := KeyOf(m)
	h.marks[key] = m
	h.touched.add(key, record)
	h.held.add(partyOf(m), key)
}

// Record is the latest state of a record.
func (h *History) Record(id string) (Record, bool) {
	r, ok := h.records[id]
	return r, ok
}

// RecordsOf is the records of a target's jobs and marks, and of the marks that follow some hackers everywhere.
func (h *History) RecordsOf(target string, hackers []string) []Record {
	ids, keys := h.jobs.get(target), h.held.get(party{target: target})
	for _, hacker := range hackers {
		keys = append(keys, h.held.get(party{hacker: hacker})...)
	}
	for _, key := range keys {
		ids = append(ids, h.touched.get(key)...)
	}
	slices.Sort(ids)
	var records []Record
	for _, id := range slices.Compact(ids) {
		records = append(records, h.records[id])
	}
	return records
}

// Memory is a mark as it is today, and how it came to be.
type Memory struct {
	run.FiledMark
	Causes []string
}

// Remembered is the marks on a target that concern a hacker. An empty hacker stands for anyone. With no target, it is
// the marks that follow the hacker everywhere.
func (h *History) Remembered(target, hacker string) []Memory {
	keys := h.held.get(partyOf(run.FiledMark{Target: target, Hacker: hacker}))
	return h.memories(slices.DeleteFunc(keys, func(key Key) bool {
		holder := h.marks[key].Hacker
		return hacker != "" && holder != "" && holder != hacker
	}))
}

// Marks is every mark that stands.
func (h *History) Marks() []run.FiledMark { return h.standing(slices.Sorted(maps.Keys(h.marks))) }

// MarksFor is the marks that concern a scenario's target and hackers.
func (h *History) MarksFor(sc *rule.Scenario) []run.FiledMark { return h.standing(h.keysFor(sc)) }

// CountersFor is what a run of the scenario knows of the changes before it.
func (h *History) CountersFor(sc *rule.Scenario) Counters {
	counters := Counters{}
	for _, key := range h.keysFor(sc) {
		if n := h.trail(key).counter; n > 0 {
			counters[key] = n
		}
	}
	return counters
}

func (h *History) keysFor(sc *rule.Scenario) []Key {
	var keys []Key
	for _, hacker := range sc.Hackers {
		keys = append(keys, h.held.get(party{hacker: hacker.ID})...)
	}
	keys = append(keys, h.held.get(party{target: sc.Target.ID})...)
	return slices.DeleteFunc(keys, func(key Key) bool { return !h.marks[key].Concerns(sc) })
}

func (h *History) memories(keys []Key) []Memory {
	var all []Memory
	for _, key := range keys {
		if m := h.trail(key).today(); m.Value != 0 {
			all = append(all, m)
		}
	}
	return all
}

func (h *History) standing(keys []Key) []run.FiledMark {
	var marks []run.FiledMark
	for _, m := range h.memories(keys) {
		marks = append(marks, m.FiledMark)
	}
	return marks
}

// Stands reports whether what a record did to a mark still shows today.
func (h *History) Stands(record string, c Change) bool {
	t := h.trail(KeyOf(c.FiledMark))
	today := t.today()
	switch {
	case !slices.ContainsFunc(t.steps, func(s step) bool { return s.record == record }):
		return false
	case c.Value == 0 || today.Value == 0:
		return c.Value == today.Value
	case c.Kind == rule.Amount:
		return true
	}
	return c.Base+c.Value == today.Base+today.Value && c.Setting == today.Setting
}

// Jobs is the runs against a target, oldest first.
func (h *History) Jobs(target string) []Job {
	var jobs []Job
	for _, id := range h.jobs.get(target) {
		if job := h.records[id].Job; job != nil && job.Target == target {
			jobs = append(jobs, *job)
		}
	}
	slices.SortStableFunc(jobs, func(a, b Job) int { return cmp.Compare(a.When, b.When) })
	return jobs
}

// Forgetting cancels every change so far to some marks, and to those that go with them.
func (h *History) Forgetting(marks ...run.FiledMark) []Cancel {
	var cancels []Cancel
	cancel := func(key Key) {
		for _, s := range h.trail(key).steps {
			cancels = append(cancels, Cancel{s.record, key, s.Value, s.Counter})
		}
	}
	for _, m := range marks {
		if cancel(KeyOf(m)); m.With != "" {
			cancel(KeyOf(companion(m)))
		}
	}
	return cancels
}

// Adding is the changes that add some amounts, and set any other marks. One that is set to 0 is cleared.
func (h *History) Adding(marks ...run.FiledMark) []Change {
	var changes []Change
	for _, m := range marks {
		changes = append(changes, Change{FiledMark: m, Counter: h.trail(KeyOf(m)).counter + 1})
	}
	return changes
}
