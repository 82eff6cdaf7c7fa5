package save_test

import (
	"maps"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

// lagging is one tab's copy of storage, whose writes reach the others only when it is flushed.
type lagging struct {
	storage.Memory
	writes []func(storage.Memory)
}

func (l *lagging) Set(key, value string) error {
	l.writes = append(l.writes, func(m storage.Memory) { m[key] = value })
	return l.Memory.Set(key, value)
}

func (l *lagging) Remove(key string) {
	l.writes = append(l.writes, func(m storage.Memory) { delete(m, key) })
	l.Memory.Remove(key)
}

// flush applies the tabs' writes to the disk, a later tab's last, and shows every tab the result.
func flush(d *disk, tabs ...*lagging) {
	for _, l := range tabs {
		for _, write := range l.writes {
			write(d.Memory)
		}
	}
	for _, l := range tabs {
		l.Memory, l.writes = maps.Clone(d.Memory), nil
	}
}

func TestTwoTabsThatSaveAtOnceKeepBothTheirSteps(t *testing.T) {
	for name, c := range map[string]struct {
		second func(*save.RunFile) error
		moves  int
	}{
		"the same action": {pick, 3},
		"an undo": {func(f *save.RunFile) error {
			did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Undo}))
			return f.Save()
		}, 1},
		"a save that keeps the old parts": {(*save.RunFile).Save, 2},
	} {
		t.Run(name, func(t *testing.T) {
			d, a, b := newDisk(), new(lagging), new(lagging)
			began := longRun(t, d.tab())
			did(pick(began))
			did(pick(began))
			flush(d, a, b)
			firstTab, secondTab := tab(a), tab(b)
			first, second := got(firstTab.OpenRun(began.ID)), got(secondTab.OpenRun(began.ID))
			did(pick(first))
			did(c.second(second))
			for range 2 {
				flush(d, a, b)
				firstTab.Reconcile()
				secondTab.Reconcile()
			}
			flush(d, a, b)
			equal(t, "the overwritten tab forked", first.Forked, true)
			equal(t, "the other forked", second.Forked, false)
			equal(t, "runs", len(d.tab().Runs()), 2)
			equal(t, "the first tab's moves", moves(d, first.ID), 3)
			equal(t, "the second tab's moves", moves(d, second.ID), c.moves)
		})
	}
}

func TestATabThatWasBuiltOnDoesNotFork(t *testing.T) {
	for _, others := range []int{1, 7, 8, 20} {
		d := newDisk()
		s := d.tab()
		f := longRun(t, s)
		for range others {
			did(pick(got(d.tab().OpenRun(f.ID))))
		}
		s.Reconcile()
		equal(t, "runs", len(s.Runs()), 1)
	}
}
