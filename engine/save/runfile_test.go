package save_test

import (
	"errors"
	"maps"
	"testing"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

// failing is storage that takes only so many more writes, and counts the bytes that it took.
type failing struct {
	storage.Memory
	writes, bytes int
}

func (f *failing) Set(key, value string) error {
	if f.writes == 0 {
		return storage.ErrFull
	}
	f.writes, f.bytes = f.writes-1, f.bytes+len(value)
	return f.Memory.Set(key, value)
}

func tab(local storage.Storage) *save.Store {
	return save.NewStore(local, rule.Systems{lockpick.System}, time.Now)
}

// longRun starts a run in which every pick sets one of very many pins.
func longRun(t *testing.T, store *save.Store) *save.RunFile {
	t.Helper()
	f, err := store.StartRun(ruletest.Quick(t, lockpick.System, "skill=20", "pins=999"), view.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func pickAndSave(t *testing.T, f *save.RunFile) error {
	t.Helper()
	if err := ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: rule.Command{Seat: rule.Hacker, Action: "pick"}}); err != nil {
		t.Fatal(err)
	}
	return f.Save()
}

func storedMoves(t *testing.T, local storage.Storage, id string) int {
	t.Helper()
	f, err := tab(local).OpenRun(id)
	if err != nil {
		t.Fatal(err)
	}
	return f.State().Moves
}

func TestASaveCutOffAtAnyWriteLeavesTheLastOneWhole(t *testing.T) {
	for writes := range 4 { // a delta, a snapshot, a chunk of journal and the head
		local := &failing{Memory: storage.Memory{}, writes: -1}
		store := tab(local)
		f := longRun(t, store)
		before := maps.Clone(local.Memory)
		if local.writes = writes; !errors.Is(pickAndSave(t, f), storage.ErrFull) || !maps.Equal(before, local.Memory) {
			t.Fatalf("with room for %d writes: %v, and storage must be as it was", writes, f.Err)
		}
		if held, _ := store.OpenRun(f.ID); held.State().Moves != 1 {
			t.Error("the page let go of the step that it could not save")
		}
		if local.writes = -1; pickAndSave(t, f) != nil || storedMoves(t, local, f.ID) != 2 {
			t.Error("with room again, both steps must be saved")
		}
	}
}

func TestAStepWritesLittleHoweverLongTheRun(t *testing.T) {
	local := &failing{Memory: storage.Memory{}, writes: -1}
	f := longRun(t, tab(local))
	for range 800 {
		local.bytes = 0
		if err := pickAndSave(t, f); err != nil || local.bytes > 10_000 {
			t.Fatalf("step %d wrote %d bytes: %v", f.State().Moves, local.bytes, err)
		}
	}
	if keys, most := len(local.Memory), run.UndoDepth+800/16+5; keys > most {
		t.Errorf("%d keys are stored, want at most %d", keys, most)
	}
}

func TestTwoTabsOnOneRunKeepBothTheirWork(t *testing.T) {
	local := storage.Memory{}
	first := longRun(t, tab(local))
	second, _ := tab(local).OpenRun(first.ID)
	err := errors.Join(pickAndSave(t, first), pickAndSave(t, first))
	if !second.Stale() {
		t.Error("the second tab does not know that it is behind")
	}
	if err = errors.Join(err, pickAndSave(t, second)); err != nil || !second.Forked {
		t.Fatalf("forked: %t, %v", second.Forked, err)
	}
	if a, b := storedMoves(t, local, first.ID), storedMoves(t, local, second.ID); a != 2 || b != 1 {
		t.Errorf("the tabs’ runs are stored at %d and %d moves, want 2 and 1", a, b)
	}
}

func TestARunThatEndedDropsItsUndoWhenTheNextStarts(t *testing.T) {
	store := tab(storage.Memory{})
	f := longRun(t, store)
	if err := errors.Join(pickAndSave(t, f), ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.End}), f.Save()); err != nil || !f.View(rule.GM).Can.Undo {
		t.Fatalf("the ending must be undoable at first: %v", err)
	}
	longRun(t, store)
	if again, err := store.OpenRun(f.ID); err != nil || again.View(rule.GM).Can.Undo || again.State().Moves != 1 {
		t.Errorf("the run must be whole, without its history: %v", err)
	}
}
