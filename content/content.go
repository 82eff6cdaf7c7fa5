// Package content is what the app ships with: a catalogue of devices, and for each rule system a folder with its
// scenarios, grades of device and sample programs. Each folder's rules.md is a page of the rule reference,
// which the site builder renders.
// The site serves its pictures too, so neither weighs on the page.
package content

import (
	"embed"
	"fmt"
	"io/fs"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

//go:embed *.json */*.json */*/*.json */*/*.js */terms.md
var files embed.FS

// Scenarios is a system's bundled scenarios, easiest first. Each call returns new copies.
func Scenarios(sys *rule.System) []*rule.Scenario {
	var all []*rule.Scenario
	for _, path := range must(fs.Glob(files, sys.ID+"/scenarios/*.json")) {
		sc, err := format.DecodeScenario(rule.Systems{sys}, must(files.ReadFile(path)))
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		all = append(all, sc)
	}
	return all
}

// Terms is the terms of art of a page of the rule reference, one to a line: its spellings, a colon and a sentence.
func Terms(page string) string {
	lines, _ := files.ReadFile(page + "/terms.md") // a page may have none
	return string(lines)
}

// must is for content that is compiled in, and that the tests have read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
