// Package history works out what lasts between runs. Each run, and each thing that a GM does to a mark, is one record.
// The same records give the same marks in whatever order they arrive, and however often.
package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Record is what one run, or one act of the GM's, did to the marks.
type Record struct {
	ID string `json:"id"`
	// Version counts the record's states. A higher one replaces a lower.
	Version int64    `json:"version"`
	Cause   string   `json:"cause,omitzero"` // in a few words
	Changes []Change `json:"changes,omitempty"`
	Cancels []Cancel `json:"cancels,omitempty"`
	Job     *Job     `json:"job,omitzero"` // a run's
}

// Change takes a mark from one value to another. If that is 0, its Text says what is no longer so.
type Change struct {
	run.FiledMark
	From int `json:"from,omitzero"`
	// Counter is one more than the highest among the changes to this mark that its maker knew of. It is 0 for a value
	// to start from: one that format 1 stored, or that the GM typed.
	Counter int `json:"counter,omitzero"`
}

// Cancel strikes out another record's change, as far as that had gone when it was seen.
type Cancel struct {
	Record  string `json:"record"`
	Mark    Key    `json:"mark"`
	Value   int    `json:"value,omitzero"`
	Counter int    `json:"counter,omitzero"`
}

// Job is how a run went. It outlives the run.
type Job struct {
	Run      string   `json:"run"` // on the device that last played it
	Scenario string   `json:"scenario"`
	Name     string   `json:"name"`
	System   string   `json:"system"`
	Target   string   `json:"target"`
	Crew     []Member `json:"crew"`

	Ended   rule.Ending `json:"ended,omitzero"` // only once play has stopped
	Spoiled bool        `json:"spoiled,omitzero"`
	Noticed bool        `json:"noticed,omitzero"`
	Traced  bool        `json:"traced,omitzero"`
	Loot    []string    `json:"loot,omitempty"` // by name
	Time    string      `json:"time,omitzero"`  // game time, once play has stopped
	When    int64       `json:"when,omitzero"`  // it began, in Unix milliseconds
}

// Member is one of a job's hackers.
type Member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Key names a mark: its target, its hacker and its own key.
type Key string

// KeyOf is the key that a mark is filed under.
func KeyOf(m run.FiledMark) Key {
	return Key(url.PathEscape(m.Target) + "/" + url.PathEscape(m.Hacker) + "/" + m.Key)
}

// mark is the mark that the key names, with no value.
func (k Key) mark() (m run.FiledMark) {
	target, rest, _ := strings.Cut(string(k), "/")
	hacker, key, _ := strings.Cut(rest, "/")
	m.Target, _ = url.PathUnescape(target) // a key that KeyOf did not make cancels nothing
	m.Hacker, _ = url.PathUnescape(hacker)
	m.Key = key
	return m
}

// Counters is, for each mark that has ever changed, the highest counter among its changes.
type Counters map[Key]int

// HeatKey is the key of the mark that counts how often a target has noticed a hacker.
const HeatKey = "heat"

// Heat is an amount of heat on a target.
func Heat(target string, amount int) run.FiledMark {
	m := rule.Mark{Key: HeatKey, Value: amount, General: true}
	return run.FiledMark{Target: target, Mark: m.Counting(rule.Wording{Before: "The target’s heat is ", After: "."})}
}

// Replaces reports whether r is a later state of a record than other. Two that were played apart to the same version
// are told apart by their content, so that every device picks the same one.
func (r Record) Replaces(other Record) bool {
	if r.Version != other.Version {
		return r.Version > other.Version
	}
	ours, _ := json.Marshal(r) // plain data cannot fail
	theirs, _ := json.Marshal(other)
	return cmp.Or(cmp.Compare(len(ours), len(theirs)), bytes.Compare(ours, theirs)) > 0
}

// Diff is the changes that lead from some marks to others, made by somebody who knew of the changes counted in seen.
func Diff(before, after []run.FiledMark, seen Counters) []Change {
	var changes []Change
	add := func(m run.FiledMark, from int) {
		changes = append(changes, Change{FiledMark: m, From: from, Counter: seen[KeyOf(m)] + 1})
	}
	for _, m := range after {
		switch i := slices.IndexFunc(before, m.Same); {
		case i < 0:
			add(present(m), 0)
		case !before[i].Matches(m.Mark):
			add(present(m), before[i].Value)
		default:
			continue
		}
		// What went with the mark that this one replaces may be stored still, though no game took it up.
		if other := companion(m); m.With != "" && !slices.ContainsFunc(after, other.Same) && !slices.ContainsFunc(before, other.Same) {
			add(other, 0)
		}
	}
	for _, m := range before {
		if from := present(m).Value; !slices.ContainsFunc(after, m.Same) {
			m.Value = 0
			add(m, from)
		}
	}
	return changes
}

// present gives a value to a fact that has no use for one, since 0 stands for a mark that is gone.
func present(m run.FiledMark) run.FiledMark {
	if m.Kind == rule.Fact && m.Value == 0 {
		m.Value = 1
	}
	return m
}

// companion names the mark that goes with m.
func companion(m run.FiledMark) run.FiledMark {
	return run.FiledMark{Target: m.Target, Hacker: m.Hacker, Mark: rule.Mark{Key: m.With}}
}
