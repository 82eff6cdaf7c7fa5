package save

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hackdeck/engine/format"
)

// backedUpKey holds the time of the last backup and then its Contents, all separated by spaces.
const backedUpKey = "backed-up"

// Contents is a fingerprint of each thing that a backup taken now would hold.
type Contents []string

// Contents is what the store holds now.
func (s *Store) Contents() Contents {
	contents := s.extras()
	for _, kind := range libraryKinds {
		for _, it := range s.List(kind) {
			contents = append(contents, it.fingerprint())
		}
	}
	return contents
}

// extras is the fingerprints of what the library does not list.
func (s *Store) extras() (contents Contents) {
	for _, key := range s.keys(recordPrefix, markPrefix, sentPrefix) {
		text, _ := s.storage.Get(key)
		contents = append(contents, format.DerivedID(key+text))
	}
	return contents
}

func (it Item) fingerprint() string {
	return format.DerivedID(fmt.Sprint(it.Kind, it.ID, it.Name, it.Touched, it.Moves, it.size))
}

// NoteBackup records that the user has been handed a backup, with what the store held when it was made.
func (s *Store) NoteBackup(contents Contents) { s.noteBackup(s.now().UnixMilli(), contents) }

func (s *Store) noteBackup(made int64, contents Contents) {
	note := strings.Join(append([]string{strconv.FormatInt(made, 10)}, contents...), " ")
	if s.unsavedNote = ""; s.storage.Set(backedUpKey, note) != nil {
		s.unsavedNote = note
	}
}

func (s *Store) lastBackup() (made int64, held map[string]bool) {
	note := s.unsavedNote
	if note == "" {
		note, _ = s.storage.Get(backedUpKey)
	}
	when, fingerprints, _ := strings.Cut(note, " ")
	made, _ = strconv.ParseInt(when, 10, 64)
	held = map[string]bool{}
	for fingerprint := range strings.FieldsSeq(fingerprints) {
		held[fingerprint] = true
	}
	return made, held
}

// Exposure is what would be lost with the device.
type Exposure struct {
	BackedUp int64 // in Unix milliseconds, or 0 for never
	Changed  int   // items that the backup lacks, or has in another state
	Covered  bool  // the backup is known to hold all that is here, marks and drafts too
	Due      bool  // enough has changed, or long enough ago, for a reminder
}

// A reminder is due once this many items have changed, or one change is this old. iOS clears idle sites in a week.
const (
	dueChanges = 5
	dueAge     = 5 * 24 * time.Hour
)

// Exposure weighs all the listed items against the last backup.
func (s *Store) Exposure(items []Item) Exposure {
	made, held := s.lastBackup()
	onlyDated := len(held) == 0 // format 1 noted a backup's time and not its contents
	e := Exposure{BackedUp: made}
	for _, it := range items {
		if held[it.fingerprint()] || onlyDated && made > 0 && it.Touched <= made {
			continue
		}
		e.Changed++
		e.Due = e.Due || e.Changed >= dueChanges || s.now().Sub(time.UnixMilli(it.Touched)) >= dueAge
	}
	e.Covered = !onlyDated && e.Changed == 0 && !slices.ContainsFunc(s.extras(), func(extra string) bool { return !held[extra] })
	return e
}
