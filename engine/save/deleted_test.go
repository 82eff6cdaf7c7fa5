package save_test

import (
	"strings"
	"testing"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
)

func TestADeletedItemIsKeptForThirtyDays(t *testing.T) {
	d := newDisk()
	got(d.tab().Delete(format.KindScenario, keepDoor(d.tab(), "Cellar").ID))
	d.clock = d.clock.Add(save.KeepDeleted - time.Hour)
	kept := d.tab().RecentlyDeleted()[0]
	equal(t, "name", kept.Name, "Cellar")
	d.clock = d.clock.Add(2 * time.Hour)
	equal(t, "listed", len(d.tab().RecentlyDeleted()), 0)
	equal(t, "keys, which are its target's and its hacker's", len(d.Memory), 2)
	equal(t, "restoring it", d.tab().Undelete(kept), save.ErrGone)
}

func TestARestoredItemOverwritesNothing(t *testing.T) {
	s := newDisk().tab()
	f := keepDoor(s, "Cellar")
	deleted := got(s.Delete(format.KindScenario, f.ID))
	f.Name = "Attic"
	did(f.Save())
	did(s.Undelete(deleted))
	equal(t, "list", names(s.List(format.KindScenario)), "Attic, Cellar")
}

func TestDeletingFromFullStorageFreesSpaceAndKeepsUnsavedSteps(t *testing.T) {
	d := newDisk()
	s := d.tab()
	f := longRun(t, s)
	for range 20 {
		did(pick(f))
	}
	d.room = d.size()
	equal(t, "the last step", pick(f), storage.ErrFull)
	deleted := got(s.Delete(format.KindRun, f.ID))
	equal(t, "runs", len(s.Runs()), 0)
	equal(t, "half the space is free", d.size() < d.room/2, true)
	equal(t, "restoring without room", s.Undelete(deleted), storage.ErrFull)
	d.room = 0
	did(d.tab().Undelete(d.tab().RecentlyDeleted()[0]))
	equal(t, "moves", moves(d, f.ID), 21)
}

func TestAnItemWithNoRoomToBeKeptIsNotDeleted(t *testing.T) {
	d := newDisk()
	pip := keepThief(d.tab(), "Pip")
	d.room = d.size()
	defer d.unchanged(t)()
	_, err := d.tab().Delete(format.KindHacker, pip.ID)
	equal(t, "error", err, storage.ErrFull)
}

func TestDeletedItemsGiveWayOnlyToWorkThatThenFits(t *testing.T) {
	d := newDisk()
	s := d.tab()
	f := keepDoor(s, "Cellar")
	got(s.Delete(format.KindScenario, keepDoor(s, "First").ID))
	got(s.Delete(format.KindScenario, keepDoor(s, "Second").ID))
	d.room, f.Notes = d.size(), strings.Repeat("x", 5000)
	unchanged := d.unchanged(t)
	equal(t, "far too much", f.Save(), storage.ErrFull)
	unchanged()
	f.Notes = "a little more"
	did(f.Save())
	equal(t, "evicted", strings.Join(s.TakeEvicted(), ", "), "First")
	equal(t, "kept", s.RecentlyDeleted()[0].Name, "Second")
}
