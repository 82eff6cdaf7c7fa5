package save_test

import (
	"bytes"
	"errors"
	"maps"
	"testing"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

func TestABackupOfFullStorageRestoresWhatIsPicked(t *testing.T) {
	d := newDisk()
	s := d.tab()
	keepDoor(s, "Cellar")
	keepDoor(s, "Attic")
	f := longRun(t, s)
	did(pick(f))
	d.room = d.size()
	equal(t, "the last step", pick(f), storage.ErrFull)

	other := newDisk()
	other.room = d.room
	_, err := other.tab().Import(got(s.Backup()))
	tooLarge, _ := errors.AsType[*save.TooLargeError](err)
	restore := tooLarge.Restore
	restore.WantWhatFits()
	equal(t, "keys before anything is picked", len(other.Memory), 0)
	for _, it := range restore.Items {
		equal(t, it.Name+" fits", it.Wanted, it.Kind != format.KindRun)
		it.Wanted = it.Kind == format.KindRun
	}
	got(restore.Apply())
	equal(t, "moves", moves(other, f.ID), 2)
	equal(t, "scenarios", names(other.tab().List(format.KindScenario)), "")
}

// recording is storage that keeps what it held after each write, as a page closed just then would leave it.
type recording struct {
	storage.Memory
	moments []storage.Memory
}

func (r *recording) Set(key, value string) error {
	r.Memory[key] = value
	r.moments = append(r.moments, maps.Clone(r.Memory))
	return nil
}

func TestARestoreCutOffAnywhereSaysSoAndCanBeFinished(t *testing.T) {
	d, s := furnished()
	backup, r := got(s.Backup()), &recording{Memory: storage.Memory{}}
	store := tab(r)
	r.moments = nil
	got(store.Import(backup))
	equal(t, "cut off, once it has finished", store.RestoreCutOff(), false)
	for _, moment := range r.moments[:len(r.moments)-1] { // the last is the note of the backup
		cut := &disk{Memory: moment}
		equal(t, "cut off", cut.tab().RestoreCutOff(), true)
		got(cut.tab().Import(backup))
		sameItems(t, cut, d)
	}
}

func TestABackupRemembersWhichSoloRunsWereSent(t *testing.T) {
	d, other := newDisk(), newDisk()
	d.Memory["sent/abc"] = ""
	got(other.tab().Import(got(d.tab().Backup())))
	_, noted := other.Memory["sent/abc"]
	equal(t, "noted", noted, true)
}

func TestABackupBringsTheAlliesToADeviceThatHasNone(t *testing.T) {
	s, empty, other := newDisk().tab(), newDisk().tab(), newDisk().tab()
	sc := keepDoor(s, "Cellar").Scenario
	for store, name := range map[*save.Store]string{s: "Bram", other: "Ada"} {
		equal(t, "kept", store.KeepAllies(sc.System, []view.Ally{{ID: name, Name: name}}), nil)
	}
	backup := got(s.Backup())
	for store, want := range map[*save.Store]string{empty: "Bram", other: "Ada"} {
		got(store.Import(backup))
		equal(t, "the ally", got(store.StartRun(sc, view.Settings{})).Seating.Allies[0].Name, want)
	}
	_, err := newDisk().tab().Import(bytes.Replace(backup, []byte(`"id":"Bram"`), []byte(`"id":""`), 1))
	equal(t, "an ally with no ID is refused", err != nil, true)
}

func TestAnOlderBackupRestoresWhatTodaysRulesRefuse(t *testing.T) {
	s := newDisk().tab()
	keepThief(s, "Pip")
	backup := bytes.ReplaceAll(got(s.Backup()), []byte(`"hackdeck":2`), []byte(`"hackdeck":1`))
	arrivals := got(newDisk().tab().Import(bytes.Replace(backup, []byte(`"skill":7`), []byte(`"skill":77`), 1)))
	equal(t, "restored", arrivals[0].Name, "Pip")
}

func exposure(s *save.Store) save.Exposure { return s.Exposure(s.List(format.KindScenario)) }

func TestTheBackupReminder(t *testing.T) {
	d := newDisk()
	s := d.tab()
	for range 4 {
		keepDoor(s, "Cellar")
	}
	equal(t, "after four changes", exposure(s).Due, false)
	keepDoor(s, "Cellar")
	equal(t, "after five", exposure(s).Due, true)
	s.NoteBackup(s.Contents())
	keepDoor(s, "Attic")
	equal(t, "one since the backup", exposure(s).Due, false)
	d.clock = d.clock.Add(6 * 24 * time.Hour)
	equal(t, "days later", exposure(s).Due, true)
}

func TestABackupCoversOnlyWhatItHolds(t *testing.T) {
	elsewhere := newDisk().tab()
	keepDoor(elsewhere, "Made long ago")
	for name, change := range map[string]func(*disk){
		"an import of older items": func(d *disk) { got(d.tab().Import(got(elsewhere.Backup()))) },
		"a mark": func(d *disk) {
			got(d.tab().Record("", run.FiledMark{Target: "gate", Mark: rule.Mark{Key: "rust", Value: 1}}))
		},
		"a solo link":        func(d *disk) { d.Memory["sent/abc"] = "" },
		"a note of format 1": func(d *disk) { d.Memory["backed-up"] = "1900000000000" },
	} {
		d := newDisk()
		d.clock = d.clock.Add(time.Hour)
		keepDoor(d.tab(), "Cellar")
		d.tab().NoteBackup(d.tab().Contents())
		equal(t, "covered before "+name, exposure(d.tab()).Covered, true)
		change(d)
		equal(t, "covered after "+name, exposure(d.tab()).Covered, false)
	}
}

func TestABackupRestoredToAnEmptyDeviceCountsAsItsBackup(t *testing.T) {
	old := newDisk().tab()
	keepDoor(old, "Cellar")
	for _, ownWork := range []bool{false, true} {
		s := newDisk().tab()
		if ownWork {
			keepDoor(s, "Attic")
		}
		got(s.Import(got(old.Backup())))
		equal(t, "covered", exposure(s).Covered, !ownWork)
	}
}
