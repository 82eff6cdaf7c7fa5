package save_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

var locks = rule.Systems{lockpick.System}

// disk is storage that can fill up, with a clock that moves on whenever it is read.
type disk struct {
	storage.Memory
	room  int // in bytes; 0 for no limit
	clock time.Time
}

func newDisk() *disk {
	return &disk{Memory: storage.Memory{}, clock: time.UnixMilli(1_800_000_000_000)}
}

func (d *disk) size() (size int) {
	for key, text := range d.Memory {
		size += len(key) + len(text)
	}
	return size
}

func (d *disk) Set(key, value string) error {
	growth := len(key) + len(value)
	if old, exists := d.Memory[key]; exists {
		growth = len(value) - len(old)
	}
	if d.room > 0 && d.size()+growth > d.room {
		return storage.ErrFull
	}
	return d.Memory.Set(key, value)
}

// tab opens the store as another tab, or a reload, would.
func (d *disk) tab() *save.Store { return d.tabOf(locks) }

func (d *disk) tabOf(systems rule.Systems) *save.Store {
	return save.NewStore(d, systems, func() time.Time {
		d.clock = d.clock.Add(time.Second)
		return d.clock
	})
}

// unchanged returns a check that nothing has been written since.
func (d *disk) unchanged(t *testing.T) func() {
	before := maps.Clone(d.Memory)
	return func() {
		t.Helper()
		if !maps.Equal(before, d.Memory) {
			t.Errorf("the store changed from %q to %q", before.Keys(), d.Keys())
		}
	}
}

// got and did are for steps that the test is not about. A panic's trace names the line.
func got[T any](value T, err error) T {
	did(err)
	return value
}

func did(err error) {
	if err != nil {
		panic(err)
	}
}

func door(name string) *rule.Scenario {
	sc := got(lockpick.System.QuickScenario(rule.Args{"pins": "500"}))
	sc.Name = name
	sc.Identify(format.NewID)
	return sc
}

func keepDoor(s *save.Store, name string) *save.ScenarioFile {
	f := s.NewScenario(door(name))
	did(f.Save())
	return f
}

func keepThief(s *save.Store, name string) *save.ProfileFile {
	f := s.NewHacker(&format.Profile{System: "lockpick", Character: rule.Character{Name: name, Stats: &lockpick.Thief{Skill: 7}}})
	did(f.Save())
	return f
}

// keepRun stores a run with some history, left in the middle of an action.
func keepRun(s *save.Store, sc *rule.Scenario) *save.RunFile {
	f := got(s.StartRun(sc, view.Settings{AppDefends: true}))
	pick := rule.Command{Action: "pick", Seat: rule.Hacker}
	for range 3 {
		did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: pick}))
	}
	did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Set, Settings: view.Settings{AppDefends: true, HackerDice: true}}))
	did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: pick}))
	did(f.Save())
	return f
}

func names(items []save.Item) string {
	var all []string
	for _, it := range items {
		all = append(all, it.Name)
	}
	return strings.Join(all, ", ")
}

func equal[T comparable](t *testing.T, what string, have, want T) {
	t.Helper()
	if have != want {
		t.Errorf("%s: got %v, want %v", what, have, want)
	}
}

func says(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error that says %q", err, words)
	}
}

// sameItems checks that two disks hold the same, apart from the notes that each keeps of its backups and its tabs.
func sameItems(t *testing.T, have, want *disk) {
	t.Helper()
	saves := regexp.MustCompile(`,"saves":\[.*\]`)
	for _, key := range slices.Concat(have.Keys(), want.Keys()) {
		if key != "backed-up" {
			equal(t, key, saves.ReplaceAllString(have.Memory[key], ""), saves.ReplaceAllString(want.Memory[key], ""))
		}
	}
}

func pick(f *save.RunFile) error {
	did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: rule.Command{Seat: rule.Hacker, Action: "pick"}}))
	return f.Save()
}

func moves(d *disk, id string) int { return got(d.tab().OpenRun(id)).State().Moves }
