package content

import (
	"slices"

	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
)

//go:generate go test . -run TestTitles -update

// Title is what a list shows of a bundled scenario. Titles are generated, so that the home screen waits neither for
// the scenarios to be read nor for a simulation, and a test keeps them true.
type Title struct {
	System, ID, Name string
	Estimate         *bot.Estimate
}

// Titles names a system's bundled scenarios, in the order of Scenarios.
func Titles(sys *rule.System) []Title {
	return slices.DeleteFunc(slices.Clone(titles), func(t Title) bool { return t.System != sys.ID })
}

// TitleOf finds a bundled scenario's title by its ID.
func TitleOf(id string) (Title, bool) {
	for _, t := range titles {
		if t.ID == id {
			return t, true
		}
	}
	return Title{}, false
}

// Find returns a new copy of a bundled scenario, or nil.
func Find(systems rule.Systems, id string) *rule.Scenario {
	title, ok := TitleOf(id)
	if !ok {
		return nil
	}
	all := Scenarios(systems.Find(title.System))
	return all[slices.IndexFunc(all, func(sc *rule.Scenario) bool { return sc.ID == id })]
}
