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

// BenchmarkLibrary compares a library of 2,000 items with one of 200. The two take turns.
func BenchmarkLibrary(b *testing.B) {
	sizes := []storage.Memory{stocked(b, 200), stocked(b, 2000)}
	compare := func(name string, prepare func(b *testing.B, local storage.Memory) (work func())) {
		b.Run(name, func(b *testing.B) {
			work := []func(){prepare(b, sizes[0]), prepare(b, sizes[1])}
			var took [2]time.Duration
			for b.Loop() {
				for i := range work {
					start := time.Now()
					work[i]()
					took[i] += time.Since(start)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took[1].Seconds()*1000/float64(b.N), "ms")
			b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "×small")
		})
	}
	compare("open", func(b *testing.B, local storage.Memory) func() {
		return func() { apptest.OpenWith(b, local, "#/library") }
	})
	compare("tap", func(b *testing.B, local storage.Memory) func() {
		p := apptest.OpenWith(b, local, "#/library")
		return func() { p.Tap("New hacker").Tap("Close") }
	})
	compare("tap at the table", func(b *testing.B, local storage.Memory) func() {
		p := apptest.OpenWith(b, maps.Clone(local), "#/scenario/crack-night-porter").Tap("Play here")
		return func() { p.TapOn(p.All("data-action")[0]).Tap("Undo") }
	})
}
