package library_test

import (
	"cmp"
	"fmt"
	"maps"
	"testing"
	"time"

	"hackdeck/app/apptest"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// stocked is a library of some items, a quarter of which are finished runs. The rest are their scenarios, targets and
// hackers.
func stocked(b *testing.B, items int) storage.Memory {
	local := storage.Memory{}
	for i := range items / 4 {
		// Each has a store to itself, since starting a run looks through all the others.
		part := storage.Memory{}
		store := save.NewStore(part, systems.All, time.Now)
		sc, err := systems.All.Find("crack").QuickScenario(nil)
		if err != nil {
			b.Fatal(err)
		}
		sc.Name = fmt.Sprint("Job ", i)
		if err := store.NewScenario(sc).Save(); err != nil {
			b.Fatal(err)
		}
		f, err := store.StartRun(sc, view.Settings{})
		if err != nil {
			b.Fatal(err)
		}
		if err := cmp.Or(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.End}), f.Save()); err != nil {
			b.Fatal(err)
		}
		maps.Copy(local, part)
	}
	if local.Used() > storage.Capacity {
		b.Fatalf("it takes %d characters, which no browser would hold", local.Used())
	}
	return local
}

// The larger library should open in at most ten times as long as the smaller, and a tap should cost the same in both.
func BenchmarkLibrary(b *testing.B) {
	for _, items := range []int{200, 2000} {
		local := stocked(b, items)
		b.Run(fmt.Sprint("open/", items), func(b *testing.B) {
			for b.Loop() {
				apptest.OpenWith(b, local, "#/library")
			}
		})
		b.Run(fmt.Sprint("tap/", items), func(b *testing.B) {
			p := apptest.OpenWith(b, local, "#/library")
			for b.Loop() {
				p.Tap("New hacker").Tap("Close")
			}
		})
		b.Run(fmt.Sprint("tap at the table/", items), func(b *testing.B) {
			p := apptest.OpenWith(b, maps.Clone(local), "#/scenario/crack-night-porter").Tap("Play here")
			for b.Loop() {
				p.TapOn(p.All("data-action")[0]).Tap("Undo")
			}
		})
	}
}
