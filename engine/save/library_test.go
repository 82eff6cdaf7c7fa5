package save_test

import (
	"errors"
	"strings"
	"testing"

	"hackdeck/engine/format"
	"hackdeck/engine/storage"
)

func TestADraftIsStoredAndListedAsOne(t *testing.T) {
	d := newDisk()
	f := keepDoor(d.tab(), "Cellar")
	f.Goal.Objectives = nil
	did(f.Save())
	equal(t, "draft", d.tab().List(format.KindScenario)[0].Draft, true)
	says(t, format.Playable(locks, got(d.tab().OpenScenario(f.ID)).Scenario), "Goal › Reached by")
}

func TestTwoTabsKeepBothEdits(t *testing.T) {
	d := newDisk()
	first := keepDoor(d.tab(), "Cellar")
	second := got(d.tab().OpenScenario(first.ID))
	first.Notes, second.Notes = "first", "second"
	did(first.Save())
	equal(t, "stale", second.Stale(), true)
	did(second.Save())
	equal(t, "forked", second.Forked, true)
	equal(t, "list", names(d.tab().List(format.KindScenario)), "Cellar (this tab), Cellar")
	equal(t, "first notes", got(d.tab().OpenScenario(first.ID)).Notes, "first")
	equal(t, "second notes", got(d.tab().OpenScenario(second.ID)).Notes, "second")
}

func TestAFailedSaveKeepsTheLastGoodOne(t *testing.T) {
	d := newDisk()
	f := keepDoor(d.tab(), "Cellar")
	defer d.unchanged(t)()
	d.room, f.Notes = d.size()+100, strings.Repeat("x", 200)
	equal(t, "full", f.Save(), storage.ErrFull)
	d.room, f.Notes = 0, strings.Repeat("x", format.MaxScenario)
	equal(t, "past the limit", f.Save(), format.ErrLargeScenario)
}

func TestRenameDuplicateDeleteAndUndo(t *testing.T) {
	for _, kind := range []string{format.KindScenario, format.KindHacker, format.KindTarget, format.KindRun} {
		d := newDisk()
		s := d.tab()
		keepRun(s, keepDoor(s, "Old").Scenario)
		id := s.List(kind)[0].ID
		says(t, s.Rename(kind, id, "  "), "needs a name")
		did(s.Rename(kind, id, " New "))
		twin := got(s.Duplicate(kind, id))
		equal(t, kind, names(s.List(kind)), "New (copy), New")

		restored := d.unchanged(t)
		deleted := got(s.Delete(kind, twin))
		equal(t, kind, names(s.List(kind)), "New")
		if left := strings.Join(d.Keys(), " "); strings.Contains(left, twin) {
			t.Errorf("deleting %s left %s", twin, left)
		}
		did(s.Undelete(deleted))
		restored()
	}
}

func TestADuplicatedScenarioKeepsItsTargetAndHackers(t *testing.T) {
	s := newDisk().tab()
	f := keepDoor(s, "Cellar")
	twin := got(s.OpenScenario(got(s.Duplicate(format.KindScenario, f.ID))))
	equal(t, "target", twin.Target.ID, f.Target.ID)
	equal(t, "hacker", twin.Hackers[0].ID, f.Hackers[0].ID)
	equal(t, "targets", names(s.List(format.KindTarget)), "Lock")
	equal(t, "jobs", names(s.JobsAt(f.Target.ID)), "Cellar, Cellar (copy)")
}

func TestUnreadableItemsAreNamedKeptAndCarried(t *testing.T) {
	d := newDisk()
	s := d.tab()
	keepDoor(s, "Sound")
	cut, newer, played := keepDoor(s, "Cut"), keepThief(s, "Newer"), keepRun(s, door("Played"))
	d.Memory["scenario/"+cut.ID] = d.Memory["scenario/"+cut.ID][:200]
	d.Memory["mark/a//b"] = "{"
	for _, key := range []string{"hacker/" + newer.ID, "run/" + played.ID} {
		d.Memory[key] = strings.Replace(d.Memory[key], `"hackdeck":2`, `"hackdeck":99,"moves":"many","more":[]`, 1)
	}
	kept := d.unchanged(t)
	equal(t, "scenarios", names(s.List(format.KindScenario)), "Sound, Cut")
	says(t, s.List(format.KindScenario)[1].Err, "damaged")
	equal(t, "hackers", names(s.List(format.KindHacker)), "Newer, Thief, Thief")
	equal(t, "newer hacker", s.List(format.KindHacker)[0].Err, format.ErrNewer)
	equal(t, "newer run", s.List(format.KindRun)[0].Err, format.ErrNewer)
	equal(t, "rename", errors.Is(s.Rename(format.KindHacker, newer.ID, "X"), format.ErrNewer), true)

	other := newDisk()
	got(other.tab().Import(got(s.Export(format.KindRun, played.ID))))
	equal(t, "exported run", names(other.tab().List(format.KindRun)), "Played")
	got(other.tab().Import(got(s.Backup())))
	sameItems(t, other, d)
	kept()
}

func TestSpaceIsCountedAsBrowsersDo(t *testing.T) {
	d := newDisk()
	d.Memory["key"] = "aя🙂"
	equal(t, "characters", d.tab().Used(), 3+1+1+2)
}
