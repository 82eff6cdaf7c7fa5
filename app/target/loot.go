package target

import (
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// lootWon draws each piece of loot that has been won at a target, once however often it was won.
func lootWon(store *save.Store, target string) g.Group {
	type prize struct{ scenario, name string }
	var cards g.Group
	drawn := map[prize]bool{}
	for _, job := range store.Jobs(target) {
		for _, name := range job.Loot {
			if p := (prize{job.Scenario, name}); !drawn[p] {
				drawn[p] = true
				cards = append(cards, kit.Loot(findLoot(store, job, name), kit.Note("Won in "+job.Name)))
			}
		}
	}
	return cards
}

// findLoot looks in the job's scenario, and then in its run's own copy. If both are gone, only the name is left.
func findLoot(store *save.Store, job history.Job, name string) view.Loot {
	named := func(l rule.Loot) bool { return l.Name == name }
	sc, err := store.Scenario(job.Scenario)
	if err != nil || !slices.ContainsFunc(sc.Loot, named) {
		sc = new(rule.Scenario)
		if file, err := store.OpenRun(job.Run); err == nil {
			sc = file.Scenario
		}
	}
	if i := slices.IndexFunc(sc.Loot, named); i >= 0 {
		return view.LootOf(sc, sc.Loot[i])
	}
	return view.Loot{Name: name}
}
