// Package content is what the app ships with: for each rule system, a folder with its scenarios, quick-start presets
// and sample programs. Each folder's rules.md is a page of the rule reference, which the site builder renders.
package content

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

//go:embed difficulties.json */*.json */*/*
var files embed.FS

// Scenarios is a system's bundled scenarios, easiest first. Each call returns new copies.
func Scenarios(sys *rule.System) []*rule.Scenario {
	var all []*rule.Scenario
	for _, path := range must(fs.Glob(files, sys.ID+"/scenarios/*.json")) {
		sc, err := save.DecodeScenario(rule.Systems{sys}, must(files.ReadFile(path)))
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		all = append(all, sc)
	}
	return all
}

// Title is what a list needs of a bundled scenario.
type Title struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Titles names a system's bundled scenarios, at a fraction of the cost of reading them.
func Titles(sys *rule.System) []Title {
	var all []Title
	for _, path := range must(fs.Glob(files, sys.ID+"/scenarios/*.json")) {
		var title Title
		err := json.Unmarshal(must(files.ReadFile(path)), &title)
		all = append(all, must(title, err))
	}
	return all
}

// Finder returns a function that finds a new copy of a bundled scenario by its ID, or nil.
func Finder(systems rule.Systems) func(id string) *rule.Scenario {
	var homes map[string]*rule.System // filled at the first call, to keep it out of the app's start
	return func(id string) *rule.Scenario {
		if homes == nil {
			homes = map[string]*rule.System{}
			for _, sys := range systems {
				for _, title := range Titles(sys) {
					homes[title.ID] = sys
				}
			}
		}
		if homes[id] == nil {
			return nil
		}
		all := Scenarios(homes[id])
		return all[slices.IndexFunc(all, func(sc *rule.Scenario) bool { return sc.ID == id })]
	}
}

// Preset is a named set of values for some of a quick start's fields.
type Preset struct {
	Name   string         `json:"name"`
	Values map[string]int `json:"values"`
}

// Presets is a system's quick-start presets.
func Presets(sys *rule.System) []Preset {
	var presets []Preset
	err := json.Unmarshal(must(files.ReadFile(sys.ID+"/presets.json")), &presets)
	return must(presets, err)
}

// must is for content that is compiled in, and that the tests have read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
